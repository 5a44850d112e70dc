import numpy as np
import pytest
from support.techniques import load

NAME = "colour_ram_scroll"
PAGE, TABLE = 0xC400, 0xC880
MOVES = {"left": (-1, 1), "right": (1, 1), "up": (-1, 0), "down": (1, 0)}
PROGRAM = """#include "c64.h"
#include "colour_ram_scroll.h"
#include "frame_sync_loop.h"
void ticked(void) {}
void main(void)
{
    frame_init();
    VIC_CONTROL1 = CONTROL1_TEXT;
    VIC_MEMORY = 0x10;
    colour_of_code = (const unsigned char *)0xC880;
    colour_page = 0xC4;
    for (;;) {
        frame_wait();
        ticked();
        colours_%s();
    }
}
"""


def scroll_and_compare(direction, first_row, rows, edits=None):
    """On NTSC, where the beam is back soonest, each row must be fetched with its own colours."""
    step, axis = MOVES[direction]
    options = {NAME: {"first_row": first_row, "vertical": axis == 0}}
    c64 = load(
        f"{NAME}*{rows}", "frame_sync_loop",
        options=options, c=PROGRAM % direction, edits=edits, model="ntsc",
    )  # fmt: skip
    noise = np.random.default_rng(7)
    table = c64.ram[TABLE : TABLE + 256]
    table[:] = noise.integers(1, 16, 256)
    screen = c64.ram[PAGE : PAGE + 1000].reshape(25, 40)
    screen[:] = noise.integers(0, 256, screen.shape)
    window = slice(first_row, first_row + rows)
    c64.run_until("ticked")
    c64.colour_ram[:] = 0
    c64.call("colours_fill")
    for _ in range(3):
        screen[window] = np.roll(screen[window], step, axis)
        edge = screen[window].swapaxes(0, axis)[0 if step > 0 else -1]
        edge[:] = noise.integers(0, 256, edge.shape)
        expected = np.zeros_like(screen)
        expected[window] = table[screen[window]]
        c64.run(cycles=100)
        c64.run_until("ticked")
        assert (c64.colour_ram[:1000].reshape(25, 40) & 15 == expected).all()
    c64.run(frames=1)
    lines = c64.screen.lines
    assert (lines[lines["badline"] != 0]["colours"] & 15 == expected).all()


@pytest.mark.parametrize("direction", MOVES)
@pytest.mark.parametrize(("first_row", "rows"), [(0, 25), (3, 8)])
def test_colours_stay_with_their_characters_ahead_of_the_beam(direction, first_row, rows):
    scroll_and_compare(direction, first_row, rows)


def test_a_shift_that_the_beam_overtakes_is_noticed():
    with pytest.raises(AssertionError):
        scroll_and_compare("left", 0, 25, {f"{NAME}.s": ("BAND = 6 ", "BAND = 18")})
