import pytest
from support.sprite_slots import array, place
from support.techniques import load


def hide_all(edits=None):
    c64 = load("sprite_slots", edits=edits)
    for slot in range(32):
        place(c64, slot, 300, 100, shape=5, colour=7)
    c64.call("sprites_hide_all")
    assert array(c64, "sprite_y", 32) == [0] * 32
    assert array(c64, "sprite_shape", 32) == [5] * 32
    assert array(c64, "sprite_colour", 32) == [7] * 32


def test_hiding_all_leaves_everything_but_y_alone():
    hide_all()


def test_a_slot_that_stays_shown_is_noticed():
    with pytest.raises(AssertionError):
        hide_all({"sprite_slots.s": ("bpl next", "bne next")})
