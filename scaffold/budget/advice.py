"""What would make a plan fit."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace

from ...emulator.models import Model
from .estimate import Estimate, worst_frames
from .lines import PlanLine

LINES_TRIED = 4
MOST_SLICES = 8


def advice_for(over: Estimate, sprites: int) -> list[str]:
    """Changes to one of the costliest lines, each of which is enough by itself."""
    model = over.model
    on_model = f"on {model.name.upper()}"
    rows = sorted(over.rows_in("play"), key=lambda row: -row.worst.total)
    advice = []
    for row in rows[:LINES_TRIED]:
        others = [other.line for other in rows if other is not row]
        if row.line.needed_by or not _fits(others, sprites, model):
            continue
        sliceable = row.line.source != "measured" and not row.worst.interrupts
        changes = _changes(row.line, others, sprites, model, sliceable)
        advice += [f"{change} {on_model} ({row.line.name})" for change in changes]
        if not changes:
            advice.append(f"leaving out {row.line.name} {on_model}")
    names = ", ".join(row.line.name for row in rows[:3])
    return advice or [
        f"no one change {on_model}: {-over.headroom:,} cycles must go; the costliest are {names}"
    ]


def _changes(
    line: PlanLine, others: list[PlanLine], sprites: int, model: Model, sliceable: bool
) -> list[str]:
    def fits(changed: PlanLine) -> bool:
        return _fits([*others, changed], sprites, model)

    changes = []
    if line.unit:
        most = bisect_left(range(1, line.peak), True, key=lambda n: not fits(line.with_peak(n)))
        if most:
            changes.append(f"at most {most:,} {line.unit}")
    if sliceable:
        for slices in range(line.timing.slices + 1, MOST_SLICES + 1):
            if fits(replace(line, timing=replace(line.timing, slices=slices))):
                changes.append(f"the work spread over {slices} frames")
                break
    return changes


def _fits(lines: Sequence[PlanLine], sprites: int, model: Model) -> bool:
    steady = [line for line in lines if line.timing.every == 1 and not line.timing.until_line]
    prices = [line.price(line.peak, model.name) for line in steady]
    if sum(price.worst.total * min(price.spread) for price in prices) > model.frame_cycles:
        return False  # which spares a hopeless plan the sums
    return worst_frames(lines, sprites, model)[0].cycles <= model.frame_cycles
