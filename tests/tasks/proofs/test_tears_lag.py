"""Rows that move by themselves, beside tears that look the same for a frame."""

import numpy as np
import pytest
from c64forge.tasks.proofs.tears.lag import Lag
from c64forge.tasks.proofs.tears.motion import Layer, Rows, possible_shifts, whole_motion
from c64forge.tasks.proofs.tears.tear import COLOUR

FRAMES, REEL, SHIFTS = 60, 22, possible_shifts("both", 2)
LINE = [("memory", "u1"), ("bank", "u1")]


def torn_frames(speed, falls=(), stale=(), behind=2):
    """A camera goes down a cave. A row of rocks falls a tile in the frames `falls`, and in the
    frames `stale` the rocks' rows are some cells behind."""
    frame = np.arange(FRAMES)
    camera = speed * frame
    pictures = np.zeros((FRAMES, 25, 40), np.uint8)
    for now in frame:
        cave = np.random.default_rng(1).integers(5, 99, (50, 40))
        cave[14:26] = 0
        rocks = 18 + 2 * sum(fall <= now for fall in falls)
        cave[rocks : rocks + 2] = np.tile([[1, 2], [3, 4]], 20)
        top = camera[now] // 8
        pictures[now] = cave[top : top + 25]
        if now in stale:
            pictures[now, 12:18] = cave[top - behind :][12:18]
    fine = np.stack([0 * frame, 7 - camera % 8], axis=1).astype(np.int16)
    lag = Lag(COLOUR)
    for first in range(0, FRAMES - 1, REEL):
        cells = pictures[first : first + REEL + 1]
        tops = np.tile(48 + 8 * np.arange(25), (len(cells), 1))
        layer = Layer(cells, Rows(tops, tops > 0, cells, cells), SHIFTS)
        counts = layer.mismatches()
        motion = whole_motion(counts, fine[first : first + REEL + 1], SHIFTS)
        lag.examine(np.zeros((len(cells), 312), LINE), first, layer, counts, motion)
    assert any(dissent.cells >= 38 for _, dissent in lag.by_row)
    return sorted({tear.frame for tear in lag.tears()})


@pytest.mark.parametrize("speed", [0, 1, 2])
def test_a_row_of_rocks_may_fall_whether_or_not_the_camera_moves(speed):
    assert torn_frames(speed, falls=[16, 32]) == []


@pytest.mark.parametrize(("speed", "frames"), [(2, 1), (2, 4), (1, 1), (1, 8)])
def test_rows_left_over_from_the_page_before_last_are_torn(speed, frames):
    assert torn_frames(speed, stale=range(16, 16 + frames))[0] == 16


def test_rows_that_miss_a_shift_are_torn_though_they_never_catch_up():
    assert torn_frames(2, stale=range(16, FRAMES), behind=1)[0] == 16
