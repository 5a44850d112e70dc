"""Every expected figure here is arithmetic on the 6510's and the VIC-II's documented timings."""

import json

import pytest
from c64forge.emulator.assembler import assemble
from c64forge.tasks.cli import main
from support.doit import doit, passes, result

# `burn` takes 2 + 200 * 5 - 1 + 6 cycles, and `blink` 12; calls and the jump take 15 more.
PROGRAM = """
        * = $0801
        .byte $0b, $08, 10, 0, $9e, $32, $30, $36, $31, 0, 0, 0
start:  sei
        lda #SPRITES
        sta $d015
        lda #100
        sta $d001
wait:   lda $d012
        cmp #LINE
        bne wait
work:   jsr burn
        jsr blink
        jmp wait
burn:   ldx #200
burn_:  dex
        bne burn_
        rts
blink:  inc $d020
        rts
"""
BURN = 1007


@pytest.fixture
def profiled(tmp_path):
    def profile(*options, line=252, sprites=0, labels=True, text=PROGRAM):
        prg, symbols = assemble(text.replace("LINE", str(line)).replace("SPRITES", str(sprites)))
        (tmp_path / "a.prg").write_bytes(prg)
        if labels:
            lines = [f"al C:{at:04X} .{name}\n" for name, at in symbols.items() if name[-1] != "_"]
            (tmp_path / "a.lbl").write_text("".join(lines))
        words = [str(tmp_path / "a.prg"), "wait:40", "--out", str(tmp_path), *options]
        assert main(["profile", *words]) == 0
        return json.loads((tmp_path / "results/profile.json").read_text())["models"]

    return profile


@pytest.mark.parametrize("options", [("--wait", "wait"), ()], ids=["named", "guessed"])
def test_a_frame_costs_all_but_its_waiting(profiled, options):
    for entry in profiled(*options).values():
        assert entry["worst"] == entry["typical"] == BURN + 12 + 15
        assert entry["routines"]["burn"]["worst"] == BURN
        assert entry["routines"]["blink"]["typical"] == 12
        assert entry["late"] == 0


def test_theft_is_shown_apart(profiled):
    burn = profiled("--wait", "wait", "--model", "pal", line=101, sprites=1)["pal"]["routines"][
        "burn"
    ]
    assert burn["worst_without_theft"] == BURN
    assert burn["typical_badline"] == 2 * 43  # lines 107 and 115
    assert 17 * 5 <= burn["typical_sprite"] <= 19 * 5


def test_routines_are_found_without_labels(profiled):
    routines = profiled("--model", "pal", labels=False)["pal"]["routines"]
    assert routines["sub_0828"]["worst"] == BURN


def test_late_frames_are_counted_without_a_named_wait(profiled):
    slow = PROGRAM.replace("work:   jsr burn", "work:" + "   jsr burn\n" * 20)
    entry = profiled("--model", "pal", text=slow)["pal"]
    assert entry["late"] == entry["play_frames"] > 15


def test_two_polls_in_a_row_are_one_wait(profiled):
    polls = "wait:   bit $d011\n bmi wait\nhalf_:  bit $d011\n bpl half_\n"
    text = PROGRAM.replace(PROGRAM[PROGRAM.index("wait:") : PROGRAM.index("work:")], polls)
    entry = profiled("--model", "pal", text=text)["pal"]
    assert entry["worst"] == entry["typical"] == BURN + 12 + 15


def test_a_routine_s_callees_count_for_it_and_an_interrupt_does_not(profiled):
    """`outer` calls, and then jumps in place of a last call. A timer interrupts it once a frame."""
    text = PROGRAM.replace("work:   jsr burn\n        jsr blink\n", "work:   jsr outer\n")
    text += "outer:  lda #$19\n sta $dd0e\n jsr burn\n jsr burn\n jmp blink\n"
    text += "nmi:    bit $dd0d\n jsr blink\n rti\n"
    arm = {1: 0x35, 0xDD04: 200, 0xDD05: 0, 0xDD0D: 0x81, 0xFFFA: "<nmi", 0xFFFB: ">nmi"}
    text = text.replace(
        "sei\n", "sei\n" + "".join(f" lda #{v}\n sta {a}\n" for a, v in arm.items())
    )
    routines = profiled("--wait", "wait", "--model", "pal", text=text)["pal"]["routines"]
    nested = {name: entry["typical_with_callees"] for name, entry in routines.items()}
    assert nested["outer"] == 2 + 4 + 2 * (6 + BURN) + 3 + 12
    assert nested["nmi"] == 7 + 4 + 6 + 12 + 6
    assert (nested["burn"], nested["blink"]) == (2 * BURN, 2 * 12)
    assert nested["work"] == 6 + nested["outer"] + 3


def test_a_stage_is_profiled_as_it_is_played(game):
    folder = game()
    passes(folder, "stage", "--runs", "0", "profile", "--stage", "corners")
    staged, profiled = (result(folder, task)["models"]["pal"] for task in ("stage", "profile"))
    assert (profiled["frames"], profiled["worst"]) == (staged["frames"], staged["worst"])
    assert "did you mean corners" in doit(folder, "profile", "--stage", "corner").stdout
