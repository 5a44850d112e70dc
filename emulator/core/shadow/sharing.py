"""Memory that both an interrupt and the main program use."""

from ..jit import inlined, out_of_line
from ..state import Machine
from ..vic.names import IRQ_MASK
from .calls import role_of, site_of
from .reports import numbered, report
from .state import CLOBBERED, COMPILED, SCRATCH, SHARED, WIDE, Fault, Half, Shadow
from .view import byte_at, word_at

# The most between the two halves of one read. A badline with sprites may come between them.
HALVES_BYTES, HALVES_CYCLES = 16, 128
VIC_SOURCES = 0x0F
STORE_MASK, STORE, ABSOLUTE = 0xF4, 0x84, 0x08  # the opcodes of STA, STX and STY with no index


@out_of_line
def three_around(m: Machine, address: int) -> int:
    below, above = m.memory[(address - 1) & 0xFFFF], m.memory[(address + 1) & 0xFFFF]
    around: int = below | m.memory[address & 0xFFFF] << 8 | above << 16
    return around


@out_of_line
def write_in_interrupt(m: Machine, s: Shadow, address: int) -> None:
    if s.rules[address] & SCRATCH:
        address &= 0xFF
        if not s.scratch_before[address]:
            s.scratch_before[address] = 0x100 | m.memory[address]
            s.scratch_written[s.scratch_count & 0xFF] = address
            s.scratch_count += 1
        if not s.rules[address] & CLOBBERED:
            report(m, s, Fault.SCRATCH_WRITTEN.value, address, address, 1)
        return
    for near in range(address - 1, address + 2):
        if s.rules[near & 0xFFFF] & WIDE:
            s.rules[near & 0xFFFF] |= SHARED
    half = s.half
    if half.pc and abs(address - half.address) <= 1 and not half.writer:
        half.writer, half.before = site_of(s), three_around(m, half.address)


@out_of_line
def note_saves(m: Machine, s: Shadow, pc: int) -> None:
    """The stores that open a handler put the interrupted program's registers away."""
    while byte_at(m, pc) & STORE_MASK == STORE and byte_at(m, pc) & 3 != 3:
        is_long = byte_at(m, pc) & ABSOLUTE != 0
        address = word_at(m, pc + 1) if is_long else byte_at(m, pc + 1)
        if not s.rules[address] & SCRATCH:
            s.rules[address] |= CLOBBERED
        pc += 3 if is_long else 2


@inlined
def settle_scratch(m: Machine, s: Shadow) -> None:
    """As the outermost interrupt ends. Where it will land another time is a matter of luck."""
    for number in range(s.scratch_count):
        address = s.scratch_written[number & 0xFF]
        if s.scratch_before[address] & 0xFF != m.memory[address]:
            s.rules[address] |= CLOBBERED
        s.scratch_before[address] = 0
    s.scratch_count = 0


@inlined
def is_torn(m: Machine, half: Half, address: int) -> bool:
    """A loop that reads until it agrees with itself, or a count down from below 256, is safe."""
    shift = 0 if address < half.address else 8
    before, after = half.before >> shift & 0xFFFF, three_around(m, half.address) >> shift & 0xFFFF
    if half.is_repeat:
        return (before ^ after) & 0xFF != 0 and (before ^ after) >> 8 != 0
    return before != after and not after < before < 0x100


@inlined
def may_be_interrupted(m: Machine) -> bool:
    """The KERNAL's bus calls clear the I flag, so their callers turn the sources off instead."""
    sources = m.vic.registers[IRQ_MASK] & VIC_SOURCES | m.cia1.icr.mask
    return not m.cpu.masked and sources != 0


@out_of_line
def read_shared(m: Machine, s: Shadow, address: int) -> None:
    if s.stack.level:
        return
    if s.rules[address] & CLOBBERED:
        if not may_be_interrupted(m):
            return
        if not s.rules[address] & SCRATCH:
            report(m, s, Fault.SAVE_NEEDED.value, address, address, 0)
        elif role_of(s, site_of(s)) & COMPILED:
            report(m, s, Fault.SCRATCH_NEEDED.value, address, address, 0)
        return
    half, now = s.half, s.clock - s.interrupt_cycles
    is_soon, distance = now - half.clock <= HALVES_CYCLES, abs(address - half.address)
    if is_soon and distance == 1 and half.pc and 0 < s.pc - half.pc <= HALVES_BYTES:
        if half.writer and is_torn(m, half, address):
            half.torn = report(m, s, Fault.TORN.value, min(address, half.address), half.writer, 0)
        half.pc = 0
        return
    half.is_repeat = is_soon and distance <= 1
    if half.torn and half.is_repeat:
        numbered(s, half.torn).count -= 1
    half.address, half.pc, half.clock, half.writer, half.torn = address, s.pc, now, 0, 0
