"""The meter's readings, against the same program without it, timed from outside."""

import os
import struct
from statistics import median_high

import pytest
from c64forge.emulator.models import ALL_MODELS
from support.techniques import load

from chores import vice

# Work that varies, eight sprites, an interrupt among them and a long one below them.
SCENE = """
#include "c64.h"
#include "frame_sync_loop.h"
#ifdef USES_FRAME_METER
#include "frame_meter.h"
#else
unsigned char *meter_page, meter_held;
#endif
extern unsigned char page[];
void add_slots(void), work(void);
unsigned char steps, extra, amount;
void finished(void) {}
void main(void)
{
    static unsigned char i;
    for (i = 0; i < 16; ++i)
        VIC_SPRITE_XY[i] = 100;
    VIC_SPRITE_ENABLE = 255;
    VIC_CONTROL1 = CONTROL1_TEXT;
    frame_init();
    add_slots();
    for (;;) {
        frame_wait();
        amount = (steps * 7 & 31) + extra + 1;
        work();
        meter_page = page;
        if (steps == 100) {
            meter_held = 1;
            finished();
        }
        ++steps;
    }
}
"""
SLOTS = """
.include "irq_chain_table.inc"
.export _add_slots, _work, _page
.import _amount
.bss
_page:  .res 1000
.segment "PAGECODE"
.align 256
_work:  ldy _amount
:       ldx #70
:       dex
        bne :-
        dey
        bne :--
        rts
_add_slots:
        IRQ_ADD 110, short
        IRQ_ADD 205, long
        rts
short:  IRQ_ENTER
        jmp irq_next
long:   IRQ_ENTER
        ldx #120
:       dex
        bne :-
        jmp irq_next
"""
SAVE = """
#include "file_storage.h"
#include "stable_raster_irq.h"
void finished(void)
{
    frame_cut();
    stable_init();
    storage_save("METER", page, 100);
}
"""
STALL = 43 + 19  # a badline and eight sprites, which fall on one side or the other of a stretch
OVERHEAD = 175
MOST_ERROR = 200  # the overhead pushes the work on, among more badlines and sprites


def machine(technique="frame_meter", **keys):
    c64 = load(technique, c=SCENE, asm=SLOTS, **keys)
    c64.run_until("frame_resume")
    c64.zones.assign(1, c64.symbols["frame_spin"], c64.symbols["frame_spin_end"])
    return c64


def step(c64):
    """The next frame's cost from outside: all but the wait loop."""
    before = c64.cycles - int(c64.zones.cycles[1])
    c64.run(cycles=1)
    c64.run_until("frame_resume")
    return c64.cycles - int(c64.zones.cycles[1]) - before


def figures(c64):
    return [c64.memory.word(f"meter_{name}") for name in ("last", "worst", "typical")]


def compare(model, **keys):
    plain, metered = machine("frame_sync_loop", model=model), machine(model=model, **keys)
    costs, errors = [], []
    for _ in range(100):
        costs.append(step(plain))
        with_meter = step(metered)
        errors.append(figures(metered)[0] - costs[-1])
        assert with_meter - figures(metered)[0] <= OVERHEAD + 2 * STALL
    assert 0 <= min(errors) <= max(errors) <= MOST_ERROR
    assert median_high(errors) <= STALL
    step(metered)
    _, worst, typical = figures(metered)
    assert worst == pytest.approx(max(costs), abs=MOST_ERROR)
    assert typical == pytest.approx(median_high(costs), abs=64 + STALL)


@pytest.mark.parametrize("model", ALL_MODELS)
def test_it_reads_what_each_frame_costs_without_it(model):
    compare(model)


def test_a_meter_that_misses_interrupts_is_noticed():
    with pytest.raises(AssertionError):
        compare("pal", edits={"frame_meter.s": ("sty other_control", "stx debt + 1")})


def test_with_the_display_off_it_is_exact():
    plain, metered = machine("frame_sync_loop"), machine()
    for c64 in plain, metered:
        c64.memory["$d011"] = c64.memory["$d015"] = 0
        step(c64), step(c64)
    exact = [step(plain) == (step(metered) and figures(metered)[0]) for _ in range(64)]
    assert sum(exact) >= 60


def test_typical_follows_the_last_127_frames():
    c64, readings = machine(), []
    for extra in [0] * 60 + [9] * 200:
        c64.memory["extra"], c64.memory["steps"] = extra, len(readings) % 23
        step(c64)
        readings.append(figures(c64)[0])
        if len(readings) % 20 == 0:  # it joins in the next frame's wait
            assert figures(c64)[2] == median_high(readings[-128:-1]) // 128 * 128 + 64


def test_late_frames_are_timed_and_shown_and_a_reset_forgets_them():
    c64 = machine()
    c64.memory["extra"] = 80
    cost = step(c64)
    assert cost > c64.model.frame_cycles
    c64.memory["extra"] = 0
    c64.run(frames=140)
    last, worst, typical = figures(c64)
    assert cost - worst == pytest.approx(OVERHEAD, abs=STALL)
    row = c64.symbols["page"] + 24 * 40 + 1
    shown = bytes(code + 64 * (code < 32) for code in c64.ram[row : row + 38]).decode()
    assert shown == f"NOW {last:05} MAX {worst:05} TYP {typical:05} LATE 001"
    c64.run_until("frame_resume")
    c64.call("meter_reset")
    assert (*figures(c64), c64.memory["frame_late"]) == (0, 0, 0, 0)


@pytest.mark.parametrize("extra", [170, 224])
def test_a_frame_too_long_for_the_timer_reads_65535(extra):
    c64 = machine()
    c64.memory["extra"] = extra
    assert step(c64) > 45_000
    assert figures(c64)[:2] == [65_535] * 2


def test_cut_frames_and_rests_are_not_counted():
    c64 = machine(model="ntsc", options={"frame_sync_loop": {"same_speed": True}})
    c64.memory["extra"], c64.memory["frame_in_cut"] = 100, 1
    step(c64)
    for _ in range(12):
        c64.memory["extra"], c64.memory["steps"] = 10, 0
        step(c64)
        assert 4_000 < figures(c64)[0] <= figures(c64)[1] < 6_000


def test_it_lives_with_a_stable_raster_and_goes_on_after_a_save():
    saving = SCENE.replace("void finished(void) {}", SAVE).replace("meter_held = 1;", "")
    c64 = load("frame_meter", "file_storage", "stable_raster_irq", c=saving, asm=SLOTS)
    c64.mount()
    c64.run_until("finished")
    before = figures(c64)
    c64.run_until("finished")  # 256 frames of the game later
    assert len(c64.drive.disk.file(b"METER").data) >= 100
    assert figures(c64) == pytest.approx(before, abs=MOST_ERROR)
    assert c64.memory["frame_late"] == 0


@pytest.mark.skipif(not os.environ.get("X64SC"), reason="set X64SC to VICE's x64sc")
@pytest.mark.parametrize("model", ALL_MODELS)
def test_x64sc_gives_the_same_readings(model, program, tmp_path):
    build = program(SCENE, ["frame_meter"], {"src/more.s": SLOTS})
    prg, first = tmp_path / "meter.prg", build.symbols["meter_last"]
    prg.write_bytes(build.prg.read_bytes())
    lines = [f"break {build.symbols['finished']:x}", "x", f'bsave "read" 0 {first:x} {first + 5:x}']
    vice.monitored(prg, model, 4_000_000, lines)
    theirs = struct.unpack("<3H", (tmp_path / "read").read_bytes())
    c64 = machine(model=model)
    c64.run_until("finished")
    assert theirs == pytest.approx(figures(c64), abs=STALL)
