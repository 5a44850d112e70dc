"""How far the finished code may lie from each kind of figure. docs/planning.md has the evidence."""

from typing import NamedTuple


class Doubt(NamedTuple):
    growth: float  # what code that is not written yet will take, times its figure
    low: float  # times that
    high: float
    is_measured: bool


INHERITED = Doubt(1, 0.97, 1.03, True)  # part of a starter whose whole frame was measured
MEASURED = Doubt(1.1, 0.85, 1.1, True)  # a scene differs from a benchmark
STRETCHED = Doubt(1.1, 0.7, 1.3, True)  # edited since, or beyond the counts that were measured
SKETCHED = Doubt(1.2, 0.75, 1.2, True)  # finished code has set-up and cases that a sketch lacks
GUESSED = Doubt(1.2, 0.6, 1.7, False)  # a loop counted by eye has taken twice its guess
ASSUMED = Doubt(1.2, 0.5, 3.5, False)

FORGOTTEN = 0.03  # of a frame, in a plan that starts from no starter
