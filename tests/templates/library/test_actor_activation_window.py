import random

import pytest
from support.techniques import load
from support.tilemaps import array, set_word

ASLEEP, AWAKE, GONE = range(3)
SLOTS, MARGIN, VIEW = 12, 5, 39


def level(places, edits=None):
    c64 = load("actor_activation_window", f"object_pool*{SLOTS}", edits=edits)
    c64.call("_actors_reset")
    for number, x in enumerate(places):
        c64.memory["actor_new_type"], c64.memory["actor_new_y"] = 1 + number, 100 + number
        set_word(c64, "actor_new_x", x)
        c64.call("_actor_add_new")
    return c64


def tour(edits=None):
    """The camera runs to both ends at two pixels a frame, while actors wander and some retire."""
    rng = random.Random(1)
    places = [20 + 42 * number for number in range(48)]
    rng.shuffle(places)
    c64, retired, woken = level(places, edits), set(), set()
    states, types = array(c64, "actor_state", 48), array(c64, "object_type", 32)
    low, high = array(c64, "sprite_x_lo", 32), array(c64, "sprite_x_hi", 32)
    for camera in [*[0] * 48, *range(0, 1744, 2), *range(1743, 0, -2)]:
        view = c64.memory["actor_view"] = camera // 8
        c64.call("_actors_update")
        slot = c64.memory["actor_woken"]
        if slot != 255:
            actor = int(types[slot]) - 1
            assert actor not in retired
            assert int(low[slot]) + 256 * int(high[slot]) == places[actor]
            assert c64.memory[f"sprite_y+{slot}"] == 100 + actor
            assert -MARGIN <= places[actor] // 8 - view < VIEW + MARGIN
            woken.add(actor)
            places[actor] += rng.randint(-3, 3)
            high[slot], low[slot] = divmod(places[actor], 256)
            if rng.random() < 0.3:
                states[actor] = GONE
                retired.add(actor)
        live = {int(kind) - 1 for kind in types if kind}
        assert all(abs(places[actor] // 8 - view - 19) <= 19 + MARGIN + 2 + 4 for actor in live)
        in_view = {actor for actor, x in enumerate(places) if -12 < x - camera < 304 + 12}
        assert camera == 0 or in_view <= live | retired, "an actor in view is asleep"
    assert len(woken) == 48


def test_actors_wake_out_of_sight_where_they_went_to_sleep():
    tour()


def test_waking_too_late_is_noticed():
    late = ("WAKE_MARGIN = ACTOR_ACTIVATION_WINDOW_MARGIN", "WAKE_MARGIN = 1")
    with pytest.raises(AssertionError, match="in view is asleep"):
        tour({"actor_activation_window.s": late})


def test_a_full_pool_and_a_full_table_lose_nothing():
    c64 = level([100] * 50)
    for _ in range(100):
        c64.call("_actors_update")
    assert sorted(array(c64, "actor_state", 48)) == [ASLEEP] * 36 + [AWAKE] * SLOTS
    assert c64.memory["actor_count"] == 48
