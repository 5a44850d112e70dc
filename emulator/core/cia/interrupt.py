"""A CIA's interrupt control register, where the two revisions differ."""

from ..interrupts import CIA, pull_irq, pull_nmi, release_irq, release_nmi
from ..jit import compiled
from ..state import Cia, Machine

TIMER_A, TIMER_B, ALARM, SERIAL, REQUEST = 1, 2, 4, 8, 0x80
SOURCES = 0x1F
# Pipeline stages; each cycle moves a signal one bit up, and stage 1 acts.
PULL0, PULL1, REQUEST0, REQUEST1, CLEAR0, CLEAR1 = 1, 2, 4, 8, 16, 32
MOVING = PULL0 | REQUEST0 | CLEAR0


@compiled
def tick_interrupt(m: Machine, cia: Cia, raised: int) -> None:
    """Runs one cycle in which the given sources fired."""
    pipeline = cia.pipeline
    just_read = cia.read_at == cia.clock - 1
    if pipeline & CLEAR1:
        cia.flags &= ~(cia.acknowledged if m.timing.new_chips else REQUEST)
        cia.acknowledged = 0
    cia.flags |= raised
    cia.acknowledged &= ~raised
    if raised & TIMER_B:
        # The 6526 interrupts, but loses the flag of a timer B underflow right after a read.
        cia.lost = TIMER_B if just_read and not m.timing.new_chips else 0
    if raised & cia.mask:
        at_once = m.timing.new_chips and not just_read
        pipeline |= PULL1 | REQUEST1 if at_once else PULL0 | REQUEST0
    if pipeline & REQUEST1:
        cia.flags |= REQUEST
    if pipeline & PULL1 and not cia.interrupting:
        cia.interrupting = 1
        if cia.number == 1:
            pull_irq(m.cpu, CIA, cia.clock)
        else:
            pull_nmi(m.cpu, CIA, cia.clock)
    cia.pipeline = (pipeline & MOVING) << 1


@compiled
def peek_flags(m: Machine, cia: Cia) -> int:
    early = REQUEST if m.timing.new_chips and cia.pipeline & PULL1 and cia.flags & SOURCES else 0
    return cia.flags & ~cia.lost | early


@compiled
def acknowledge(m: Machine, cia: Cia) -> None:
    """A read releases the line at once, but some flags stay readable for another cycle."""
    cia.flags = peek_flags(m, cia)
    cia.lost = 0
    if m.timing.new_chips:
        if cia.flags:
            cia.acknowledged |= cia.flags | REQUEST
        cia.pipeline &= ~REQUEST1
    else:
        cia.flags &= REQUEST
    cia.pipeline = cia.pipeline & ~PULL1 | CLEAR0
    cia.read_at = cia.clock
    cia.interrupting = 0
    if cia.number == 1:
        release_irq(m.cpu, CIA, cia.clock)
    else:
        release_nmi(m.cpu, CIA)


@compiled
def write_mask(m: Machine, cia: Cia, value: int) -> None:
    cia.mask = cia.mask | value & SOURCES if value & 0x80 else cia.mask & ~value
    if cia.flags & cia.mask:
        if cia.interrupting:
            return
        if not m.timing.new_chips:
            cia.pipeline |= PULL0 | REQUEST0
        elif cia.read_at != cia.clock - 1:
            cia.pipeline |= PULL1 | REQUEST1
    elif not m.timing.new_chips and cia.read_at == cia.clock - 2:
        cia.pipeline &= ~(PULL1 | REQUEST1)
