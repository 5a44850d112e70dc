"""The destructible-terrain starter's scene, timed as c64-kb times it.

That is wall cycles on PAL, from raster line 256, with the display on and interrupts off,
on a single buffer and with c64-kb's plain bodies in place of the starter's figures.
"""

from dataclasses import dataclass, field

from c64forge.emulator import C64

from .recipes import scene_machine
from .road_techniques import Figure

# The first is its 27,280 without the reads of a timer that this includes.
PUBLISHED = {"slowest tick": 25_206, "24 diggers": 57_299, "24 builders": 56_357}

WALK, DIG, BUILD = 0, 2, 3
CREATURES, TICKS, POSES = 24, 360, 12
FIRST_LINE = 256
KEPT = 48  # the codes that such bodies can spare
TEXT_SCREEN = 0x1B
BODY = [0] * 4 + [0x30] * 4  # one pixel wide and four high
FLOOR = 119
COLUMNS = range(4, 4 + 6 * CREATURES, 6)

Sums = tuple[int, int, int]  # of the terrain, of the creatures, and the glyphs in use


@dataclass
class Outcome:
    scenario: Sums
    peak: int
    freed: int
    dead: int
    refused: int
    digging: Sums = (0, 0, 0)
    building: Sums = (0, 0, 0)
    climbing: Sums = (0, 0, 0)
    refusals: dict[str, int] = field(default_factory=dict)
    cycles: dict[str, int] = field(default_factory=dict)


def figures() -> list[Figure]:
    cycles = run_scenario().cycles
    return [Figure(f"terrain: {name}", cycles[name], theirs) for name, theirs in PUBLISHED.items()]


def run_scenario(pool: int = 128) -> Outcome:
    c64 = _machine(pool)
    memory = c64.memory
    slowest = max(_timed_tick(c64) for _ in range(TICKS))
    found = Outcome(
        _sums(c64),
        peak=memory.word("most_glyphs"),
        freed=memory["terrain_freed"],
        dead=memory["creatures_dead"],
        refused=memory["terrain_refused"],
        cycles={"slowest tick": slowest},
    )
    end = c64.snapshot()
    for name, crowd, state in (
        ("digging", "24 diggers", DIG),
        ("building", "24 builders", BUILD),
        ("climbing", "24 climbers", WALK),
    ):
        c64.restore(end)
        _line_up(c64, state)
        found.cycles[crowd] = _timed_tick(c64)
        found.refusals[name] = memory["terrain_refused"]
        setattr(found, name, _sums(c64))
    return found


def _machine(pool: int) -> C64:
    terrain = {"name": "destructible_char_terrain", "options": {"pool": pool, "kept": KEPT}}
    techniques = [terrain, f"creature_state_machine*{CREATURES}"]
    c64 = scene_machine("destructible-terrain", techniques, "sums.c")
    poses = c64.symbols["poses_chars"]
    c64.ram[poses : poses + 8 * POSES] = BODY * POSES
    c64.call("scene_init")
    c64.call("scene_start")
    c64.memory["$d011"] = TEXT_SCREEN
    c64.run(frames=1)
    return c64


def _timed_tick(c64: C64) -> int:
    c64.run(frames=1)
    c64.run(cycles=FIRST_LINE * c64.model.line_cycles)
    return sum(map(c64.call, ("terrain_erase", "scene_tick", "creatures_stamp")))


def _line_up(c64: C64, state: int) -> None:
    """Stands every creature on the floor, drawn and about to act."""
    memory = c64.memory
    c64.call("terrain_erase")
    for index, x in enumerate(COLUMNS):
        timer = {DIG: 1, BUILD: 3}.get(state, 0)
        values = {"x": x, "y": FLOOR, "state": state, "direction": 1, "timer": timer, "bricks": 12}
        for name, value in values.items():
            memory[f"creature_{name}+{index}"] = value
        for y in (FLOOR, FLOOR - 1) if state == WALK else ():
            for name, value in {"x": x + 1, "y": y, "width": 1, "ink": 2}.items():
                memory[f"terrain_{name}"] = value
            c64.call("terrain_paint_span")
    c64.call("creatures_stamp")
    memory["scene_ticks"] += 1  # past the end of the list of jobs


def _sums(c64: C64) -> Sums:
    c64.call("take_sums")
    c64.call("take_counts")
    word = c64.memory.word
    return word("terrain_sum"), word("creature_sum"), word("glyphs_used")
