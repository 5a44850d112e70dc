"""A machine's shadow: its call stack, and the memory errors that it has made."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from ctypes import addressof, c_void_p, cast, memmove, memset, string_at
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from .core.shadow import state as core
from .core.shadow.state import (
    ABSENT,
    ASK_FOR_CHAIN,
    FRESH_WORDS,
    GIVEN,
    ON_STACK,
    SUSPECT,
    TAKES_LOCAL,
    UNSET,
    Fault,
)
from .core.state import offset_of
from .engine import Engine, as_array
from .native.loader import CORE, Part, load_part
from .overlays import Held
from .parts import Parts

if TYPE_CHECKING:
    from .engine import Array
    from .shadowed_parts import ShadowedParts

SAVED = slice(offset_of(core.Shadow, "pc"), offset_of(core.Shadow, "c_sp_at"))
ANYWHERE = range(0x10000)  # as an object: only its part is known
FLAGS = ("negative", "zero", "carry", "overflow")
FOLLOWER = Part(
    "shadow",
    "the memory checks",
    "c64forge.emulator.core.shadow.follow:follow",
    CORE.state,
    CORE.sources,
)


@cache
def load_follower() -> int:
    """Its address. The first time, it compiles beside the core rather than after it."""
    with ThreadPoolExecutor() as pool:
        follower, _ = pool.map(load_part, (FOLLOWER, CORE))
    return cast(follower, c_void_p).value or 0  # type: ignore[arg-type]


class Reference(NamedTuple):
    """Bytes of a program that hold an address, or half of one."""

    places: Sequence[int]
    target: range | None  # the object; None for whichever the address is first used on
    base: int | None = None  # the address, where the object is a guess
    piece: str | None = None  # of a part, that holds the object, if it may not be the one in memory


class Numbering:
    """The numbers of objects, which all the combinations of a game's parts share."""

    def __init__(self) -> None:
        self.numbers: dict[object, int] = {None: 0}
        self.extents = [range(0)]
        self.pieces: dict[int, str] = {}  # of the objects that lie in parts
        self.bases: dict[int, int] = {}  # for references whose object is a guess


class Layout:
    """What is known of a program. As it is made, it knows nothing and has all memory set."""

    def __init__(
        self,
        state: core.Shadow | None = None,
        numbering: Numbering | None = None,
        piece_at: Callable[[int], str] = lambda _: "",
    ) -> None:
        self.state = state = state or core.Shadow()
        self.rules, self.roles, self.owners = map(
            as_array, (state.rules, state.roles, state.owners)
        )
        self._cells = as_array(state.cells)
        self.numbering, self._piece_at = numbering or Numbering(), piece_at
        self.bases = self.numbering.bases
        self.with_parts: Callable[[Held], Layout] | None = None

    def copy(self) -> "Layout":
        return Layout(core.Shadow.from_buffer_copy(self.state), self.numbering)

    def unset(self, mask: "Array") -> None:
        addresses = np.flatnonzero(mask)
        self._cells[addresses] = addresses << 8 | UNSET

    def unset_registers(self, origins: range) -> None:
        """A, X and Y, as if they had been loaded from these addresses."""
        self.state.a, self.state.x, self.state.y = (at << 8 | UNSET for at in origins)

    def _number(
        self, extent: range, piece: str | None = None, guessed_at: int | None = None
    ) -> int:
        numbering = self.numbering
        if piece is None:
            piece = self._piece_at(extent.start if guessed_at is None else guessed_at)
        key = piece, extent if guessed_at is None else guessed_at
        number = numbering.numbers.get(key, len(numbering.extents))
        if number == len(numbering.extents) < ON_STACK:
            numbering.numbers[key] = number
            if piece and guessed_at is None:
                numbering.pieces[number] = piece
            numbering.extents.append(extent)
            self.state.starts[number], self.state.ends[number] = extent.start, extent.stop
        return number if number < ON_STACK else 0

    def place_objects(self, objects: Iterable[range]) -> None:
        object_at = as_array(self.state.object_at)
        for extent in objects:
            object_at[extent.start : extent.stop] = self._number(extent)

    def point(self, references: Iterable[Reference]) -> None:
        addresses: list[int] = []
        cells: list[int] = []
        for places, target, base, piece in references:
            number = self._number(target or range(0), piece, None if base is None else places[0])
            if base is not None:
                self.bases[number] = base
            addresses += places
            cells += [number << 8] * len(places)
        self._cells[addresses] = cells
        self.rules[addresses] |= GIVEN

    def unset_on_entry(self, variables: Mapping[range, Sequence[range]]) -> None:
        """Gives the local variables of each routine."""
        row = 1
        for routine, own in variables.items():
            words = [routine.stop, *(word for one in own for word in (one.start, len(one))), 0]
            if row + len(words) < FRESH_WORDS:
                self.state.fresh_row[routine.start] = row
                self.state.fresh[row : row + len(words)] = words
                row += len(words)

    def take_locals(self, sites: Iterable[tuple[int, range]]) -> None:
        """Each gives an instruction, and its object's offsets from the routine's first `c_sp`."""
        for pc, offsets in sites:
            self.roles[pc] |= TAKES_LOCAL
            self.state.local_taken[pc] = offsets.start << 16 | len(offsets)

    def place_c_stack(self, pointer: int, stack: range) -> None:
        state = self.state
        state.c_sp_at, state.c_stack_start, state.c_stack_end = pointer, stack.start, stack.stop


class Link(NamedTuple):
    """One instruction in a chain of calls."""

    pc: int
    c_sp: int  # C's stack pointer, as its routine was entered
    was_interrupted: bool  # it made no call: the link before it is in a handler


class OpenCall(NamedTuple):
    site: int
    target: int
    sp: int  # before it
    is_interrupt: bool


class Report(NamedTuple):
    fault: Fault
    detail: int
    writes: bool
    cycles: int
    address: int  # the first time
    addresses: range  # from the lowest to the highest of all times
    times: int
    used_at: int  # the first instruction that depended on what it read or spoiled, or 0
    kept_in: int  # the variable that C put that in, or 0
    steered_at: int  # the first branch that depended on that variable, or 0
    chain: list[Link]  # innermost first
    parts: Held = ()  # those in memory


def _links(chain: core.Chain) -> list[Link]:
    return [Link(to.pc, to.c_sp, bool(to.was_interrupted)) for to in chain.links[: chain.length]]


class Shadow:
    def __init__(self, engine: Engine, layout: Layout, parts: Parts | None = None) -> None:
        self._machine = engine.state
        self._probe = probe = engine.state.probe
        self._state = core.Shadow.from_buffer_copy(layout.state)
        self._stack = self._state.stack
        self._saved_at = addressof(self._state) + SAVED.start
        probe.shadow, probe.follower = addressof(self._state), load_follower()
        self.executed = as_array(self._state.executed)  # by address: 1 for an opcode in RAM
        self._cells = as_array(self._state.cells)
        self.written = as_array(self._state.written)
        self.parts: ShadowedParts | None = None
        if parts and layout.with_parts:
            from . import shadowed_parts

            self.parts = shadowed_parts.ShadowedParts(self, self._state, engine, layout, parts)

    def calls(self) -> list[Link]:
        """The next instruction, and then the calls and interrupts that have not returned."""
        load_part(FOLLOWER)(addressof(self._machine), ASK_FOR_CHAIN | self._machine.cpu.pc, 0, 0)
        return _links(self._state.asked)

    def open_calls(self) -> list[OpenCall]:
        """Outermost first."""
        calls = self._stack.calls[1 : self.depth + 1]
        return [OpenCall(c.site, c.target, c.sp, bool(c.is_interrupt)) for c in calls]

    @property
    def depth(self) -> int:
        return self._stack.depth

    @property
    def c_sp(self) -> int:
        """C's stack pointer at the last call or return, or 0."""
        return self._stack.c_sp

    @property
    def worked_at(self) -> int:
        """The cycle at which the main program last stored something with interrupts on."""
        return self._state.worked_at - self._probe.origin

    def object(self, number: int) -> range:
        return range(self._state.starts[number] & ~ABSENT, self._state.ends[number])

    @property
    def report_count(self) -> int:
        return self._state.report_count

    def reports(self) -> list[Report]:
        """Oldest first. A restored snapshot takes none back."""
        return [
            Report(
                Fault(entry.fault),
                entry.detail,
                bool(entry.writes),
                entry.clock - self._probe.origin,
                entry.address,
                range(entry.lowest, entry.highest + 1),
                entry.count,
                entry.used_at,
                entry.kept_in,
                entry.steered_at,
                _links(entry.chain),
                self.parts.held_at(number) if self.parts else (),
            )
            for number, entry in enumerate(self._state.reports[: self.report_count])
        ]

    def is_suspect(self, address: int) -> bool:
        """Whether a byte holds what a stray read gave."""
        return bool(self._cells[address] & SUSPECT)

    def suspect_registers(self) -> list[str]:
        return [name for name in "axy" if getattr(self._state, name) & SUSPECT]

    def define(self, address: int, size: int = 1) -> None:
        """Something outside the CPU has set these bytes."""
        self._cells[address : address + size] = 0

    def define_register(self, name: str) -> None:
        for field in FLAGS if name == "status" else {name} & {"a", "x", "y"}:
            setattr(self._state, field, 0)

    def save(self) -> bytes:
        return string_at(self._saved_at, SAVED.stop - SAVED.start)

    def load(self, saved: bytes) -> None:
        """Of a snapshot that was taken without a shadow, everything counts as set."""
        if saved:
            memmove(self._saved_at, saved, len(saved))
        else:
            memset(self._saved_at, 0, SAVED.stop - SAVED.start)
