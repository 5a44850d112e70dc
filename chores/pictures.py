"""`doit pictures`: takes the manual's pictures, but for the starters' films."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from c64forge.common.errors import ForgeError
from c64forge.emulator.models import PAL
from c64forge.scaffold.generator.generate import generate
from c64forge.tasks.build import build_project
from c64forge.tasks.build.result import Build
from c64forge.tasks.project import load_project
from c64forge.tasks.proofs.tasks import load
from PIL import Image

from .survey.run import convert
from .tutorial import DOCS, follow

INTO = DOCS / "pictures"
# By their names in the manual.
TUTORIAL = {"preview": "assets/ball.png", "coin": "coin.png", "failure": "shots/fail-*screen-pal*"}
PREVIEWS = ("hero", "tiles")


def pictures(_: list[str]) -> None:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        platformer = build_project(load_project(generate("platformer", scratch / "fox")))
        for asset in PREVIEWS:
            shutil.copy(platformer.folder / f"assets/{asset}.png", INTO / f"preview-{asset}.png")
        _sheet(platformer)
        _window(platformer)
        _refusal(platformer, scratch)
        _piano_roll(scratch)
        _tutorial(scratch)


def _sheet(platformer: Build) -> None:
    sheet = Image.open(platformer.folder / "assets/hero.sheet.png").convert("RGBA")
    enlarged = sheet.resize((sheet.width * 3, sheet.height * 3), Image.Resampling.NEAREST)
    enlarged.save(INTO / "sheet-hero.png")


def _window(platformer: Build) -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    import pygame
    from c64forge.tasks.play.window import Window

    subject, _ = load(platformer)
    autopilot, steps = next(iter(subject.autopilots.items()))
    session = subject.playthrough(autopilot, steps, "pal").play().session
    window = Window("", PAL, 2)
    window.overlay = True
    window.set_picture(session.look_ahead().picture)
    window.show(session.ticks, "")
    pygame.image.save(pygame.display.get_surface() or window.frame, INTO / "window.png")


def _refusal(platformer: Build, scratch: Path) -> None:
    """The platformer's hero, with a green belt in one frame."""
    sheet = Image.open(platformer.folder / "assets/hero.sheet.png").convert("RGBA")
    sheet.paste((*PAL.palette[15:18], 255), (56, 13, 64, 15))
    sheet.save(scratch / "hero.png")
    with suppress(ForgeError):
        convert(scratch, hero={"kind": "sprites", "file": "hero.png"})
    shutil.copy(scratch / "out/hero.error.png", INTO / "refusal.png")


def _piano_roll(scratch: Path) -> None:
    example = re.findall(r"(?s)```\n(.*?)```", (DOCS / "music.md").read_text("utf-8"))[0]
    (scratch / "music.txt").write_text(example, "utf-8")
    out = convert(scratch, music={"kind": "music", "file": "music.txt"})
    shutil.copy(out / "music.png", INTO / "preview-music.png")


def _tutorial(scratch: Path) -> None:
    from .browser import chromium, opened

    for moment in follow(scratch):
        build = moment.folder / "build"
        for name, pattern in TUTORIAL.items():
            for file in build.glob(pattern):
                shutil.copy(file, INTO / f"tutorial-{name}.png")
    with chromium() as browser:
        size = {"width": 768, "height": 600}
        page = opened(browser, build / "release/coins.html", [], viewport=size)
        page.wait_for_function("machine.frames > 20")
        page.screenshot(path=INTO / "tutorial-page.png")
        page.set_viewport_size({"width": 1000, "height": 1500})
        page.goto((build / "report.html").as_uri())
        page.screenshot(path=INTO / "tutorial-report.png")
