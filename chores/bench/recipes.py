"""Builds a recipe starter's scene by itself, without its display, so that it can be timed."""

import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

import yaml
from c64forge.emulator import C64
from c64forge.scaffold.generator.starters import STARTERS, files_in
from c64forge.tasks.build.scratch import build_program

IDLE = "void idle(void) { for (;;) {} }\nvoid main(void) { idle(); }\n"


def idle_machine(
    techniques: Iterable[object], files: Mapping[str, bytes] | None = None, **keys: object
) -> C64:
    """It idles with the display and the interrupts off, ready for `call`."""
    with tempfile.TemporaryDirectory() as scratch:
        build = build_program(Path(scratch), IDLE, techniques, files, **keys)
        c64 = C64(build.prg, symbols=build.symbols, draw=False)
    c64.run_until("idle")
    return c64


def scene_machine(starter: str, techniques: Iterable[object], *more_sources: str) -> C64:
    """The same, with a starter's assets and its scene.c."""
    folder = STARTERS / starter
    sources = [f"src/{name}" for name in ("scene.h", "scene.c", *more_sources)]
    files = {
        path: file.read_bytes()
        for path, file in files_in(folder).items()
        if path.startswith("assets/") or path in sources
    }
    assets = yaml.safe_load((folder / "game.yaml").read_text("utf-8"))["assets"]
    return idle_machine(techniques, files, assets=assets)
