import pytest
from support.techniques import load

GAME = """
    #include "c64.h"
    #include "frame_sync_loop.h"
    unsigned char overrun, announce;
    void main(void) {
        frame_init();
        for (;;) {
            frame_wait();
            if (announce)
                frame_cut();
            for (; overrun; --overrun) {
                while (VIC_RASTER != 100) {}
                while (VIC_RASTER != 253) {}
            }
        }
    }"""


def started(model="pal", edits=None, **options):
    c64 = load(
        "frame_sync_loop", options={"frame_sync_loop": options}, c=GAME, model=model, edits=edits
    )
    c64.run_until("frame_resume")
    return c64


def frames_of_steps(c64, steps):
    frames = []
    for _ in range(steps):
        c64.run(cycles=100)
        c64.run_until("frame_resume")
        assert 251 <= c64.line <= 254
        frames.append(c64.frame)
    return [frame - frames[0] for frame in frames]


@pytest.mark.parametrize(("model", "same_speed"), [("pal", False), ("ntsc", False), ("pal", True)])
def test_one_step_a_frame(model, same_speed):
    c64 = started(model, same_speed=same_speed)
    assert frames_of_steps(c64, 30) == list(range(30))
    assert (c64.memory["frame_count"], c64.memory["frame_late"]) == (31, 0)


def steps_a_second(c64):
    return 100 / (frames_of_steps(c64, 101)[-1] * c64.model.frame_cycles / c64.model.clock_hz)


def test_same_speed_gives_ntsc_the_pace_of_pal():
    c64 = started("ntsc", same_speed=True)
    assert steps_a_second(c64) == pytest.approx(985_248 / 19_656, rel=0.006)
    assert c64.memory["frame_late"] == 0


def test_the_pace_test_notices_a_wrong_rest():
    fault = {"frame_sync_loop.s": ("STEPS_TO_A_REST = 5", "STEPS_TO_A_REST = 4")}
    assert steps_a_second(started("ntsc", fault, same_speed=True)) < 49


@pytest.mark.parametrize(("announce", "late"), [(0, [3, 203, 255]), (1, [0, 0, 0])])
def test_missed_ticks_are_late_unless_announced(announce, late):
    c64 = started()
    c64.memory["announce"] = announce
    found = []
    for overrun in (3, 200, 200):
        c64.memory["overrun"] = overrun
        frames_of_steps(c64, 2)
        found.append(c64.memory["frame_late"])
    assert found == late
