import math
from fractions import Fraction
from itertools import pairwise

import pytest
from support.sprite_slots import array, place, position
from support.techniques import load

NONE = 255
MOVES = [(8, 5, 3), (12, -7, 2), (4, 28, -1)]
PATHS = (
    "".join(f"PATH_MOVE{move}," for move in MOVES)
    + """PATH_REPEAT(2),
    PATH_AIM(15), PATH_END,
    PATH_MOVE(4, 0, 0), PATH_KEEP(6), PATH_REMOVE,
    PATH_MOVE(4, -9, -9), PATH_END,
    PATH_MOVE(4, 28, 5), PATH_END,"""
)
WINDING, AIMED, BRIEF, UP_AND_LEFT, FAST = range(5)


def director(waves="", objects=23, edits=None, smooth=0):
    program = f"""#include "wave_director.h"
    static const unsigned char paths[] = {{{PATHS} PATHS_END}};
    static const unsigned char waves[] = {{{waves} WAVES_END}};
    void setup(void) {{ objects_reset(); paths_load(paths); waves_start(waves); }}
    """
    techniques = "wave_director", f"object_pool*{objects}", *["frame_sync_loop"] * bool(smooth)
    c64 = load(*techniques, options={"wave_director": {"smooth": smooth}}, c=program, edits=edits)
    c64.call("setup")
    return c64


def launch(c64, path, x, y):
    c64.memory["object_new_type"] = 1
    c64.call("_object_alloc")
    slot = c64.memory["path_slot"] = c64.memory["object_slot"]
    place(c64, slot, x, y)
    c64.memory["path_wanted"] = path
    c64.call("_path_begin")
    return slot


def follow_the_winding_path(mirrored, edits=None):
    c64 = director(edits=edits)
    sign, x, y = (-1 if mirrored else 1), Fraction(250 if mirrored else 200), Fraction(40)
    slot = launch(c64, WINDING | 128 * mirrored, int(x), int(y))
    for frames, dx, dy in MOVES[:1] + MOVES[1:] * 8:
        for _ in range(frames):
            c64.call("waves_update")
            x, y = x + Fraction(sign * dx, 4), y + Fraction(dy, 4)
            assert math.dist(position(c64, slot), (x, y)) < 1.1
        assert position(c64, slot) == (x, y)


@pytest.mark.parametrize("mirrored", [False, True])
def test_an_object_follows_its_path_to_the_pixel(mirrored):
    follow_the_winding_path(mirrored)


@pytest.mark.parametrize(
    ("objects", "mirrored", "moves"), [(2, 0, [6, 6, 5, 6, 6, 6]), (3, 128, [-7] * 4 + [-4, -3])]
)
def test_five_steps_fill_six_pictures_and_the_places_come_back(objects, mirrored, moves):
    """Seven pixels a step across x 256: 5.83 a picture, or for a crowd one step in two halves."""
    c64, shown = director(smooth=2), []
    for _ in range(objects):
        slot = launch(c64, FAST | mirrored, 275 if mirrored else 230, 100)
    for lag in (1, 2, 3, 4, 5, 0, 1):
        c64.memory["frame_lag"], c64.memory["frame_resting"] = lag, lag == 0
        if lag:
            c64.call("waves_update")
        before = position(c64, slot)
        c64.call("paths_hold_back")
        shown.append(position(c64, slot)[0])
        c64.call("paths_catch_up")
        assert position(c64, slot) == before
    assert sorted(b - a for a, b in pairwise(shown)) == sorted(moves)


def test_lost_quarter_pixels_are_noticed():
    with pytest.raises(AssertionError):
        follow_the_winding_path(False, {"wave_paths.s": ("$40, $c0", "$00, $80")})


def test_aim_is_within_eight_degrees_at_the_right_speed():
    c64 = director()
    for degrees in range(0, 360, 7):
        for reach in (30, 95):
            c64.call("objects_reset")
            dx = round(reach * 1.6 * math.cos(math.radians(degrees)))
            dy = round(reach * math.sin(math.radians(degrees)))
            place(c64, 0, 180 + dx, 130 + dy)
            slot = launch(c64, AIMED, 180, 130)
            for _ in range(8):
                c64.call("waves_update")
            x, y = position(c64, slot)
            flown = complex(x - 180, y - 130)
            error = flown / complex(dx, dy)
            assert abs(math.degrees(math.atan2(error.imag, error.real))) <= 8
            assert abs(flown) == pytest.approx(8 * 15 / 4, abs=2.5)


@pytest.mark.parametrize(
    ("path", "x", "y", "frames"),
    [
        (BRIEF, 99, 99, 11),
        (UP_AND_LEFT, 8, 99, 4),
        (UP_AND_LEFT, 99, 8, 4),
        (UP_AND_LEFT | 128, 335, 99, 4),
    ],
)
def test_an_object_is_freed_at_an_edge_or_when_its_path_says_so(path, x, y, frames):
    c64 = director()
    launch(c64, path, x, y)
    for _ in range(frames):
        assert c64.memory["object_count"] == 1
        c64.call("waves_update")
    assert c64.memory["object_count"] == 0


def arrivals(c64, frames):
    found = []
    for frame in range(frames):
        c64.call("waves_update")
        if (slot := c64.memory["wave_spawned"]) != NONE:
            found.append((frame, array(c64, "object_type", 32)[slot], *position(c64, slot)))
    return found


def test_waves_come_when_and_where_the_table_says():
    c64 = director(
        f"""WAVE(5, 3, 7, {BRIEF}, 240, 40, 4, 20), WAVE_PAIR(20, 2, 8, {BRIEF}, 50, 60, 6, -10),
        WAVES_CLEAR, WAVE(3, 1, 9, {BRIEF}, 0, 33, 0, 0),"""
    )
    first = [(5 + 4 * i, 7, 240 + 20 * i, 40) for i in range(3)]
    pair = [(25, 8, 50, 60), (26, 8, 292, 60), (31, 8, 40, 60), (32, 8, 302, 60)]
    assert arrivals(c64, 46) == first + pair
    assert not c64.memory["waves_done"]
    assert arrivals(c64, 5) == [(0, 9, 0, 33)]  # the last of the pair went on frame 32 + 11
    assert c64.memory["waves_done"]


def test_a_full_pool_refuses_and_counts():
    c64 = director(f"WAVE(0, 5, 1, {BRIEF}, 50, 50, 1, 0),", objects=3)
    assert len(arrivals(c64, 9)) == 3
    assert c64.memory["waves_refused"] == 2
