"""This repository's own chores."""

import subprocess
import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent
CONFIG = str(ROOT / "pyproject.toml")
PACKAGES = ("common", "emulator", "scaffold", "tasks")
DOIT_CONFIG = {"default_tasks": ["lint", "types", "test"], "verbosity": 2, "backend": "sqlite3"}

Task = dict[str, Any]


def python(*arguments: str) -> list[str]:
    return [sys.executable, "-m", *arguments]


def task_test() -> Task:
    """Run the tests."""
    return {"actions": [python("pytest", "-q", "-n", "auto", "--dist", "worksteal")]}


def task_lint() -> Task:
    """Run ruff on all code, and hold the source to its layers."""
    layers = [str(Path(sys.executable).with_name("lint-imports")), "--no-logo", CONFIG]
    ruff = [python("ruff", "check"), python("ruff", "format", "--check")]
    return {"actions": [*ruff, *as_installed(layers)]}


def task_types() -> Task:
    """Run mypy on the source."""
    packages = [word for name in PACKAGES for word in ("-p", f"c64forge.{name}")]
    return {"actions": as_installed(python("mypy", "--config-file", CONFIG, *packages))}


def as_installed(command: list[str]) -> list[Any]:
    """Runs a checker where it finds the source folders under their installed name, by links."""
    from doit.action import CmdAction

    folder = ROOT / "build" / "linked"

    def link_root() -> None:
        (folder / "c64forge").mkdir(parents=True, exist_ok=True)
        for name in (*PACKAGES, "templates"):
            link = folder / "c64forge" / name
            link.unlink(missing_ok=True)
            link.symlink_to(ROOT / name)

    return [link_root, CmdAction(command, shell=False, cwd=folder)]


def chore(function: str) -> Task:
    """A task that calls a function of chores/ with the words that follow its name."""

    def run(words: list[str]) -> Any:
        from pkgutil import resolve_name

        return resolve_name(f"chores.{function}")(words)

    return {"actions": [run], "pos_arg": "words"}


def task_bench() -> Task:
    """Time the product beside its peers: doit bench [SECTION...]."""
    return chore("bench.run:bench")


def task_lowest() -> Task:
    """Run the tests on the oldest libraries that are allowed: doit lowest [TEST...]."""
    return chore("lowest:lowest")


def task_starters() -> Task:
    """Run each starter's proofs with each compiler, and note its frame: doit starters [NAME...]."""
    return chore("starters:prove_starters")


def task_blind() -> Task:
    """Measure the small games that were planned blind: doit blind [NAME...]."""
    return chore("blind.run:measure")


def task_gallery() -> Task:
    """Film the starters for the README: doit gallery [STARTER...]."""
    return chore("gallery:make_gallery")


def task_pictures() -> Task:
    """Take the manual's pictures again."""
    return chore("pictures:pictures")


def task_pin() -> Task:
    """Record what x64sc shows for the hardware tests: doit pin [NAME...]."""
    return chore("pin:pin")


def task_compare() -> Task:
    """Run other people's programs here and on x64sc: doit compare FOLDER [NAME...]."""
    return chore("compare:compare")


def task_survey() -> Task:
    """Convert other people's pictures or Tiled maps, and judge them: doit survey FOLDER."""
    return chore("survey.run:survey")


def task_tunes() -> Task:
    """Play other people's tunes in a game and on vsid: doit tunes FOLDER."""
    return chore("tunes:survey")


def task_slips() -> Task:
    """Plant ordinary mistakes in the starters, and tally what is caught: doit slips [NAME...]."""
    return chore("slips.run:slips")


def task_catalogue() -> Task:
    """Measure the techniques for plan-budget: doit catalogue [TECHNIQUE...]."""

    def measure(names: list[str]) -> bool:
        return subprocess.run(python("c64forge.tasks.catalogue", *names)).returncode == 0

    return {"actions": [measure], "pos_arg": "names"}
