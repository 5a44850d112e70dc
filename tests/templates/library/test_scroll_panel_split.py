import numpy as np
import pytest
from support.techniques import load

GAME = """
    #include "frame_sync_loop.h"
    #include "scroll_panel_split.h"
    unsigned char hold;
    void main(void) {
        frame_init();
        panel_init();
        for (;;) {
            frame_wait();
            while (*(volatile unsigned char *)&hold) {}
        }
    }"""
ROW = 21
PLAYFIELD, PANEL = 0xC000, 0xC400
FONTS = {PLAYFIELD: 0xE000, PANEL: 0xE800}
BACKGROUNDS = {PLAYFIELD: 6, PANEL: 11}
INK = 1
LEFT, RIGHT = 39, 343  # the 38 columns, in the picture


def scene(model, vertical, edits=None, **more):
    options = {"scroll_panel_split": {"row": ROW, "vertical": vertical, **more}}
    c64 = load("scroll_panel_split", options=options, c=GAME, model=model, edits=edits)
    noise = np.random.default_rng(4)
    for page, font in FONTS.items():
        c64.ram[page : page + 1000] = noise.integers(1, 256, 1000)
        c64.ram[font : font + 2048] = noise.integers(0, 256, 2048)
        c64.ram[font : font + 8] = 0
        c64.ram[page + 0x3F8 : page + 0x400] = 0x20  # an empty sprite
    if not vertical:
        c64.ram[PLAYFIELD + 40 * (ROW - 1) : PLAYFIELD + 40 * ROW] = 0
    c64.colour_ram[:] = INK
    for name, page in (("playfield", PLAYFIELD), ("panel", PANEL)):
        c64.memory[f"{name}_d018"] = page >> 6 & 0xF0 | FONTS[page] >> 10 & 0x0E
        c64.memory[f"{name}_background"] = BACKGROUNDS[page]
        c64.memory[f"{name}_d016"] = 0
    c64.draw = True
    c64.run(frames=4)
    return c64


def drawn(c64, page, line, first_line, x_scroll=0):
    """One raster line of a page whose row 0 starts at `first_line`."""
    row, offset = divmod(line - first_line, 8)
    codes = c64.ram[page + 40 * row : page + 40 * row + 40].astype(int)
    bits = np.unpackbits(c64.ram[FONTS[page] + 8 * codes + offset])
    return np.where(bits, INK, BACKGROUNDS[page])[LEFT - 32 - x_scroll : RIGHT - 32 - x_scroll]


def wrong_lines(c64, expected):
    c64.run(frames=3)
    picture = c64.screen.array()
    return [
        line
        for line, pixels in expected.items()
        if not (picture[c64.model.row_of(line), LEFT:RIGHT] == pixels).all()
    ]


def scrolled_down(c64, y_scroll):
    c64.memory["playfield_d011"] = 0x10 | y_scroll
    edge = 48 + 8 * ROW
    expected = {line: drawn(c64, PLAYFIELD, line, 48 + y_scroll) for line in range(55, edge)}
    expected |= dict.fromkeys(range(edge, edge + 7), 0)
    return expected | {line: drawn(c64, PANEL, line, 55) for line in range(edge + 7, 247)}


def show_sprites(c64, mask, y):
    c64.memory[0xD015] = mask
    for sprite in range(8):
        c64.memory[0xD001 + 2 * sprite] = y


@pytest.mark.parametrize("model", ["pal", "ntsc"])
def test_the_panel_stands_still_under_every_vertical_scroll(model):
    c64 = scene(model, vertical=True)
    for y_scroll in range(8):
        assert wrong_lines(c64, scrolled_down(c64, y_scroll)) == []


@pytest.mark.parametrize("model", ["pal", "ntsc"])
def test_sprites_across_the_split_do_not_shake_it(model):
    c64 = scene(model, vertical=True)
    wrong = {}
    for mask in (0x01, 0x08, 0x80, 0x21, 0x55, 0xAA, 0xFF):
        for y in (194, 195, 205, 222):
            show_sprites(c64, mask, y)
            for y_scroll in range(8):
                if lines := wrong_lines(c64, scrolled_down(c64, y_scroll)):
                    wrong[mask, y, y_scroll] = lines
    # Four sprites beside a badline leave the CPU too few cycles to start the band on time.
    crowded = {(mask, y, 7): [216] for mask in (0x55, 0xAA, 0xFF) for y in (195, 205)}
    # And all eight leave too few to end it before the panel's first line.
    allowed = {(0xFF, y, scroll): [223] for y in (205, 222) for scroll in range(8)}
    for case, lines in wrong.items():
        assert set(lines) <= {*crowded.get(case, ()), *allowed.get(case, ())}, case


def test_the_model_notices_a_row_that_starts_early():
    c64 = scene(
        "pal", vertical=True, edits={"scroll_panel_split.s": ("#BAND_D011 | 7", "#BAND_D011 | 5")}
    )
    assert any(wrong_lines(c64, scrolled_down(c64, y_scroll)) for y_scroll in range(8))


def scrolled_across(c64, x_scroll):
    expected = {line: drawn(c64, PLAYFIELD, line, 51, x_scroll) for line in range(51, 49 + 8 * ROW)}
    expected |= dict.fromkeys(range(49 + 8 * ROW, 51 + 8 * ROW), BACKGROUNDS[PANEL])
    return expected | {line: drawn(c64, PANEL, line, 51) for line in range(51 + 8 * ROW, 251)}


@pytest.mark.parametrize("model", ["pal", "ntsc"])
def test_the_panel_stands_still_under_every_horizontal_scroll(model):
    c64 = scene(model, vertical=False)
    for x_scroll in range(8):
        c64.memory["playfield_d016"] = x_scroll
        assert wrong_lines(c64, scrolled_across(c64, x_scroll)) == []


def test_without_its_own_background_the_panel_keeps_the_playfields(monkeypatch):
    c64 = scene("pal", vertical=False, own_background=False)
    monkeypatch.setitem(BACKGROUNDS, PANEL, BACKGROUNDS[PLAYFIELD])
    c64.memory["playfield_d016"] = 3
    show_sprites(c64, 0xFF, 205)
    assert wrong_lines(c64, scrolled_across(c64, 3)) == []


@pytest.mark.parametrize("model", ["pal", "ntsc"])
@pytest.mark.parametrize(("vertical", "own"), [(True, True), (False, True), (False, False)])
def test_the_border_steps_out_to_a_wider_panel_on_one_line(model, vertical, own):
    c64 = scene(model, vertical, own_background=own)
    c64.memory["panel_d016"] = 8
    c64.memory["playfield_d011"] = 0x13 if vertical else 0x1B
    c64.memory[0xD020] = 2
    borders = set()
    for mask in (0, 0x01, 0x80, 0xFF):
        show_sprites(c64, mask, 205)
        for _ in range(6):
            c64.run(frames=2)
            borders.add((c64.screen.array() == 2).tobytes())
    assert len(borders) == 1


def test_a_late_frame_shows_the_last_picture_again():
    c64 = scene("pal", vertical=False)
    c64.memory["hold"] = 1
    c64.run(frames=2)
    c64.memory["playfield_d016"] = 5
    assert wrong_lines(c64, scrolled_across(c64, 0)) == []
    c64.memory["hold"] = 0
    assert wrong_lines(c64, scrolled_across(c64, 5)) == []
