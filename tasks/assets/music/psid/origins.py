"""Follows each byte of a tune through registers and memory, to learn which become addresses.

A value's origins are the addresses of up to three bytes of the file whose sum it is, 16 bits each.
Copying, counting and adding keep them. Masks and shifts lose them, as no move would survive those.
"""

from typing import Any

import numpy as np
from numba import njit

from .....emulator import Event
from .....emulator.c64 import RETURN_ADDRESS
from .....emulator.opcodes import OPCODES, Mode, Op
from .stage import STACK, Events

Array = Any
READ, WRITTEN, RUN = 1, 2, 4  # the bits of `touched`
ZERO_PAGE_USE = 0x100  # in a use, before an address in the zero page; else the use has a page
USE_BITS = 9
RECENT_USES = 65_521
STACK_START, STACK_END = STACK.start, STACK.stop

# The places of `held`: the registers, a place that stays empty, and one that is never read.
A, X, Y, NOTHING, NOWHERE, JUMP = range(6)
_LOADS = {Op.LDA: A, Op.LDX: X, Op.LDY: Y, Op.LAX: A, Op.PLA: A, Op.RTS: JUMP}
_STORES = {Op.STA: A, Op.STX: X, Op.STY: Y, Op.PHA: A}
_COPIES = {Op.TAX: (A, X), Op.LAX: (A, X), Op.TAY: (A, Y), Op.TXA: (X, A), Op.TYA: (Y, A)}
_COPIES |= {Op.TSX: (NOTHING, X)} | dict.fromkeys((Op.AND, Op.ORA, Op.EOR), (NOTHING, A))
_COMPARES = {Op.CMP: A, Op.CPX: X, Op.CPY: Y}
_SHIFTS = (Op.ASL, Op.LSR, Op.ROL, Op.ROR)
LOADS, STORES, FROM, TO, ADDS, COUNTS, JUMPS, IMMEDIATE, ABSOLUTE, POINTER = range(10)
TABLE, COMPARES = 10, 11


def _traits(op: Op, mode: Mode) -> list[int]:
    shifts_a = op in _SHIFTS and mode == Mode.IMP
    return [
        _LOADS.get(op, NOWHERE),
        _STORES.get(op, NOTHING),
        *((NOTHING, A) if shifts_a else _COPIES.get(op, (NOTHING, NOWHERE))),
        op in (Op.ADC, Op.SBC),
        op in (Op.INC, Op.DEC),
        op in (Op.JMP, Op.JSR),
        mode == Mode.IMM,
        mode in (Mode.ABS, Mode.ABX, Mode.ABY, Mode.IND),
        2 * (mode in (Mode.IZX, Mode.IZY, Mode.IND)),
        mode in (Mode.ABX, Mode.ABY),
        _COMPARES.get(op, NOTHING),
    ]


TRAITS = np.array([_traits(*opcode) for opcode in OPCODES], np.int64)
IS_READ, IS_WRITE, IS_EXECUTE = Event.READ.value, Event.WRITE.value, Event.EXECUTE.value
IS_IO_READ, IS_IO_WRITE = Event.IO_READ.value, Event.IO_WRITE.value
compiled: Any = njit(cache=True)


class Follower:
    def __init__(self, ram: Array, load: int, end: int) -> None:
        self.touched = np.zeros(0x10000, np.uint8)
        # By instruction, the low bytes of the addresses that it has read with an index.
        self.table_reads = np.zeros((0x10000, 0x100), np.bool_)
        self._compared = np.zeros(0x10000, np.int64)  # by origin: that of the last value compared
        self._uses: set[int] = set()
        self._first = ram
        self._own = np.zeros(0x10000, np.int64)
        self._own[load:end] = np.arange(load, end)
        self._like_a_page = (ram >= max((load >> 8) - 1, 1)) & (ram <= min(end >> 8, 0xFF))
        self._like_a_page[0] = False
        self._recent = np.zeros(RECENT_USES, np.int64)
        self.reload()

    def reload(self) -> None:
        self._ram, self._origins = self._first.copy(), self._own.copy()
        self._held = np.zeros(JUMP + 1, np.int64)

    def follow(self, events: Events) -> None:
        uses = np.empty(len(events), np.int64)
        log = (events["kind"], events["address"], events["value"])
        state = (self._ram, self._origins, self._held, self.touched, self.table_reads)
        count = _follow(*log, *state, self._compared, self._recent, self._like_a_page, TRAITS, uses)
        self._uses.update(uses[:count].tolist())

    @property
    def knowledge(self) -> int:
        """Grows until the tune only repeats itself."""
        return int(self.touched.sum(dtype=np.int64)) + len(self._uses)

    def origins_of(self, address: int) -> list[int]:
        """Of the byte that lies there now."""
        return _unpacked(int(self._origins[address]))

    def comparisons(self) -> dict[int, list[int]]:
        """By the origin of each limit, those of what was held against it."""
        limits = np.flatnonzero(self._compared).tolist()
        return {at: _unpacked(int(self._compared[at])) for at in limits if at}

    def uses(self, zero_page: bool) -> list[tuple[list[int], int]]:
        """The origins of each high byte with its page, or of each low byte with its address."""
        return [
            (_unpacked(use >> USE_BITS), use & 0xFF)
            for use in sorted(self._uses)
            if bool(use & ZERO_PAGE_USE) == zero_page
        ]


def _unpacked(origins: int) -> list[int]:
    return [at for n in range(3) if (at := origins >> 16 * n & 0xFFFF)]


@compiled  # type: ignore[untyped-decorator]
def _sum(first: int, second: int, like_a_page: Array) -> int:
    """The origins of a sum: those of both terms that could be one of the tune's pages."""
    kept = 0
    for n in range(6):
        origin = (first if n < 3 else second) >> 16 * (n % 3) & 0xFFFF
        known = origin == kept & 0xFFFF or origin == kept >> 16 & 0xFFFF
        if like_a_page[origin] and not known and kept >> 32 == 0:
            kept = kept << 16 | origin
    return kept if kept else first


@compiled  # type: ignore[untyped-decorator]
def _follow(
    kinds: Array,
    addresses: Array,
    values: Array,
    ram: Array,
    origins: Array,
    held: Array,
    touched: Array,
    table_reads: Array,
    compared: Array,
    recent: Array,
    like_a_page: Array,
    traits: Array,
    uses: Array,
) -> int:
    """Takes in the events of whole instructions. Returns how many `uses` it filled."""
    count = pc = low = high = pointer_reads = pointer_low = 0
    opcode = ram[0]
    for index in range(len(kinds)):
        kind, address = kinds[index], np.int64(addresses[index])
        if kind > IS_IO_WRITE or (kind == IS_EXECUTE and address == RETURN_ADDRESS):
            continue
        used = low if address < 0x100 else high
        arrives, value = False, origins[address] if kind == IS_READ else 0
        if kind == IS_EXECUTE:
            pc, used, opcode, mark = int(address), held[JUMP], ram[address], RUN
            held[traits[opcode, TO]] = held[traits[opcode, FROM]]
            low = value = origins[address + 1 & 0xFFFF]
            high = origins[address + 2 & 0xFFFF] * traits[opcode, ABSOLUTE]
            held[JUMP] = high * traits[opcode, JUMPS]
            pointer_reads, arrives = traits[opcode, POINTER], traits[opcode, IMMEDIATE] != 0
        elif kind in (IS_WRITE, IS_IO_WRITE):
            mark = WRITTEN * (kind == IS_WRITE)
            if mark:
                ram[address] = values[index]
                if not traits[opcode, COUNTS]:
                    origins[address] = held[traits[opcode, STORES]]
        else:
            mark, arrives = READ * (kind == IS_READ), pointer_reads == 0
            if traits[opcode, TABLE]:
                table_reads[pc, address & 0xFF] = True
            if pointer_reads == 2:
                pointer_low = value
            elif pointer_reads == 1:
                low, high = pointer_low, value
                held[JUMP] = high * traits[opcode, JUMPS]
            pointer_reads = max(pointer_reads - 1, 0)
        if arrives:
            if held[traits[opcode, COMPARES]]:
                compared[value & 0xFFFF] = held[traits[opcode, COMPARES]]
            held[traits[opcode, LOADS]] = value
            held[traits[opcode, TO]] = held[traits[opcode, FROM]]
            if traits[opcode, ADDS]:
                held[A] = _sum(held[A], value, like_a_page)
        if STACK_START <= address < STACK_END:
            continue
        touched[address] |= mark
        use = used << USE_BITS | (ZERO_PAGE_USE | address if address < 0x100 else address >> 8)
        if used and recent[use % RECENT_USES] != use:
            recent[use % RECENT_USES] = uses[count] = use
            count += 1
    return count
