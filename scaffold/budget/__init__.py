"""Says whether a plan fits a frame, from the catalogue alone."""

from pathlib import Path


def write_plan(folder: Path) -> None:
    """Writes the PLAN.md of the game in a folder."""
    # Imported here, since every build reads the `plan` section and needs none of these.
    from ..names import GAME_FILE
    from .budget import budget_for
    from .plan import read_plan
    from .report import PLAN_FILE, write_plan_file

    write_plan_file(budget_for(read_plan(folder / GAME_FILE)), folder / PLAN_FILE)
