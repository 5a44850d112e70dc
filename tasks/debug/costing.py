"""Where the cycles of one frame of the game went, by source line."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from ...common.errors import ForgeError
from ..runtime.timing import WAITING_ZONE
from .atlas import NO_LINE, Spot
from .debugger import Debugger
from .tracing import Trace

LONGEST_FRAMES = 50  # of a frame that never ends, the last


class Share(NamedTuple):
    spot: Spot
    cycles: int  # with the compiler's helpers that it called, and what the VIC-II took
    times: int  # that its first instruction ran


def _owners(debugger: Debugger, trace: Trace) -> np.ndarray:
    """For each instruction, the last one up to it that has a line, outside any interrupt since."""
    has_line = debugger.atlas.lines_of(trace.locations).number != NO_LINE
    owners, level = np.arange(len(has_line)), trace.nesting.level
    for own in (np.flatnonzero(level == one) for one in np.unique(level)):
        begins = has_line[own] | (np.diff(own, prepend=-2) > 1) & (level[own] > level[own - 1])
        latest = np.maximum.accumulate(np.where(begins, own, -1))
        owners[own] = np.where(latest < 0, own, latest)
    return owners


def shares(debugger: Debugger) -> list[Share]:
    """Of the frame in hand, or the one that has just ended. The costliest comes first."""
    recording, atlas, now = debugger.recording, debugger.atlas, debugger.now
    session, view = recording.session, debugger.view.session
    ends = [view.cycles_before + t.end for t in session.ticks if t.frame >= view.frames_before]
    if not (ends or session.rule.loops or session.rule.label):
        raise ForgeError("no wait loop was found; name it with frames.wait or --wait")
    end = min((one for one in ends if one >= now), default=recording.end)
    if ends and ends[-1] < now and end - ends[-1] < session.model.frame_cycles:
        now = end = ends[-1]  # the recording stops early in the frame in hand
    start = max((one for one in ends if one < now), default=view.cycles_before)
    start = max(start, end - LONGEST_FRAMES * session.model.frame_cycles)
    cycles: Counter[int] = Counter()
    times: Counter[int] = Counter()
    for segment in recording.segments[recording.index_at(start) : recording.index_at(end) + 1]:
        trace = debugger.tracer(segment)
        if not len(trace.moments):
            continue
        busy = session.c64.zones.of(trace.locations & 0xFFFF) != WAITING_ZONE
        busy &= (start <= trace.moments) & (trace.moments < end)
        spent = np.diff(trace.moments, append=segment.end)[busy]
        owners, which = np.unique(
            trace.locations[_owners(debugger, trace)[busy]], return_inverse=True
        )
        cycles.update(dict(zip(owners.tolist(), np.bincount(which, spent).tolist(), strict=True)))
        times.update(trace.locations[busy].tolist())
    found: dict[object, Share] = {}
    for location in sorted(cycles):
        spot, routine = atlas.spot(location), atlas.routine_at(location)
        key = spot[1:] if spot.file else routine or location
        first = found.get(key, Share(spot, 0, times[location]))
        found[key] = first._replace(cycles=first.cycles + int(cycles[location]))
    return sorted(found.values(), key=lambda share: -share.cycles)
