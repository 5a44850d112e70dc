"""What is known of each byte besides its value: one C structure, outside the machine.

Each byte of RAM, register and flag has a cell. Its low eight bits mark the bits that nothing has
set. If there are any, the rest is the address that they came from or, with SUSPECT, the number of
a report that counts only if they are used. If there are none, the rest numbers the object whose
address the byte is part of, or is 0.
"""

from ctypes import Structure, c_int32, c_uint8, c_uint16, c_uint32
from enum import IntEnum
from typing import Annotated

from ..state import Array, fields_from_annotations

UNSET, SUSPECT = 0xFF, 1 << 24
KEPT = 1 << 25  # a suspect value that C has put in a variable
OBJECTS, FRESH_WORDS, CALLS, LEVELS, REPORTS, CHAIN = 16384, 8192, 256, 128, 1024, 24
ON_STACK = OBJECTS - 256  # from here, objects are numbered as they are met on C's stack
ABSENT = 0x10000  # in an object's start, while its part is not in memory
ASK_FOR_CHAIN = 0x20000  # as the entry point's pc, with the real one added

# `Shadow.rules`, for a byte as data.
READ_ONLY = 1
ASSET = 2  # techniques may write it
GIVEN = 4  # its cell outlasts start-up's copying and clearing
SCRATCH = 8  # the compiler's zero page
CLOBBERED = 16  # scratch that an interrupt has left changed, or where one saves a register
WIDE = 32  # it may be part of a 16-bit variable
SHARED = 64  # wide, and an interrupt writes it or its neighbour
SHOWN = 128  # the VIC-II reads it

# `Shadow.roles`, for a byte as code.
COMPILED = 1  # from C
HELPER = 2  # the compiler's library, whose faults are its caller's
START_UP = 4
SHIPPED = 8  # a technique's
ENTRY = 16  # a routine starts here
TAKES_LOCAL = 32  # it makes an address from C's stack pointer


class Fault(IntEnum):
    """With what a report's `detail` holds."""

    OVERRUN = 1  # the object's number
    NULL = 2  # 1 if the pointer is only near 0
    UNSET_BRANCH = 3  # the cell, here and in the next two
    UNSET_CHIP = 4
    UNSET_ADDRESS = 5
    UNSET_READ = 6
    WILD_JUMP = 7
    READ_ONLY = 8  # whether the instruction names what it writes
    STACK = 9  # whether it ran over, as opposed to under
    C_STACK = 10  # the same
    SPOILED = 11  # 0 to 2 for A, X and Y
    DECIMAL_INHERITED = 12
    DECIMAL_CHANGED = 13
    SCRATCH_WRITTEN = 14  # the address, here and in the next
    SCRATCH_NEEDED = 15
    TORN = 16  # the instruction that the interrupt wrote it with
    ABSENT_USED = 17  # the object's number, here and in the next
    ABSENT_CALLED = 18
    REPLACED = 19  # how deep in the chain the part was running, or -1 for a vector. Python finds it
    UNDER_CHIPS = 20  # the object's number
    CHIPS_OUT = 21  # while a raster interrupt may come
    HANDLER_BANKS = 22
    SAVE_NEEDED = 23  # the address, at which a handler saves a register
    PAST_COLOURS = 24


@fields_from_annotations
class Call(Structure):
    site: int
    target: int
    sp: int  # before it
    c_sp: int
    passed_on: int  # where C first jumped to a routine in place of a call and a return, or 0
    tail: int  # where C last jumped into a helper, or 0
    is_interrupt: int


@fields_from_annotations
class CallStack(Structure):
    depth: int
    level: int  # how many of the calls are interrupts
    c_sp: int  # C's stack pointer as last seen within its stack, or 0
    calls: Annotated[Array, Call * CALLS]  # the first stands for the program itself


@fields_from_annotations
class Link(Structure):
    pc: Annotated[int, c_uint16]
    c_sp: Annotated[int, c_uint16]  # as its routine was entered
    was_interrupted: Annotated[int, c_uint16]  # rather than making a call


@fields_from_annotations
class Chain(Structure):
    """An instruction, and then its callers."""

    length: int
    links: Annotated[Array, Link * CHAIN]


@fields_from_annotations
class Interruption(Structure):
    """What an interrupt must give back."""

    registers: int
    decimal: int
    inherits_decimal: int  # the handler has neither set nor cleared the flag
    cells: Annotated[Array, c_uint32 * 4]


@fields_from_annotations
class Half(Structure):
    """The main program's last read of a shared byte."""

    address: int
    pc: int  # 0 once the other half is read
    clock: int
    is_repeat: int  # it had only just read the whole variable
    writer: int  # the instruction that an interrupt has written it with since, or 0
    before: int  # the three bytes around it, before that write
    torn: int  # the number of the report that the last whole read gave, or 0


@fields_from_annotations
class Report(Structure):
    """The first time that an instruction made a fault, and the addresses of all times."""

    key: int
    fault: int
    detail: int
    writes: int
    clock: int
    address: int
    lowest: int
    highest: int
    count: int
    used_at: int  # the first instruction that depended on what it read or spoiled, or 0
    kept_in: int  # the variable that C put it in, or 0
    steered_at: int  # the first branch that depended on that variable, or 0
    chain: Chain


@fields_from_annotations
class Shadow(Structure):
    # The instruction in hand.
    pc: int
    registers: int  # A, X, Y and the last result, from the lowest byte
    clock: int
    # What a snapshot holds, from `a` up to `c_sp_at`.
    a: int
    x: int
    y: int
    negative: int
    zero: int
    carry: int
    overflow: int
    interrupted_at: int
    interrupt_cycles: int
    half: Half
    scratch_count: int
    scratch_written: Annotated[Array, c_uint8 * 256]
    scratch_before: Annotated[Array, c_uint16 * 256]  # with bit 8 set
    stack: CallStack
    interruptions: Annotated[Array, Interruption * LEVELS]
    cells: Annotated[Array, c_uint32 * 0x10000]
    # What Python says of the program.
    c_sp_at: int  # the address of C's stack pointer, or 0
    c_stack_start: int
    c_stack_end: int
    reports_reads: int
    rules: Annotated[Array, c_uint8 * 0x10000]
    roles: Annotated[Array, c_uint8 * 0x10000]
    owners: Annotated[Array, c_uint8 * 0x10000]  # shipped code may change its own owner's
    object_at: Annotated[Array, c_uint16 * 0x10000]
    starts: Annotated[Array, c_uint32 * OBJECTS]
    ends: Annotated[Array, c_uint32 * OBJECTS]  # 0 until a guessed address is first used
    # By a routine's address, its row in `fresh`: its end, each local's start and size, then 0.
    fresh_row: Annotated[Array, c_uint16 * 0x10000]
    fresh: Annotated[Array, c_uint16 * FRESH_WORDS]
    # Where a local's address is taken: its offset from the routine's first `c_sp` << 16 | its size.
    local_taken: Annotated[Array, c_int32 * 0x10000]
    # What was found.
    executed: Annotated[Array, c_uint8 * 0x10000]
    written: Annotated[Array, c_uint8 * 0x10000]
    worked_at: int  # when the main program last stored something with interrupts on
    asked: Chain
    report_count: int
    report_slots: Annotated[Array, c_uint16 * (2 * REPORTS)]
    reports: Annotated[Array, Report * REPORTS]
