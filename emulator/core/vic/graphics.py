"""The graphics sequencer: characters and bitmaps, up to eight pixels at a time.

`Video.cells` holds data | char << 8 | colour << 16 for columns 0 to 39 at indexes 1 to 40. Outside
them the sequencer gets no data but keeps its last char and colour: indexes 0 and 41.
"""

from ..jit import compiled, inlined, out_of_line, store8
from ..state import Machine, Video
from .fetch import display_address, fetch, graphics_address
from .names import (
    BACKGROUND,
    BMM,
    CONTROL1,
    CONTROL2,
    ECM,
    FIRST_GRAPHICS_CYCLE,
    GRAPHICS_START,
    LAST_GRAPHICS_CYCLE,
    MCM,
)
from .planes import blend, byte_mask, eight_of, pair_planes, pixel_at

LEFT_CELL, RIGHT_CELL = 0, 41
MULTICOLOUR_CHAR = 0x08 << 16


@inlined
def matrix_cell(m: Machine, column: int) -> int:
    cell: int = m.vic.chars[column & 63] << 8 | m.vic.colours[column & 63] << 16
    return cell


@out_of_line
def fetch_cells(m: Machine, span_start: int, first: int, last: int, blanked: int) -> None:
    """The g-accesses of cycles first to last. The counters still stand at the span's start."""
    vic, cells = m.vic, m.video.cells
    counted_from = max(span_start, FIRST_GRAPHICS_CYCLE)
    first, last = max(first, counted_from), min(last, LAST_GRAPHICS_CYCLE)
    start, count = first - FIRST_GRAPHICS_CYCLE + 1, last - first + 1
    vc, column = vic.vc + first - counted_from, vic.vmli + first - counted_from
    control = vic.registers[CONTROL1] & 0xFF
    if blanked or vic.fetched_idle or control != vic.previous_control:
        # One value serves: either nothing varies, or the span is a single cycle.
        cell = cells[RIGHT_CELL] + 0
        if not blanked:
            cell = 0 if vic.fetched_idle else matrix_cell(m, column)
            cell |= fetch(m, graphics_address(m, vc, cell >> 8 & 0xFF))
        for index in range(count):
            cells[(start + index) & 63] = cell
        return
    for index in range(count):
        cell = matrix_cell(m, column + index)
        data = fetch(m, display_address(vic, control, vc + index, cell >> 8 & 0xFF))
        cells[(start + index) & 63] = cell | data


@inlined
def cell_at(video: Video, position: int) -> int:
    index = min(max(((position - GRAPHICS_START) >> 3) + 1, LEFT_CELL), RIGHT_CELL)
    cell: int = video.cells[index] & 0xFFFFFF
    return cell


@inlined
def cell_planes(mode: int, pairs_on: int, cell: int, flop: int, held: int) -> tuple[int, int]:
    data = cell & 0xFF
    if not (mode & BMM or cell & MULTICOLOUR_CHAR):
        return data, data
    return pair_planes(data, 8, flop, held) if pairs_on else (data, 0)


@inlined
def cell_colours(video: Video, mode: int, cell: int, high: int, low: int) -> int:
    char, colour = cell >> 8 & 0xFF, cell >> 16
    background = eight_of(video.seen[BACKGROUND])
    if mode == 0:
        return blend(high, eight_of(colour), background)
    if mode == MCM:
        lower = blend(low, eight_of(video.seen[BACKGROUND + 1]), background)
        upper = blend(low, eight_of(colour & 7), eight_of(video.seen[BACKGROUND + 2]))
        return blend(high, upper, lower)
    if mode == BMM:
        return blend(high, eight_of(char >> 4), eight_of(char))
    if mode == BMM | MCM:
        lower = blend(low, eight_of(char >> 4), background)
        return blend(high, blend(low, eight_of(colour), eight_of(char)), lower)
    if mode == ECM:
        return blend(high, eight_of(colour), eight_of(video.seen[BACKGROUND + (char >> 6)]))
    return 0  # the invalid modes are black


@inlined
def put_pixels(video: Video, position: int, mode: int, cell: int, high: int, low: int) -> None:
    """Always writes eight pixels; whatever is drawn next overwrites the excess."""
    foreground = byte_mask(high)
    store8(video.foreground, position, foreground)
    store8(video.row, position, cell_colours(video, mode, cell, foreground, byte_mask(low)))


@inlined
def put_whole_cells(video: Video, position: int, end: int, mode: int) -> None:
    pairs_on = video.pairs_on
    while position < end:
        cell = cell_at(video, position)
        high, low = cell_planes(mode, pairs_on, cell, 1, 0)
        put_pixels(video, position, mode, cell, high, low)
        position += 8


@compiled
def draw_graphics(video: Video, start: int, end: int) -> None:
    mode = video.seen[CONTROL1] & (ECM | BMM) | video.seen[CONTROL2] & MCM
    position = start
    while position < end:
        offset = (position - video.x_scroll) & 7
        if offset == 0:
            last_cell = position + ((end - position - 1) & ~7)
            # Naming the two commonest modes gives each a loop of its own.
            if mode == 0:
                put_whole_cells(video, position, last_cell, 0)
            elif mode == MCM:
                put_whole_cells(video, position, last_cell, MCM)
            else:
                put_whole_cells(video, position, last_cell, mode)
            position = last_cell
            video.cell = cell_at(video, position)
            video.pair_flop = 1
        count = min(8 - offset, end - position)
        cell = video.cell
        high, low = cell_planes(mode, video.pairs_on, cell, video.pair_flop, video.pixel)
        put_pixels(video, position, mode, cell, high, low)
        video.pixel = pixel_at(high, low, 8 - count)
        video.cell = cell & ~0xFF | cell << count & 0xFF
        video.pair_flop ^= count & 1
        position += count
