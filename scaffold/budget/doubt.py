"""How far the finished code may lie from each kind of figure. docs/planning.md has the evidence."""

from typing import NamedTuple

BASES = ("measured", "sketched", "guessed")


class Doubt(NamedTuple):
    growth: float  # what code that is not written yet will take, times its figure
    low: float  # times that
    high: float
    basis: str  # one of BASES


INHERITED = Doubt(1, 0.97, 1.03, "measured")  # part of a starter whose whole frame was measured
MEASURED = Doubt(1.1, 0.85, 1.1, "measured")  # a scene differs from a benchmark
STRETCHED = Doubt(
    1.1, 0.7, 1.3, "measured"
)  # edited since, or beyond the counts that were measured
IN_ASSEMBLY = Doubt(1.2, 0.75, 1.25, "sketched")  # it lacks the set-up and the rarer cases
IN_C = Doubt(1, 0.5, 2, "sketched")  # how a rule is spelt can halve or double its cost
GUESSED = Doubt(1.2, 0.6, 1.7, "guessed")  # a loop counted by eye has taken twice its guess
ASSUMED = Doubt(1.2, 0.5, 3.5, "guessed")

FORGOTTEN = 0.03  # of a frame, in a plan that starts from no starter
