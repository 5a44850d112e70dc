"""A plan's frames on one model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import starmap
from typing import NamedTuple

from ...emulator.models import Model
from ..library.uses import Timing
from .beam import Stolen, stolen_from, work_before
from .costs import Cost, Price, added
from .doubt import FORGOTTEN
from .lines import PlanLine
from .peaks import Sum, outcomes_of, summed

Works = list[tuple[Timing, Price]]


class Frame(NamedTuple):
    cost: Cost
    stolen: Stolen

    @property
    def cycles(self) -> int:
        return round(self.cost.total + sum(self.stolen))


class Row(NamedTuple):
    line: PlanLine
    worst: Cost
    typical: Cost


@dataclass(frozen=True)
class Estimate:
    model: Model
    rows: list[Row]
    worst: Frame
    low: int  # the range in which the finished game's worst frame should lie
    high: int
    typical: Frame
    ceiling: Frame  # if every peak fell on one frame
    other_phases: dict[str, Frame]
    growth: tuple[float, float]  # the allowance for unwritten code, in the worst and typical frame

    @property
    def headroom(self) -> int:
        return self.model.frame_cycles - self.worst.cycles

    @property
    def verdict(self) -> str:
        frame = self.model.frame_cycles
        if self.worst.cycles > frame:
            return "over"
        return "tight" if max(self.high, self.ceiling.cycles) > frame else "fits"

    def rows_in(self, phase: str) -> list[Row]:
        return [row for row in self.rows if row.line.phase == phase]

    def part(self, cycles_of: Callable[[PlanLine, Cost], float]) -> tuple[float, float]:
        """The worst and typical cycles of some of the work, added as the whole frame is."""

        def summed_at(count_of: Callable[[PlanLine], int]) -> Sum:
            works = []
            for line, *_ in self.rows_in("play"):
                price = line.price(count_of(line), self.model.name)
                if cycles := cycles_of(line, price.worst):
                    works.append((line.timing, price._replace(worst=Cost(work=cycles))))
            return summed(outcomes_of(works))

        return summed_at(lambda line: line.peak).worst, summed_at(lambda line: line.usual).median

    def share(self, counts: Callable[[PlanLine], bool]) -> float:
        """How much of the play frame rests on some kind of figure."""
        rows = [row for row in self.rows_in("play") if row.worst.total > 0]
        whole = sum(row.worst.total for row in rows)
        return sum(row.worst.total for row in rows if counts(row.line)) / (whole or 1)

    def share_from(self, source: str) -> float:
        return self.share(lambda line: line.source == source)

    def share_that_is(self, basis: str) -> float:
        return self.share(lambda line: line.doubt.basis == basis)


def estimate(lines: Sequence[PlanLine], sprites: int, model: Model) -> Estimate:
    def at_peak(line: PlanLine) -> Price:
        return line.backlog_price(line.peak, model.name)

    def as_usual(line: PlanLine) -> Price:
        return line.price(line.usual, model.name)

    rows = [
        Row(line, at_peak(line).worst, as_usual(line).typical if line.timing.is_usual else Cost())
        for line in lines
    ]
    play = [line for line in lines if line.phase == "play"]
    worst, ceiling = worst_frames(play, sprites, model)
    low, _ = worst_frames(play, sprites, model, lambda line: line.doubt.low, last_items=0)
    high, _ = worst_frames(play, sprites, model, lambda line: line.doubt.high)
    if all(line.source != "starter" for line in play):
        cost = added([high.cost, Cost(work=FORGOTTEN * model.frame_cycles)])
        high = Frame(cost, stolen_from(cost, sprites, model))
    other_phases = {}
    for phase in dict.fromkeys(line.phase for line in lines if line.phase != "play"):
        cost = added([row.worst for row in rows if row.line.phase == phase])
        other_phases[phase] = Frame(cost, stolen_from(cost, 0, model))
    typical, growth = _typical_frame(play, sprites, model), (0.0, 0.0)
    if any(line.doubt.growth != 1 for line in play):
        written = [line.as_written() for line in play]
        growth = (
            worst.cost.total - worst_frames(written, sprites, model)[0].cost.total,
            typical.cost.total - _typical_frame(written, sprites, model).cost.total,
        )
    return Estimate(
        model,
        rows,
        worst=worst,
        low=min(low.cycles, worst.cycles),
        high=max(high.cycles, worst.cycles),
        typical=typical,
        growth=growth,
        ceiling=ceiling,
        other_phases=other_phases,
    )


def worst_frames(
    lines: Sequence[PlanLine],
    sprites: int,
    model: Model,
    scale: Callable[[PlanLine], float] = lambda line: 1,
    last_items: int = 1,
) -> tuple[Frame, Frame]:
    """The worst frame to expect, and the one on which every peak falls.

    Work that stops at a raster line does `last_items` more after it.
    """

    def priced(line: PlanLine, count: int) -> Price:
        return line.backlog_price(count, model.name).times(line.doubt.growth * scale(line))

    works = [(line.timing, priced(line, line.peak)) for line in lines]
    items = [
        (line.timing, priced(line, min(1, line.peak)).times(last_items))
        for line in _stopping(lines, model)
    ]
    mix = added([price.worst for _, price in works])
    worst, ceiling = _frames(works, items, mix, sprites, model)[1:]
    return worst, ceiling


def _typical_frame(lines: Sequence[PlanLine], sprites: int, model: Model) -> Frame:
    works = [
        (line.timing, line.price(line.usual, model.name).times(line.doubt.growth)) for line in lines
    ]
    items = [
        (one.timing, one.price(min(1, one.usual), model.name)) for one in _stopping(lines, model)
    ]
    mix = added([price.typical for timing, price in works if timing.is_usual])
    return _frames(works, items, mix, sprites, model)[0]


def _stopping(lines: Sequence[PlanLine], model: Model) -> list[PlanLine]:
    return [line for line in lines if model.name in line.timing.until_line]


def _frames(works: Works, items: Works, mix: Cost, sprites: int, model: Model) -> list[Frame]:
    """One for each part of a Sum. `items` has one item of each work that stops."""
    whole = summed(outcomes_of(works))
    if not items:
        return [frame_of(cycles, mix, sprites, model) for cycles in whole]
    steady = [(timing, price) for timing, price in works if model.name not in timing.until_line]
    interrupts = mix.tick + mix.interrupts

    def stopped(timing: Timing, item: Price) -> list[float]:
        """An item is begun just before the line, and then comes what follows in that turn."""
        before = work_before(timing.until_line[model.name], mix, sprites, model)
        after = [work for work in steady if work[0].after_line and _may_meet(work[0], timing)]
        ends = interrupts + before + item.worst.total
        rest = summed(outcomes_of(after))
        return [
            ends + rest.median if timing.is_usual else 0,
            ends + rest.worst,
            ends + rest.ceiling,
        ]

    frames = []
    with_one_item = summed(outcomes_of(steady + items))  # which is begun however late it is
    for unstopped, *ends in zip(whole, with_one_item, *starmap(stopped, items), strict=True):
        cycles = min(unstopped, max(ends))
        done = max(0, cycles - interrupts) / (mix.work + mix.calls or 1)
        shares = mix._replace(work=mix.work * done, calls=mix.calls * done)
        frames.append(frame_of(cycles, shares, sprites, model))
    return frames


def _may_meet(one: Timing, other: Timing) -> bool:
    take_turns = one.every == other.every and one.turn and other.turn
    return not take_turns or not set(one.turn).isdisjoint(other.turn)


def frame_of(cycles: float, mix: Cost, sprites: int, model: Model) -> Frame:
    """A frame of so many cycles, shared between main loop and interrupts as `mix` is."""
    cost = mix.times(cycles / mix.total) if mix.total else Cost(work=cycles)
    return Frame(cost, stolen_from(cost, sprites, model))
