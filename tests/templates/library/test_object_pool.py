import random

import pytest
from support.sprite_slots import array
from support.techniques import load

NONE = 255


def compare_with_a_dictionary(count, first, edits=None):
    c64 = load(f"object_pool*{count}", options={"object_pool": {"first": first}}, edits=edits)
    c64.call("objects_reset")
    slots, live, dice = range(first, first + count), {}, random.Random(count)
    for step in range(600):
        if dice.random() < (0.8 if step // 100 % 2 == 0 else 0.15):
            kind = c64.memory["object_new_type"] = dice.randrange(1, 256)
            c64.call("_object_alloc")
            slot = c64.memory["object_slot"]
            assert (slot == NONE) == (len(live) == count)
            if slot != NONE:
                assert slot in slots and slot not in live
                live[slot] = kind
                c64.memory[f"sprite_y+{slot}"] = 99
        else:
            slot = c64.memory["object_slot"] = dice.choice([*slots, NONE])
            c64.call("_object_free")
            live.pop(slot, None)
        assert sorted(array(c64, "object_live", c64.memory["object_count"])) == sorted(live)
        assert array(c64, "object_type", 32) == [live.get(slot, 0) for slot in range(32)]
        assert array(c64, "sprite_y", 32) == [99 * (slot in live) for slot in range(32)]


@pytest.mark.parametrize(("count", "first"), [(1, 0), (12, 1), (32, 0)])
def test_the_pool_agrees_with_a_dictionary(count, first):
    compare_with_a_dictionary(count, first)


def test_freeing_twice_without_the_guard_is_noticed():
    with pytest.raises(AssertionError):
        compare_with_a_dictionary(12, 1, {"object_pool.s": ("beq done", "nop")})
