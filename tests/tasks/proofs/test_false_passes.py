"""Faults that would slip between the checks, and a sound game that would be blamed."""

import pytest
from c64forge.tasks.runtime.parallel import each
from c64forge.tasks.runtime.playthrough import Playthrough, Subject
from support.proofs import checked, only_finding

HIDER = """
#include "c64.h"
#include "frame_sync_loop.h"
unsigned char steps, blank, cut_mask = 255;
void main(void)
{
    frame_init();
    for (;;) {
        VIC_CONTROL1 = blank ? 0x0B : 0x1B;
        frame_wait();
        if (!(++steps & cut_mask))
            frame_cut();
    }
}
"""
# Its frames end on two raster lines by turns, and show their count as a colour and a sprite's X.
COUNTER = """
.export _main, frame_wait, count
.bss
count:  .res 1
.code
_main:  lda #$1B
        sta $D011
        lda #1
        sta $D015
        lda #100
        sta $D001
loop:   lda count
        and #1
        tax
        lda lines,x
        jsr frame_wait
        inc count
        lda count
        sta $D000
        sta $D021
        jmp loop
lines:  .byte {lines}
frame_wait:
:       bit $D011
        bpl :-
:       bit $D011
        bmi :-
:       cmp $D012
        bne :-
        rts
"""
BOTH = ("pal", "ntsc")
ANY_CHECK = "checks: [{type: value, of: 1}]"


@pytest.fixture(scope="module")
def hider(program):
    return program(HIDER, ["frame_sync_loop"])


@pytest.mark.parametrize(
    ("steps", "passes"),
    [
        (["poke:blank=1", "wait:40", "poke:blank=0"], True),
        (["poke:blank=1", "wait:60", "poke:blank=0"], False),
        (["poke:cut_mask=0", "wait:60", "poke:cut_mask=255"], False),
        (["poke:cut_mask=15", "wait:900"], True),
        (["poke:cut_mask=1", "wait:400"], False),
    ],
)
def test_play_cannot_hide_behind_cuts_or_a_blank_screen(hider, tmp_path, steps, passes):
    def judged(**frames):
        autopilot = ["wait:700", *steps, "wait:5"]
        frames = {"playing": "1", **frames}
        return checked(hider, tmp_path, ANY_CHECK, autopilot=autopilot, frames=frames)

    if passes:
        assert judged().passed
    else:
        assert "nothing judged them" in only_finding(judged()).message
        assert judged(loading="blank or cut_mask < 2").passed


def test_effects_do_not_pass_for_a_tune(program, tmp_path):
    main = """
    #include "assets.h"
    #include "c64.h"
    #include "frame_sync_loop.h"
    #include "sid_play_routine_pattern.h"
    void main(void)
    {
        VIC_CONTROL1 = 0x1B;
        frame_init();
        music_init();
        for (;;) {
            frame_wait();
            if (!(frame_count & 15))
                sfx_play(SFX_SHOT);
            music_update();
        }
    }
    """
    files = {"music.txt": "effect shot\n  play noise C6 to C4 in 6\n  rest 2\n"}
    assets = {"music": {"kind": "music", "file": "music.txt"}}
    build = program(main, ["frame_sync_loop", "sid_play_routine_pattern"], files, assets=assets)
    text = "checks: [{name: tune, type: sound}, {name: shots, type: sound, voices: [3]}]"
    assert [case.name for case in checked(build, tmp_path, text).failures] == ["tune"]


def test_a_wait_that_ends_on_either_side_of_a_frame_s_start_gives_the_same_picture(
    program, tmp_path, monkeypatch
):
    # Line 5 is after the start of a PAL frame, and before that of an NTSC one.
    text = """
    checks:
      - {type: same, cells: [0, 0, 24, 39]}
      - {type: pixel, row: 20, col: 20, colour: 8}
      - {type: sprites, count: 1, x: count + 1, y: 100}
    """
    build = program(COUNTER.format(lines="5, 5"))
    assert checked(build, tmp_path, text, BOTH, autopilot=["wait:40"]).failures == []

    # However many marks lie in frames that have begun, two more runs paint them all.
    plays, play = [], Playthrough.play
    monkeypatch.setattr(Subject, "each", staticmethod(each))  # in threads, which share the list
    monkeypatch.setattr(Playthrough, "play", lambda *a, **k: plays.append(1) or play(*a, **k))
    steps = ["wait:32", *(step for n in range(1, 13) for step in ("wait:1", f"mark:m{n}"))]
    checks = [f"{{type: pixel, mark: m{n}, row: 20, col: 20, colour: {n}}}" for n in range(1, 13)]
    result = checked(build, tmp_path, f"checks: [{', '.join(checks)}]", BOTH, autopilot=steps)
    assert result.failures == []
    assert len(plays) == len(BOTH) + 2

    stuck = [*steps, "limit:5", "until:NEVER"]
    result = checked(build, tmp_path, f"checks: [{', '.join(checks)}]", autopilot=stuck)
    assert "NEVER" in only_finding(result).message


def test_a_wait_that_ends_on_either_side_of_the_display_s_start_drops_no_sprite(program, tmp_path):
    build = program(COUNTER.format(lines="40, 60"))
    text = "checks: [{type: sprites, count: 1, x: count + 1, y: 100}]"
    assert checked(build, tmp_path, text, autopilot=["wait:40"]).failures == []
