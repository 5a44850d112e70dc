"""Builds a small program on the base and some techniques, for tests and benchmarks."""

import json
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

from ...scaffold.generator.starters import BASE
from ..project import GAME_FILE, load_project
from .builder import build_project
from .result import Build
from .snapshot import write_files


def build_program(
    folder: Path,
    main: str,
    techniques: Iterable[object] = (),
    files: Mapping[str, str | bytes] | None = None,
    **keys: object,
) -> Build:
    """`main` is C, or assembly that exports `_main`. `keys` are more keys of game.yaml."""
    for part in ("src", "assets"):
        shutil.copytree(BASE / part, folder / part, dirs_exist_ok=True)
    game = {"name": "program", "techniques": list(techniques), **keys}
    texts = {
        GAME_FILE: json.dumps(game, indent=1),
        "src/main.s" if ".export" in main else "src/main.c": main,
        **(files or {}),
    }
    write_files(
        folder,
        {path: text.encode() if isinstance(text, str) else text for path, text in texts.items()},
    )
    return build_project(load_project(folder))
