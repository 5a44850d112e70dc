"""Works out what an instruction will read or write, and holds that to the rules."""

from ...opcodes import Mode
from ..jit import inlined, out_of_line, rarely
from ..state import Machine
from ..vic.names import IRQ_MASK
from .calls import role_of, site_of
from .cells import doubtful, value_of
from .reports import confirm, numbered, report, report_use, suspect
from .sharing import read_shared, write_in_interrupt
from .state import (
    ABSENT,
    ASSET,
    CLOBBERED,
    COMPILED,
    GIVEN,
    KEPT,
    OBJECTS,
    READ_ONLY,
    SCRATCH,
    SHARED,
    SHIPPED,
    SHOWN,
    START_UP,
    SUSPECT,
    UNSET,
    WIDE,
    Fault,
    Shadow,
)
from .view import byte_at, cell_at, in_ram, in_system_rom, writes_to_chip

# Added to an address, which is then called a place.
NAMED = 0x10000  # it is the operand itself, or lies in the object that the operand names
ASTRAY = 0x20000  # it has been reported, and what follows from it need not be
CELL_SHIFT = 32  # from here, the cell that anything read from it gets
CHIPS, CPU_PORT, RASTER_INTERRUPT = 0xD000, 0x01, 0x01
COLOUR_RAM, COLOUR_RAM_END, SCREEN_CELLS = 0xD800, 0xDC00, 1000


@out_of_line
def unset_place(m: Machine, s: Shadow, address: int, base: int, index: int, writes: int) -> int:
    """An unset index only makes what is read unset, like any other operand."""
    cell = doubtful(base, index)
    if writes or (base and not cell & SUSPECT):
        report_use(m, s, Fault.UNSET_ADDRESS.value, address, cell)
        return address | ASTRAY
    return address | (cell | UNSET) << CELL_SHIFT


@out_of_line
def outside(m: Machine, s: Shadow, address: int, number: int, writes: int) -> int:
    """A guessed address belongs to the first object that it is used on."""
    if s.starts[number] & ABSENT:
        report(m, s, Fault.ABSENT_USED.value, address, number, writes)
        return address | ASTRAY
    if not s.ends[number]:
        found = s.object_at[address] & (OBJECTS - 1)
        s.starts[number], s.ends[number] = s.starts[found], s.ends[found]
        return address | NAMED
    if COLOUR_RAM <= address < COLOUR_RAM_END and writes_to_chip(m, address):
        return address  # a screen's address and a constant make that of its colours
    read = suspect(report(m, s, Fault.OVERRUN.value, address, number, writes))
    return address | ASTRAY if writes else address | read << CELL_SHIFT


@out_of_line
def among_chips(m: Machine, s: Shadow, address: int, number: int, writes: int) -> None:
    if not writes_to_chip(m, address):
        return
    is_inside = s.starts[number] <= address < s.ends[number]
    if s.starts[number] == COLOUR_RAM and s.ends[number] == COLOUR_RAM_END:
        if writes and not is_inside:
            report(m, s, Fault.PAST_COLOURS.value, address, 0, writes)
    elif is_inside:
        report(m, s, Fault.UNDER_CHIPS.value, address, number, writes)


@inlined
def checked(
    m: Machine, s: Shadow, address: int, low: int, high: int, index: int, writes: int
) -> int:
    """An address is an object's if both of its halves are. Y may hold the low one."""
    if rarely((low | high | index) & UNSET != 0):
        return unset_place(m, s, address, doubtful(low, high), index, writes)
    if not high:
        return address
    number = high >> 8 & (OBJECTS - 1)
    if rarely(address & 0xF000 == CHIPS):
        among_chips(m, s, address, number, writes)
    if high != low and high != index:
        return address
    if rarely(address < s.starts[number] or address >= s.ends[number]):
        return outside(m, s, address, number, writes)
    return address | NAMED


@out_of_line
def checked_direct(m: Machine, s: Shadow, address: int, low: int, high: int, writes: int) -> int:
    return checked(m, s, address, low, high, 0, writes)


@out_of_line
def low_pointer(m: Machine, s: Shadow, address: int, base: int, writes: int) -> int:
    """Assembly may well reach the zero page through a pointer of 0, but not the processor port."""
    if role_of(s, site_of(s)) & COMPILED:
        is_null = not base or s.rules[address] & SCRATCH != 0
    else:
        is_null = not base and address < 2
    if not is_null:
        return address
    read = suspect(report(m, s, Fault.NULL.value, address, 1 if base else 0, writes))
    return address | ASTRAY if writes else address | read << CELL_SHIFT


@out_of_line
def through_pointer(m: Machine, s: Shadow, at: int, offset: int, index: int, writes: int) -> int:
    at, after = at & 0xFF, (at + 1) & 0xFF
    if rarely((s.rules[at] | s.rules[after]) & CLOBBERED != 0):
        read_shared(m, s, at if s.rules[at] & CLOBBERED else after)
    base: int = m.memory[at] | m.memory[after] << 8
    if at == s.c_sp_at and at:  # the compiler's own offsets are right
        return (base + offset) & 0xFFFF
    place = checked(m, s, (base + offset) & 0xFFFF, s.cells[at], s.cells[after], index, writes)
    return low_pointer(m, s, place, base, writes) if rarely(place < 0x100) else place


@inlined
def place_of(m: Machine, s: Shadow, mode: int, writes: int) -> int:
    operand = byte_at(m, s.pc + 1)
    by_x = mode == Mode.ZPX or mode == Mode.ABX or mode == Mode.IZX
    offset, index = (value_of(s, 1), s.x) if by_x else (value_of(s, 2), s.y)
    if mode == Mode.IZY:
        return through_pointer(m, s, operand, offset, index, writes)
    if mode == Mode.IZX:
        return through_pointer(m, s, operand + offset, 0, index, writes)
    if mode == Mode.ZP:
        return operand | NAMED
    low = cell_at(m, s, s.pc + 1)
    if mode == Mode.ZPX or mode == Mode.ZPY:
        return checked(m, s, (operand + offset) & 0xFF, low, low, index, writes)
    operand |= byte_at(m, s.pc + 2) << 8
    high = cell_at(m, s, s.pc + 2)
    if mode != Mode.ABS:
        return checked(m, s, (operand + offset) & 0xFFFF, low, high, index, writes)
    return (
        checked_direct(m, s, operand, low, high, writes) if rarely(high != 0) else operand | NAMED
    )


@out_of_line
def load_by_rule(m: Machine, s: Shadow, place: int) -> int:
    """The ROMs have set what they read of their own."""
    address = place & 0xFFFF
    if s.rules[address] & (SHARED | CLOBBERED):
        read_shared(m, s, address)
    cell: int = s.cells[address]
    if place >> CELL_SHIFT:
        return place >> CELL_SHIFT
    if cell & UNSET:
        if place & ASTRAY or in_system_rom(m, s.pc):
            return 0
        if s.reports_reads and not s.written[address]:
            report(m, s, Fault.UNSET_READ.value, address, 0, 0)
    return cell


@inlined
def load(m: Machine, s: Shadow, place: int) -> int:
    address = place & 0xFFFF
    if not in_ram(m, address):
        return place >> CELL_SHIFT
    cell: int = s.cells[address]
    if rarely(cell & UNSET | s.rules[address] & (SHARED | CLOBBERED) | place >> CELL_SHIFT != 0):
        return load_by_rule(m, s, place)
    return cell


@inlined
def may_write(s: Shadow, address: int) -> bool:
    """Shipped code may modify itself, and a technique may draw into an asset."""
    if role_of(s, s.pc) & SHIPPED and s.owners[address] == s.owners[s.pc & 0xFFFF]:
        return True
    return s.rules[address] & ASSET != 0 and role_of(s, site_of(s)) & SHIPPED != 0


@inlined
def stored_suspect(s: Shadow, address: int, cell: int) -> int:
    """It is used by being shown, or by C's passing it on from one variable to another."""
    rule = s.rules[address]
    by_c = not rule & SCRATCH and role_of(s, site_of(s)) & COMPILED != 0
    entry = numbered(s, cell >> 8 & 0xFFFF)
    is_counter = entry.steered_at and address == entry.kept_in
    if rule & SHOWN or (by_c and cell & KEPT and not is_counter):
        confirm(s, cell)
    elif by_c:
        entry.kept_in = address
        return cell | KEPT
    return cell


@out_of_line
def store_by_rule(m: Machine, s: Shadow, place: int, cell: int) -> None:
    address = place & 0xFFFF
    if writes_to_chip(m, address) or address < 2:
        bits = UNSET
        if COLOUR_RAM <= address < COLOUR_RAM_END:
            bits = 0x0F if address < COLOUR_RAM + SCREEN_CELLS else 0
        if cell & bits:
            report_use(m, s, Fault.UNSET_CHIP.value, address, cell)
        return
    rule = s.rules[address]
    if cell & SUSPECT:
        cell = stored_suspect(s, address, cell)
    if rule & READ_ONLY and not place & ASTRAY and not may_write(s, address):
        report(m, s, Fault.READ_ONLY.value, address, 1 if place & NAMED else 0, 1)
    if s.stack.level and rule & (SCRATCH | WIDE) and not in_system_rom(m, s.pc):
        write_in_interrupt(m, s, address)
    s.written[address] = 1
    if not (rule & GIVEN and role_of(s, s.pc) & START_UP):
        s.cells[address] = cell


@inlined
def store(m: Machine, s: Shadow, place: int, cell: int) -> None:
    address = place & 0xFFFF
    rules = READ_ONLY | GIVEN
    if s.stack.level:
        rules |= SCRATCH | WIDE
        if rarely(address == CPU_PORT):
            report(m, s, Fault.HANDLER_BANKS.value, address, 0, 1)
    elif not m.cpu.masked:
        s.worked_at = s.clock
        if rarely(not writes_to_chip(m, CHIPS)) and m.vic.registers[IRQ_MASK] & RASTER_INTERRUPT:
            report(m, s, Fault.CHIPS_OUT.value, address, 0, 1)
    if rarely(cell & UNSET | s.rules[address] & rules != 0):
        store_by_rule(m, s, place, cell)
    elif not writes_to_chip(m, address):
        s.cells[address], s.written[address] = cell, 1
