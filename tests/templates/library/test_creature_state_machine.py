import numpy as np
import pytest
from support.techniques import load
from support.terrain_model import (
    BLOCK,
    BUILD,
    DEAD,
    DIG,
    SAVED,
    SCENERY,
    SOIL,
    STEEL,
    WALK,
    Creature,
    Crowd,
    Ground,
    c_array,
    pixels_of,
    point,
    put,
    shown,
    start_terrain,
)

from chores.bench.terrain import run_scenario

ROWS = 16
RAMP = [0x02, 0x02, 0x0A, 0x0A, 0x2A, 0x2A, 0xAA, 0xAA]
TILES = [[0] * 8, [0x66] * 8, RAMP, [0] * 7 + [0xAA], [0] * 5 + [0xAA] * 3, [0xFF] * 8, [0x11] * 8]
MATERIALS = [SOIL] * 5 + [STEEL, SCENERY]
GLYPHS = np.random.default_rng(4).integers(0, 256, (12, 8))


def cave():
    random = np.random.default_rng(5)
    level = np.zeros((ROWS, 40), int)
    for row in (3, 7, 12, 15):
        level[row] = random.choice([1] * 10 + [0, 5], 40)
        level[row - 1] = random.choice([0] * 12 + [2, 3, 4, 6], 40)
    return level


def started(edits=None):
    arrays = {"tiles": TILES, "materials": MATERIALS, "level": cave(), "glyphs": GLYPHS}
    source = "".join(c_array(*item) for item in arrays.items())
    c64 = load("creature_state_machine*24", c=source, edits=edits)
    start_terrain(c64, len(TILES))
    point(c64, "creature_glyphs", "glyphs")
    c64.call("creatures_define_figures")
    c64.call("creatures_reset")
    put(c64, creature_exit_x=36, creature_exit_y=54)
    return c64, Crowd(Ground(TILES, MATERIALS, cave(), 128), door=(36, 54))


def release(c64, crowd, x, y):
    put(c64, creature_at_x=x, creature_at_y=y)
    c64.call("creature_add")
    crowd.creatures.append(Creature(int(x), y))


def assign(c64, crowd, which, job):
    put(c64, creature_chosen=which, creature_job=job)
    c64.call("creature_employ")
    assert bool(c64.memory["creature_accepted"]) == crowd.assign(crowd.creatures[which], job)


def tick(c64, crowd):
    for first, end in ((0, 7), (7, 30)):
        put(c64, creature_first=first, creature_end=end)
        c64.call("creatures_step")
    crowd.tick()
    for name in ("x", "y", "state", "direction"):
        start = c64.symbols.address(f"creature_{name}")
        expected = [getattr(one, name) & 255 for one in crowd.creatures]
        assert list(c64.ram[start : start + len(expected)]) == expected, name
    states = [one.state for one in crowd.creatures]
    assert c64.memory["creatures_working"] == states.count(DIG) + states.count(BUILD)
    assert c64.memory["creatures_dead"] == states.count(DEAD)
    assert c64.memory["creatures_saved"] == states.count(SAVED)
    return states


def play(seed, edits=None):
    random = np.random.default_rng(seed)
    c64, crowd = started(edits)
    for x in [0, 159, 30, 30, 30, 30, 30, 30, *random.integers(160, size=16)]:
        release(c64, crowd, x, int(random.choice([3, 40, 70])))
    seen = set()
    for _ in range(500):
        job = random.choice([WALK] * 8 + [DIG, BUILD, BLOCK, BLOCK, DEAD, 1])
        assign(c64, crowd, random.integers(24), job)
        seen.update(tick(c64, crowd))
    assert (shown(c64, ROWS) == crowd.ground.picture).all()
    return seen


def test_random_jobs_give_the_models_creatures_and_terrain():
    assert set().union(*map(play, range(4))) == set(range(7))


def test_the_model_notices_a_blocker_that_reaches_too_far():
    with pytest.raises(AssertionError):
        play(0, {"creature_state_machine.s": ("NEAR        = 3", "NEAR        = 40")})


def test_blockers_in_one_column_stand_down_in_any_order():
    c64, crowd = started()
    for y in (3, 40, 70):
        release(c64, crowd, 30, y)
        release(c64, crowd, 24, y)
    for which in (0, 2, 4):
        put(c64, **{f"creature_state+{which}": WALK, f"creature_y+{which}": 23 + 16 * which})
        crowd.creatures[which].state, crowd.creatures[which].y = WALK, 23 + 16 * which
        assign(c64, crowd, which, BLOCK)
    for which in (2, 0, 4):
        for _ in range(60):
            tick(c64, crowd)
        assign(c64, crowd, which, WALK)
    assert c64.memory["creature_blocker_at+30"] == 0


def test_the_nearest_creature_that_can_work_is_picked():
    c64, crowd = started()
    for which, (x, y, state) in enumerate([(50, 23, DIG), (52, 23, WALK), (49, 20, BLOCK)]):
        release(c64, crowd, x, y)
        put(c64, **{f"creature_state+{which}": state})
    for x, y, expected in [(50, 23, 1), (49, 22, 2), (56, 31, 1), (57, 23, 255), (52, 32, 255)]:
        put(c64, creature_at_x=x, creature_at_y=y)
        c64.call("creature_find")
        assert c64.memory["creature_chosen"] == expected, (x, y)


@pytest.mark.parametrize(
    ("state", "x", "direction", "clock", "glyph"),
    [
        *((WALK, 40 + place, 1, 0, place) for place in range(4)),
        *((WALK, 43 - place, -1, 0, place) for place in range(4)),
        (1, 40, 1, 4, 4),
        (1, 41, -1, 6, 5),
        (DIG, 42, 1, 0, 6),
        (DIG, 43, -1, 1, 7),
        (BUILD, 40, -1, 1, 8),
        (BUILD, 41, 1, 2, 9),
        (BLOCK, 42, -1, 3, 10),
        (BLOCK, 43, 1, 4, 11),
    ],
)
def test_each_pose_shows_its_glyph_facing_the_right_way(state, x, direction, clock, glyph):
    c64, crowd = started()
    release(c64, crowd, x, 20)
    put(c64, creature_state=state, creature_direction=direction, creature_first=0, creature_end=1)
    put(c64, creature_timer=clock)
    c64.call("creatures_stamp")
    pixels = pixels_of(GLYPHS[glyph])[:, :3][:, ::direction]
    assert (shown(c64, ROWS) == crowd.ground.with_figures([(pixels, x, 20)])).all()


def test_the_published_scenario_gives_its_results_in_half_the_cycles():
    found = run_scenario()
    assert found.scenario == (0xCB64, 0x92CB, 7)
    assert (found.peak, found.freed, found.dead, found.refused) == (7, 2, 5, 0)
    assert found.digging == (0x627F, 0x2A72, 43)
    assert found.building == (0xAA64, 0x2A72, 43)
    assert found.climbing == (0x7D97, 0x0012, 31)
    assert found.cycles["slowest tick"] <= 25_206 // 2
    assert found.cycles["24 diggers"] <= 28_600


def test_a_pool_of_32_refuses_the_published_number_of_pixels():
    found = run_scenario(pool=32)
    assert found.scenario == (0xCB64, 0x92CB, 7)
    assert found.digging[::2] == (0xE71F, 32)
    assert found.refusals == {"digging": 23, "building": 14, "climbing": 0}
