import itertools
import random

import pytest
from support.sprite_slots import array
from support.techniques import load

SLOTS = 5
ANIMATIONS = [
    ([(3, 2), (4, 1), (3, 5)], "LOOP"),
    ([(9, 3), (255, 2)], "HOLD"),
    ([(0, 1)], 3),
    ([(20, 4), (21, 255)], 0),
    ([(7, 1)], "LOOP"),
]


def program(animations):
    rows = "".join(
        "".join(f"{shape}, {frames}, " for shape, frames in steps)
        + (f"ANIMATION_{end}," if isinstance(end, str) else f"ANIMATION_THEN({end}),")
        for steps, end in animations
    )
    return f"""#include "sprite_animation_table.h"
    static const unsigned char table[] = {{{rows} ANIMATIONS_END}};
    unsigned char slot, wanted, done;
    void setup(void) {{ animations_load(table); }}
    void play(void) {{ animation_play(slot, wanted); }}
    void ask(void) {{ done = animation_done(slot); }}
    """


def frames_of(number):
    """Yields the shape of each frame, and None from when the animation is done."""
    while number != "HOLD":
        steps, end = ANIMATIONS[number]
        for shape, frames in steps:
            yield from [shape] * frames
        number = number if end == "LOOP" else end
    yield from itertools.repeat(None)


def compare_with_generators(edits=None):
    c64 = load(f"sprite_animation_table*{SLOTS}", c=program(ANIMATIONS), edits=edits)
    c64.call("setup")
    c64.memory["animation_offset+2"] = 40
    dice, shapes = random.Random(1), [0] * SLOTS
    started, running = [None] * SLOTS, [itertools.repeat(None)] * SLOTS
    for _ in range(900):
        if dice.random() < 0.06:
            slot = c64.memory["slot"] = dice.randrange(SLOTS - 1)  # the last is never started
            wanted = c64.memory["wanted"] = dice.randrange(len(ANIMATIONS))
            c64.call("play")
            if wanted != started[slot]:
                started[slot], running[slot] = wanted, frames_of(wanted)
        c64.call("animations_update")
        for slot in range(SLOTS):
            shape = next(running[slot])
            if shape is not None:
                shapes[slot] = (shape + 40 * (slot == 2)) % 256
            c64.memory["slot"] = slot
            c64.call("ask")
            assert c64.memory["done"] == (shape is None)
        assert array(c64, "sprite_shape", SLOTS) == shapes


def test_shapes_follow_their_tables():
    compare_with_generators()


def test_a_loop_that_goes_to_the_wrong_animation_is_noticed():
    with pytest.raises(AssertionError):
        compare_with_generators({"sprite_animation_table.s": ("tya         ", "lda #1      ")})
