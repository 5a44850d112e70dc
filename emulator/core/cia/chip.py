"""A whole CIA. It skips the cycles in which it only counts, and steps through the rest."""

from ..jit import compiled, out_of_line
from ..state import NEVER, Cia, Machine, Timer
from . import interrupt, serial, time_of_day, timer
from .interrupt import ALARM, SERIAL, TIMER_A, TIMER_B
from .ports import pins_changed, read_pins
from .timer import COUNT1, START

TIMER_A_LOW, TIMER_B_LOW, TENTHS, SERIAL_DATA, FLAGS, CONTROL_A = 4, 6, 8, 12, 13, 14
COUNTS_CNT, SENDS, MAINS_50_HZ = 0x20, 0x40, 0x80  # control register A
INPUT_B, COUNTS_TIMER_A, SETS_ALARM = 0x60, 0x40, 0x80  # control register B


@compiled
def tick(m: Machine, cia: Cia) -> None:
    cia.clock += 1
    raised = cia.alarmed
    cia.alarmed = 0
    underflow = timer.tick_timer(cia.a, cia.clock)
    if underflow:
        raised |= TIMER_A
        control = cia.b.control
        gated = control & COUNTS_CNT and not cia.serial.cnt
        if control & START and control & COUNTS_TIMER_A and not gated:
            cia.b.pipeline |= COUNT1
    if timer.tick_timer(cia.b, cia.clock):
        raised |= TIMER_B
    if serial.tick_serial(cia.serial, underflow and cia.a.control & SENDS != 0):
        raised |= SERIAL
    due = cia.clock >= cia.tod.next_pulse
    if due and time_of_day.pulse(cia.tod, m.timing, cia.a.control & MAINS_50_HZ):
        raised |= ALARM
    interrupt.tick_interrupt(m, cia, raised)


@compiled
def quiet_but_for_timers(cia: Cia) -> int:
    if cia.icr.pulls_at != NEVER or cia.serial.pipeline or cia.alarmed:
        return 0
    return cia.tod.next_pulse - cia.clock - 1


@compiled
def quiet_cycles(cia: Cia) -> int:
    return min(timer.quiet_cycles(cia.a), timer.quiet_cycles(cia.b), quiet_but_for_timers(cia))


@compiled
def skip_underflows(cia: Cia, own: Timer, other: Timer, source: int, clock: int) -> None:
    """Those that only set a flag, as when a timer counts the cycles of each raster line."""
    most = min(timer.quiet_cycles(other), quiet_but_for_timers(cia), clock - cia.clock)
    skipped = 0 if cia.icr.mask & source else timer.skip_periods(own, cia.clock, most)
    if skipped:
        timer.skip_cycles(other, skipped)
        cia.clock += skipped
        cia.icr.flags |= source
        cia.icr.lost &= ~source


@out_of_line
def catch_up_cia(m: Machine, cia: Cia, clock: int) -> None:
    while cia.clock < clock:
        if not (cia.a.control & SENDS or cia.b.control & COUNTS_TIMER_A):
            skip_underflows(cia, cia.a, cia.b, TIMER_A, clock)
        skip_underflows(cia, cia.b, cia.a, TIMER_B, clock)
        quiet = min(quiet_cycles(cia), clock - cia.clock)
        if quiet > 0:
            timer.skip_cycles(cia.a, quiet)
            timer.skip_cycles(cia.b, quiet)
            cia.clock += quiet
        elif cia.clock < clock:
            tick(m, cia)
    schedule(cia)


@compiled
def schedule(cia: Cia) -> None:
    """The CPU only needs to hear from a CIA that could start an interrupt."""
    may_interrupt = (cia.icr.mask or cia.icr.pulls_at != NEVER) and not cia.icr.pulling
    cia.wake = cia.clock + quiet_cycles(cia) + 1 if may_interrupt else NEVER


@compiled
def peek_cia(m: Machine, cia: Cia, register: int) -> int:
    catch_up_cia(m, cia, m.clock)
    if register < 2:
        return read_pins(m, cia, register)
    if register < TIMER_A_LOW:
        direction: int = cia.ports[register]
        return direction
    if register < TENTHS:
        counter = cia.a.counter if register < TIMER_B_LOW else cia.b.counter
        return counter >> (register & 1) * 8 & 0xFF
    if register < SERIAL_DATA:
        return time_of_day.peek_time(cia.tod, register - TENTHS)
    if register == SERIAL_DATA:
        return cia.serial.data
    if register == FLAGS:
        return interrupt.peek_flags(cia)
    return cia.a.control if register == CONTROL_A else cia.b.control


@compiled
def after_cia_read(m: Machine, cia: Cia, register: int) -> None:
    if register == FLAGS:
        interrupt.acknowledge(m, cia)
        schedule(cia)
    elif TENTHS <= register < SERIAL_DATA:
        time_of_day.latch_time(cia.tod, register - TENTHS)


@out_of_line
def write_cia(m: Machine, cia: Cia, register: int, value: int) -> None:
    catch_up_cia(m, cia, m.clock)
    if register < TIMER_A_LOW:
        cia.ports[register & 3] = value
        pins_changed(m, cia, register >= 2)
    elif register < TENTHS:
        timer.write_latch(cia.a if register < TIMER_B_LOW else cia.b, register & 1, value, m.clock)
    elif register < SERIAL_DATA:
        if time_of_day.write_time(cia.tod, register - TENTHS, value, cia.b.control & SETS_ALARM):
            cia.alarmed = ALARM
    elif register == SERIAL_DATA:
        serial.write_data(cia.serial, value, cia.a.control & SENDS)
    elif register == FLAGS:
        interrupt.write_mask(m, cia, value)
    elif register == CONTROL_A:
        if (value ^ cia.a.control) & SENDS:
            serial.change_direction(cia.serial, value & SENDS, m.timing.new_chips)
        timer.write_control(cia.a, value, not value & COUNTS_CNT)
    else:
        timer.write_control(cia.b, value, not value & INPUT_B)
    schedule(cia)
