import random
from itertools import combinations, groupby, product

import numpy as np
import pytest
from support.techniques import load
from support.world import LOW, load_map, set_words, view

PLAYER, SHOT = 6, 7
UNUSED, PROP, LYING, WRECKED, DRIVING = 0, 1, 2, 3, 128
APPROACH, ALONGSIDE, RAM, BACK_OFF, LEAVE = range(1, 6)
BYTES = "grip state ground half_width half_height heavy tall pointer colour skid hit_by chase timer"
CAR = np.dtype(
    [("x", "<i2"), ("y", "<i2")]
    + [(name, "i1") for name in ("speed_x", "speed_y", "wish_x", "wish_y")]
    + [(name, "u1") for name in BYTES.split()]
    + [("rest", "V11")]
)
GROUNDS = LOW + 0x800


class Road:
    """A map of tiles 16 x 32. Every cell of tile n is character n, and its ground is n too."""

    def __init__(self, grid=None, cells=None, across=2, edits=None):
        options = {
            "world_map": {"tile_width": across, "tile_height": 4, "tiles": 64, "height": 200},
            "world_autoscroll": {"speed": 3, "panel_row": 20},
            "frame_sync_loop": {"same_speed": True},
        }
        self.c64 = c64 = load("world_cars", options=options, edits=edits)
        cells = np.tile(np.arange(64), (8, 1)) if cells is None else cells
        c64.ram[LOW : LOW + cells.size] = cells.ravel()
        set_words(c64, world_cells=LOW, world_colours=LOW, world_kinds=LOW, car_grounds=GROUNDS)
        c64.memory["world_tile_count"] = 64
        c64.call("world_read_tiles")
        load_map(c64, np.zeros((200, 20), int) if grid is None else grid)
        c64.ram[GROUNDS : GROUNDS + 256] = range(256)
        self.cars = view(c64, "cars", 8, CAR)
        self.jump(4000)

    def jump(self, y, speed=0):
        set_words(self.c64, scroll_y=y)
        self.c64.memory["scroll_speed"] = speed & 255
        self.c64.call("scroll_jump")

    @property
    def top(self):
        return self.c64.memory.word("scroll_y")

    def give(self, slot, routine):
        first = self.c64.symbols.address("cars")
        set_words(self.c64, car_given=first + 32 * slot)
        self.c64.call(routine)
        found = self.c64.memory.word("car_given")
        return (found - first) // 32 if found else None

    def put(self, slot, x, y, **fields):
        """`y` is from the top of the view."""
        self.give(slot, "cars_start")
        usual = {"x": x, "y": self.top + y, "half_width": 7, "half_height": 10, "heavy": 0}
        for name, value in (usual | fields).items():
            self.cars[slot][name] = value
        return self.cars[slot]

    def drive(self, steps=1):
        for _ in range(steps):
            self.c64.call("scroll_move")
            self.c64.call("cars_step")
            self.c64.call("scroll_step")

    def sprites(self):
        self.c64.call("cars_show")
        vic = bytes(self.c64.vic_registers)
        shown = [n for n in range(8) if vic[0x15] >> n & 1]
        return {n: (vic[2 * n] + 256 * (vic[0x10] >> n & 1), vic[2 * n + 1]) for n in shown}


@pytest.mark.parametrize("across", [2, 4])
def test_the_ground_is_the_maps_character_at_that_place(across):
    rng = np.random.default_rng(across)
    grid, cells = (
        rng.integers(64, size=(200, 40 // across)),
        rng.integers(255, size=(4 * across, 64)),
    )
    c64 = Road(grid, cells, across).c64
    for x, y in rng.integers([-30, -100], [350, 6500], (400, 2)).tolist():
        set_words(c64, world_x=x, world_y=y)
        c64.call("cars_probe")
        row, column = y // 8 % 800, x // 8 % 40
        character = cells[row % 4 * across + column % across, grid[row // 4, column // across]]
        assert c64.memory["world_found"] == (character if 0 <= x < 320 else 255)


def test_cars_reach_their_wishes_and_go_round_the_maps_end_with_the_view():
    road = Road()
    road.jump(70, -32)
    road.put(PLAYER, 240, 100, wish_x=8)
    road.put(4, 100, 0, wish_y=-16)
    road.put(5, 50, -20, state=LYING)
    road.put(SHOT, 150, 150, state=PROP, speed_y=-16)
    road.drive(32)
    before = road.cars[4:].copy()
    road.drive(16)
    moves = [(b["x"] - a["x"], b["y"] - a["y"]) for a, b in zip(before, road.cars[4:], strict=True)]
    assert moves == [(0, 6400 - 16), (0, 6400), (8, 6400 - 32), (0, 6400 - 48)]
    road.drive(100)
    assert road.cars["state"][4:].tolist() == [DRIVING, UNUSED, DRIVING, PROP]
    road.drive(100)
    assert road.cars["state"][4:].tolist() == [UNUSED] * 4
    assert road.cars[PLAYER]["ground"] == 255


def check_contacts(road):
    """Two cars at a time, against the arithmetic of an elastic collision of masses 1 and 7."""
    rng = random.Random(2)
    for _ in range(400):
        axis, other, half = rng.choice([("x", "y", 7), ("y", "x", 10)])
        gap = rng.choice([-1, 1]) * rng.randint(2 * half - 5, 2 * half + 1)
        speeds, heavy = [rng.randint(-60, 60) for _ in "ab"], rng.choices([0, 1], k=2)
        pair = [road.put(slot, 250, 96, heavy=heavy[slot]) for slot in (0, 1)]
        pair[1][axis] += gap
        pair[0][f"speed_{axis}"], pair[1][f"speed_{axis}"] = speeds
        start, aside = int(pair[0][axis]), pair[0][other]
        road.c64.call("cars_collide")

        overlap = max(2 * half - abs(gap), 0)
        masses = [1 + 6 * one for one in heavy]
        assert abs(pair[1][axis] - pair[0][axis]) == abs(gap) + overlap
        share = 1 / 2 if heavy[0] == heavy[1] else 1 / 4 if heavy[0] else 3 / 4
        assert abs(abs(pair[0][axis] - start) - overlap * share) < 1
        assert pair[0][other] == pair[1][other] == aside
        hit = overlap and (speeds[0] - speeds[1]) * gap > 0
        middle = np.average(speeds, weights=masses)
        expected = np.clip(2 * middle - speeds, -96, 96) if hit else speeds
        assert [car[f"speed_{axis}"] for car in pair] == pytest.approx(expected, abs=0.8)
        assert [car["hit_by"] for car in pair] == ([1, 0] if hit else [255, 255])


def test_cars_part_and_collide_elastically():
    check_contacts(Road())
    with pytest.raises(AssertionError):
        check_contacts(Road(edits={"world_cars_contact.s": ("bcc heavy_y", "bcc heavy_x")}))


def test_cars_at_the_two_ends_of_the_view_do_not_meet():
    road = Road()
    road.put(0, 100, -32, half_height=24)
    road.put(1, 100, 190, half_height=24)
    road.drive()
    assert road.c64.memory["cars_touched"] == 0


def test_cars_at_the_two_sides_do_not_meet_and_a_heap_is_parted_within_a_few_steps():
    road = Road()
    road.put(0, 30, 50)
    road.put(1, 30 + 256, 50)
    road.drive()
    assert road.c64.memory["cars_touched"] == 0
    for slot in range(7):
        road.put(slot, 250 + 11 * (slot % 3), 60 + 17 * (slot // 3))
    road.drive(12)
    for one, other in combinations(road.cars[:7], 2):
        assert abs(one["x"] - other["x"]) >= 14 or abs(one["y"] - other["y"]) >= 20


def test_a_car_is_over_what_lies_within_five_pixels_of_it():
    road = Road()
    road.put(2, 250, 90)
    for dx, dy in product((-13, -12, -11, 0, 11, 12), (-15, -14, 0, 14, 15, 256)):
        road.put(SHOT, 250 + dx, 90 + dy, state=PROP)
        assert road.give(SHOT, "cars_find") == (2 if abs(dx) < 12 and abs(dy) < 15 else None)


def test_pursuers_take_a_side_each_and_ram_and_back_off_and_leave():
    road = Road()
    road.jump(4000, -32)
    player = road.put(PLAYER, 200, 80, heavy=1, grip=16)
    chasers = [road.put(slot, 100 + 30 * slot, 181, chase=APPROACH) for slot in range(3)]
    minds, blows = [], set()
    for _ in range(500):
        player["wish_x"] = np.clip(200 - player["x"], -16, 16)
        player["wish_y"] = np.clip(road.top + 80 - player["y"], -16, 16) - 32
        road.drive()
        minds.append(chasers[0]["chase"])
        blows.add(player["hit_by"])
        sides = [car["x"] < player["x"] for car in chasers if car["chase"] == ALONGSIDE]
        assert len(sides) == len(set(sides))
    order = [mind for mind, _ in groupby(minds)]
    assert order[:5] == [APPROACH, ALONGSIDE, RAM, BACK_OFF, APPROACH]
    assert blows >= {0, 1, 2}
    chasers[0]["chase"] = LEAVE
    road.drive(100)
    assert chasers[0]["state"] == UNUSED


def follow_a_bend(edits=None):
    """The road moves 16 pixels to the right in every 64, and the player is beyond its left edge."""
    grid = np.ones((200, 20), int)
    for row in range(200):
        left = np.clip((122 - row) // 2, 2, 12)
        grid[row, left : left + 6] = 0
    road = Road(grid, edits=edits)
    road.jump(4000, -32)
    road.put(PLAYER, 10, 80, state=PROP, speed_y=0)
    chaser = road.put(0, 80, 100, chase=APPROACH)
    road.drive(500)
    assert chaser["state"] == DRIVING
    assert chaser["x"] >= 12 * 16


def test_a_pursuer_keeps_to_the_road():
    follow_a_bend()
    with pytest.raises(AssertionError):
        follow_a_bend({"world_cars_chase.s": ("bne swerve", "nop")})


def test_each_slot_is_its_sprite():
    road = Road()
    road.put(0, 280, 45, pointer=64, speed_x=-16)
    road.put(3, 42, 45, pointer=70, state=LYING, tall=1)
    road.put(5, 42, 175)
    assert road.sprites() == {0: (292, 89), 3: (54, 79)}
    assert road.c64.vic_registers[0x17] & 9 == 8
    pointers = road.c64.ram[256 * road.c64.memory["scroll_page"] + 0x3F8 :]
    assert (pointers[0], pointers[3]) == (65, 70)


def test_on_ntsc_a_car_moves_in_every_picture_and_a_crate_sticks_to_the_ground():
    road = Road()
    road.jump(4000, -42)
    road.put(PLAYER, 60, 100, speed_x=36, wish_x=36)
    crate = road.put(4, 20, -10, state=LYING)
    seen = []
    for picture in range(49):
        road.c64.memory["frame_resting"] = picture % 6 == 0
        road.drive() if picture % 6 else road.c64.call("scroll_step")
        sprites = road.sprites()
        assert sprites[4][1] == crate["y"] - road.c64.memory.word("camera_y") + 44
        seen.append(sprites[PLAYER])
    across, down = np.diff(seen, axis=0).T
    assert (set(across), set(down)) == ({1, 2}, {0})
