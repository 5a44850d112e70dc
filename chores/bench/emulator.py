"""The emulator beside VICE, on the same programs in the same run."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean

from c64forge.emulator import C64
from c64forge.emulator.models import PAL
from c64forge.scaffold.generator.generate import generate
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project

from .. import vice
from ..self_playing import self_playing
from .timing import RUNS, Row, command_seconds, script

LISTINGS = Path(__file__).parents[3] / "shared" / "conformance" / "listings"
FRAMES = 1000
SHOT_CYCLES = 45_000_000
MILLION_FRAMES = """
import resource, sys
from c64forge.emulator import C64
C64(sys.argv[1]).run(frames=1_000_000)
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak >> (20 if sys.platform == "darwin" else 10))
"""


def platformer(folder: Path) -> Path:
    project = load_project(generate("platformer", folder / "platformer"))
    return self_playing(build_project(project), "pal", 2 * FRAMES, folder / "playing").prg


def listings(folder: Path) -> list[Path]:
    if "OSCAR64" not in os.environ:
        return []
    for source in LISTINGS.glob("*.c"):
        output = f"-o={folder / source.stem}.prg"
        subprocess.run([os.environ["OSCAR64"], "-tm=c64", "-O2", output, source], check=True)
    return sorted(folder.glob("*.prg"))


def other_peoples_programs() -> list[Path]:
    folder = os.environ.get("C64FORGE_BENCH_PROGRAMS")
    return sorted(Path(folder).absolute().glob("*.prg")) if folder else []


def vice_seconds(
    prg: Path, cycles: int, folder: Path, model: str = "pal", emulator: str = "X64SC"
) -> float:
    words = vice.command(prg, model, cycles, folder / "vice.png", emulator)
    return command_seconds(words, folder, exits=[1], runs=2)


def our_seconds(prg: Path, draw: bool) -> float:
    c64 = C64(prg, draw=draw)
    start = time.perf_counter()
    for frames in [1] * FRAMES if draw else [FRAMES]:  # a longer run would draw only its last
        c64.run(frames=frames)
    return time.perf_counter() - start


def speeds(programs: list[Path], folder: Path) -> Iterator[Row]:
    cycles = FRAMES * PAL.frame_cycles
    booting = vice_seconds(programs[0], 0, folder)
    plain, drawn = [], []
    for prg in programs:
        theirs = vice_seconds(prg, cycles, folder) - booting
        ours = [min(our_seconds(prg, draw) for _ in range(RUNS)) for draw in (False, True)]
        plain.append(theirs / ours[0])
        drawn.append(theirs / ours[1])
        rates = "x64sc {:.1f}, no pixels {:.0f}, drawn {:.0f} million cycles/s".format(
            *(cycles / seconds / 1e6 for seconds in (theirs, *ours))
        )
        yield Row(prg.stem, f"{rates}: {plain[-1]:.1f}x, {drawn[-1]:.1f}x", plain[-1] >= 10)
    for case, ratios, target in (("no pixels", plain, 20), ("every frame drawn", drawn, 8)):
        mean = geometric_mean(ratios)
        yield Row(f"geometric mean, {case}", f"{mean:.1f}x x64sc", mean >= target)


def whole_shot(prg: Path, folder: Path) -> Iterator[Row]:
    shot = [script("c64forge"), "shot", str(prg), "--cycles", str(SHOT_CYCLES), "--png", "shot.png"]
    ours = command_seconds(shot, folder)
    for emulator, target in (("X64SC", 10), ("X64", 2)):
        theirs = vice_seconds(prg, SHOT_CYCLES - vice.BOOT_CYCLES, folder, emulator=emulator)
        figures = f"{ours:.2f} s, {emulator.lower()} {theirs:.2f} s: {theirs / ours:.1f}x"
        yield Row(f"c64forge shot of {prg.stem}", figures, theirs / ours >= target)


def rows(folder: Path) -> Iterator[Row]:
    game = platformer(folder)
    programs = [game, *listings(folder), *other_peoples_programs()]
    yield from speeds(programs, folder)
    yield from whole_shot(next((p for p in programs if p.stem == "lane-pursuit"), game), folder)


def limits(folder: Path) -> Iterator[Row]:
    game = platformer(folder)
    cold = {**os.environ, "C64FORGE_CACHE": str(folder / "cache")}
    seconds = command_seconds(
        [script("c64forge"), "shot", str(game)], folder, runs=1, environment=cold
    )
    yield Row("the one-time compile", f"{seconds:.0f} s", seconds < 60)
    megabytes = int(subprocess.check_output([sys.executable, "-c", MILLION_FRAMES, game]))
    yield Row("a million frames of the platformer", f"{megabytes} MB at the peak", megabytes < 300)
