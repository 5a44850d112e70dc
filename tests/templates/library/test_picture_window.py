import numpy as np
import pytest
from c64forge.tasks.assets.story.pictures import packed_picture
from support.techniques import load

PACKED = 0x4000
LEFT, TOP = 32, 35  # of the screen, in PAL's picture
SHOW = f"""
#include "c64.h"
#include "frame_sync_loop.h"
#include "picture_window.h"
#include "time_slices.h"
void game_next_frame(void) {{ frame_wait(); }}
void shown(void) {{ for (;;) frame_wait(); }}
void main(void) {{
    frame_init();
    picture_init((uint8_t *)0xE000, (uint8_t *)0xC000, (uint8_t *)0xC800);
    VIC_CONTROL1 = CONTROL1_TEXT;
    picture_show((uint8_t *){PACKED});
    shown();
}}
"""


def picture(kind):
    """Noise gives the longest literals, and black the longest fills."""
    chance = np.random.default_rng(1)
    inks = np.insert(chance.integers(1, 16, (10, 40, 3)), 0, 0, axis=2)
    pens = chance.integers(0, 4, (80, 160))
    rows, columns = np.mgrid[:80, :160]
    pixels = inks[rows // 8, columns // 4, pens]
    if kind == "bands":
        pixels = np.where(chance.random((80, 160)) < 0.01, 0, rows // 8 + columns // 100)
    return (pixels * (kind != "black")).repeat(2, axis=1).astype(np.uint8)


@pytest.mark.parametrize("kind", ["noise", "bands", "black"])
def test_the_screen_shows_every_pixel_and_no_frame_is_late(kind):
    c64, wanted = load("picture_window", c=SHOW), picture(kind)
    packed = packed_picture(wanted, 10)
    c64.ram[PACKED : PACKED + len(packed)] = list(packed)
    c64.run_until("shown")
    c64.draw = True
    c64.run(frames=3)
    screen = c64.screen.array()[TOP : TOP + 88, LEFT : LEFT + 320]
    assert (screen[:80] == wanted).all() and not screen[80:].any()
    assert c64.memory["frame_late"] == 0
