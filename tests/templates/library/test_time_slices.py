import pytest
from support.techniques import load

WORK = """
#include "c64.h"
#include "frame_sync_loop.h"
#include "time_slices.h"
void game_next_frame(void) { frame_wait(); }
void step(void) { uint8_t i; for (i = 0; i < 100; ++i) VIC_BORDER = i; }
void main(void) { frame_init(); for (frame_wait();; slice_check()) step(); }
"""


def starts(**keys):
    c64, lines = load("time_slices", c=WORK, **keys), []
    c64.hook("step", lambda c64: lines.append(c64.line))
    c64.run(frames=20)
    return lines, c64.memory["frame_late"]


@pytest.mark.parametrize("model", ["pal", "ntsc-old"])
def test_steps_fill_the_frame_up_to_the_line_and_none_is_late(model):
    lines, late = starts(model=model)
    assert 60 < max(line for line in lines if line < 251) <= 120
    assert len(lines) > 40 and late == 0


def test_work_that_never_stops_is_noticed():
    assert starts(edits={"time_slices.c": ("game_next_frame();", ";")})[1]
