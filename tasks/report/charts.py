"""Lays out the report's drawings as plain shapes, which the page's template turns into SVG."""

from collections import Counter
from collections.abc import Iterable
from itertools import cycle
from typing import NamedTuple

import numpy as np

from ..runtime.figures import play_frames, typical, worst
from ..runtime.playthrough import Run
from ..runtime.profiling.raster import BADLINE, SPRITE, RasterMap
from ..runtime.timing import WAITING_ZONE, Tick
from ..toolchains.debug import DebugInfo

CHART_WIDTH, CHART_HEIGHT = 1000, 200
MEMORY_ROW = 0x1000
SERIES = (
    "#4e9be6", "#f28e2b", "#59c16a", "#e15759", "#b48ae0", "#edc948",
    "#4fd1c5", "#ff9da7", "#b9d84a", "#c08a5b", "#8fa8ff", "#e377c2",
    "#2f6fae", "#b8661a", "#3c8c4a", "#a83a3c", "#7d5aa8", "#b09426", "#2f978e", "#c96f7a",
)  # fmt: skip
OTHERS, WAITING = "#8a8f9c", "#1b1e27"
VIC_FETCHES = {BADLINE: ("badline", "#4a4f60"), SPRITE: ("sprite fetch", "#c9ccd6")}


class Bar(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    colour: str
    title: str


class Key(NamedTuple):
    """A line of a legend."""

    name: str
    colour: str
    amount: int
    note: str = ""


def _colours(names: Iterable[str]) -> dict[str, str]:
    return dict(zip(names, SERIES, strict=False))


class CostChart:
    """Each column shows the slowest frame that falls in it, so no spike is lost."""

    def __init__(self, run: Run) -> None:
        session = run.session
        self.name = f"{run.playthrough.name}, {session.model.name.upper()}"
        self.budget = session.model.frame_cycles
        self.frames = max(session.frame, 1)
        play = play_frames(session.ticks)
        self.typical, self.worst = typical(play), worst(play)
        self.top = self.budget * 1.15
        columns: dict[int, Tick] = {}
        for tick in session.ticks[1:]:
            column = tick.frame * CHART_WIDTH // self.frames
            if not tick.rest and _weight(tick) >= _weight(columns.get(column, tick)):
                columns[column] = tick
        ends = [*list(columns)[1:], CHART_WIDTH]
        self.bars = [
            self._bar(x, end, t) for (x, t), end in zip(columns.items(), ends, strict=False)
        ]

    def y(self, cycles: int) -> float:
        return round(CHART_HEIGHT * (1 - min(cycles / self.top, 1)), 1)

    def _bar(self, x: int, end: int, tick: Tick) -> Bar:
        colour = "#ff5470" if tick.late else SERIES[0] if tick.play else "#4a4f60"
        title = f"frame {tick.frame}: {tick.cost:,} cycles" + ", late" * tick.late
        top = self.y(tick.cost)
        return Bar(x, top, end - x, round(CHART_HEIGHT - top, 1), colour, title)


def _weight(tick: Tick) -> tuple[bool, bool, int]:
    return tick.late, tick.play, tick.cost


class RasterChart:
    """One row a raster line, from the line on which the frame began; one column a cycle."""

    def __init__(self, raster: RasterMap, autopilot: str) -> None:
        model = self.model = raster.model
        self.autopilot, self.tick = autopilot, raster.tick
        costliest = raster.costliest()
        colours = _colours(zone.name for zone, _ in costliest)
        self.keys = [
            Key(z.name, colours[z.name], n, z.source.rpartition("/")[2])
            for z, n in costliest[: len(SERIES)]
        ]
        if rest := costliest[len(SERIES) :]:
            self.keys.append(Key(f"{len(rest)} others", OTHERS, sum(n for _, n in rest)))
        working = raster.zone != WAITING_ZONE
        for fetch, (name, colour) in VIC_FETCHES.items():
            stolen = int(((raster.fetch == fetch) & working).sum())
            self.keys.append(Key(name, colour, stolen, "stolen from the routines above"))
        self.keys.append(Key("waiting", WAITING, int((~working).sum())))
        offset = raster.first_cycle % model.line_cycles
        rows, columns = np.divmod(offset + np.arange(len(raster.zone)), model.line_cycles)
        state = raster.zone * 4 + raster.fetch
        starts = np.flatnonzero((np.diff(state, prepend=-1) != 0) | (columns == 0)).tolist()
        self.bars = []
        for start, end in zip(starts, [*starts[1:], len(state)], strict=True):
            zone, fetch = raster.zones[raster.zone[start]], int(raster.fetch[start])
            if working[start] or fetch:
                what, colour = VIC_FETCHES.get(fetch, (zone.name, colours.get(zone.name, OTHERS)))
                x, y = int(columns[start]), int(rows[start])
                title = f"line {raster.line_at(start)}, cycles {x} to {x + end - start - 1}: {what}"
                self.bars.append(Bar(x, y, end - start, 1, colour, title))
        self.rows = int(rows[-1]) + 1
        lines = (raster.line_at(row * model.line_cycles - offset) for row in range(self.rows))
        self.labels = [(row, line) for row, line in enumerate(lines) if line % 25 == 0]


class MemoryChart:
    """One row for each 4 KB, coloured by owner."""

    def __init__(self, debug: DebugInfo) -> None:
        sizes: Counter[str] = Counter()
        for span in debug.spans:
            sizes[span.owner] += span.end - span.start
        colours = dict(zip((owner for owner, _ in sizes.most_common()), cycle(SERIES)))
        self.keys = [Key(owner, colours[owner], size) for owner, size in sizes.most_common()]
        self.segments = [segment for segment in debug.segments if segment.end > segment.start]
        self.bars = []
        for start, end, segment, _, owner in debug.spans:
            title = f"${start:04X}-${end - 1:04X} {segment}: {owner}, {end - start:,} bytes"
            for row in range(start // MEMORY_ROW, (end - 1) // MEMORY_ROW + 1):
                left, right = max(start, row * MEMORY_ROW), min(end, (row + 1) * MEMORY_ROW)
                self.bars.append(
                    Bar(left % MEMORY_ROW, row, right - left, 0.85, colours[owner], title)
                )
