"""The VIC-II's interrupt latch."""

from ..interrupts import VIC, pull_irq, release_irq
from ..jit import compiled
from ..state import Machine, Vic
from .names import CONTROL1, IRQ_MASK, RASTER


@compiled
def update_irq_line(m: Machine, clock: int) -> None:
    if m.vic.irq_flags & m.vic.registers[IRQ_MASK]:
        pull_irq(m.cpu, VIC, clock)
    else:
        release_irq(m.cpu, VIC, clock)


@compiled
def raise_irq(m: Machine, flag: int, cycle: int) -> None:
    m.vic.irq_flags |= flag
    update_irq_line(m, m.vic.line_clock + cycle - 1)


@compiled
def compare_line(vic: Vic) -> int:
    line: int = (vic.registers[CONTROL1] & 0x80) << 1 | vic.registers[RASTER]
    return line
