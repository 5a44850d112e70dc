import random

import numpy as np
import pytest
from support.techniques import load
from support.tilemaps import array, chars_of, load_map, put_tile, random_rows

BAND = 112, 136
TOP_ROW = 6
OPTIONS = {"tile_map_render": {"top_row": TOP_ROW}}


def look_at(c64, focus):
    c64.memory["scroll_h_focus_lo"], c64.memory["scroll_h_focus_hi"] = focus % 256, focus // 256


def wander(c64, width, start, shown=16, steps=1500):
    """Follows a restless focus while tiles change, and checks every picture."""
    rng = random.Random(width + start)
    rows = random_rows(rng, width)
    load_map(c64, rows)
    chars = np.array(chars_of(rows))
    pages = array(c64, "scroll_h_pages", 3072).reshape(3, 1024)
    first_page = c64.symbols.address("scroll_h_pages") >> 8
    last_camera = 16 * width - 305
    focus, speed = start, 0
    camera = min(max(focus - BAND[0], 0), last_camera)
    look_at(c64, focus)
    c64.call("_scroll_h_start")
    for _ in range(steps):
        page = pages[(c64.memory["scroll_h_page"] - first_page) // 4]
        assert c64.memory.word("scroll_h_camera") == camera
        assert c64.memory["scroll_h_fine"] == 7 - camera % 8
        assert c64.memory["scroll_h_column"] == camera // 8
        screen = page[:1000].reshape(25, 40)
        assert (
            screen[TOP_ROW : TOP_ROW + shown, :39] == chars[:shown, camera // 8 :][:, :39]
        ).all()
        assert not screen[:TOP_ROW].any()
        assert not page[40 * (TOP_ROW + shown) :].any()

        if rng.random() < 0.2:
            column = min(max(camera // 16 + rng.choice([-1, 0, 1, 9, 19, 20]), 0), width - 1)
            row, symbol = rng.randrange(8), rng.choice("o?")
            put_tile(c64, symbol, column, row)
            c64.call("_scroll_h_show_tile")
            chars[2 * row : 2 * row + 2, 2 * column : 2 * column + 2] = chars_of([symbol])
        if rng.random() < 0.15:
            speed = rng.choice([-40, -2, -2, -1, 0, 1, 2, 2, 40])
        focus = min(max(focus + speed, 0), 16 * width)
        look_at(c64, focus)
        before = page.copy()
        c64.call("_scroll_h_step")
        assert (page == before).all(), "the page on display was written"
        wanted = min(max(camera, focus - BAND[1]), focus - BAND[0])
        camera = min(max(wanted, camera - 2, 0), camera + 2, last_camera)


@pytest.mark.parametrize(("width", "start"), [(128, 0), (128, 1000), (128, 2040), (24, 150)])
def test_every_picture_is_the_map_at_the_camera(width, start):
    wander(load("soft_scroll_h", options=OPTIONS), width, start)


def test_half_a_last_row_leaves_the_screen_row_under_it_alone():
    options = OPTIONS | {"soft_scroll_h": {"half_last_row": True}}
    wander(load("soft_scroll_h", options=options), 128, 1000, shown=15)


def test_a_map_narrower_than_the_view_stays_put():
    c64 = load("soft_scroll_h", options=OPTIONS)
    load_map(c64, ["." * 12] * 8)
    look_at(c64, 180)
    c64.call("_scroll_h_start")
    c64.call("_scroll_h_step")
    assert c64.memory.word("scroll_h_camera") == 0


def test_a_page_that_is_not_ready_in_time_is_noticed():
    slow = {"soft_scroll_h.s": ("adc #TOP_SPEED", "adc #1")}
    with pytest.raises(AssertionError):
        wander(load("soft_scroll_h", options=OPTIONS, edits=slow), 128, 1000)
