"""`doit bench`: prints each figure beside its peer's, and fails if one misses its target."""

import os
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from c64forge.common.errors import ForgeError, suggestion

from . import (
    builds,
    cave_scan,
    commands,
    converters,
    debugger,
    drive,
    emulator,
    loading,
    packing,
    platform_scene,
    road_techniques,
    scaling,
    terrain,
    web,
)
from .timing import Row

VERDICTS = {True: "ok", False: "MISSED", None: ""}


def technique_rows(folder: Path) -> Iterator[Row]:
    scenes = [*road_techniques.figures(folder), *terrain.figures(), *cave_scan.figures()]
    for scene, cycles, published in scenes:
        figures = f"{cycles:,} cycles, c64-kb {published:,}: {cycles / published:.0%}"
        yield Row(scene, figures, 2 * cycles <= published)


def scaling_rows(folder: Path) -> Iterator[Row]:
    for command, small, tenfold in scaling.figures(folder):
        figures = f"{small:.2f} s, ten times the size {tenfold:.2f} s"
        yield Row(command, figures, tenfold <= 10 * small)


SECTIONS: dict[str, Callable[[Path], Iterator[Row]]] = {
    "emulator": emulator.rows,
    "drive": drive.rows,
    "debugger": debugger.rows,
    "limits": emulator.limits,
    "tasks": commands.task_rows,
    "plan": commands.plan_rows,
    "techniques": technique_rows,
    "platformer": platform_scene.rows,
    "converters": converters.rows,
    "packing": packing.rows,
    "loading": loading.rows,
    "web": web.rows,
    "builds": builds.rows,
    "scaling": scaling_rows,
}
ON_BUILT_IN_ROM = ("loading", "web")


def bench(names: list[str]) -> bool:
    if unknown := next((name for name in names if name not in SECTIONS), None):
        print(f"unknown section {unknown!r}{suggestion(unknown, SECTIONS)}", file=sys.stderr)
        return False
    all_met = True
    for name in names or SECTIONS:
        print(f"\n{name}")
        with TemporaryDirectory() as folder, patch.dict(os.environ):
            if name in ON_BUILT_IN_ROM:
                os.environ.pop("C64FORGE_ROMS", None)
            try:
                for case, figures, met in SECTIONS[name](Path(folder)):
                    print(f"  {VERDICTS[met]:7}{case:44} {figures}", flush=True)
                    all_met &= met is not False
            except ForgeError as error:
                print(f"  not measured: {error}")
                all_met = False
    return all_met
