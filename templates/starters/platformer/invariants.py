"""Rules that must hold after every frame of play and are too long for expect.yaml."""

from functools import lru_cache
from struct import iter_unpack

import numpy as np

ROWS, COLUMNS, BODIES = 21, 38, 11
HALF_WIDTH = 4
FLAT, SLOPE = 0xC0, 0x07
# By slope: the floor's depth below the top of its tile, at the left edge and at the right.
SLOPES = {1: (16, 0), 2: (0, 16), 3: (16, 8), 4: (8, 0), 5: (0, 8), 6: (8, 16)}
LIFTS, LIFT_HEIGHT = (5, 6), 16
BODY = "<hh 2x B 2x B 6x"  # x, y, type and floor


def array(c64, name, size):
    start = c64.symbols.address(name)
    return c64.ram[start : start + size]


def tiles(c64):
    width, height = c64.memory.word("world_width"), c64.memory.word("world_height")
    return array(c64, "world_tiles", width * height).reshape(height, width)


def floor_at(c64, x, y):
    """The y of the floor in the tile at x, y, or None."""
    kind = c64.memory[c64.symbols.address("tile_kind") + tiles(c64).item(y // 16, x // 16)]
    if not kind & (FLAT | SLOPE):
        return None
    left, right = SLOPES.get(kind & SLOPE, (0, 0))
    return y // 16 * 16 + int(left + (right - left) * (x % 16 + 0.5) / 16)


def feet_on_the_surface(c64):
    (x, y, _, floor), *others = iter_unpack(BODY, array(c64, "bodies", 16 * BODIES))
    if not floor or any(kind in LIFTS and at - LIFT_HEIGHT == y for _, at, kind, _ in others):
        return None
    floor = floor_at(c64, x, y)
    if floor is None:  # he may stand on an edge with one foot
        floors = [floor_at(c64, x + side, y) for side in (-HALF_WIDTH, HALF_WIDTH)]
        return None if y in floors else f"the hero stands on nothing at x {x}, y {y}"
    return None if floor == y else f"at x {x}, expected feet at y {floor}, found {y}"


@lru_cache(maxsize=4)  # the same tiles stay in view for many frames
def cells_of(near, width, corners):
    """The characters of some rows of tiles."""
    near = np.frombuffer(near, np.uint8).reshape(-1, width)
    cells = np.frombuffer(corners, np.uint8).reshape(2, 2, 128).take(near, axis=2)
    return cells.transpose(2, 0, 3, 1).reshape(-1, 2 * width)


def right_page_shown(c64):
    """The page that the next picture shows is the map at the camera."""
    column, row = c64.memory.word("camera_x") // 8, c64.memory.word("camera_y") // 8
    near = tiles(c64)[row // 2 : row // 2 + 12, column // 2 : column // 2 + 20]
    cells = cells_of(near.tobytes(), near.shape[1], array(c64, "tile_top_left", 4 * 128).tobytes())
    expected = cells[row % 2 : row % 2 + ROWS, column % 2 : column % 2 + COLUMNS]
    page = 256 * c64.memory["scroll_page"]
    found = c64.ram[page : page + 40 * ROWS].reshape(ROWS, 40)[:, :COLUMNS]
    if found.tobytes() == expected.tobytes():
        return None
    return f"{(found != expected).sum()} cells differ from the map at column {column}, row {row}"
