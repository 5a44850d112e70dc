"""The panel's figures, and a verdict that needs every one of them."""

import pytest
from support.techniques import load

SCENE = """
#include "c64.h"
#include "frame_sync_loop.h"
#include "scene_verdict.h"
unsigned char page[1000];
unsigned int found[3];
static const Figure figures[VERDICT_FIGURES] = {
    {"SUM", found, 0xA09F, FIGURE_HEX},
    {"HITS", found + 1, 9999, FIGURE_DECIMAL},
    {"MISSES", found + 2, 0, FIGURE_DECIMAL},
};
void main(void)
{
    unsigned char frame;
    frame_init();
    for (;;) {
        verdict_begin(page, figures);
        for (frame = 0; frame < 20; ++frame) {
            frame_wait();
            verdict_step();
        }
        verdict_give();
    }
}
"""
EXPECTED = [0xA09F, 9999, 0]


def finding(values):
    c64 = load("scene_verdict*3", c=SCENE)
    for offset, byte in enumerate(b"".join(value.to_bytes(2, "little") for value in values)):
        c64.memory[f"found+{offset}"] = byte
    return c64


def row(c64, number):
    start = c64.symbols["page"] + 40 * number
    return bytes(code + 64 * (code < 32) for code in c64.ram[start : start + 40]).decode().strip()


def verdict(c64):
    return row(c64, 22)[:4], c64.memory["$d020"] & 15, c64.memory["$02ff"]


def test_it_shows_the_figures_then_passes_and_starts_again_on_fire():
    c64 = finding(EXPECTED)
    c64.run(frames=15)
    assert row(c64, 20) == "SUM      A09F/A09F  HITS     9999/9999"
    assert row(c64, 21) == "MISSES   0000/0000"
    assert verdict(c64) == ("FOUN", 0, 0)
    c64.run(frames=30)
    assert verdict(c64) == ("PASS", 5, 1)
    c64.joystick2.hold("fire")
    c64.run(frames=8)
    assert verdict(c64) == ("FOUN", 0, 0)


@pytest.mark.parametrize("wrong", range(3))
def test_one_wrong_figure_fails_and_alone_is_red(wrong):
    c64 = finding([value ^ 256 * (index == wrong) for index, value in enumerate(EXPECTED)])
    c64.run(frames=45)
    assert verdict(c64) == ("FAIL", 2, 2)
    red = [c64.colour_ram[cell] == 10 for cell in (20 * 40 + 10, 20 * 40 + 30, 21 * 40 + 10)]
    assert red == [index == wrong for index in range(3)]
