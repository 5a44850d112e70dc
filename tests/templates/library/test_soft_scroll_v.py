"""soft_scroll_v against a picture of the whole map, seen through a moving window."""

import random

import numpy as np
import pytest
from support.techniques import load

from chores.bench.road_scenes import peek, poke, poke_word

NAME = "soft_scroll_v"
MAPS, TILES = (0x5000, 0x7000), 0x8000
PANEL_MARK = 0xEE


def scroller(rows=21, edits=None, **options):
    split = {"vertical": True, "row": rows}
    return load(NAME, options={NAME: options, "scroll_panel_split": split}, edits=edits or {})


def name_map(c64, number, tile_map):
    c64.ram[MAPS[number] : MAPS[number] + tile_map.size] = tile_map.ravel()
    poke_word(c64, "scroll_v_map", MAPS[number])
    poke_word(c64, "scroll_v_map_rows", len(tile_map))


def start(c64, rng, width, height, tile_count, map_rows):
    """Starts on one random map with another to follow, and returns their rows from the bottom."""
    tiles = rng.integers(0, 200, (tile_count, height, width), dtype=np.uint8)
    maps = [rng.integers(0, tile_count, (count, 40 // width)) for count in map_rows]
    c64.ram[TILES : TILES + tiles.size] = tiles.transpose(1, 2, 0).ravel()
    poke_word(c64, "scroll_v_tiles", TILES)
    poke(c64, 0, scroll_v_tile_count=tile_count, playfield_d018=0x0A, playfield_d011=0x10)
    name_map(c64, 0, maps[0])
    c64.call("scroll_v_start")
    c64.call("scroll_v_step")
    name_map(c64, 1, maps[1])
    while not peek(c64, 0, "scroll_v_ready"):
        c64.call("scroll_v_step")
    first, second = (tiles[each].transpose(0, 2, 1, 3).reshape(-1, 40)[::-1] for each in maps)
    return np.concatenate([first, *[second] * 300])


def page_shown(c64):
    address = 0xC000 + 64 * (peek(c64, 0, "playfield_d018") & 0xF0)
    assert address == 256 * peek(c64, 0, "scroll_v_page")
    return c64.ram[address : address + 1024]


def follow(
    c64, rows=21, tile_count=50, map_rows=(9, 4), max_speed=2, kept_rows=2, rows_ahead=0, **tile
):
    """Scrolls at changing speeds, checks every step, and returns the cycles of the slowest."""
    pages = c64.symbols.address("scroll_v_pages")
    c64.ram[pages : pages + 2048] = PANEL_MARK
    size = tile.get("tile_width", 2), tile.get("tile_height", 2)
    world = start(c64, np.random.default_rng(3), *size, tile_count, map_rows)
    rng, travelled, speed, worst = random.Random(4), 0, 0, 0
    for _ in range(600):
        if rng.random() < 0.2:
            speed = rng.choice([0, 255, 16 * max_speed, rng.randint(1, 16 * max_speed)])
        poke(c64, 0, scroll_v_speed=speed)
        on_display, was_at = page_shown(c64), travelled // 16
        before = on_display.copy()
        worst = max(worst, c64.call("scroll_v_step"))
        travelled += min(speed, 42 if max_speed == 3 else 16 * max_speed)
        bottom, fine = divmod(travelled // 16, 8)

        assert (on_display == before).all(), "the page on display was written"
        page = page_shown(c64)
        assert (page[: 40 * rows].reshape(-1, 40) == world[bottom : bottom + rows][::-1]).all()
        assert (page[40 * rows :] == PANEL_MARK).all()
        assert peek(c64, 0, "playfield_d011") == 0x10 + fine
        assert peek(c64, 0, "playfield_d018") & 15 == 0x0A
        assert peek(c64, 0, "scroll_v_moved") == travelled // 16 - was_at
        assert peek(c64, 0, "scroll_v_flipped") == bottom - was_at // 8
        assert c64.memory.word("scroll_v_distance") == travelled // 16
        assert c64.memory.word("scroll_v_top") == bottom + rows - 1
        newest = bottom + rows - 1 + rows_ahead
        for row in range(max(0, newest - kept_rows + 2), newest + 1):
            address = peek(c64, row % kept_rows, "scroll_v_row_high", "scroll_v_row_low")
            assert (c64.ram[address : address + 40] == world[row]).all()
    return worst


@pytest.mark.parametrize(
    ("scene", "options"),
    [
        ({}, {"max_speed": 1}),
        ({}, {"max_speed": 3}),
        ({}, {"max_speed": 4, "tile_height": 4, "kept_rows": 64, "rows_ahead": 20}),
        ({"rows": 24, "tile_count": 256, "map_rows": (257, 1)}, {"tile_height": 1, "max_speed": 8}),
        ({"rows": 8, "tile_count": 1}, {"tile_width": 8, "tile_height": 8}),
        ({"rows": 19}, {"tile_width": 5, "tile_height": 3}),
        ({}, {"tile_width": 1, "tile_height": 1}),
    ],
)
def test_every_step_shows_the_right_window_for_an_even_cost(scene, options):
    worst = follow(scroller(scene.get("rows", 21), **options), **scene, **options)
    six_columns, new_map_row, step = 60 * scene.get("rows", 21) + 100, 1300, 250
    other_slices = six_columns * (options.get("max_speed", 2) - 1)
    assert worst <= step + max(six_columns, new_map_row) + other_slices


def test_the_model_notices_a_flip_before_the_page_is_finished():
    faulty = scroller(edits={f"{NAME}.s": ("flip:   lda #SLICES", "flip:   lda #SLICES-1")})
    with pytest.raises(AssertionError):
        follow(faulty)
