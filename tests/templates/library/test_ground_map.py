"""ground_map against plain arithmetic."""

import random

import pytest
from support.techniques import load

from chores.bench.road_scenes import lay_ground, peek, poke, poke_word


def compare_with_arithmetic(edits=None):
    c64, rng = load("ground_map", edits=edits), random.Random(1)
    cells = [rng.choices(range(256), k=32) for _ in range(64)]
    classes = rng.choices(range(256), k=256)
    lay_ground(c64, cells)
    for value, kind in enumerate(classes):
        poke(c64, value, ground_classes=kind)
    for _ in range(1000):
        top, x, y = rng.randrange(65536), rng.randrange(256), rng.randrange(256)
        poke_word(c64, "ground_top", top)
        poke(c64, 0, ground_x=x, ground_y=y)
        c64.call("ground_probe")
        assert peek(c64, 0, "ground_class") == classes[cells[(top - y) // 8 % 64][x // 8]]


def test_a_probe_finds_the_class_of_the_cell_under_it():
    compare_with_arithmetic()


def test_a_probe_that_is_one_line_off_is_noticed():
    with pytest.raises(AssertionError):
        compare_with_arithmetic({"ground_map.s": ("sec\n", "clc\n")})
