"""How a run is watched, drawn or cut up never changes the machine."""

import random

import pytest
from c64forge.emulator import C64
from c64forge.emulator.assembler import assemble
from c64forge.emulator.engine import HARDWARE
from support.hardware_programs import program

CYCLES = 150_000
NAMES = [f"wild-{model}-{seed}" for model in ("pal", "ntsc") for seed in range(200, 206)]
NAMES += ["timers-pal-1", "serial-ntsc-1", "stalls-pal-1", "stretch_crunch-ntsc-1", "fli-pal-1"]
SLOW_TO_START = ["border_lines-pal-20", "bank_fetch-pal-1", "mode_fetch-ntsc-1"]
WAITS_FOR_INTERRUPTS = """
        lda #$ff : sta $d015 : sta $d001 : lda #6 : sta $d01a
        lda #<tick : sta $0314 : lda #>tick : sta $0315
frame:  lda $02
wait:   cmp $02 : beq wait
        inc $d020 : inc $d003 : lda $d01e : jmp frame
tick:   inc $02 : lda $d019 : sta $d019 : jmp $ea31
"""


def machine(name, draw):
    prg = assemble(WAITS_FOR_INTERRUPTS)[0] if name.startswith("waits") else program(name)
    c64 = C64(prg, name.split("-")[1], draw=draw)
    c64.plug_debug_cart()
    return c64


def hardware(c64):
    return c64._engine.save(HARDWARE)


@pytest.mark.parametrize("name", [*NAMES, *SLOW_TO_START, "waits-pal", "waits-ntsc"])
def test_drawing_stopping_and_watching_leave_the_same_state(name):
    cycles = 400_000 if name in SLOW_TO_START else CYCLES
    plain, drawn, cut, watched = (machine(name, draw) for draw in (False, True, True, False))
    plain.run(cycles=cycles)
    drawn.run(cycles=cycles)
    rng = random.Random(name)
    while cut.cycles < cycles:
        cut.run(cycles=min(rng.choice([1, 2, 7, 60, 900]), cycles - cut.cycles))
    watched.watch(0, 0x10000, read=True, write=True, execute=True)
    watched.trace(zones=True, interrupts=True, stalls=True, sid=True)
    watched.run(cycles=cycles)

    assert hardware(plain) == hardware(drawn) == hardware(cut) == hardware(watched)
    assert drawn.screen.pixels() == cut.screen.pixels()


@pytest.mark.parametrize("seed", range(12))
def test_timers_that_nobody_hears_end_as_if_every_underflow_had_been_run(seed):
    """A run that is shorter than a timer's period cannot skip one."""
    rng = random.Random(seed)
    model = rng.choice(["pal", "ntsc"])
    whole, cut = (C64(assemble("sei\nidle: jmp idle")[0], model, draw=False) for _ in range(2))
    for _ in range(4):
        latches = [rng.choice([6, 7, 62, 200]), 0, rng.choice([6, 9, 62, 255]), rng.choice([0, 9])]
        controls = [rng.choice([0, 0x11, 0x17, 0x51]), rng.choice([0, 0x11, 0x17, 0x51])]
        mask, end = rng.choice([0x7F, 0x7F, 0x81, 0x82]), whole.cycles + rng.randrange(2000, 4000)
        for c64 in (whole, cut):
            c64.memory[0xDC04], c64.memory[0xDC0D] = latches, [mask, *controls]
        whole.run(cycles=end - whole.cycles)
        while cut.cycles < end:
            cut.run(cycles=1)
        assert hardware(whole) == hardware(cut)


def test_the_comparison_sees_a_single_collision_bit():
    one, other = machine("wild-pal-200", True), machine("wild-pal-200", True)
    other._engine.state.vic.sprite_hits ^= 1
    assert hardware(one) != hardware(other)


@pytest.mark.parametrize("name", NAMES[::3])
def test_a_restored_snapshot_replays_the_same_run_in_another_machine(name):
    first, second = machine(name, True), machine(name, True)
    first.run(cycles=54_321)
    second.restore(first.snapshot())
    for c64 in (first, second):
        c64.run(cycles=CYCLES)
    assert hardware(first) == hardware(second)
    assert first.screen.pixels() == second.screen.pixels()
