"""The compare proof: cc65's build and Oscar64's are in the same state after every frame."""

import json
from collections import deque
from dataclasses import replace
from typing import NamedTuple
from zlib import crc32

import numpy as np

from ...emulator.errors import ForgeError
from ..build import Build, build_project
from ..toolchains import MANAGED
from ..toolchains.job import STARTUP
from ..toolchains.oscar64 import STATE_SUFFIX
from .autopilot.player import Player
from .costs import figure_lines, figures_by_model
from .expressions.formula import Formula
from .findings import Finding, Result
from .parallel import each
from .playthrough import Enough, Playthrough, Run, Subject
from .publishing import publish
from .session import Observer, Session
from .timing import Tick

COLOUR_CELLS = 1000
DIFFERENCES_SHOWN = 8


class Part(NamedTuple):
    name: str
    size: int
    starts: tuple[int, ...]  # in each build


class State(Observer):
    """A checksum of the state after each frame, and all of it at the frame where it stops."""

    def __init__(self, parts: list[Part], side: int, stop_at: int | None = None) -> None:
        addresses = [part.starts[side] + offset for part in parts for offset in range(part.size)]
        self.addresses = np.array(addresses, np.intp)
        self.stop_at = stop_at
        self.checksums: list[int] = []
        self.latest = b""

    def on_tick(self, session: Session, tick: Tick) -> None:
        if tick.rest:
            return
        colours = session.c64.colour_ram[:COLOUR_CELLS] & 15
        self.latest = session.c64.ram[self.addresses].tobytes() + colours.tobytes()
        if len(self.checksums) == self.stop_at:
            raise Enough
        self.checksums.append(crc32(self.latest))


def compare(build: Build) -> bool:
    project = build.project
    if project.settings.toolchain not in MANAGED or not (project.root / STARTUP).exists():
        raise ForgeError("compare needs a game that new-project made for cc65 or oscar64")
    builds = [
        build
        if name == project.settings.toolchain
        else build_project(project, out=build.folder / name, toolchain=name)
        for name in MANAGED
    ]
    return publish(compare_builds(*builds), build.folder)


def compare_builds(cc65: Build, oscar64: Build) -> Result:
    parts = _parts(cc65, oscar64)
    pairs = list(zip(*(Subject.of(build).playthroughs() for build in (cc65, oscar64)), strict=True))

    def play(pair: tuple[Playthrough, Playthrough]) -> list[tuple[Run, State]]:
        states = [State(parts, side) for side in (0, 1)]
        return list(zip(_play_in_step(pair, states), states, strict=True))

    played = [side for both in each(play, pairs, "comparing") for side in both]
    result = Result("compare")
    for pair, (run, state), (other_run, other_state) in zip(
        pairs, played[::2], played[1::2], strict=True
    ):
        findings = [_first_difference(pair, parts, state, other_state)]
        for name, fault in zip(MANAGED, (run.fault, other_run.fault), strict=True):
            if fault:
                fault.message = f"built with {name}: {fault.message}"
                findings.append(fault)
        detail = f"{len(state.checksums):,} frames of {len(state.latest):,} bytes"
        result.cases.append(run.case("compare", findings, detail))
    result.more["compilers"] = figures = {
        name: figures_by_model([run for run, _ in played[side::2]])
        for side, name in enumerate(MANAGED)
    }
    result.models = figures[MANAGED[0]]
    for name, models in figures.items():
        result.summary += figure_lines(models, f"{name:8}")
    return result


def _play_in_step(pair: tuple[Playthrough, ...], states: list[State]) -> list[Run]:
    """A faster build shows an awaited text sooner, so the second waits as long as the first did."""
    waits: deque[int] = deque()

    class Leader(Player):
        def until(self, awaited: Formula | str) -> None:
            super().until(awaited)
            waits.append(len(states[0].checksums))

        def run(self, seconds: float) -> None:
            super().run(seconds)
            waits.append(len(states[0].checksums))

    class Follower(Player):
        def until(self, awaited: object) -> None:
            steps = waits.popleft() if waits else len(states[0].checksums) + 1
            self._wait_for(
                lambda: self.session.steps and len(states[1].checksums) >= steps,
                "it never took as many steps as the other build",
            )

        def run(self, seconds: float) -> None:
            self.until(seconds)

    sides = zip(pair, (Leader, Follower), states, strict=True)
    return [replace(one, player=player).play([state]) for one, player, state in sides]


def _parts(cc65: Build, oscar64: Build) -> list[Part]:
    sizes = json.loads(oscar64.file(STATE_SUFFIX).read_bytes())
    symbols = [build.debug.symbols for build in (cc65, oscar64)]
    parts = [
        Part(name, size, tuple(side["_" + name] for side in symbols))
        for name, size in sizes.items()
        if all("_" + name in side for side in symbols)
    ]
    screens = [segment for segment in cc65.debug.segments if segment.name == "SCREENS"]
    return parts + [Part("screens", one.end - one.start, (one.start,) * 2) for one in screens]


def _first_difference(
    pair: tuple[Playthrough, ...], parts: list[Part], first: State, second: State
) -> Finding | None:
    counts = len(first.checksums), len(second.checksums)
    both = zip(first.checksums, second.checksums, strict=False)
    step = next((step for step, (one, other) in enumerate(both) if one != other), None)
    if step is None:
        if counts[0] == counts[1] > 0:
            return None
        return Finding(
            message="cc65's build played {:,} frames, and Oscar64's {:,}".format(*counts)
        )
    states = [State(parts, side, step) for side in (0, 1)]
    runs = _play_in_step(pair, states)
    notes, start = [], 0
    for part in [*parts, Part("colour RAM", COLOUR_CELLS, ())]:
        one, other = (state.latest[start : start + part.size] for state in states)
        start += part.size
        if one != other:
            at = next(at for at in range(part.size) if one[at] != other[at])
            place = f"{part.name}+{at}" if at else part.name
            notes.append(f"{place} is {one[at]} with cc65, and {other[at]} with Oscar64")
    frame = runs[0].session.frame
    message = f"the builds differ after step {step + 1:,} of the game, in frame {frame:,}"
    return Finding(message=message, frame=frame, notes=notes[:DIFFERENCES_SHOWN])
