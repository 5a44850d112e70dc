"""Runs every proof of each starter with each compiler, and notes the worst frames that it finds."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import yaml
from c64forge.common.documents import parse_document
from c64forge.scaffold.generator.generate import generate, proofs_of
from c64forge.scaffold.generator.starters import (
    STARTER_FILE,
    STARTERS,
    starter_named,
    starter_names,
)
from c64forge.scaffold.names import GAME_FILE, MANAGED, PROOFS_FILE
from c64forge.tasks.toolchains.tools import OSCAR64

GAMES = Path(__file__).parents[1] / "build" / "starters"


def tasks_of(game: Path) -> list[str]:
    """Every proof that the game has a section for."""
    text = "\n".join((game / name).read_text(encoding="utf-8") for name in (GAME_FILE, PROOFS_FILE))
    return [*proofs_of(parse_document(text)), "budget", "disk"]


def prove_starters(words: list[str]) -> bool:
    """Words are starters and compilers. Prints the rows of the table in docs/planning.md."""
    compilers = [word for word in words if word in MANAGED]
    compilers = compilers or [name for name in MANAGED if name == "cc65" or OSCAR64.path()]
    passed = True
    for name in [word for word in words if word not in MANAGED] or starter_names():
        misses = []
        for compiler in (one for one in compilers if one in starter_named(name).toolchains):
            game = GAMES / compiler / name
            shutil.rmtree(game, ignore_errors=True)
            generate(name, game, toolchain=compiler)
            command = [sys.executable, "-m", "doit", "--continue", *tasks_of(game), "release"]
            run = subprocess.run(command, cwd=game, capture_output=True, text=True, check=False)
            if run.returncode:
                print(f"FAIL {name} with {compiler}:\n{run.stdout}{run.stderr}")
                passed = False
            if (result := game / "build" / "results" / "budget.json").exists():
                models = json.loads(result.read_bytes())["models"]
                _note(name, compiler, {model: row["worst"] for model, row in models.items()})
                misses += [f"{row['miss']:+.1%}" for row in models.values()]
        if misses:
            print(f"| {name} | {' | '.join(misses)} |".replace(" -", " \N{MINUS SIGN}"), flush=True)
    return passed


def _note(name: str, compiler: str, frames: dict[str, int]) -> None:
    file = STARTERS / name / STARTER_FILE
    known = {"worst_frame": starter_named(name).worst_frame | {compiler: frames}}
    rest = re.sub(r"(?m)^worst_frame:.*\n(?: .*\n)*", "", file.read_text(encoding="utf-8"))
    figures = yaml.safe_dump(known, sort_keys=False, default_flow_style=None)
    file.write_text(rest + figures, encoding="utf-8")
