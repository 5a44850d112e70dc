"""Times every command and task on a small project, and on one ten times its size."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from c64forge.scaffold.generator.generate import generate

GROWTH = 10
SOURCES, ASSETS, MARKS, FRAMES_PER_MARK = 4, 2, 4, 100  # in the small one
SPRITES_PER_ASSET, ROUTINES_PER_SOURCE = 4, 4

ENTRY_POINTS = {
    "c64forge": "c64forge.tasks.cli",
    "new-project": "c64forge.scaffold.generator.cli",
    "plan-budget": "c64forge.scaffold.budget.cli",
    "doit": "doit.__main__",
}
# A window is timed from its start to its first look at the controls, which closes it.
CLOSE_WINDOW = "import pygame; pygame.event.get = lambda: [pygame.event.Event(pygame.QUIT)]; "
NO_DEVICES = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

MAIN = """\
#include "assets.h"
#include "c64.h"
#include "frame_sync_loop.h"
#include "text.h"
{declarations}
extern uint8_t screen[1024];
uint16_t steps;
uint8_t turn;
static const uint8_t sway[8] = {{0, 1, 2, 3, 4, 3, 2, 1}};

void main(void)
{{
    text_clear(screen, WHITE);
    for (turn = 0; turn < 25; ++turn)
        text_centre(screen, turn, WHITE, "SWAYING TO AND FRO");
    VIC_MEMORY = VIC_MEMORY_FOR(screen, font_chars);
    VIC_CONTROL1 = CONTROL1_TEXT;
    frame_init();
    for (turn = 0;;) {{
        frame_wait();
        VIC_CONTROL2 = sway[++steps & 7];
        switch (turn++) {{
{cases}
        default: turn = 0;
        }}
    }}
}}
"""


class Job(NamedTuple):
    name: str
    words: list[str]
    needs: str = ""  # an optional package


def make_project(folder: Path, size: int) -> Path:
    """A frame costs the same at any size, so that the work grows with `size` and no faster."""
    root = generate("hello", folder / "sized")
    sources, dice = range(SOURCES * size), Random(0)
    for n in sources:
        (root / f"src/part{n}.c").write_text(_source(n), "utf-8")
    main = MAIN.format(
        declarations="".join(f"void part{n}(void);\n" for n in sources),
        cases="\n".join(f"        case {n}: part{n}(); break;" for n in sources),
    )
    (root / "src/main.c").write_text(main, "utf-8")
    assets = {"font": {"kind": "charset", "file": "assets/font.txt"}}
    sheets = [_sprites(n, dice) for n in range(ASSETS * size)]
    for n, sheet in enumerate(sheets):
        (root / f"assets/art{n}.txt").write_text(sheet, "utf-8")
        assets[f"art{n}"] = {"kind": "sprites", "file": f"assets/art{n}.txt"}
    (root / "assets/all.txt").write_text("".join(sheets), "utf-8")
    game = {"name": "sized", "techniques": ["frame_sync_loop"], "assets": assets, **_proofs(size)}
    (root / "game.yaml").write_text(json.dumps(game, indent=1), "utf-8")
    (root / "proofs.yaml").unlink()
    (root / "expect.yaml").write_text(json.dumps(_expectations(size), indent=1), "utf-8")
    shutil.copytree(root / "src", folder / "adopted")
    return root


def _source(n: int) -> str:
    names = [f"mix{n}_{i}" for i in range(ROUTINES_PER_SOURCE)]
    body = f"(void)\n{{\n    total{n} += total{n} & 1 ? 3 : 5;\n}}\n"
    calls = "".join(f"    {name}();\n" for name in names)
    routines = "".join(f"void {name}{body}" for name in names)
    return f"unsigned char total{n};\n{routines}void part{n}(void)\n{{\n{calls}}}\n"


def _sprites(n: int, dice: Random) -> str:
    return "".join(
        f"frame: f{n}_{i}\n" + "".join("".join(dice.choices(".#", k=24)) + "\n" for _ in range(21))
        for i in range(SPRITES_PER_ASSET)
    )


def _steps(size: int) -> list[str]:
    legs = ((f"wait:{FRAMES_PER_MARK}", f"mark:m{n}") for n in range(MARKS * size))
    return [step for leg in legs for step in leg]


def _proofs(size: int) -> dict[str, Any]:
    backwards = {"file": "src/main.c", "find": "++steps", "replace": "--steps"}
    rules = [{"name": f"part {n}", "cycles": 9} for n in range(SOURCES * size)]
    return {
        "plan": {"rules": [{"name": "the loop", "cycles": 600}, *rules]},
        "autopilot": _steps(size),
        "mutations": {"backwards": {"edits": [backwards], "caught_by": "m0 steps"}},
        "stages": {"again": {"defines": {"STAGED": 1}, "autopilot": "main", "reaches": "steps"}},
        "random": {"start": ["wait:1"], "runs": 1, "seconds": 8 * size},
        "tearcheck": {"scroll": "horizontal", "lines": [51, 250], "panel": []},
        "claims": {"stores": ["vic", "colour_ram"]},
    }


def _expectations(size: int) -> dict[str, Any]:
    checks: list[dict[str, Any]] = [{"type": "cost"}]
    for n in range(MARKS * size):
        steps = f"abs(word(steps) - {(n + 1) * FRAMES_PER_MARK}) < 3"
        checks += [
            {"name": f"m{n} steps", "mark": f"m{n}", "type": "value", "of": steps},
            {"mark": f"m{n}", "type": "text", "text": "TO AND FRO"},
            {"mark": f"m{n}", "type": "same", "cells": [0, 0, 24, 39]},
        ]
    return {"checks": checks, "invariants": {"turns": f"byte(turn) <= {SOURCES * size}"}}


def jobs(root: Path, size: int) -> Iterator[Job]:
    """In the order in which they are run. What a job needs is prepared just before it."""

    def typed(line: str, *more: str, needs: str = "") -> Job:
        return Job(line, [*line.split(), *more], needs)

    yield typed("doit list")
    yield typed("doit build")
    yield Job("doit build, nothing changed", ["doit", "build"])
    (root / "src/part0.c").write_text(_source(0).replace("? 3", "? 7"), "utf-8")
    yield Job("doit build, one source changed", ["doit", "build"])
    for task in ("check", "shot", "selftest", "stage", "tearcheck", "claims", "profile"):
        yield typed(f"doit {task}")
    yield Job("doit check, nothing changed", ["doit", "check"])
    for task in ("accept", "report", "budget", "disk"):
        yield typed(f"doit {task}")
    if os.environ.get("OSCAR64") or shutil.which("oscar64"):
        yield typed("doit compare")
    prg, steps = "build/sized.prg", _steps(size)
    yield typed("doit drive", *steps)
    yield typed("doit listen", needs="pyresidfp")
    yield typed("doit play", needs="pygame")
    yield typed("c64forge play", prg, needs="pygame")
    for command in ("drive", "check", "profile"):
        yield typed(f"c64forge {command}", prg, *steps)
    yield typed("c64forge shot", prg, "--cycles", str(MARKS * FRAMES_PER_MARK * size * 19_656))
    yield typed("c64forge convert", "sprites", "assets/all.txt", "--out", "../converted")
    yield typed("c64forge init", "../adopted", "--toolchain", "cc65")
    yield typed("c64forge schemas", "../schemas")
    yield typed("c64forge doctor")
    yield typed("plan-budget", "--plan", "game.yaml")
    yield typed("new-project", "hello" if size == 1 else "platformer", "../new", "--no-check")
    yield typed("doit clean")


def seconds(root: Path, words: list[str]) -> float:
    prelude = CLOSE_WINDOW if words[1] == "play" else ""
    code = f"{prelude}from {ENTRY_POINTS[words[0]]} import main; raise SystemExit(main())"
    command = [sys.executable, "-P", "-c", code, *words[1:]]
    start = time.perf_counter()
    result = subprocess.run(command, cwd=root, env=os.environ | NO_DEVICES, capture_output=True)
    if result.returncode:
        raise RuntimeError(f"{' '.join(words[:2])}: {(result.stdout + result.stderr).decode()}")
    return time.perf_counter() - start


def _times(folder: Path, size: int) -> dict[str, float]:
    root = make_project(folder / f"size-{size}", size)
    runnable = (job for job in jobs(root, size) if not job.needs or find_spec(job.needs))
    return {job.name: seconds(root, job.words) for job in runnable}


def figures(folder: Path) -> list[tuple[str, float, float]]:
    """Each command or task, with its seconds on the small project and on the large one."""
    small, large = _times(folder, 1), _times(folder, GROWTH)
    return [(name, small[name], large[name]) for name in small]


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        for name, small, large in figures(Path(scratch)):
            print(f"{name:32} {small:5.2f} s {large:5.2f} s {large / small:4.1f}x")
