"""The compare proof: cc65's build and Oscar64's are in the same state after every frame."""

import json
import re
from dataclasses import replace
from io import BytesIO
from typing import Any, NamedTuple
from zlib import crc32

import numpy as np

from ...common.documents import Node
from ...common.errors import ForgeError
from ...emulator.banks import BANKED
from ...scaffold.names import MANAGED
from ..build import Build, build_project
from ..build.variant import Variant
from ..results.findings import Case, Finding, Result
from ..results.publishing import publish
from ..runtime.autopilot.player import NeverReached
from ..runtime.figures import figure_lines, figures_by_model
from ..runtime.lockstep import play_in_step
from ..runtime.parallel import each
from ..runtime.playthrough import Enough, Playthrough, Run, Subject
from ..runtime.session import Observer, Session
from ..runtime.timing import Tick
from ..toolchains.job import STARTUP
from ..toolchains.oscar64 import STATE_SUFFIX

COLOUR_RAM, COLOUR_CELLS = 0xD800, 1000
COLUMNS, PAGE_SIZE = 40, 1024
DIFFERENCES_SHOWN = 8

Values = dict[str, tuple[bytes, bytes]]  # each part, in each build


class Part(NamedTuple):
    name: str
    size: int
    starts: tuple[int, ...]  # in each build


class State(Observer):
    """A checksum of the state after each frame, and all of it at the frame where it stops."""

    def __init__(
        self, parts: list[Part], side: int, unread: list[int], stop_at: int | None = None
    ) -> None:
        addresses = [part.starts[side] + offset for part in parts for offset in range(part.size)]
        self.addresses = np.array(addresses, np.intp)
        self.is_read = ~np.isin(self.addresses, unread)
        self.is_colour_read = ~np.isin(COLOUR_RAM + np.arange(COLOUR_CELLS), unread)
        self.parts = parts
        self.stop_at = stop_at
        self.checksums: list[int] = []
        self.latest = b""

    def on_tick(self, session: Session, tick: Tick) -> None:
        if tick.rest:
            return
        colours = (session.c64.colour_ram[:COLOUR_CELLS] & 15) * self.is_colour_read
        self.latest = (session.c64.ram[self.addresses] * self.is_read).tobytes() + colours.tobytes()
        if len(self.checksums) == self.stop_at:
            raise Enough
        self.checksums.append(crc32(self.latest))

    def values(self) -> dict[str, bytes]:
        latest = BytesIO(self.latest)
        named = {part.name: latest.read(part.size) for part in self.parts}
        return named | {"colour RAM": latest.read()}


def compare(build: Build, **only: Any) -> bool:
    project = build.project
    if project.settings.toolchain not in MANAGED or not (project.root / STARTUP).exists():
        raise ForgeError("compare needs a game that new-project made for cc65 or oscar64")
    variant = _in_even_steps(build)
    builds = [
        build
        if name == project.settings.toolchain and not variant
        else build_project(
            project, variant, build.folder / ("compare" if variant else "") / name, name
        )
        for name in MANAGED
    ]
    result = compare_builds(*builds, **only)
    if variant:
        result.summary.append("both were built with the option every_check of time_slices")
    return publish(result, build.folder)


def _in_even_steps(build: Build) -> Variant | None:
    """Work that stops at a raster line gets further in the faster build."""
    if all(module.name != "time_slices" for module in build.modules):
        return None
    return Variant(
        options={"time_slices": {"every_check": Node("true", build.project.document.where)}}
    )


def compare_builds(cc65: Build, oscar64: Build, **only: Any) -> Result:
    builds = cc65, oscar64
    subjects = [Subject.of(build, **only) for build in builds]
    for name, subject in zip(MANAGED, subjects, strict=True):
        subject.debug_command += f" --toolchain {name}"
    pairs = list(zip(*(subject.playthroughs() for subject in subjects), strict=True))
    parts = _parts(cc65, oscar64)
    outcomes = each(lambda pair: _compared(pair, parts, builds), pairs, "comparing")
    result = Result("compare", [case for case, _ in outcomes])
    result.more["compilers"] = figures = {
        name: figures_by_model([runs[side] for _, runs in outcomes])
        for side, name in enumerate(MANAGED)
    }
    result.models = figures[MANAGED[0]]
    for name, models in figures.items():
        result.summary += figure_lines(models, f"{name:8}")
    return result


def _parts(cc65: Build, oscar64: Build) -> list[Part]:
    sizes = json.loads(oscar64.file(STATE_SUFFIX).read_bytes())
    if cc65.has_parts:
        sizes.pop("storage_size", None)  # a part's file is as long as its compiler made it
    symbols = [build.debug.symbols for build in (cc65, oscar64)]
    parts = [
        Part(name, size, tuple(side["_" + name] for side in symbols))
        for name, size in sizes.items()
        if all(side.get("_" + name, BANKED) < BANKED for side in symbols)  # so not in a part
    ]
    screens = [segment for segment in cc65.debug.segments if segment.name == "SCREENS"]
    return parts + [Part("screens", one.end - one.start, (one.start,) * 2) for one in screens]


def _meter_cells(build: Build) -> list[int]:
    """The frame meter's row, on every page and in colour: the builds are meant to differ there."""
    rows = [module.options["row"] for module in build.modules if module.name == "frame_meter"]
    screens = [one for one in build.debug.segments if one.name == "SCREENS"]
    pages = [
        COLOUR_RAM,
        *(page for one in screens for page in range(one.start, one.end, PAGE_SIZE)),
    ]
    return [
        page + COLUMNS * row + cell for page in pages for row in rows for cell in range(COLUMNS)
    ]


def _compared(
    pair: tuple[Playthrough, ...], parts: list[Part], builds: tuple[Build, Build]
) -> tuple[Case, list[Run]]:
    unread = _meter_cells(builds[0])
    while True:
        states = [State(parts, side, unread) for side in (0, 1)]
        runs = play_in_step(pair, states)
        both = enumerate(zip(states[0].checksums, states[1].checksums, strict=False))
        step = next((step for step, (one, other) in both if one != other), None)
        if step is None:
            break
        stopped = [State(parts, side, unread, step) for side in (0, 1)]
        session = play_in_step(pair, stopped)[0].session
        values = {
            name: (one, stopped[1].values()[name]) for name, one in stopped[0].values().items()
        }
        addresses = _halves_of_addresses(values, builds)
        if not addresses:
            finding = replace(_difference(values, step, session.frame), cycles=session.cycles)
            return runs[0].case("compare", [finding]), runs
        parts = [part for part in parts if part.name not in addresses]
    findings = [
        replace(fault, message=f"built with {name}: {fault.message}")
        for name, run in zip(MANAGED, runs, strict=True)
        for fault in run.autopilot_case().findings
        # In even steps the game is slower than its autopilot was written for.
        if not (builds[0].variant and isinstance(run.error, NeverReached))
    ]
    counts = [len(state.checksums) for state in states]
    if not findings and not counts[0] == counts[1] > 0:
        findings.append(
            Finding(message="cc65's build took {:,} steps, Oscar64's {:,}".format(*counts))
        )
    detail = f"{counts[0]:,} steps of {len(states[0].latest):,} bytes"
    return runs[0].case("compare", findings, detail), runs


def _halves_of_addresses(values: Values, builds: tuple[Build, Build]) -> set[str]:
    """Pairs such as row_low and row_high that differ, yet point at the same thing in each build."""
    halves = set()
    for low, lows in values.items():
        high = re.sub(r"_lo(w?)$", lambda end: "_high" if end[1] else "_hi", low)
        highs = values.get(high, lows)
        if highs is lows or (lows[0], highs[0]) == (lows[1], highs[1]):
            continue
        words = (
            [byte + 256 * page for byte, page in zip(lows[side], highs[side], strict=False)]
            for side in (0, 1)
        )
        if all(
            one == other or _place(builds[0], one) & _place(builds[1], other)
            for one, other in zip(*words, strict=True)
        ):
            halves |= {low, high}
    return halves


def _place(build: Build, address: int) -> set[tuple[str, int]]:
    """An address as offsets from the labels nearest below it."""
    symbols = build.debug.symbols
    nearest = max((start for start in symbols.values() if start <= address), default=0)
    return {(name, address - start) for name, start in symbols.items() if start == nearest}


def _difference(values: Values, step: int, frame: int) -> Finding:
    notes = []
    for name, (one, other) in values.items():
        if one != other:
            at = next(at for at in range(len(one)) if one[at] != other[at])
            place = f"{name}+{at}" if at else name
            notes.append(f"{place} is {one[at]} with cc65, and {other[at]} with Oscar64")
    message = f"the builds differ after step {step + 1:,} of the game, in frame {frame:,}"
    return Finding(message=message, frame=frame, notes=notes[:DIFFERENCES_SHOWN])
