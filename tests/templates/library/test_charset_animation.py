import random

import pytest
from support.techniques import load
from support.tilemaps import SCRATCH, set_word, store

FRAMES, CHARSET = 0xA013, 0xB000
STRIPS = [(4, 250, 28), (1, 0, 100), (3, 31, 200)]  # frames, code shown, first frame's code


def follows_the_model(glyphs, period, edits=None):
    options = {"charset_animation": {"glyphs": glyphs, "period": period}}
    c64 = load("charset_animation", options=options, edits=edits)
    art, size = random.Random(1).randbytes(2048), 8 * glyphs
    expected = bytearray(2048)
    store(c64, FRAMES, art)
    store(c64, CHARSET, expected)
    store(c64, SCRATCH, [*sum(STRIPS, ()), 0])
    for name, address in ("strips", SCRATCH), ("frames", FRAMES), ("charset", CHARSET):
        set_word(c64, f"charset_animation_{name}", address)
    c64.call("_charset_animation_start")
    for call in range(60):
        c64.call("_charset_animation_step")
        lap, turn = divmod(call, period)
        if turn < len(STRIPS):
            frames, code, first = STRIPS[turn]
            expected[8 * code : 8 * code + size] = art[8 * first + size * (lap % frames) :][:size]
        if c64.ram[CHARSET : CHARSET + 2048].tobytes() != expected:
            return False
    return True


@pytest.mark.parametrize(("glyphs", "period"), [(2, 4), (4, 2)])
def test_each_call_moves_one_strip_on(glyphs, period):
    assert follows_the_model(glyphs, period)


def test_a_wrong_stride_is_noticed():
    assert not follows_the_model(2, 4, {"charset_animation.s": ("adc #STRIP_BYTES", "adc #8")})
