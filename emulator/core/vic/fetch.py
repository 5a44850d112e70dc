"""How the VIC-II reads memory: the video matrix, graphics, and what it leaves on the bus."""

from ..jit import compiled, inlined, load8, store8
from ..probe import located
from ..state import Machine, Vic
from .names import (
    BMM,
    BUS_TAKEOVER,
    CONTROL1,
    ECM,
    FIRST_GRAPHICS_CYCLE,
    FIRST_MATRIX_CYCLE,
    LAST_GRAPHICS_CYCLE,
    LAST_MATRIX_CYCLE,
    MEMORY,
)

IDLE_ADDRESS = 0x3FFF
ECM_ADDRESS_MASK = 0x39FF
FIRST_REFRESH_CYCLE = 11


@inlined
def in_character_rom(bank: int, address: int) -> bool:
    return (bank | address) & 0x7000 == 0x1000


@inlined
def locate(m: Machine, bank: int, address: int) -> int:
    """Where in `Machine.memory` the VIC-II finds an address."""
    place: int = m.video_blocks[(bank | address) >> 12 & 15] | address & 0xFFF
    return place


@inlined
def fetch(m: Machine, address: int) -> int:
    value: int = m.memory[locate(m, m.vic.bank, address)]
    return value


@inlined
def matrix_base(vic: Vic) -> int:
    base: int = (vic.registers[MEMORY] & 0xF0) << 6
    return base


@inlined
def awaited_opcode(m: Machine) -> int:
    opcode: int = m.memory[located(m, m.cpu.instruction_pc)]
    return opcode


@compiled
def fetch_matrix(m: Machine, first: int, last: int) -> None:
    """A badline's c-accesses. Each reads the cell that the next cycle's g-access needs."""
    vic = m.vic
    matrix, vc, vmli = locate(m, vic.bank, matrix_base(vic)), vic.vc, vic.vmli
    granted = vic.badline_from + BUS_TAKEOVER
    step = 0 if vic.fetched_idle else 1
    is_whole = first <= FIRST_MATRIX_CYCLE and last >= LAST_MATRIX_CYCLE and vmli == 0
    if is_whole and step and granted <= FIRST_MATRIX_CYCLE and vc <= 0x400 - 40:
        for column in range(0, 40, 8):
            store8(vic.chars, column, load8(m.memory, matrix + vc + column))
            store8(vic.colours, column, load8(m.colour_ram, vc + column))
        return
    before_graphics = max(first, FIRST_GRAPHICS_CYCLE) - 1
    for cycle in range(max(first, FIRST_MATRIX_CYCLE), min(last, LAST_MATRIX_CYCLE) + 1):
        ahead = (cycle - before_graphics) * step
        column, cell = (vmli + ahead) & 63, (vc + ahead) & 0x3FF
        if cycle >= granted:
            vic.chars[column] = m.memory[matrix | cell]
            vic.colours[column] = m.colour_ram[cell]
        else:
            # The CPU still has the bus, and waits on it for its next opcode (Bauer 3.14.3, 3.14.6).
            vic.chars[column] = 0xFF
            vic.colours[column] = awaited_opcode(m) & 15


@inlined
def display_address(memory: int, control: int, vc: int, rc: int, char: int) -> int:
    if control & BMM:
        address = (memory & 0x08) << 10 | (vc & 0x3FF) << 3 | rc
    else:
        address = (memory & 0x0E) << 10 | char << 3 | rc
    return address & ECM_ADDRESS_MASK if control & ECM else address


@inlined
def idle_address(control: int) -> int:
    return ECM_ADDRESS_MASK if control & ECM else IDLE_ADDRESS


@inlined
def address_in_mode(vic: Vic, control: int, vc: int, char: int) -> int:
    if vic.fetched_idle:
        return idle_address(control)
    return display_address(vic.registers[MEMORY], control, vc, vic.rc, char)


@compiled
def graphics_address(m: Machine, vc: int, char: int) -> int:
    """Where a g-access reads. `mode_fetch` measures the cycle after a write to $D011.

    The 8565 then still addresses by the old mode. The 6567 goes by the new one, except that it is
    late in leaving a bitmap, and keeps the old low byte on its way into the character ROM
    (VICII/videomode).
    """
    vic = m.vic
    before, now = vic.previous_control, vic.registers[CONTROL1] & 0xFF
    old = address_in_mode(vic, before, vc, char)
    if m.timing.new_chips or before == now:
        return old
    new = address_in_mode(vic, now, vc, char)
    if in_character_rom(vic.bank, new) and not in_character_rom(vic.bank, old):
        return new & 0xFF00 | old & 0xFF
    return address_in_mode(vic, now | before & BMM, vc, char)


@compiled
def last_fetch(m: Machine) -> int:
    """The byte the VIC-II read in the first half of this cycle, which open addresses return.

    See Bauer 3.6.3, 3.13 and 4, VICII/phi1timing and `open_bus`.
    """
    vic = m.vic
    cycle = vic.cycle
    if FIRST_GRAPHICS_CYCLE <= cycle <= LAST_GRAPHICS_CYCLE:
        return fetch(m, graphics_address(m, vic.vc - 1, vic.chars[(vic.vmli - 1) & 63] & 0xFF))
    if FIRST_REFRESH_CYCLE <= cycle < FIRST_GRAPHICS_CYCLE:
        return fetch(m, 0x3F00 | (0xFF - vic.line * 5 - cycle + FIRST_REFRESH_CYCLE) & 0xFF)
    slot = (cycle - m.timing.sprite_check_cycle - BUS_TAKEOVER) % m.timing.line_cycles
    if slot < 16 and slot & 1 == 0:  # the CPU never sees a sprite's data, for it is stalled then
        return fetch(m, matrix_base(vic) | 0x3F8 | slot >> 1)
    return fetch(m, IDLE_ADDRESS)
