"""How far the finished code may lie from each kind of figure."""

from typing import NamedTuple


class Doubt(NamedTuple):
    low: float  # times the figure
    high: float
    is_measured: bool


INHERITED = Doubt(0.97, 1.03, True)  # part of a starter whose whole frame was measured
MEASURED = Doubt(0.85, 1.12, True)  # a scene differs from a benchmark
STRETCHED = Doubt(0.7, 1.4, True)  # edited since, or beyond the counts that were measured
SKETCHED = Doubt(0.65, 1.4, True)  # finished code has cases that a sketch lacks
GUESSED = Doubt(0.6, 2.0, False)  # a loop counted by eye has taken twice its guess
ASSUMED = Doubt(0.5, 4.0, False)

# Work that nobody thought of, in a plan that starts from no starter.
FORGOTTEN_OF_FRAME = 0.03
FORGOTTEN_OF_PLAN = 0.05
