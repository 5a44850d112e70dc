"""A CIA's interval timer. Its control signals take a few cycles to pass down a pipeline.

The stages are those of Lorenz's "A Software Model of the CIA6526"; his test programs time them.
"""

from ..jit import compiled
from ..state import NEVER, Timer

# Control register bits.
START, DRIVES_PORT, TOGGLES, ONE_SHOT, FORCE_LOAD = 1, 2, 4, 8, 16
# Pipeline stages; each cycle moves a signal one bit up.
COUNT0, COUNT1, COUNT2, COUNT3, LOAD0, LOAD1, STOPS = (1 << bit for bit in range(7))
COUNTING = COUNT0 | COUNT1 | COUNT2 | COUNT3
MOVING = COUNT0 | COUNT1 | COUNT2 | LOAD0


@compiled
def tick_timer(timer: Timer, clock: int) -> bool:
    """Runs one cycle and says whether the timer underflowed."""
    pipeline = timer.pipeline
    if pipeline & COUNT3:
        timer.counter = (timer.counter - 1) & 0xFFFF
    underflow = timer.counter == 0 and pipeline & COUNT2 != 0
    if underflow:
        timer.underflow_at = clock
        timer.toggle ^= 1
        pipeline |= LOAD1
        if (pipeline | timer.feed) & STOPS:  # one-shot mode ends a cycle late (Lorenz's flipos)
            timer.control &= ~START
            timer.feed &= ~COUNT0
            pipeline &= ~COUNTING
    if pipeline & LOAD1:
        timer.counter = timer.latch
        timer.loaded_at = clock
        pipeline &= ~COUNT2  # a load takes the place of a count (Lorenz's cia1tb123)
    timer.pipeline = (pipeline & MOVING) << 1 | timer.feed
    return underflow


@compiled
def quiet_cycles(timer: Timer) -> int:
    """For how many cycles the timer will do nothing but count, if that."""
    if timer.feed & COUNT0:
        return max(timer.counter - 1, 0) if timer.pipeline == timer.feed | COUNTING else 0
    return NEVER if timer.pipeline == timer.feed else 0


@compiled
def skip_cycles(timer: Timer, cycles: int) -> None:
    if timer.feed & COUNT0:
        timer.counter -= cycles


@compiled
def skip_periods(timer: Timer, clock: int, most: int) -> int:
    """Runs a continuous timer for whole periods within `most` cycles, and gives their length."""
    if timer.feed != COUNT0 or timer.pipeline != COUNTING or not 1 < timer.counter <= timer.latch:
        return 0
    period = timer.latch + 1
    if most < period:
        return 0
    periods = most // period
    timer.underflow_at = timer.loaded_at = clock + timer.counter + (periods - 1) * period
    timer.toggle ^= periods & 1
    return periods * period


@compiled
def write_control(timer: Timer, value: int, counts_cycles: bool) -> None:
    if value & START and not timer.control & START:
        timer.toggle = 1  # Lorenz's cia1pb6
    if not value & START and not timer.pipeline & COUNT0:
        timer.pipeline &= ~COUNT2  # a cascaded count from this very cycle is dropped (`cascade`)
    timer.feed = STOPS if value & ONE_SHOT else 0
    if value & START and counts_cycles:
        timer.feed |= COUNT0
        timer.pipeline |= COUNT0 | COUNT1
    else:
        timer.pipeline &= ~(COUNT0 | COUNT1)
    if value & FORCE_LOAD:
        timer.pipeline |= LOAD0
    timer.control = value & ~FORCE_LOAD


@compiled
def write_latch(timer: Timer, high: int, value: int, clock: int) -> None:
    timer.latch = timer.latch & 0x00FF | value << 8 if high else timer.latch & 0xFF00 | value
    if timer.loaded_at == clock:  # a load in this cycle takes the new value (CIA/reload0)
        timer.counter = timer.latch
    if high and not timer.control & START:  # Lorenz's loadth
        timer.pipeline |= LOAD0


@compiled
def with_timer_output(timer: Timer, pins: int, pin: int, clock: int) -> int:
    """Port B, with bit 6 or 7 replaced where the timer drives it."""
    if not timer.control & DRIVES_PORT:
        return pins
    high = timer.toggle != 0 if timer.control & TOGGLES else timer.underflow_at == clock
    return pins | pin if high else pins & ~pin
