from support.sprite_slots import array, place
from support.techniques import load


def test_hiding_all_leaves_everything_but_y_alone():
    c64 = load("sprite_slots")
    for slot in range(32):
        place(c64, slot, 300, 100, shape=5, colour=7)
    c64.call("sprites_hide_all")
    assert array(c64, "sprite_y", 32) == [0] * 32
    assert array(c64, "sprite_shape", 32) == [5] * 32
    assert array(c64, "sprite_colour", 32) == [7] * 32
