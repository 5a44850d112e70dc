"""Faults that would slip between the checks, and a sound game that would be blamed."""

import pytest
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


def test_a_wait_that_ends_on_either_side_of_the_display_s_start_drops_no_sprite(program, tmp_path):
    main = """
    .export _main, frame_wait, count
    .bss
    count:  .res 1
    .code
    _main:  lda #$1B
            sta $D011
            lda #1
            sta $D015
            lda #150
            sta $D001
    loop:   lda count
            and #1
            tax
            lda lines,x
            jsr frame_wait
            inc count
            lda count
            sta $D000
    :       bit $D011
            bpl :-
    :       bit $D011
            bmi :-
            jmp loop
    lines:  .byte 40, 60
    frame_wait:
    :       cmp $D012
            bne :-
            rts
    """
    text = "checks: [{type: sprites, count: 1, x: count + 1, y: 150}]"
    assert checked(program(main), tmp_path, text, autopilot=["wait:40"]).failures == []
