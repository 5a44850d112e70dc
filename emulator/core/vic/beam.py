"""The VIC-II's progress along each raster line.

A span is a run of cycles on one line during which no register changes. Each step below acts if its
cycle lies in the span, so a quiet line costs one pass and a disturbed one is still exact.
"""

from ..jit import compiled, inlined, out_of_line
from ..pages import map_graphics
from ..state import Machine, Vic
from .border import carry_border_over, closes_at_left_edge, move_border
from .fetch import fetch_matrix
from .irq import compare_line, raise_irq
from .names import (
    BACKGROUND_HITS,
    BADLINE_REQUEST_CYCLE,
    CONTROL1,
    DEN,
    FIRST_DMA_LINE,
    FIRST_GRAPHICS_CYCLE,
    LAST_DMA_LINE,
    LAST_GRAPHICS_CYCLE,
    LAST_MATRIX_CYCLE,
    RASTER_IRQ,
    ROW_END_CYCLE,
    ROW_START_CYCLE,
    SPRITE_HITS,
)
from .output import MID_LINE_CYCLE, begin_row, finish_row, record_line, record_matrix
from .pen_latch import rearm_pen, trigger_pen
from .renderer import render
from .sprite_dma import matching_sprites, run_sprite_dma

SHORTEST_LINE = 63  # cycles


@inlined
def sample_den(vic: Vic) -> None:
    """DEN in any cycle of line $30 allows this frame's badlines (Bauer 3.5)."""
    if vic.raster == FIRST_DMA_LINE and vic.registers[CONTROL1] & DEN:
        vic.badlines_enabled = 1


@inlined
def compare_raster(m: Machine, cycle: int) -> None:
    """All that depends on the raster line and $D011. The chip checks it in every cycle."""
    vic = m.vic
    raster, control = vic.raster, vic.registers[CONTROL1]
    matched = raster == compare_line(vic)
    if matched and not vic.raster_matched:  # only a new match counts (VICII/rasterirq)
        raise_irq(m, RASTER_IRQ, cycle)
    vic.raster_matched = matched
    sample_den(vic)
    badline = vic.badlines_enabled != 0 and (raster ^ control) & 7 == 0
    if badline:
        vic.idle = 0
        if not vic.badline:
            vic.badline_from = max(cycle, BADLINE_REQUEST_CYCLE)
    vic.badline = badline


@inlined
def begin_line(m: Machine) -> None:
    """The raster counter steps in cycle 1, but returns to 0 only in cycle 2 (Bauer 3.6.3)."""
    vic = m.vic
    sample_den(vic)  # even if it was set in the very last cycle (VICII/dentest/den01-49-1)
    vic.line_clock += m.timing.line_cycles
    vic.cycle = vic.badline = 0
    vic.line += 1
    if vic.line == m.timing.lines:
        vic.line, vic.unsettled = 0, 1
    else:
        vic.raster = vic.line
    if vic.line > LAST_DMA_LINE:
        vic.badlines_enabled = 0
    compare_raster(m, 1)
    carry_border_over(vic)
    begin_row(m)


@compiled
def begin_frame(m: Machine) -> None:
    vic = m.vic
    vic.raster = vic.vc_base = 0  # Bauer 3.7.2
    rearm_pen(m)


@inlined
def end_row(vic: Vic) -> None:
    """Bauer 3.7.2, rule 5."""
    if vic.rc == 7:
        vic.idle = 1
        vic.vc_base = vic.vc
    if vic.badline or not vic.idle:
        vic.rc = (vic.rc + 1) & 7
        vic.idle = 0


@compiled
def settle(m: Machine, cycle: int) -> None:
    """Ends the cycle after a disturbance, and says whether the next one needs the same care."""
    vic = m.vic
    # A read also wipes out the collisions of the cycle after it (`collision_reads`).
    if vic.clearing == SPRITE_HITS:
        vic.sprite_hits = 0
    elif vic.clearing == BACKGROUND_HITS:
        vic.background_hits = 0
    if vic.pen_pending:
        trigger_pen(m, cycle)
    if vic.bank != vic.selected_bank:
        vic.bank = vic.selected_bank
        map_graphics(m)
    vic.clearing = vic.pen_pending = 0
    vic.unsettled = (
        vic.raster != vic.line
        or vic.previous_control != vic.registers[CONTROL1]
        or closes_at_left_edge(vic)
    )


@inlined
def run_span(m: Machine, first: int, last: int) -> None:
    vic = m.vic
    vic.cycle = last
    vic.fetched_idle = vic.idle  # a new badline's first g-access is idle (VICII/colorfetchbug)
    if vic.unsettled and first > 1:
        if vic.raster != vic.line:
            begin_frame(m)
        compare_raster(m, first)
    blanked = move_border(vic, first, last)
    if first <= ROW_START_CYCLE <= last:
        vic.vc, vic.vmli = vic.vc_base, 0
        if vic.badline:
            vic.rc = 0
    if first <= MID_LINE_CYCLE <= last:
        record_line(m)
    if vic.badline:
        fetch_matrix(m, first, last)
        if first <= LAST_MATRIX_CYCLE <= last:
            record_matrix(m)
    if vic.sprite_dma | vic.sprite_shown | matching_sprites(vic):
        run_sprite_dma(m, first, last)
    render(m, first, last, blanked)
    columns = min(last, LAST_GRAPHICS_CYCLE) - max(first, FIRST_GRAPHICS_CYCLE) + 1
    if columns > 0 and not vic.fetched_idle:
        vic.vc = (vic.vc + columns) & 0x3FF
        vic.vmli += columns
    if first <= ROW_END_CYCLE <= last:
        end_row(vic)
    if vic.unsettled:
        settle(m, last)
    if last == m.timing.line_cycles:
        finish_row(m)


@inlined
def swap_port_and_ram(m: Machine) -> None:
    """At $00 and $01 the VIC-II sees the RAM under the CPU's port (Bauer 4)."""
    for address in range(2):
        hidden = m.port.hidden_ram[address]
        m.port.hidden_ram[address] = m.memory[address]
        m.memory[address] = hidden


@out_of_line
def catch_up_vic(m: Machine, clock: int) -> None:
    """Runs the VIC-II through the given cycle."""
    vic, line_cycles = m.vic, m.timing.line_cycles
    swap_port_and_ram(m)
    while vic.line_clock + vic.cycle <= clock:
        if vic.cycle == line_cycles:
            begin_line(m)
        first = vic.cycle + 1
        last = min(clock - vic.line_clock + 1, line_cycles)
        if vic.unsettled or m.video.written >= 0:
            last = first
        if vic.line_clock + first - 2 > vic.control_written_at:
            vic.previous_control = vic.registers[CONTROL1]
        if first == 1 and last >= SHORTEST_LINE:
            run_span(m, 1, last)  # the usual span, from which the compiler drops most tests
        else:
            run_span(m, first, last)
    swap_port_and_ram(m)
