"""Adds up the cycles of each routine and technique, frame by frame."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..playthrough import Playthrough, Run
from ..session import Observer, Session
from ..timing import WAITING_ZONE, Tick
from .callees import Callees
from .zones import ZoneMap

Numbers = NDArray[np.intp]
Cycles = NDArray[np.int32]  # three rows: all, badline and sprite cycles


class Profiler(Observer):
    def __init__(self, zones: ZoneMap, callees: Callees | None = None) -> None:
        self.zones = zones
        self.callees = callees
        self.ticks: list[Tick] = []
        self.rows: list[tuple[Numbers, Cycles]] = []  # by play frame: only the zones that ran
        self.frames_before = 0

    def on_start(self, session: Session) -> None:
        self.zones.assign(session)
        zones, count = session.c64.zones, len(self.zones.zones)
        self.totals = [t[:count] for t in (zones.cycles, zones.badline_cycles, zones.sprite_cycles)]
        self.before = np.array(self.totals)

    def on_tick(self, session: Session, tick: Tick) -> None:
        now = np.array(self.totals)
        if tick.play and not tick.rest:
            self.ticks.append(tick)
            spent = now - self.before
            spent[0, WAITING_ZONE] = 0
            [busy] = spent[0].nonzero()
            self.rows.append((busy, spent.take(busy, axis=1).astype(np.int32)))
        self.before = now


class Measured(NamedTuple):
    run: Run
    profiler: Profiler


def measure(playthrough: Playthrough, zones: ZoneMap, *observers: Observer) -> Measured:
    profiler = Profiler(zones)
    return Measured(playthrough.play([profiler, *observers]), profiler)


def measure_with_callees(playthrough: Playthrough, zones: ZoneMap) -> Measured:
    callees = Callees(len(zones.zones))
    profiler = Profiler(zones, callees)
    return Measured(playthrough.play([profiler, callees]), profiler)


def _entry(frames: Numbers, cycles: Cycles, count: int, worst_frame: int) -> dict[str, int]:
    """From a routine's or technique's cycles in those of `count` play frames in which it ran."""
    kinds = np.vstack([cycles, cycles[0] - cycles[1] - cycles[2]])
    middle = count // 2 - (count - len(frames))  # the frames in which it did not run sort first
    typical = np.sort(kinds)[:, middle] if middle >= 0 else np.zeros(len(kinds))
    worst, in_worst = kinds.max(axis=1), cycles[:, frames == worst_frame].sum(axis=1)
    entry = {
        "worst": worst[0],
        "typical": typical[0],
        "mean": round(cycles[0].sum() / count),
        "worst_without_theft": worst[3],
        "typical_without_theft": typical[3],
        "typical_badline": typical[1],
        "typical_sprite": typical[2],
        "in_worst_frame": in_worst[0],
        "badline_in_worst_frame": in_worst[1],
        "sprite_in_worst_frame": in_worst[2],
    }
    return {name: int(value) for name, value in entry.items()}


def _groups(keys: Numbers) -> Iterator[tuple[int, Numbers]]:
    """Each key, with the positions at which it occurs."""
    order = np.argsort(keys, kind="stable")
    values, starts = np.unique(keys[order], return_index=True)
    return zip(values.tolist(), np.split(order, starts[1:]), strict=False)


def breakdown(profilers: Sequence[Profiler]) -> dict[str, Any]:
    """One model's play frames, by routine and by technique, the costliest first."""
    rows = [row for profiler in profilers for row in profiler.rows]
    numbers = np.concatenate([busy for busy, _ in rows])
    cycles = np.hstack([spent for _, spent in rows])
    frames = np.repeat(np.arange(len(rows)), [len(busy) for busy, _ in rows])
    worst_frame = int(np.bincount(frames, cycles[0], len(rows)).argmax())

    def summed(at: Numbers | slice) -> dict[str, int]:
        sums = np.array([np.bincount(frames[at], kind[at], len(rows)) for kind in cycles], np.int32)
        return _entry(np.arange(len(rows)), sums, len(rows), worst_frame)

    zones = profilers[0].zones.zones
    batches = [batch for one in profilers if one.callees for batch in one.callees.cycles]
    nested = np.vstack(batches) if sum(map(len, batches)) == len(rows) else None
    routines: dict[str, dict[str, Any]] = {}
    for number, at in _groups(numbers):
        zone = zones[number]
        name = f"{zone.name} ({zone.source or number})" if zone.name in routines else zone.name
        place = {"technique": zone.owner, "source": zone.source}
        routines[name] = _entry(frames[at], cycles[:, at], len(rows), worst_frame) | place
        if nested is not None:
            routines[name] |= {
                "worst_with_callees": int(nested[:, number].max()),
                "typical_with_callees": int(np.sort(nested[:, number])[len(rows) // 2]),
                "in_worst_frame_with_callees": int(nested[worst_frame, number]),
            }
    owners, owner_of = np.unique([zone.owner for zone in zones], return_inverse=True)
    techniques = {str(owners[owner]): summed(at) for owner, at in _groups(owner_of[numbers])}
    return {
        "routines": _costliest_first(routines),
        "techniques": _costliest_first(techniques),
        "total": summed(slice(None)),
    }


def _costliest_first(entries: dict[str, dict[str, Any]]) -> dict[str, dict[str, Any]]:
    return dict(sorted(entries.items(), key=lambda item: (-item[1]["worst"], item[0])))
