import itertools
import random

import numpy as np
import pytest
from support.techniques import load
from support.world import load_map, load_tiles, put_tile, set_words, view

MAP = {"size": 16384, "tiles": 256}


class World:
    """The machine, and beside it the whole map drawn out in characters and colours."""

    def __init__(self, width=256, height=64, edits=None, **options):
        self.c64 = load(
            "world_scroll", options={"world_map": MAP, "world_scroll": options}, edits=edits
        )
        self.options = {"across": True, "down": True, "colour": True, "speed": 2} | options
        across, down = self.options["across"], self.options["down"]
        self.rows = options.get("panel_row", 22) - (not down)
        self.columns = 39 if across else 40
        self.size = np.array([304 if across else 320, 8 * self.rows - 7 * down])
        self.moves = np.array([across, down])
        rng = np.random.default_rng(width)
        self.cells, self.colours = rng.integers(1, 256, (4, 256)), rng.integers(16, size=256)
        self.grid = rng.integers(256, size=(height, width))
        self.limit = 16 * np.array([width, height]) - self.size
        load_tiles(self.c64, self.cells, self.colours, np.zeros(256, int))
        load_map(self.c64, self.grid)
        self.c64.colour_ram[:] = 3

    @property
    def camera(self):
        return view(self.c64, "camera_x", 2, "<i2").astype(int)

    @property
    def page(self):
        start = 0xC000 + 0x400 * (self.c64.memory["playfield_d018"] >> 4)
        return self.c64.ram[start : start + 1024]

    def follow(self, focus, routine="scroll_step"):
        set_words(self.c64, scroll_focus_x=int(focus[0]), scroll_focus_y=int(focus[1]))
        shown, before = self.page, self.page.copy()
        self.c64.call(routine)
        assert (shown == before).all(), "the page on display was written"
        self.c64.call("scroll_paint")

    def check_picture(self):
        while self.c64.memory["scroll_tiles_waiting"]:
            self.c64.call("scroll_paint")
        x, y = self.camera
        rows, columns = np.ogrid[y // 8 : y // 8 + self.rows, x // 8 : x // 8 + self.columns]
        # At the map's right edge the last column is behind the border.
        columns = columns[:, columns[0] < 2 * self.grid.shape[1]]
        tiles = self.grid[rows // 2, columns // 2]
        part = np.s_[: self.rows, : columns.size]
        chars = self.cells[2 * (rows % 2) + columns % 2, tiles]
        assert (self.page[:1000].reshape(25, 40)[part] == chars).all()
        colour_ram = self.c64.colour_ram[:1000].reshape(25, 40) & 15
        assert (colour_ram[part] == (self.colours[tiles] if self.options["colour"] else 3)).all()
        assert (colour_ram[self.rows :] == 3).all()
        assert not view(self.c64, "scroll_pages", 2048).reshape(2, 1024)[:, 40 * self.rows :].any()
        assert self.c64.memory["playfield_d016"] & 15 == (7 - x % 8 if self.moves[0] else 8)
        assert self.c64.memory["playfield_d011"] & 15 == (7 - y % 8 if self.moves[1] else 11)


def wander(world, focus, steps=250, settle=60):
    rng, speed = random.Random(focus[0]), world.options["speed"]
    focus, velocity = np.array(focus), np.zeros(2, int)
    world.follow(focus, "scroll_jump")
    for _ in range(steps):
        if rng.random() < 0.7:
            world.check_picture()
        for _ in range(rng.choices([0, 1, 12], [12, 7, 1])[0]):
            column, row = world.camera // 16 + [rng.randint(-2, 21), rng.randint(-2, 13)]
            if 0 <= column < world.grid.shape[1] and 0 <= row < len(world.grid):
                world.grid[row, column] = tile = rng.randrange(256)
                put_tile(world.c64, int(column), int(row), tile)
        if rng.random() < 0.1:
            velocity = np.array(rng.choices([-9, -speed, -1, 0, 1, speed, 9], k=2))
        focus = np.clip(focus + velocity, -20, world.limit + world.size + 20)
        before = world.camera
        world.follow(focus)
        assert (abs(world.camera - before) <= speed * world.moves).all()
        assert (world.camera >= 0).all()
        assert (world.camera <= world.limit).all()
    focus = world.camera + world.size // 2 + [40, -40]
    for _ in range(settle // speed):
        world.follow(focus)
    nearest = np.clip(focus - world.size // 2, 0, world.limit)
    assert (abs(world.camera - nearest) * world.moves <= [12, 20]).all()


def test_with_a_last_line_no_drawing_goes_past_it_and_the_pictures_stay_right():
    world, rng, ends = World(last_line=190), random.Random(4), []
    c64, follow = world.c64, world.follow

    def follow_at_some_line(focus, routine="scroll_step"):
        c64.run(cycles=(rng.choice([20, 120, 150, 175]) - c64.line) % 312 * 63 + 1)
        start, before = c64.line, c64.cycles
        follow(focus, routine)
        if routine == "scroll_step" and c64.memory["frames_left"]:
            ends.append(start + (c64.cycles - before) // 63)

    world.follow = follow_at_some_line
    wander(world, (2000, 500), settle=200)
    assert 180 < max(ends) < 190 + 25  # the camera's own work comes on top


@pytest.mark.parametrize("focus", [(0, 0), (2000, 500), (4090, 1020)])
def test_every_picture_is_the_largest_map_at_the_camera(focus):
    wander(World(), focus)


@pytest.mark.parametrize(
    "options",
    [
        {"speed": 4},
        {"speed": 1, "panel_row": 21},
        {"colour": False, "speed": 4},
        {"down": False},
        {"down": False, "panel_row": 21, "colour": False},
        {"across": False, "panel_row": 23},
    ],
    ids=str,
)
def test_every_picture_is_right_with_other_options(options):
    wander(World(27, 19, **options), (200, 150))


@pytest.mark.parametrize("speed", [1, 2, 4])
def test_it_keeps_full_speed_in_all_eight_directions(speed):
    world = World(speed=speed)
    for way in itertools.product((-speed, 0, speed), repeat=2):
        focus = np.array([2003, 517])
        world.follow(focus, "scroll_jump")
        for frame in range(56):
            focus += way
            before = world.camera
            world.follow(focus)
            assert frame < 40 or tuple(world.camera - before) == way


@pytest.mark.parametrize("speed", [1, 2])
def test_from_rest_anywhere_in_a_cell_it_never_passes_its_speed(speed):
    world = World(speed=speed)
    for x, y, way in itertools.product(range(0, 8, 3), range(8), (-60, 60)):
        world.follow((2000 + x, 500 + y), "scroll_jump")
        for _ in range(4):
            before = world.camera
            world.follow((2000 + way, 500 + way))
            assert abs(world.camera - before).max() <= speed


def test_a_jump_never_disturbs_a_run():
    world, focus = World(), np.array([1000, 500])
    world.follow(focus, "scroll_jump")
    for frame in range(150):
        focus += 2, (frame % 61 - 30) // 5
        before = world.camera
        world.follow(focus)
        assert frame < 20 or world.camera[0] - before[0] == 2


def test_a_focus_at_a_pixel_and_a_half_is_followed_without_a_stop():
    world = World()
    world.follow((1000, 500), "scroll_jump")
    for frame in range(80):
        before = world.camera
        world.follow((1000 + 3 * frame // 2, 500))
        assert frame < 20 or world.camera[0] > before[0]


def test_a_map_that_repeats_scrolls_for_ever():
    world = World(27, 19, across=False, panel_row=23)
    world.grid = np.tile(world.grid[:4], (5, 1))
    load_map(world.c64, world.grid)
    world.follow((160, 170), "scroll_jump")
    travelled = 0
    for _ in range(150):
        if world.camera[1] < 20:
            world.c64.memory["scroll_rows"] = 4
            world.c64.call("scroll_shift_rows")
        before = world.camera[1]
        world.follow((160, world.c64.memory.word("scroll_focus_y") - 2))
        world.check_picture()
        travelled += before - world.camera[1]
    assert travelled == 2 * 150 - 20  # less the slack


@pytest.mark.parametrize(
    "edits",
    [
        {"world_scroll.s": (".byte 7, 7, 6", ".byte 7, 6, 6")},
        {"world_scroll_draw.s": ("jsr note_colour", "nop")},
    ],
)
def test_a_planted_fault_is_noticed(edits):
    with pytest.raises(AssertionError):
        wander(World(edits=edits), (2000, 500))
