import random

import pytest
from support.techniques import load
from support.tilemaps import array, floor_in, load_map

FLYING, TUMBLING, WALKING, PATROLLING = 1, 2, 3, 4
LANDED, BLOCKED, BUMPED, FELL = 1, 2, 4, 8
APEX, GROUNDED, TOP, HALF_WIDTH, HEIGHT = 30, 255, 29, 4, 18
LEVEL = [
    "................................",
    "......................#.........",
    "...?.......---........#.........",
    "......../\\............#..---....",
    "..o...12##34...#.........#......",
    "..--./######34.#..##.....#....#.",
    "################################",
    "################################",
]


class Body:
    def __init__(self, rows=LEVEL, edits=None, slot=3):
        self.c64, self.slot = load("tile_grid_collision", edits=edits), slot
        load_map(self.c64, rows)
        names = "sprite_x_lo sprite_x_hi sprite_y speed_x_lo speed_x_hi jump_phase body_mode"
        self.views = {name: array(self.c64, name, 6) for name in [*names.split(), "body_events"]}

    def __getitem__(self, name):
        return int(self.views[name][self.slot])

    def __setitem__(self, name, value):
        self.views[name][self.slot] = value % 256

    @property
    def at(self):
        return self["sprite_x_lo"] + 256 * self["sprite_x_hi"], self["sprite_y"] - TOP

    def place(self, x, feet, mode=WALKING):
        self["sprite_x_lo"], self["sprite_x_hi"], self["sprite_y"] = x, x // 256, feet + TOP
        self["jump_phase"], self["body_mode"] = APEX, mode
        self.run(1, 0)
        self["body_events"] = 0
        return self

    def run(self, frames, speed=None, jump=None):
        if speed is not None:
            self["speed_x_lo"], self["speed_x_hi"] = speed, speed // 256
        if jump is not None:
            self["jump_phase"] = APEX - jump
        path = []
        for _ in range(frames):
            self.c64.call("_bodies_update")
            path.append(self.at)
        return path


def is_solid(x, y):
    return not 16 <= x < 16 * 31 or (0 <= y < 128 and LEVEL[y // 16][x // 16] in "#?")


def is_supported(x, feet):
    own = floor_in(LEVEL, x, feet // 16)
    if own is not None:
        return own == feet and not is_solid(x, feet - 1)
    sides = (floor_in(LEVEL, x + side, feet // 16) for side in (-HALF_WIDTH, HALF_WIDTH))
    return feet in sides


def play_at_random(body, frames):
    rng = random.Random(1)
    for frame in range(frames):
        if frame % 400 == 0:
            body.place(rng.choice([24, 100, 150, 270, 390, 470]), 10)
            speed = 0
        if rng.random() < 0.05:
            speed = rng.choice([-1024, -512, -512, -200, 0, 128, 512, 512, 1024])
        jump = rng.randint(5, 28) if rng.random() < 0.04 else None
        ((x, feet),) = body.run(1, speed, jump if body["jump_phase"] == GROUNDED else None)
        if body["jump_phase"] == GROUNDED:
            assert is_supported(x, feet), f"frame {frame}: stands on nothing at {x}, {feet}"
        assert feet <= 96, f"frame {frame}: sank to {x}, {feet}"
        assert not is_solid(x, feet - 9), f"frame {frame}: in a wall at {x}, {feet}"
        assert not is_solid(x, feet - HEIGHT), f"frame {frame}: head in a wall at {x}, {feet}"


def test_random_play_keeps_to_the_geometry():
    play_at_random(Body(), 20000)


def test_walking_through_walls_is_noticed():
    body = Body(edits={"tile_grid_sides.inc": ("; fall through", "rts")})
    with pytest.raises(AssertionError):
        play_at_random(body, 4000)


@pytest.mark.parametrize("speed", [128, 512, 1024])
def test_a_walk_over_the_hill_and_back_never_leaves_the_ground(speed):
    body = Body().place(72, 96)
    for direction in (1, -1):
        for x, feet in body.run(152 * 256 // speed, direction * speed):
            floors = [floor_in(LEVEL, x, row) for row in range(3, 7)]
            assert feet == next(floor for floor in floors if floor is not None)
    assert (body.at, body["body_events"]) == ((72, 96), 0)


def test_a_wall_stops_a_walker():
    body = Body().place(340, 96)
    assert body.run(60, 512)[-1] == (25 * 16 - HALF_WIDTH - 1, 96)
    assert (body["body_events"], body["speed_x_hi"]) == (BLOCKED, 0)
    assert body.c64.memory["body_noticed"] == body.slot


def test_a_ledge_is_jumped_through_landed_on_and_dropped_through():
    body = Body().place(40, 96)
    assert body.run(50, jump=14)[-1] == (40, 80)
    assert body["body_events"] == LANDED
    body["sprite_y"] += 1
    assert body.run(30, jump=0)[-1] == (40, 96)


def test_a_ceiling_ends_a_jump_and_its_item_is_touched():
    body = Body().place(56, 80)
    while not body["body_events"]:
        body.run(1, jump=22)
    assert (body.at, body["body_events"]) == ((56, 48 + HEIGHT), BUMPED)
    memory = body.c64.memory
    memory["body_slot"] = body.slot
    body.c64.call("_body_touch_slot")
    assert (memory["body_item"], memory["map_column"], memory["map_row"]) == (2, 3, 2)


def test_a_patrol_turns_at_both_edges_of_its_ledge():
    path = Body().place(200, 32, PATROLLING).run(400, 192)
    assert (min(path), max(path)) == ((176 + HALF_WIDTH, 32), (223 - HALF_WIDTH, 32))


def test_a_tumbling_body_falls_through_the_map_and_stops():
    body = Body().place(40, 96, TUMBLING)
    body.run(60)
    assert (body["body_events"], body["body_mode"]) == (FELL, 0)


def test_a_flying_body_passes_walls():
    assert Body().place(380, 90, FLYING).run(40, 256)[-1] == (420, 90)
