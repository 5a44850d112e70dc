"""c64-kb's platformer scene, played by the starter: five enemies along a level that scrolls."""

from collections.abc import Iterator
from pathlib import Path

from c64forge.scaffold.generator.generate import generate
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project
from c64forge.tasks.proofs.tasks import load
from c64forge.tasks.runtime.figures import figures_by_model

from .timing import Row

PUBLISHED = 14_523  # its slowest PAL frame
# The first is like for like. The second is the starter as it comes.
AS_IT_COMES = "{panel_row: 21, last_line: 190}"
SCROLLERS = {
    "20 rows, one way, fixed colours": "{down: false, colour: false, panel_row: 21}",
    "20 rows, eight ways, tile colours": AS_IT_COMES,
}


def rows(folder: Path) -> Iterator[Row]:
    for number, (case, options) in enumerate(SCROLLERS.items()):
        game = generate("platformer", folder / f"scene{number}")
        settings = game / "game.yaml"
        text = settings.read_text("utf-8")
        assert AS_IT_COMES in text
        settings.write_text(text.replace(AS_IT_COMES, options), "utf-8")
        subject, _ = load(build_project(load_project(game)))
        stage = subject.sections.stages["five"]
        staged = subject.varied(stage, "stages/five")
        run = staged.playthrough("five", stage.autopilot, "pal").play([])
        worst = figures_by_model([run])["pal"]["worst"]
        figures = f"{worst:,} cycles, c64-kb {PUBLISHED:,}: {worst / PUBLISHED:.0%}"
        yield Row(case, figures, None if number else worst < PUBLISHED)
