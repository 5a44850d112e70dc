import random

from support.techniques import load
from support.tilemaps import KINDS, floor_in, load_map, random_rows, set_word


def expected_floor(rows, x, y):
    row = y // 16
    if floor_in(rows, x, row) is None:
        return y, 0
    if rows[row][x // 16] in "#?" and row and rows[row - 1][x // 16] in "/\\1234":
        row -= 1
    return floor_in(rows, x, row), KINDS[rows[row][x // 16]]


def follows_the_model(edits=None):
    c64, rng = load("slope_collision", edits=edits), random.Random(1)
    rows = random_rows(rng, 128)
    load_map(c64, rows)
    for _ in range(4000):
        x, y = rng.randrange(16, 2032), rng.randrange(140)
        set_word(c64, "floor_x", x)
        c64.memory["floor_y"] = y
        c64.call("_floor_find")
        if (c64.memory["floor_y"], c64.memory["floor_kind"]) != expected_floor(rows, x, y):
            return False
    return True


def test_the_floor_is_where_the_geometry_puts_it():
    assert follows_the_model()


def test_a_slope_read_at_its_left_edge_is_noticed():
    assert not follows_the_model({"slope_collision.s": ("ora probe_across", "ora #0")})
