"""When the VIC-II next needs the CPU's attention, and for how long it takes the bus."""

import numpy as np

from ..jit import compiled, inlined, lowest_bit, out_of_line
from ..state import NEVER, Machine
from .irq import compare_line
from .names import (
    BACKGROUND_HIT_IRQ,
    BADLINE_REQUEST_CYCLE,
    CONTROL1,
    DEN,
    FIRST_DMA_LINE,
    IRQ_MASK,
    LAST_DMA_LINE,
    LAST_MATRIX_CYCLE,
    PEN_IRQ,
    RASTER_IRQ,
    SPRITE_ENABLE,
    SPRITE_HIT_IRQ,
)

# For each set of fetching sprites, the cycles that the CPU loses, counted from the sprite check.
SPRITE_STALLS = np.bitwise_or.reduce(
    [(np.arange(256) >> number & 1) * 0b11111 << 2 * number for number in range(8)]
)


@inlined
def clock_at(m: Machine, lines_ahead: int, cycle: int) -> int:
    return m.vic.line_clock + lines_ahead * m.timing.line_cycles + cycle - 1


@inlined
def lines_until(m: Machine, line: int) -> int:
    ahead = line - m.vic.line
    return ahead if ahead > 0 else ahead + m.timing.lines


@inlined
def cycles_since_sprite_check(m: Machine) -> int:
    since = m.vic.cycle - m.timing.sprite_check_cycle
    return since if since >= 0 else since + m.timing.line_cycles


@inlined
def sprite_stalls_ahead(m: Machine) -> int:
    """Bit n is set if sprites have the bus n cycles from now, up to the next sprite check."""
    stalls: int = SPRITE_STALLS[m.vic.sprite_dma & 0xFF] >> min(cycles_since_sprite_check(m), 63)
    return stalls


@inlined
def badline_stall(m: Machine) -> int:
    vic = m.vic
    stalling = vic.badline and BADLINE_REQUEST_CYCLE <= vic.cycle <= LAST_MATRIX_CYCLE
    return LAST_MATRIX_CYCLE + 1 - vic.cycle if stalling else 0


@inlined
def sprite_stall(m: Machine) -> int:
    length: int = lowest_bit(~sprite_stalls_ahead(m))
    return length


@inlined
def next_badline(m: Machine) -> int:
    vic = m.vic
    if vic.badline and vic.cycle < LAST_MATRIX_CYCLE:
        return clock_at(m, 0, max(vic.cycle + 1, BADLINE_REQUEST_CYCLE))
    control = vic.registers[CONTROL1]
    line = vic.line + 1 + ((control - vic.line - 1) & 7)
    if not (vic.badlines_enabled and line <= LAST_DMA_LINE):
        if not control & DEN:
            return NEVER
        line = FIRST_DMA_LINE
    return clock_at(m, lines_until(m, line), BADLINE_REQUEST_CYCLE)


@compiled
def next_sprite_start(m: Machine) -> int:
    vic, check = m.vic, m.timing.sprite_check_cycle
    soonest = NEVER
    for number in range(8):
        if vic.registers[SPRITE_ENABLE] >> number & 1:
            y = vic.registers[2 * number + 1] & 0xFF
            for line in range(y, m.timing.lines, 256):
                if line == vic.line and vic.cycle <= check:
                    return clock_at(m, 0, max(check, vic.cycle + 1))
                soonest = min(soonest, clock_at(m, lines_until(m, line), check))
    return soonest


@inlined
def next_sprite_stall(m: Machine, now: int) -> int:
    later = sprite_stalls_ahead(m) >> 1
    if later:
        next_in_round: int = now + 1 + lowest_bit(later)
        return next_in_round
    next_check = now + m.timing.line_cycles - cycles_since_sprite_check(m)
    first_of_round: int = next_check + 2 * lowest_bit(m.vic.sprite_dma)
    return first_of_round


@inlined
def next_interrupt(m: Machine, now: int) -> int:
    vic = m.vic
    awaited = vic.registers[IRQ_MASK] & ~vic.irq_flags
    colliding = vic.sprite_dma | vic.sprite_armed | vic.sprite_running
    if awaited & (SPRITE_HIT_IRQ | BACKGROUND_HIT_IRQ) and colliding:
        return now + 1
    soonest = NEVER
    if awaited & RASTER_IRQ and compare_line(vic) < m.timing.lines:
        soonest = clock_at(m, lines_until(m, compare_line(vic)), 1)
    if awaited & PEN_IRQ and vic.pen_low:
        soonest = min(soonest, clock_at(m, lines_until(m, 0), 1))
    return soonest


@out_of_line
def schedule_vic(m: Machine) -> None:
    """Waking too early only costs time, so each estimate may be early but never late."""
    vic = m.vic
    now = clock_at(m, 0, vic.cycle)
    if vic.unsettled:
        vic.wake = now + 1
        return
    if vic.next_sprite_start <= now:
        vic.next_sprite_start = next_sprite_start(m)
    wake = min(next_badline(m), vic.next_sprite_start, next_interrupt(m, now))
    if vic.sprite_dma:
        wake = min(wake, next_sprite_stall(m, now))
    vic.wake = wake
