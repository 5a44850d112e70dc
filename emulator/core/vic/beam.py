"""The VIC-II's progress along each raster line.

A span is a run of cycles on one line during which no register changes. Each step below acts if its
cycle lies in the span, so a quiet line costs one pass and a disturbed one is still exact.
"""

from ..jit import compiled, inlined, out_of_line
from ..state import Machine, Vic
from .fetch import fetch_matrix
from .irq import compare_line, raise_irq
from .names import (
    BACKGROUND_HITS,
    BADLINE_REQUEST_CYCLE,
    BEYOND_LINE,
    CONTROL1,
    CONTROL2,
    CSEL,
    DEN,
    FIRST_DMA_LINE,
    FIRST_GRAPHICS_CYCLE,
    LAST_DMA_LINE,
    LAST_GRAPHICS_CYCLE,
    LAST_MATRIX_CYCLE,
    PEN_IRQ,
    PEN_X,
    PEN_Y,
    RASTER_IRQ,
    ROW_END_CYCLE,
    ROW_START_CYCLE,
    RSEL,
    SPRITE_HITS,
    X_ORIGIN,
)
from .output import MID_LINE_CYCLE, begin_row, finish_row, record_line, record_matrix
from .renderer import render
from .sprite_dma import matching_sprites, run_sprite_dma

LAST_LEFT_EDGE_CYCLE = 18


@compiled
def latch_light_pen(m: Machine, cycle: int, x: int) -> None:
    vic = m.vic
    if vic.pen_used:
        return
    vic.pen_used = 1
    if vic.raster != m.timing.lines - 1 or cycle == 1:
        vic.registers[PEN_X] = x
        vic.registers[PEN_Y] = vic.raster
        raise_irq(m, PEN_IRQ, cycle)


@compiled
def light_pen_x(m: Machine, cycle: int) -> int:
    line_cycles = m.timing.line_cycles
    column = (cycle - ROW_START_CYCLE) % line_cycles
    if line_cycles > 64 and column > 48:
        column -= 1  # the 6567 counts one column twice
    return column * 4 + (1 if m.timing.new_chips else 2)


@inlined
def check_bottom_border(vic: Vic) -> None:
    if vic.raster == (251 if vic.registers[CONTROL1] & RSEL else 247):
        vic.next_vertical_border = 1


@inlined
def compare_raster(m: Machine, cycle: int) -> None:
    """All that depends on the raster line and $D011. The chip checks it in every cycle."""
    vic = m.vic
    raster, control = vic.raster, vic.registers[CONTROL1]
    matched = raster == compare_line(vic)
    if matched and not vic.raster_matched:
        raise_irq(m, RASTER_IRQ, cycle)
    vic.raster_matched = matched
    if control & DEN:
        if raster == FIRST_DMA_LINE:
            vic.badlines_enabled = 1
        if raster == (51 if control & RSEL else 55):
            vic.vertical_border = vic.next_vertical_border = 0
    check_bottom_border(vic)
    badline = vic.badlines_enabled != 0 and (raster ^ control) & 7 == 0
    if badline:
        vic.idle = 0
        if not vic.badline:
            vic.badline_from = max(cycle, BADLINE_REQUEST_CYCLE)
    vic.badline = badline


@inlined
def begin_line(m: Machine) -> None:
    vic = m.vic
    if vic.raster == FIRST_DMA_LINE and vic.registers[CONTROL1] & DEN:
        vic.badlines_enabled = 1
    elif vic.raster == LAST_DMA_LINE:
        vic.badlines_enabled = 0
    vic.line_clock += m.timing.line_cycles
    vic.cycle = vic.badline = 0
    if vic.line + 1 == m.timing.lines:
        vic.line = 0
        vic.unsettled = 1
    else:
        vic.line = vic.raster = vic.line + 1
    compare_raster(m, 1)
    vic.vertical_border = vic.next_vertical_border
    border_is_up = vic.border_opens == BEYOND_LINE or vic.border_closes != BEYOND_LINE
    vic.border_opens = BEYOND_LINE if border_is_up else 0
    vic.border_closes = BEYOND_LINE
    begin_row(m)


@compiled
def begin_frame(m: Machine) -> None:
    vic = m.vic
    vic.raster = vic.vc = vic.vc_base = vic.pen_used = 0
    if vic.pen_low:
        latch_light_pen(m, 2, 0xD5 if m.timing.line_cycles > 64 else 0xD1)


@inlined
def move_border(vic: Vic, first: int, last: int) -> None:
    """The border changes only if the beam meets an edge, so moving the edge in time opens it."""
    wide = vic.registers[CONTROL2] & CSEL
    if first <= (17 if wide else 18) <= last:
        check_bottom_border(vic)
        vic.vertical_border = vic.next_vertical_border
        if not vic.vertical_border:
            vic.border_opens = min(vic.border_opens, X_ORIGIN + (24 if wide else 31))
    if first <= (57 if wide else 56) <= last:
        vic.border_closes = min(vic.border_closes, X_ORIGIN + (344 if wide else 335))


@inlined
def end_row(vic: Vic) -> None:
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
    if vic.clearing == SPRITE_HITS:
        vic.sprite_hits = 0
    elif vic.clearing == BACKGROUND_HITS:
        vic.background_hits = 0
    if vic.pen_pending:
        latch_light_pen(m, cycle, light_pen_x(m, cycle))
    vic.clearing = vic.pen_pending = 0
    vic.bank = vic.next_bank
    border_pending = vic.vertical_border != vic.next_vertical_border
    vic.unsettled = (
        vic.raster != vic.line
        or (border_pending and cycle < LAST_LEFT_EDGE_CYCLE)
        or vic.previous_control != vic.registers[CONTROL1]
    )


@inlined
def run_span(m: Machine, first: int, last: int) -> None:
    vic = m.vic
    vic.cycle = last
    vic.fetched_idle = vic.idle
    move_border(vic, first, last)
    blanked = vic.vertical_border
    if vic.unsettled and first > 1:
        if vic.raster != vic.line:
            begin_frame(m)
        compare_raster(m, first)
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
        run_span(m, first, last)
    swap_port_and_ram(m)
