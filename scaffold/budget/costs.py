"""Cycles, split by where in the frame they fall, and how they grow with a count."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

# A cost varies from frame to frame. Its frames are sorted and cut into bands of these shares.
BANDS = (0.25, 0.25, 0.25, 0.15, 0.07, 0.025, 0.005)


class Cost(NamedTuple):
    work: float = 0  # assembly in the main loop, without the cycles that the VIC-II steals
    calls: float = 0  # C in the main loop, likewise
    tick: float = 0  # the interrupt that starts the frame
    interrupts: float = 0  # interrupts within the picture, with all that is stolen from them

    @property
    def total(self) -> float:
        return sum(self)

    def times(self, factor: float) -> "Cost":
        return Cost(*(part * factor for part in self))


def added(costs: Sequence[Cost]) -> Cost:
    return Cost(*map(sum, zip(*costs, strict=True)))


class Price(NamedTuple):
    worst: Cost
    typical: Cost
    spread: Sequence[float]  # for each of BANDS, its cost as a share of the worst

    @classmethod
    def of(cls, worst: Cost, typical: Cost) -> "Price":
        """With only these two known, half of all frames are taken to be the worst."""
        share = typical.total / worst.total if worst.total else 1
        return cls(worst, typical, [share, share, 1, 1, 1, 1, 1])

    def times(self, factor: float) -> "Price":
        return Price(self.worst.times(factor), self.typical.times(factor), self.spread)


class Memory(NamedTuple):
    code: int = 0
    data: int = 0
    zero_page: int = 0


def pairs(count: int) -> int:
    return count * (count - 1) // 2


class Fit(NamedTuple):
    base: float = 0
    per_item: float = 0
    per_pair: float = 0

    def at(self, count: int) -> float:
        return self.base + self.per_item * count + self.per_pair * pairs(count)


class Curve(NamedTuple):
    """Measurements, and the fit that gives the shape between and beyond them."""

    counts: Sequence[int]
    values: Sequence[float]
    fit: Fit

    def at(self, count: int) -> float:
        above = min(bisect_left(self.counts, count), len(self.counts) - 1)
        miss = self._miss(above)
        if above and count < self.counts[above]:
            low, high = self.counts[above - 1], self.counts[above]
            miss += (self._miss(above - 1) - miss) * (high - count) / (high - low)
        return max(0, self.fit.at(count) + miss)

    def _miss(self, index: int) -> float:
        return self.values[index] - self.fit.at(self.counts[index])
