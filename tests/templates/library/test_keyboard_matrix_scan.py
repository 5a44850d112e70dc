import random
import string

import pytest
from support.techniques import load

NONE = 64


def typed(c64, scans=1):
    characters = ""
    for _ in range(scans):
        c64.call("key_scan")
        if c64.memory["key_pressed"] != NONE:
            characters += chr(c64.memory["key_char"])
    return characters


def type_at_random(c64):
    """Two keys at a time, since three can make the matrix itself show a fourth."""
    chance = random.Random(2)
    held = set()
    for _ in range(300):
        kept = {key for key in sorted(held)[:1] if chance.random() < 0.5}
        keys = kept | set(chance.sample(string.ascii_uppercase + string.digits, 2 - len(kept)))
        keys = keys if chance.random() < 0.8 else set()
        c64.keyboard.release()
        c64.keyboard.press(*(key.lower() for key in keys))
        assert sorted(typed(c64, scans=3)) == sorted(keys - held)
        columns = [c64.memory[f"key_columns+{column}"] for column in range(8)]
        assert sum(bits.bit_count() for bits in columns) == len(keys)
        assert bool(c64.memory["key_any"]) == bool(keys)
        held = keys


def test_each_new_key_is_reported_once():
    type_at_random(load("keyboard_matrix_scan"))


def test_the_model_notices_a_key_reported_again():
    fault = {"keyboard_matrix_scan.s": ("ora reported,x", "and reported,x")}
    with pytest.raises(AssertionError):
        type_at_random(load("keyboard_matrix_scan", edits=fault))


def test_the_headers_names_are_the_keys():
    source = """
        #include "keyboard_matrix_scan.h"
        unsigned char space, slash;
        void main(void) {
            for (;;) {
                key_scan();
                space = key_held(KEY_SPACE) != 0;
                slash = key_held(KEY_SLASH) != 0;
            }
        }"""
    c64 = load("keyboard_matrix_scan", c=source)
    for key, expected in (("space", [1, 0]), ("/", [0, 1])):
        c64.keyboard.release()
        c64.keyboard.press(key)
        c64.run(frames=2)
        assert [c64.memory["space"], c64.memory["slash"]] == expected


def test_joysticks_type_nothing():
    c64 = load("keyboard_matrix_scan")
    for bits in range(32):
        c64.joystick1.bits = c64.joystick2.bits = bits
        assert typed(c64) == ""
    c64.joystick1.bits, c64.joystick2.bits = 0, 2
    c64.keyboard.press("a")  # in the column that joystick 2 now selects
    assert typed(c64, scans=8) in ("", "A")
