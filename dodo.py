"""This repository's own chores."""

import sys
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent
PACKAGES = ("emulator", "scaffold", "tasks")
DOIT_CONFIG = {"default_tasks": ["lint", "types", "test"], "verbosity": 2, "backend": "sqlite3"}

Task = dict[str, Any]


def python(*arguments: str) -> list[str]:
    return [sys.executable, "-m", *arguments]


def task_test() -> Task:
    """Run the tests."""
    return {"actions": [python("pytest", "-q", "-n", "auto")]}


def task_lint() -> Task:
    """Run ruff on all code."""
    return {"actions": [python("ruff", "check"), python("ruff", "format", "--check")]}


def task_types() -> Task:
    """Run mypy on the source."""
    from doit.action import CmdAction

    # mypy finds the four folders under their installed name through links.
    folder = ROOT / "build" / "types"

    def link_root() -> None:
        (folder / "c64forge").mkdir(parents=True, exist_ok=True)
        for name in (*PACKAGES, "templates"):
            link = folder / "c64forge" / name
            link.unlink(missing_ok=True)
            link.symlink_to(ROOT / name)

    packages = [word for name in PACKAGES for word in ("-p", f"c64forge.{name}")]
    mypy = python("mypy", "--config-file", str(ROOT / "pyproject.toml"), *packages)
    return {"actions": [link_root, CmdAction(mypy, shell=False, cwd=folder)]}
