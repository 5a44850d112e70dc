import random
from itertools import pairwise

import numpy as np
import pytest
from c64forge.common.errors import ForgeError
from support.techniques import load
from support.world import LOW, load_map, put_tile, set_words, view

TOP_SPEEDS = {1: 16, 2: 32, 3: 42, 4: 64}


class World:
    """The machine, and beside it the map in characters."""

    def __init__(self, across=2, down=2, tiles=128, speed=2, rows=21, height=30, edits=None):
        options = {
            "world_map": {"tile_width": across, "tile_height": down, "tiles": tiles}
            | {"size": 4800, "height": 240},
            "world_autoscroll": {"speed": speed, "panel_row": rows},
            "frame_sync_loop": {"same_speed": True},
        }
        self.c64 = c64 = load("world_autoscroll", options=options, edits=edits)
        self.across, self.down, self.speed, self.rows = across, down, speed, rows
        rng = np.random.default_rng(height)
        self.cells = rng.integers(1, 256, (down * across, tiles))
        self.grid = rng.integers(tiles, size=(height, 40 // across))
        self.length = 8 * down * height
        c64.ram[LOW : LOW + self.cells.size] = self.cells.ravel()
        set_words(c64, world_cells=LOW, world_colours=LOW, world_kinds=LOW)
        c64.memory["world_tile_count"] = tiles % 256
        c64.call("world_read_tiles")
        load_map(c64, self.grid)

    def word(self, name):
        return int(view(self.c64, name, 1, "<i2")[0])

    @property
    def page(self):
        return self.c64.ram[0xC000 + 0x400 * (self.c64.memory["playfield_d018"] >> 4) :][:1024]

    def jump(self, y, speed):
        set_words(self.c64, scroll_y=y)
        self.c64.memory["scroll_speed"] = speed & 255
        self.c64.call("scroll_jump")

    def step(self, speed=None):
        """A rest, without a speed. Gives the pixels that the camera moved."""
        c64, shown, before, y = self.c64, self.page, self.page.copy(), self.word("camera_y")
        c64.memory["frame_resting"] = speed is None
        if speed is not None:
            c64.memory["scroll_speed"] = speed & 255
            c64.call("scroll_move")
        c64.call("scroll_step")
        assert (shown == before).all(), "the page on display was written"
        moved, flipped = view(c64, "scroll_moved", 2, np.int8).tolist()
        assert self.word("camera_y") == (y + moved) % self.length
        assert flipped == y // 8 - (y + moved) // 8
        assert abs(moved) <= self.speed
        return moved

    def check_picture(self):
        while self.c64.memory["scroll_tiles_waiting"]:
            self.c64.call("scroll_paint")
        y = self.word("camera_y")
        rows, columns = np.ogrid[y // 8 : y // 8 + self.rows, :40]
        tiles = self.grid[rows // self.down % len(self.grid), columns // self.across]
        chars = self.cells[self.across * (rows % self.down) + columns % self.across, tiles]
        assert (self.page[: 40 * self.rows] == chars.ravel()).all()
        assert not view(self.c64, "scroll_pages", 2048).reshape(2, 1024)[:, 40 * self.rows :].any()
        assert self.c64.memory["playfield_d011"] & 15 == 7 - y % 8


def wander(world):
    rng, top = random.Random(1), TOP_SPEEDS[world.speed]
    world.jump(20, speed := -top)
    sixteenths = 20 * 16 + 15
    for _ in range(300):
        world.check_picture()
        for _ in range(rng.choices([0, 1, 12], [12, 7, 1])[0]):
            row = (world.word("camera_y") // (8 * world.down) + rng.randint(-1, 12)) % len(
                world.grid
            )
            column = rng.randrange(world.grid.shape[1])
            world.grid[row, column] = tile = rng.randrange(world.cells.shape[1])
            put_tile(world.c64, column, row, tile)
        if rng.random() < 0.06:
            speed = rng.choice([-120, -top, -7, 0, 9, top, 120])
        world.step(speed)
        sixteenths += max(-top, min(top, speed))
        assert world.word("scroll_y") == sixteenths // 16 % world.length
    for _ in range(30):
        world.step(0)
    assert world.word("camera_y") == world.word("scroll_y")


@pytest.mark.parametrize(
    "shape",
    [
        {"height": 12},
        {"down": 4, "tiles": 64, "speed": 3, "rows": 20, "height": 240},
        {"across": 4, "down": 4, "tiles": 32, "speed": 1, "height": 6},
        {"across": 4, "tiles": 256, "speed": 4, "rows": 22},
    ],
    ids=str,
)
def test_every_picture_is_the_map_at_the_camera(shape):
    wander(World(**shape))


def test_a_row_left_out_is_noticed():
    with pytest.raises(AssertionError):
        wander(World(edits={"world_autoscroll_draw.s": ("(CELL_ROWS - row)", "0")}))


@pytest.mark.parametrize("way", [-1, 1])
def test_it_never_waits_at_a_steady_speed_and_spreads_five_steps_over_six_pictures(way):
    world = World(down=4, tiles=64, speed=3, rows=20, height=240)
    for speed in (17, 32, 41, 42):
        world.jump(4000, way * speed)
        for _ in range(40):
            world.step(way * speed)
            assert world.word("camera_y") == world.word("scroll_y")
        cameras = []
        for picture in range(61):
            world.step(way * speed if picture % 6 else None)
            cameras.append(world.word("camera_y"))
        even = speed / 16 * 5 / 6
        assert all(abs(way * (b - a) - even) < 1 for a, b in pairwise(cameras))
        assert world.word("camera_y") == world.word("scroll_y")


@pytest.mark.parametrize(("y", "camera"), [(-5, 0), (9000, 30 * 16 - 161)])
def test_a_jump_off_the_map_ends_at_its_edge(y, camera):
    world = World()
    world.jump(y, 0)
    assert world.word("camera_y") == camera
    world.check_picture()


def test_the_worlds_bodies_go_with_it_but_only_on_their_own_tiles():
    together = ("world_autoscroll", "world_figures", "world_actors", "world_shots")
    assert "figures_show" in load(*together).symbols
    with pytest.raises(ForgeError, match="need tiles of 2 x 2"):
        load(*together, options={"world_map": {"tile_height": 4}})
