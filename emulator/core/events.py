"""Keeps the chips in step with the CPU. None is ticked: each posts the time it next matters."""

from .cia.chip import catch_up_cia
from .interrupts import may_interrupt
from .jit import inlined, out_of_line
from .port import update_port
from .probe import trace
from .state import Event, Machine
from .vic.beam import catch_up_vic
from .vic.schedule import badline_stall, schedule_vic, sprite_stall


@inlined
def post_next_event(m: Machine) -> None:
    chips = min(m.vic.wake, m.cia1.wake, m.cia2.wake, m.port.fades_at[0], m.port.fades_at[1])
    m.next_event = 0 if may_interrupt(m) else min(chips, m.stop_at)


@inlined
def wait_for_bus(m: Machine) -> None:
    """The 6510 stops at its first read after the VIC-II asks for the bus; writes go through."""
    start = m.clock
    while True:
        length = badline_stall(m)
        if length:
            m.probe.badline_cycles += length
            trace(m, Event.BADLINE_STALL.value, m.clock, length, 0)
        else:
            length = sprite_stall(m)
            if not length:
                break
            m.probe.sprite_cycles += length
            trace(m, Event.SPRITE_STALL.value, m.clock, length, 0)
        m.clock += length
        catch_up_vic(m, m.clock)
    if m.clock != start:
        m.cpu.stall_start, m.cpu.stall_end = start, m.clock


@out_of_line
def run_due_chips(m: Machine, reading: bool) -> None:
    if m.clock >= m.vic.wake:
        catch_up_vic(m, m.clock)
        if reading:
            wait_for_bus(m)
        schedule_vic(m)
    if m.clock >= m.cia1.wake:
        catch_up_cia(m, m.cia1, m.clock)
    if m.clock >= m.cia2.wake:
        catch_up_cia(m, m.cia2, m.clock)
    if m.clock >= min(m.port.fades_at[0], m.port.fades_at[1]):
        update_port(m)
    post_next_event(m)
