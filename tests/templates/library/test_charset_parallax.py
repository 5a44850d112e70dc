import random

import numpy as np
import pytest
from support.techniques import load
from support.tilemaps import SCRATCH, set_word, store

GLYPHS, LINES = 0xEFC0, 12


def pixels_of(glyphs):
    """16 lines of 32 pixels."""
    lines = np.array(list(glyphs), np.uint8).reshape(2, 4, 8).transpose(0, 2, 1).reshape(16, 4)
    return np.unpackbits(lines, axis=1)


def drifts_at_half_speed(in_map=True, edits=None):
    c64 = load("charset_parallax", options={"charset_parallax": {"in_map": in_map}}, edits=edits)
    pattern = random.Random(1).randbytes(64)
    store(c64, SCRATCH, pattern)
    set_word(c64, "parallax_pattern", SCRATCH)
    c64.call("_parallax_start")
    art, last = pixels_of(pattern), None
    for camera in [*range(0, 600, 2), *range(600, 500, -1)]:
        c64.memory["parallax_camera"] = camera % 256
        c64.call("_parallax_step")
        shown = pixels_of(c64.ram[GLYPHS : GLYPHS + 64])
        on_screen = np.roll(shown[:LINES], -(camera if in_map else camera % 8), axis=1)
        wanted = np.roll(art[:LINES], -(camera - camera // 4 * 2), axis=1)
        if (on_screen != wanted).any() or (shown[LINES:] != art[LINES:]).any():
            return False
        assert c64.memory["parallax_moved"] == (camera // 4 != last)
        last = camera // 4
    return True


@pytest.mark.parametrize("in_map", [True, False])
def test_the_pattern_moves_half_as_far_as_the_map(in_map):
    assert drifts_at_half_speed(in_map)


def test_a_shift_the_wrong_way_is_noticed():
    assert not drifts_at_half_speed(edits={"charset_parallax.s": ("eor #$FF", "eor #$00")})
