import random

import pytest
from support.sprite_slots import array, place
from support.techniques import load

SLOTS = 12
# first shape, last shape, left, top, width, height, groups, seeks
BOXES = [
    (0, 1, 6, 2, 12, 19, 1, 4),
    (2, 2, 0, 0, 24, 21, 4, 5),
    (1, 3, 4, 17, 16, 4, 2, 12),
    (4, 4, 23, 20, 1, 1, 8, 255),
    (255, 255, 0, 0, 1, 1, 4, 255),
    (1, 1, 20, 5, 4, 2, 16, 1),
    (5, 5, 2, 2, 20, 17, 0, 5),
]
PROGRAM = f"""#include "per_frame_hitbox.h"
static const unsigned char table[] = {{{"".join(f"HITBOX{box}," for box in BOXES)} HITBOXES_END}};
void setup(void) {{ hitboxes_load(table); }}
"""


def boxes_of(x, y, shape):
    """Each box as its set of pixels, its groups and what it seeks."""
    return [
        ({(x + left + i, y + top + j) for i in range(width) for j in range(height)}, groups, seeks)
        for first, last, left, top, width, height, groups, seeks in BOXES
        if first <= shape <= last and y
    ]


def touched(tested, others):
    found, own = [], boxes_of(*tested)
    for slot, other in sorted(others.items(), reverse=True):
        for body, body_groups, _ in boxes_of(*other)[:1]:
            by = [groups for box, groups, seeks in own if seeks & body_groups and box & body]
            found += [(slot, sum(by))] * bool(by)
    return found


def compare_with_pixel_sets(edits=None):
    c64 = load(f"per_frame_hitbox*{SLOTS}", c=PROGRAM, edits=edits)
    c64.call("setup")
    dice, hits = random.Random(2), 0
    for scene in range(250):
        middle_x, middle_y = dice.choice([30, 250, 512, 2040]), dice.choice([10, 128, 250])
        sprites = {
            slot: (
                middle_x + dice.randint(-18, 18) + 256 * (dice.random() < 0.1),
                (middle_y + dice.randint(-15, 15)) % 256 * (dice.random() < 0.9),
                dice.choice([0, 1, 1, 2, 2, 3, 4, 5, 6, 255]),
            )
            for slot in range(SLOTS)
        }
        for slot, sprite in sprites.items():
            place(c64, slot, *sprite)
        slot = c64.memory["hitbox_slot"] = dice.randrange(SLOTS)
        if scene % 2:
            tested = sprites.pop(slot)
            c64.call("hitbox_test_slot")
        else:
            x, c64.memory["hitbox_y"], c64.memory["hitbox_shape"] = tested = sprites[slot]
            c64.memory["hitbox_x_hi"], c64.memory["hitbox_x_lo"] = divmod(x, 256)
            c64.call("hitbox_test_shape")
        count = c64.memory["hit_count"]
        found = zip(array(c64, "hit_slot", count), array(c64, "hit_by", count), strict=True)
        assert list(found) == touched(tested, sprites)
        hits += count
    assert hits > 150


def test_boxes_touch_when_they_share_a_pixel():
    compare_with_pixel_sets()


def test_boxes_one_pixel_too_wide_are_noticed():
    with pytest.raises(AssertionError):
        compare_with_pixel_sets({"per_frame_hitbox.s": ("adc #REACH_X - 1", "adc #REACH_X")})
