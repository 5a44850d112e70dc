"""Runs a sketch on many sets of values, and searches for its longest path."""

import random
import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from ....common.errors import ForgeError
from ....emulator import C64
from ....emulator.errors import Crash, MissingRom, Timeout
from ....scaffold.budget.sketches import SketchTime
from ...toolchains.debug import DebugInfo
from .drafts import ROOM_BYTES, Draft, Input

DRAWS, CLIMBS = 100, 300  # trials on fresh values, and on changes to the slowest so far
FEWEST_TRIALS = 12
CYCLES_TO_SPEND = 2_000_000  # on the draws; a long sketch gets fewer
LONGEST_FRAMES = 100
CALL_CYCLES = 12  # JSR and RTS
SHORTEST_PASS = 5  # of a loop
COUNTS_TRIED = (60, 120, 180)
REGISTERS = "axy"
# The operand of CMP, CPX, CPY, AND, EOR or SBC #: the values that decide branches.
_COMPARED = re.compile(rb"(?=[\xc9\xe0\xc0\x29\x49\xe9](.))", re.S)


class Place(NamedTuple):
    input: Input
    address: int
    size: int
    element: int  # bytes


Values = list[bytes]  # for each place, and then the registers


class Trials:
    def __init__(self, c64: C64, debug: DebugInfo, room: int) -> None:
        self.c64, self.debug = c64, debug
        self.pointer = (room + ROOM_BYTES // 4).to_bytes(2, "little")
        # With the screen off and the chips banked out, nothing steals cycles or interrupts.
        c64.memory[0xD011] = c64.memory[0xD015] = 0
        c64.run(frames=2)
        c64.cpu.status |= 0x04
        c64.memory[1] = 0x34
        self.ram = c64.ram
        self.clean = self.ram.copy()
        self.start = c64.snapshot()

    def time(self, draft: Draft, places: Sequence[Place], before: int, entry: int) -> SketchTime:
        self.draft, self.places, self.before, self.entry = draft, places, before, entry
        self.random = random.Random(0)
        self.c64.restore(self.start)
        own = next(iter(draft.files)), "src/declarations.h"
        lines = [line for line in self.debug.lines if line.file.endswith(own)]
        code = b"".join(self.clean[line.start : line.end].tobytes() for line in lines)
        compared = [value[0] for value in _COMPARED.findall(code)]
        self.likely = [1, 255, *compared, *((v + s) % 256 for v in compared for s in (-1, 0, 1))]
        reached = self.c64.coverage

        drawn = self._drawn()
        worst, values = max(drawn, key=lambda trial: trial[0])
        for _ in range(len(drawn) * CLIMBS // DRAWS):
            changed = self._changed(values)
            if (cycles := self._run(changed)) is not None and cycles >= worst:
                worst, values = cycles, changed
        self._refuse_open_loops(values)

        ran = set(reached.addresses())
        hit: dict[int, bool] = {}
        for line in lines:
            if line.file.endswith(own[0]) and self._is_code(line.line):
                was_hit = not ran.isdisjoint(range(line.start, line.end))
                hit[line.line] = hit.get(line.line, False) or was_hit
        times = sorted(cycles for cycles, _ in drawn)
        return SketchTime(
            typical=round(mean(times)),
            busy=round(mean(times[len(times) // 2 :])),
            worst=worst,
            unreached=sorted(number for number, was_hit in hit.items() if not was_hit),
        )

    def _is_code(self, number: int) -> bool:
        """In assembly a line may be a table."""
        text = self.draft.rule.assembly.splitlines()[number - 1 : number]
        return not any(re.match(r"\s*(\w*:\s*)?\.", one) for one in text)

    def _drawn(self) -> list[tuple[int, Values]]:
        drawn: list[tuple[int, Values]] = []
        spent = 0
        for trial in range(DRAWS):
            if trial >= FEWEST_TRIALS and spent > CYCLES_TO_SPEND:
                break
            values = [self._value(at) for at in range(len(self.places) + 1)]
            cycles = self._run(values)
            spent += self.spent
            if cycles is not None:
                drawn.append((cycles, values))
        if not drawn:
            raise self._error(
                f"crashes, or takes more than {LONGEST_FRAMES} frames: look for a loop without an "
                "end, and set its pointers and indexes in `before`"
            )
        return drawn

    def _byte(self) -> int:
        kind = self.random.random()
        if kind < 0.25:
            return 0
        return self.random.choice(self.likely) if kind < 0.8 else self.random.randrange(256)

    def _value(self, at: int) -> bytes:
        """An array has few different elements, so that neighbours and pairs are often alike."""
        if at == len(self.places):
            return bytes(self._byte() for _ in REGISTERS)
        place = self.places[at]
        if place.input.is_pointer:
            return self.pointer * (place.size // 2)
        kinds = self.random.choice((1, 1, 2, 3, 6)) if place.input.is_array else 1
        elements = [self._element(place.element) for _ in range(kinds)]
        count = place.size // place.element
        pattern = b"".join(self.random.choices(elements, k=min(count, 61)))
        return (pattern * (count // 61 + 1))[: place.size]

    def _element(self, size: int) -> bytes:
        """16-bit values are mostly small, as places and indexes are."""
        if size == 2 and self.random.random() < 0.7:
            return bytes([self._byte(), self.random.randrange(2)])
        return bytes(self._byte() for _ in range(min(size, 64))).ljust(size, b"\0")

    def _changed(self, values: Values) -> Values:
        changed = list(values)
        for at in self.random.choices(range(len(values)), k=self.random.choice((1, 2, 3))):
            changed[at] = self._value(at)
        if len(values) > 2 and self.random.random() < 0.3:  # for tests such as a == b
            source, target = self.random.sample(range(len(self.places)), 2)
            if not self.places[target].input.is_pointer:
                first = changed[source][: self.places[source].element]
                size = self.places[target].size
                changed[target] = (first * size)[:size]
        return changed

    def _run(self, values: Values) -> int | None:
        """Its cycles, unless it went astray."""
        c64, start = self.c64, self.c64.cycles
        self.ram[:] = self.clean
        for place, value in zip(self.places, values, strict=False):
            self.ram[place.address : place.address + place.size] = memoryview(value)
        a, x, y = values[-1]
        try:
            if self.draft.rule.before:
                c64.call(self.before, a, x, y, LONGEST_FRAMES)
                a, x, y = c64.cpu.a, c64.cpu.x, c64.cpu.y
            cycles: int | None = c64.call(self.entry, a, x, y, LONGEST_FRAMES) - CALL_CYCLES
        except (Crash, MissingRom, Timeout):
            cycles = None
        self.spent = c64.cycles - start
        if cycles is None or self._has_overwritten_code():
            c64.restore(self.start)
            return None
        return cycles

    def _has_overwritten_code(self) -> bool:
        """Assembly may patch itself."""
        return not self.draft.assembly and any(
            self.ram[one.start : one.end].tobytes() != self.clean[one.start : one.end].tobytes()
            for one in self.debug.segments
            if one.kind == "code"
        )

    def _refuse_open_loops(self, values: Values) -> None:
        """A loop that a random number counts would be timed at up to 255 passes."""
        singles = [(at, 0, p.input.name) for at, p in enumerate(self.places) if _is_number(p)]
        if self.draft.assembly:
            singles += [(-1, byte, name.upper()) for byte, name in enumerate(REGISTERS)]
        for at, byte, name in singles:
            times = []
            for count in COUNTS_TRIED:
                changed = list(values)
                changed[at] = values[at][:byte] + bytes([count]) + values[at][byte + 1 :]
                times.append(self._run(changed) or 0)
            steps = [later - earlier for earlier, later in pairwise(times)]
            least = SHORTEST_PASS * (COUNTS_TRIED[1] - COUNTS_TRIED[0])
            if all(times) and (min(steps) >= least or max(steps) <= -least):
                raise self._error(
                    f"loops as often as {name} says: set that in `before`, or sketch one pass "
                    "and give the rule a `count`"
                )

    def _error(self, problem: str) -> ForgeError:
        rule = self.draft.rule
        return rule.where.error(f"the sketch of {rule.name!r} {problem}")


def _is_number(place: Place) -> bool:
    return not (place.input.is_array or place.input.is_pointer)
