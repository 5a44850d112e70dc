"""Tile maps for the side-scrolling techniques, and their geometry as the manual gives it."""

import itertools

SCRATCH = 0x9000  # far above any test program
KINDS = {".": 0, "-": 0x10, "/": 0x20, "\\": 0x30, "1": 0x40, "2": 0x50, "3": 0x60, "4": 0x70}
KINDS |= {"#": 0x80, "o": 0x01, "?": 0x82}
TILES = list(KINDS)
# Where a floor enters its tile on the left and leaves it on the right, in pixels below the top.
FLOORS = {"-": (0, 0), "#": (0, 0), "?": (0, 0), "/": (16, 0), "\\": (0, 16)}
FLOORS |= {"1": (16, 8), "2": (8, 0), "3": (0, 8), "4": (8, 16)}


def packed(values):
    """Run-length packets, as a map asset holds them."""
    data, loose = [], []

    def flush():
        for start in range(0, len(loose), 127):
            data.extend([len(loose[start : start + 127]), *loose[start : start + 127]])
        loose.clear()

    for value, group in itertools.groupby(values):
        count = len(list(group))
        if count < 3:
            loose.extend([value] * count)
            continue
        flush()
        for start in range(0, count, 127):
            data.extend([128 + min(127, count - start), value])
    flush()
    return bytes([*data, 0])


def store(c64, address, data):
    c64.ram[address : address + len(data)] = list(data)


def set_word(c64, name, value):
    store(c64, c64.symbols.address(name), (value & 0xFFFF).to_bytes(2, "little"))


def array(c64, name, size):
    """A view of the machine's memory."""
    start = c64.symbols.address(name)
    return c64.ram[start : start + size]


def code_of(symbol, cell):
    return 1 + 4 * TILES.index(symbol) + cell


def chars_of(rows):
    return [
        [code_of(symbol, 2 * half + side) for symbol in row for side in (0, 1)]
        for row in rows
        for half in (0, 1)
    ]


def load_map(c64, rows):
    tables = {
        "map_tile_cells": [code_of(symbol, cell) for cell in range(4) for symbol in TILES],
        "map_tile_kinds": list(KINDS.values()),
        "rle_source": packed(TILES.index(symbol) for symbol in "".join(rows)),
    }
    address = SCRATCH - 20  # so that the tile set crosses a page
    for name, data in tables.items():
        store(c64, address, data)
        set_word(c64, name, address)
        address += len(data)
    c64.memory["map_tile_count"] = len(TILES)
    c64.memory["map_width"] = len(rows[0])
    c64.call("_map_load")


def put_tile(c64, symbol, column, row):
    c64.memory["map_tile"] = TILES.index(symbol)
    c64.memory["map_column"], c64.memory["map_row"] = column, row
    c64.call("_map_put")


def random_rows(rng, width, height=8):
    return ["".join(rng.choices(TILES, k=width)) for _ in range(height)]


def floor_in(rows, x, row):
    """The y at which one tile's floor crosses the middle of pixel x, or None."""
    if not 0 <= row < len(rows) or rows[row][x // 16] not in FLOORS:
        return None
    left, right = FLOORS[rows[row][x // 16]]
    return 16 * row + int(left + (right - left) * (x % 16 + 0.5) / 16)
