"""Adds costs that vary. Their peaks seldom fall on one frame, so the sum of peaks overshoots."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..library.uses import Timing
from .costs import BANDS, Price

RESOLUTION = 160  # steps between the fastest frame and the slowest
MOST_REPEATS = 16
WORST_FRAME_IN = 3000  # a minute of play

Outcomes = list[tuple[float, float]]  # cycles, and their chance


class Sum(NamedTuple):
    median: float
    worst: float  # the worst frame to expect
    ceiling: float  # if every peak fell on one frame


def outcomes_of(works: Iterable[tuple[Timing, Price]]) -> list[Outcomes]:
    """Independent parts of a frame. Work that takes turns makes one part."""
    parts = []
    rotas: dict[int, dict[int, list[Outcomes]]] = {}
    for timing, price in works:
        repeats = min(timing.times, MOST_REPEATS)  # each varies by itself
        cycles = [price.worst.total * share / repeats for share in price.spread]
        outcomes = combined([list(zip(cycles, BANDS, strict=True))] * repeats)
        if not timing.turn:
            parts.append(_in_turn([outcomes], timing.every))
        for turn in set(timing.turn):
            rotas.setdefault(timing.every, {}).setdefault(turn, []).append(outcomes)
    for every, turns in rotas.items():
        parts.append(_in_turn([combined(together) for together in turns.values()], every))
    return parts


def _in_turn(turns: Sequence[Outcomes], every: int) -> Outcomes:
    busy = [(cycles, chance / every) for outcomes in turns for cycles, chance in outcomes]
    return busy + [(0, 1 - len(turns) / every)] * (len(turns) < every)


def combined(parts: Sequence[Outcomes]) -> Outcomes:
    """The outcomes of a sum of independent parts, cheapest first."""
    if len(parts) == 1:
        return sorted(parts[0])
    floors = [min(outcomes)[0] for outcomes in parts]
    ceiling = sum(max(outcomes)[0] for outcomes in parts)
    floor = sum(floors)
    step = max(1.0, (ceiling - floor) / RESOLUTION)
    chances = {0: 1.0}
    for least, outcomes in zip(floors, parts, strict=True):
        rises: dict[int, float] = {}
        for cycles, chance in outcomes:
            rise = round((cycles - least) / step)
            rises[rise] = rises.get(rise, 0) + chance
        if len(rises) > 1:
            before, chances = chances, {}
            for rise, chance in rises.items():
                for level, so_far in before.items():
                    chances[level + rise] = chances.get(level + rise, 0) + so_far * chance
    top = max(chances)
    return [
        (ceiling if level == top else min(ceiling, floor + level * step), chance)
        for level, chance in sorted(chances.items())
    ]


def summed(parts: Sequence[Outcomes]) -> Sum:
    outcomes = combined(parts)
    # However rare one part's peak is, it will come, on top of a typical frame of the others.
    medians = [_quantile(sorted(part), 0.5) for part in parts]
    rises = (max(part)[0] - median for part, median in zip(parts, medians, strict=True))
    lone_peak = sum(medians) + max(rises, default=0)
    worst = max(lone_peak, _quantile(outcomes, 1 - 1 / WORST_FRAME_IN))
    return Sum(_quantile(outcomes, 0.5), worst, outcomes[-1][0])


def _quantile(outcomes: Outcomes, share: float) -> float:
    below = 0.0
    for cycles, chance in outcomes:
        below += chance
        if below >= share - 1e-9:
            return cycles
    return outcomes[-1][0]
