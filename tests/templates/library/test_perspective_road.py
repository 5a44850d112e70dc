import random

import numpy as np
import pytest
from c64forge.emulator import C64
from c64forge.emulator.models import ALL_MODELS
from support import road_model
from support.road_model import Colours, lines_of, shape, wrong_lines
from support.techniques import load
from support.toolchains import needs_vice

from chores import vice

COLOURS = Colours(14, 3, 1, 4, 6, 9, 13, 5, 11, 15, 10, 2)
FONT = {"font": {"kind": "charset", "file": "assets/font.txt"}}
GAME = """
    #include <string.h>
    #include "assets.h"
    #include "c64.h"
    #include "frame_sync_loop.h"
    #include "perspective_road.h"
    static const RoadColours colours = {14, 3, 1, 4, 6, 9, {13, 5}, 11, {15, 10}, 2};
    unsigned char skyline[5 * 64];
    void shown(void) {}
    void main(void) {
        unsigned cell;
        for (cell = 0; cell < sizeof skyline; ++cell)
            skyline[cell] = 1 + (cell + cell / 7) % 26;
        road_colours = colours;
        frame_init();
        road_init();
        road_open(font_chars, skyline);
        VIC_CONTROL1 = CONTROL1_TEXT;
        /* scene */
        for (;;) {
            frame_wait();
            road_show();
            shown();
        }
    }"""
# A staircase of eight sprites, which all share some lines. They show the font's empty end.
STILL_SCENE = """
    road_bend = 23; road_camera = -31; road_hill = 6; road_position = 20;
    for (cell = 0; cell < 8; ++cell) {
        VIC_SPRITE_XY[2 * cell] = 30 * cell;
        VIC_SPRITE_XY[2 * cell + 1] = 178 + 3 * (cell * 5 % 8);
        road_page[SPRITE_POINTERS + cell] = SPRITE_POINTER_FOR(font_chars + 1024);
    }
    memset((unsigned char *)font_chars + 1024, 0, 64);
    VIC_SPRITE_TALL = 0xF7;
    VIC_SPRITE_ENABLE = 0xFF;"""


def started(model="pal", edits=None):
    c64 = load("perspective_road", c=GAME, model=model, edits=edits, assets=FONT)
    c64.run_until("shown")
    c64.draw, c64.screen.show_sprites = True, False
    return c64


def step(c64, **values):
    """Sets the road's variables, and runs until the next road_show() has returned."""
    for name, value in values.items():
        if name in ("position", "heading"):
            c64.memory.set_word(f"road_{name}", value & 0xFFFF)
        else:
            c64.memory[f"road_{name}"] = value & 255
    c64.run_until("frame_tick")
    c64.run_until("shown")


def picture(c64):
    """Of the frame under way, from a machine that is then put back."""
    saved = c64.snapshot()
    c64.run_until("road_lines")
    c64.run(frames=1)
    pixels = c64.screen.array().copy()
    c64.restore(saved)
    return pixels


def place_sprites(c64, enabled, tall, ys):
    c64.memory[0xD015], c64.memory[0xD017] = enabled, tall
    for sprite, y in enumerate(ys):
        c64.memory[0xD001 + 2 * sprite] = y


def drive(c64, frames):
    """Wrong lines, in a drive through every mix of sprites, which start and end on any line."""
    chance = random.Random(frames)
    bend = camera = position = 0
    for frame in range(frames):
        if frame % 64 == 0:
            turn, swerve = chance.choice((-1, 1)), chance.choice((-1, 1))
        bend, camera = (max(-31, min(31, value)) for value in (bend + turn, camera + swerve))
        position += 7
        step(c64, bend=bend, camera=camera, hill=10 if frame & 64 else -10, position=position)
        if frame < 256:
            place_sprites(c64, frame, 255, [chance.randrange(165, 209)] * 8)
        else:
            place_sprites(c64, 255, chance.randrange(256), chance.choices(range(145, 250), k=8))
        if wrong := wrong_lines(c64, picture(c64), COLOURS, position):
            return frame, wrong
    return None


@pytest.mark.parametrize("model", ALL_MODELS)
def test_every_line_is_right_under_any_sprites(model):
    assert drive(started(model), 300) is None


@pytest.mark.parametrize(
    ("table", "size", "change"),
    [
        ("line_entries", 56, 1),  # every line's stores a cycle early
        ("line_entries", 56, -1),  # or late
        ("badline_delays", 256, 2),  # every machine taken for NTSC
    ],
)
def test_stores_that_are_a_cycle_out_are_noticed(table, size, change):
    c64 = started()
    entries = c64.ram[c64.symbols.address(table) :][:size]
    entries[entries > 0] += np.uint8(change & 255)
    assert drive(c64, 300)


def test_a_tall_sprite_taken_for_a_line_shorter_is_noticed():
    fault = "badlines_up_to + 42,y", "badlines_up_to + 41,y"
    assert drive(started(edits={"road_raster.s": fault}), 300)


def test_the_road_settles_in_the_shape_that_was_asked_for():
    c64 = started()
    corners = [(31, -31, 10), (-31, 31, -10), (31, 31, -4), (-31, -31, 10), (0, 0, 0), (9, -5, 3)]
    for bend, camera, hill in corners:
        step(c64, bend=bend, camera=camera, hill=hill)
        c64.run(frames=300)
        c64.run_until("shown")
        scales, centres = shape(c64)
        assert scales == road_model.scales(hill)
        wanted = [road_model.centre(bend, camera, scale) for scale in scales]
        assert centres == pytest.approx(wanted, abs=1.2)
        assert wrong_lines(c64, picture(c64), COLOURS, 0) == []


def test_no_line_falls_far_behind_when_all_must_move_at_once():
    c64 = started()
    step(c64, bend=31, camera=-31, hill=10)
    for _ in range(120):
        step(c64)
        bend, camera = (c64.memory[name] - 31 for name in ("bend_shown", "camera_shown"))
        scales, centres = shape(c64)
        wanted = [road_model.centre(bend, camera, scale) for scale in scales]
        assert centres == pytest.approx(wanted, abs=9)
    assert (bend, camera) == (31, -31)


def test_values_out_of_range_count_as_the_nearest():
    shapes = []
    for values in (
        {"bend": 31, "camera": -31, "hill": 10},
        {"bend": 127, "camera": -128, "hill": 99},
    ):
        c64 = started()
        step(c64, **values)
        c64.run(frames=120)
        shapes.append(shape(c64))
    assert shapes[0] == shapes[1]


@pytest.mark.parametrize("turn", [1, -2])
def test_the_skyline_slides_by_the_heading_and_wraps(turn):
    c64 = started()
    strip = np.hstack([lines_of(pictured(c64, x), "pal", 139, 40)[:, :256] for x in (0, 256)])
    pictured(c64, 0)
    for frame in range(1, 40):
        step(c64, heading=128 * turn * frame)
        shown = lines_of(picture(c64), "pal", 139, 40)
        lags = [0] if c64.memory["road_has_time"] else [0, np.sign(turn), turn]
        assert any((shown == np.roll(strip, lag - turn * frame, 1)[:, :304]).all() for lag in lags)


def pictured(c64, pixels):
    for _ in range(2):
        step(c64, heading=128 * pixels)
    return picture(c64)


def test_restore_does_no_lasting_harm():
    c64 = started()
    for _ in range(200):
        c64.keyboard.press("restore")
        c64.run(cycles=811)
        c64.keyboard.release("restore")
        c64.run(cycles=100)
    c64.run(frames=2)
    c64.run_until("shown")
    assert wrong_lines(c64, picture(c64), COLOURS, 0) == []


@needs_vice
@pytest.mark.parametrize("model", ALL_MODELS)
def test_x64sc_shows_the_same(program, model):
    build = program(GAME.replace("/* scene */", STILL_SCENE), ["perspective_road"], assets=FONT)
    c64 = C64(build.prg, symbols=build.symbols, model=model)
    c64.run(cycles=3_000_000)
    shot = vice.picture(build.prg.read_bytes(), model, 3_000_000)
    pixels = np.frombuffer(shot, np.uint8).reshape(-1, 384)
    assert wrong_lines(c64, pixels, COLOURS, 20) == []
    assert (
        lines_of(pixels, model, 131, 120) == lines_of(c64.screen.array(), model, 131, 120)
    ).all()
