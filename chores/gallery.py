"""Films each starter's first autopilot, for the pictures in the READMEs."""

import tempfile
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from c64forge.common.errors import ForgeError
from c64forge.scaffold.generator.generate import generate
from c64forge.scaffold.generator.starters import starter_names
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project
from c64forge.tasks.proofs.tasks import load
from c64forge.tasks.runtime.playthrough import Playthrough
from c64forge.tasks.runtime.session import Observer, Session
from PIL import Image

ROOT = Path(__file__).parent.parent
CROP = (16, 23, 368, 247)  # the screen and a little of its border
STRIDE = 2  # video frames to a picture
PICTURE_MS = 20 * STRIDE
CLIPS, CLIP_FRAMES = 5, 60


class Camera(Observer):
    """Keeps the pictures of the chosen video frames."""

    def __init__(self, frames: Iterable[int]) -> None:
        self.wanted = set(frames)
        self.pictures: dict[int, Image.Image] = {}

    def on_frame(self, session: Session) -> None:
        if session.frame - 1 in self.wanted:
            self.pictures[session.frame - 1] = session.c64.screen.image().crop(CROP)
        session.c64.draw = session.frame in self.wanted


def busiest_clips(costs: dict[int, int]) -> list[list[int]]:
    """The slowest stretch of each fifth of the play, given its frames' costs; all, if short."""
    if len(costs) <= CLIPS * CLIP_FRAMES:
        return [list(costs)[::STRIDE]]
    clips = []
    for frames in np.array_split(list(costs), CLIPS):
        totals = np.convolve([costs[frame] for frame in frames], np.ones(CLIP_FRAMES), "valid")
        start = totals.argmax()
        clips.append(frames[start : start + CLIP_FRAMES : STRIDE].tolist())
    return clips


def film(playthrough: Playthrough, animation: Path, still: Path) -> None:
    rehearsal = playthrough.play()
    if rehearsal.fault:
        raise ForgeError(f"{animation.stem}: the autopilot failed: {rehearsal.fault.message}")
    ticks = rehearsal.session.ticks
    clips = busiest_clips({tick.frame: tick.cost for tick in ticks if tick.play and tick.frame})
    camera = Camera(frame for clip in clips for frame in clip)
    playthrough.play([camera])
    first, *rest = camera.pictures.values()
    first.save(animation, save_all=True, append_images=rest, duration=PICTURE_MS, loop=0)
    camera.pictures[clips[0][len(clips[0]) // 2]].save(still, optimize=True)


def make_gallery(names: Iterable[str] = (), root: Path = ROOT) -> None:
    """Writes docs/pictures/NAME.gif, and the screenshot.png of each starter's own README."""
    for name in list(names) or starter_names():
        animation = root / "docs" / "pictures" / f"{name}.gif"
        still = root / "templates" / "starters" / name / "screenshot.png"
        for path in (animation, still):
            path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as scratch:
            subject, _ = load(build_project(load_project(generate(name, Path(scratch) / name))))
            autopilot, steps = next(iter(subject.autopilots.items()))
            film(subject.playthrough(autopilot, steps, "pal"), animation, still)
        print(f"{animation.relative_to(root)}: {animation.stat().st_size // 1024} KB")
