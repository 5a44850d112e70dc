"""c64-kb's cave-scan scenario on tile_rules, timed as c64-kb times it.

That is wall cycles on NTSC, from raster line 250, with the display on. Unlike c64-kb's, this scan
lists no changed tiles, as world_steps needs none; it stops and starts again for each slice; and
no interrupt falls within it.
"""

import tempfile
from pathlib import Path
from typing import NamedTuple

import numpy as np
from c64forge.emulator import C64
from c64forge.tasks.build.scratch import build_program
from numpy.typing import NDArray

from .road_techniques import Figure

PUBLISHED = {
    "slowest scan": 18_559,
    "all earth": 14_421,
    "380 falling rocks": 138_892,
    "190 crawlers": 131_531,
}

WIDTH, HEIGHT, STEPS = 40, 22, 40
AIR, EARTH, BRICK, STEEL, ROCK, FALLING_ROCK, GEM, _, DIGGER = range(9)
CRAWLER = 12
STRIDES = [1] * 9 + [WIDTH] * 4 + [-WIDTH] * 4 + [1] * 3 + [-WIDTH, WIDTH]
START_LINE, CYCLES_A_LINE = 250, 65
DISPLAY_ON = 0x1B


class Outcome(NamedTuple):
    checksum: int
    gems: int
    cycles: dict[str, int]


def figures() -> list[Figure]:
    cycles = run_scenario().cycles
    return [Figure(f"cave: {name}", cycles[name], theirs) for name, theirs in PUBLISHED.items()]


def run_scenario() -> Outcome:
    c64 = _machine()
    start = c64.symbols.address("world_tiles")
    cave = c64.ram[start : start + WIDTH * HEIGHT].reshape(HEIGHT, WIDTH)
    inside = cave[1:-1, 1:-1]
    _lay_out(inside)
    slowest = 0
    for stride in STRIDES + [0] * (STEPS - len(STRIDES)):
        c64.memory["stride"] = stride % 256
        slowest = max(slowest, _timed_scan(c64))
    checksum = 0
    for tile in cave.ravel().tolist():
        checksum = ((checksum ^ tile) * 5 + 1) % 65536
    found = Outcome(checksum, c64.memory["gems"], {"slowest scan": slowest})
    for name, ground, tile, spacing in (
        ("all earth", EARTH, EARTH, 1),
        ("380 falling rocks", AIR, FALLING_ROCK, 1),
        ("190 crawlers", AIR, CRAWLER, 2),
    ):
        inside[:] = ground
        inside[::2, ::spacing] = tile
        found.cycles[name] = _timed_scan(c64)
    return found


def _lay_out(inside: NDArray[np.uint8]) -> None:
    """The published checksum is taken over these tiles, so they are part of the scenario."""
    inside[:] = EARTH
    inside[6:9, 10:16] = inside[6:9, 18] = AIR
    inside[7:9, 13] = inside[8, 11:13] = inside[7:9, 17] = inside[10:16, 21:29] = BRICK
    inside[11:15, 22:28] = AIR
    inside[12:14, 24:26] = BRICK
    inside[1:4, 4:7] = inside[2, 13] = inside[6, 13] = inside[6, 17] = ROCK
    inside[1, 13] = inside[3, 5] = inside[7, 11] = GEM
    inside[4, 1], inside[12, 23] = DIGGER, CRAWLER


def _machine() -> C64:
    main = Path(__file__).with_suffix(".c").read_text("utf-8")
    with tempfile.TemporaryDirectory() as folder:
        build = build_program(Path(folder), main, ["tile_rules*120"])
        c64 = C64(build.prg, model="ntsc", symbols=build.symbols, draw=False)
    c64.run_until("idle")
    c64.memory["$d011"] = DISPLAY_ON
    c64.run(frames=2)
    return c64


def _timed_scan(c64: C64) -> int:
    c64.run(frames=1)
    c64.run(cycles=(START_LINE - c64.line) * CYCLES_A_LINE)
    return int(c64.call("scan"))
