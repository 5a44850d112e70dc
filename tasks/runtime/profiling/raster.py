"""Plays one frame again, to see which routine had the CPU on each of its cycles."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ....emulator import Event
from ....emulator.models import Model
from ...results.findings import Box, Finding
from ..playthrough import Enough, Playthrough
from ..session import Observer, Picture, Records, Session
from ..timing import WAITING_ZONE, Tick
from .zones import Zone, ZoneMap, zone_map

BADLINE, SPRITE = 1, 2  # a cycle that is not stolen is 0
MAX_FRAMES = 4  # of a frame that never ends


class RasterMap(NamedTuple):
    model: Model
    tick: Tick
    zones: list[Zone]
    first_cycle: int  # counted from line 0
    zone: NDArray[np.int16]  # by cycle
    fetch: NDArray[np.uint8]
    picture: Picture | None
    cycles_before: int = 0  # the last power cycle

    def line_at(self, cycle: int) -> int:
        return (self.first_cycle + cycle) // self.model.line_cycles % self.model.lines

    def costliest(self) -> list[tuple[Zone, int]]:
        cycles = np.bincount(self.zone, minlength=WAITING_ZONE + 1)
        cycles[WAITING_ZONE] = 0
        order = np.argsort(-cycles, kind="stable")[: np.count_nonzero(cycles)]
        return [(self.zones[number], int(cycles[number])) for number in order]


def raster_map(playthrough: Playthrough, tick: Tick, zones: ZoneMap | None = None) -> RasterMap:
    tracer = _Tracer(tick, zones or zone_map(playthrough))
    session = playthrough.play([tracer]).session
    length = min(tick.end - tick.start, MAX_FRAMES * session.model.frame_cycles)
    events = np.concatenate(tracer.events)
    times = events["cycle"].astype(np.int64) - tick.start
    entered = events["kind"] == Event.ZONE
    entries = np.append(WAITING_ZONE, events["address"][entered]).astype(np.int16)
    zone = entries[np.searchsorted(times[entered], np.arange(length), side="right")]
    fetch = np.zeros(length, np.uint8)
    for kind, code in ((Event.BADLINE_STALL, BADLINE), (Event.SPRITE_STALL, SPRITE)):
        stalls = events["kind"] == kind
        for start, cycles in zip(
            times[stalls].tolist(), events["address"][stalls].tolist(), strict=True
        ):
            fetch[max(start, 0) : max(start + cycles, 0)] = code
    _, line, cycle = session.c64.position(tick.start)
    first_cycle = int(line) * session.model.line_cycles + int(cycle)
    seen = tracer.zones.zones, first_cycle, zone, fetch, tracer.picture
    return RasterMap(session.model, tick, *seen, session.cycles_before)


class _Tracer(Observer):
    def __init__(self, tick: Tick, zones: ZoneMap) -> None:
        self.tick = tick
        self.zones = zones
        self.events: list[Records] = []
        self.tracing = False
        self.picture: Picture | None = None

    def on_start(self, session: Session) -> None:
        self.zones.assign(session)

    def on_tick(self, session: Session, tick: Tick) -> None:
        if (tick.last_frame, tick.end) == (self.tick.frame, self.tick.start):
            self.picture = session.look_ahead().picture
            self.tracing = True
            session.c64.trace(zones=True, stalls=True)
        elif tick == self.tick:
            session.drain()
            raise Enough

    def on_events(self, session: Session, events: Records) -> None:
        if self.tracing:
            self.events.append(events.copy())
            if session.frame > self.tick.frame + MAX_FRAMES:
                raise Enough


def explain_frame(playthrough: Playthrough, tick: Tick, finding: Finding) -> None:
    """Names the routines that took most of a frame, and the line at which its work ended."""
    raster = raster_map(playthrough, tick)
    costliest = raster.costliest()
    if not costliest:
        return
    zone, _ = costliest[0]
    finding.routine = f"{zone.name} ({zone.source})" if zone.source else zone.name
    waiting = np.append(raster.zone, WAITING_ZONE) == WAITING_ZONE
    began = int(waiting.argmin())
    finding.line = raster.line_at(began + int(waiting[began:].argmax()))
    worked = min(began + int(waiting[began:].argmax()) - 1, raster.model.frame_cycles)
    finding.cycles = raster.cycles_before + tick.start + worked  # or where its time ran out
    shares = ", ".join(f"{zone.name} {cycles:,}" for zone, cycles in costliest[1:5])
    finding.notes += [
        f"its work ran from line {raster.line_at(0)} to line {finding.line}",
        f"{finding.routine} took {costliest[0][1]:,} cycles"
        + (f"; then {shares}" if shares else ""),
    ]
    finding.picture = raster.picture
    finding.boxes = [Box.of_lines(raster.model, finding.line, finding.line)]
