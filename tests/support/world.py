"""A world for the tests of its techniques: random tiles, and a map put straight into memory."""

import numpy as np
from c64forge.tasks.assets.maps import run_length

from .techniques import load

LOW = 0x7000  # free RAM, which no small program reaches


def view(c64, name, size, dtype=np.uint8):
    start = c64.symbols.address(name)
    return c64.ram[start : start + size * np.dtype(dtype).itemsize].view(dtype)


def set_words(c64, **words):
    for name, value in words.items():
        view(c64, name, 1, "<u2")[0] = value & 0xFFFF


def load_tiles(c64, cells, colours, kinds):
    """`cells` is by cell, then by tile."""
    count = len(kinds)
    c64.ram[LOW : LOW + 6 * count] = np.concatenate([np.ravel(cells), colours, kinds])
    set_words(c64, world_cells=LOW, world_colours=LOW + 4 * count, world_kinds=LOW + 5 * count)
    c64.memory["world_tile_count"] = count % 256
    c64.call("world_read_tiles")


def load_map(c64, grid):
    packed = run_length(np.asarray(grid, np.uint8).tobytes())
    c64.ram[LOW : LOW + len(packed)] = list(packed)
    set_words(c64, rle_source=LOW, world_width=len(grid[0]), world_height=len(grid))
    c64.call("world_unpack")


def put_tile(c64, column, row, tile):
    for name, value in (("world_column", column), ("world_row", row), ("world_found", tile)):
        c64.memory[name] = value
    c64.call("world_set")


BYTES = "type mode events floor look facing colour timer state health"
BODY = np.dtype(
    [("x", "<i2"), ("y", "<i2"), ("speed_x", "i1"), ("speed_y", "i1")]
    + [(name, "u1") for name in BYTES.split()]
)
STILL, FLYING, TUMBLING, SHOT, PLATFORM, CLIMBING, WALKING, PATROLLING, ROAMING = range(9)
LANDED, BLOCKED, BUMPED, FELL, TIMED = 1, 2, 4, 8, 16
KINDS = {".": 0, "#": 0x80, "-": 0x40, "H": 0x20, "T": 0x60, "+": 0x10, "o": 8, "?": 0x88}
KINDS |= dict(zip("/\\1234", range(1, 7), strict=True))
EMPTY = "\n".join(["." * 40] * 30)
ALL = ("world_ladders", "world_platforms", "world_shots", "world_actors")


class Scene:
    """Every technique of the world's bodies, or those in `c64`, on a map typed as text."""

    def __init__(self, text=EMPTY, edits=None, c64=None):
        self.c64 = c64 or load(*ALL, "world_bodies*16", "sprite_multiplex_game*20", edits=edits)
        self.rows = text.split()
        load_tiles(self.c64, np.zeros((4, len(KINDS))), np.zeros(len(KINDS)), [*KINDS.values()])
        load_map(self.c64, [[list(KINDS).index(key) for key in row] for row in self.rows])
        self.bodies = view(self.c64, "bodies", 16, BODY)

    def put(self, number, x, y, **fields):
        body = self.bodies[number]
        for name, value in {"x": x, "y": y, "type": 1, **fields}.items():
            body[name] = value
        return body

    def move(self, frames=1, watch=0):
        path = []
        for _ in range(frames):
            self.c64.call("bodies_move")
            path.append(self.bodies[watch].item()[:2])
        return path

    def ask(self, routine, body=0, value=0, **more):
        """Calls what a macro would, and gives the number of the body found, or None."""
        first = self.c64.symbols.address("bodies")
        set_words(self.c64, body_given=first + 16 * body)
        for name, byte in {"body_value": value, **more}.items():
            self.c64.memory[name] = byte & 255
        self.c64.call(routine)
        found = self.c64.memory.word("body_found")
        return (found - first) // 16 if found else None

    def load_looks(self, *looks):
        self.c64.ram[LOW : LOW + 9 * len(looks)] = np.ravel(looks)
        set_words(self.c64, looks_given=LOW)
        self.ask("looks_read", value=len(looks))
