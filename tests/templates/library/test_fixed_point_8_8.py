import random

from support.techniques import load
from support.tilemaps import array, set_word


def follows_the_model(edits=None):
    c64, rng = load("fixed_point_8_8", edits=edits), random.Random(1)
    names = "fraction_x sprite_x_lo sprite_x_hi fraction_y sprite_y speed_x_lo speed_x_hi"
    views = [array(c64, name, 32) for name in names.split()]
    x, y, speed = [0] * 32, [0] * 32, [0] * 32
    for _ in range(3000):
        slot = rng.choice([0, 7, 31])
        wanted = rng.choice([0, 512, -512, speed[slot] + rng.randint(-300, 300)])
        rate, fall = rng.choice([0, 1, 48, 255]), rng.randint(-1000, 1000)
        c64.memory["motion_slot"], c64.memory["motion_rate"] = slot, rate
        set_word(c64, "motion_speed", wanted)
        array(c64, "speed_y_lo", 32)[slot] = fall % 256
        array(c64, "speed_y_hi", 32)[slot] = fall // 256 % 256
        c64.call("_motion_steer_slot")
        c64.call("_motion_move_slot")

        speed[slot] += max(-rate, min(rate, wanted - speed[slot]))
        x[slot] += speed[slot]
        y[slot] += fall
        parts = (x[slot], 3), (y[slot], 2), (speed[slot], 2)
        expected = b"".join((value % 256**size).to_bytes(size, "little") for value, size in parts)
        if bytes(int(view[slot]) for view in views) != expected:
            return False
    return True


def test_steering_and_moving_agree_with_whole_numbers():
    assert follows_the_model()


def test_a_lost_borrow_is_noticed():
    assert not follows_the_model({"fixed_point_8_8.s": ("        dec _sprite_x_hi,x\n", "")})


def test_both_bytes_of_a_place_or_speed_come_from_one_call():
    c = """#include "fixed_point_8_8.h"
    static int last;
    int draw(void) { return last += 0x0102; }
    void launch(void) { sprite_set_x(3, draw()); set_speed_x(3, draw()); set_speed_y(3, -draw()); }
    """
    c64 = load("fixed_point_8_8", c=c)
    c64.call("launch")
    names = ("sprite_x", "speed_x", "speed_y")
    words = [bytes(array(c64, name + half, 4)[3] for half in ("_hi", "_lo")) for name in names]
    assert [word.hex() for word in words] == ["0102", "0204", "fcfa"]
