"""Rules that must hold after every frame of play and are too long for expect.yaml."""

from struct import iter_unpack

import numpy as np

ROWS, COLUMNS, BODIES, TILES = 21, 38, 12, 64
HALF_WIDTH, DEPTH = 5, 10
WALL, ROAMING = 0xC0, 8
BULLET_CODES = 16


def memory(c64, name, *shape):
    start = c64.symbols.address(name)
    return c64.ram[start : start + int(np.prod(shape))].reshape(shape)


def the_map(c64):
    height, width = (c64.memory.word(f"world_{side}") for side in ("height", "width"))
    return memory(c64, "world_tiles", height, width)


def nobody_in_a_wall(c64):
    tiles, kinds = the_map(c64), memory(c64, "world_tile_kinds", TILES)
    bodies = iter_unpack("<hh2xBB8x", memory(c64, "bodies", 16 * BODIES).tobytes())
    for number, (x, y, kind, mode) in enumerate(bodies):
        if kind and mode == ROAMING:
            rows = slice((y - DEPTH) // 16, (y - 1) // 16 + 1)
            columns = slice((x - HALF_WIDTH) // 16, (x + HALF_WIDTH - 1) // 16 + 1)
            if any(kinds[tile] & WALL for tile in tiles[rows, columns].flat):
                return f"body {number} is in a wall at x {x}, y {y}"
    return None


def only_bullets_cover_the_map(c64):
    """The next picture's page is the map at the camera, but for one cell for each bullet."""
    left, top = c64.memory.word("camera_x") // 8, c64.memory.word("camera_y") // 8
    rows, columns = np.arange(top, top + ROWS)[:, None], np.arange(left, left + COLUMNS)
    cells = memory(c64, "tile_top_left", 2, 2, TILES)
    expected = cells[rows % 2, columns % 2, the_map(c64)[rows // 2, columns // 2]]
    page = c64.ram[256 * c64.memory["scroll_page"] :][: 40 * ROWS].reshape(ROWS, 40)[:, :COLUMNS]
    covering = page[page != expected]
    flying = np.count_nonzero(memory(c64, "bullet_life", 10))
    if len(covering) <= flying and (covering < BULLET_CODES).all():
        return None
    return f"{len(covering)} cells differ from the map, with {flying} bullets in flight"
