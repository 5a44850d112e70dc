import random

import pytest
from support.techniques import load
from support.tilemaps import KINDS, array, chars_of, load_map, put_tile, random_rows


def maps_match(c64, rows):
    width = len(rows[0])
    chars = array(c64, "map_chars", 512 * len(rows)).reshape(-1, 256)[:, : 2 * width]
    kinds = array(c64, "map_kinds", 2048).reshape(128, 16)[:width]
    inner = [[KINDS[row[x]] for row in rows] + [0] * (16 - len(rows)) for x in range(1, width - 1)]
    wall = [[0x80] * 16]
    return chars.tolist() == chars_of(rows) and kinds.tolist() == wall + inner + wall


def test_one_level_after_another_unpacks_to_both_maps():
    c64, rng = load("tile_map_render"), random.Random(1)
    for width in (20, 128, 77):
        rows = random_rows(rng, width)
        load_map(c64, rows)
        assert maps_match(c64, rows)


@pytest.mark.parametrize(("column", "row"), [(1, 0), (16, 3), (126, 7)])
def test_a_tile_that_is_put_changes_nothing_else(column, row):
    c64, rows = load("tile_map_render"), ["." * 128] * 8
    load_map(c64, rows)
    put_tile(c64, "?", column, row)
    rows[row] = "." * column + "?" + "." * (127 - column)
    assert maps_match(c64, rows)


def test_a_lost_carry_in_the_tile_set_is_noticed():
    c64 = load("tile_map_render", edits={"tile_map_render.s": ("        iny\n", "")})
    rows = random_rows(random.Random(1), 20)
    load_map(c64, rows)
    assert not maps_match(c64, rows)
