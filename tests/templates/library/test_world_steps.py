import random

import numpy as np
import pytest
from support.techniques import load
from support.world import load_map, load_tiles, view

GAME = """
#include "c64.h"
#include "frame_sync_loop.h"
#include "world_steps.h"
unsigned char go;
void loaded(void) {}
void drawn(void) {}
void main(void)
{
    frame_init();
    loaded();
    playfield_d011 = CONTROL1_DISPLAY;
    scroll_init();
    steps_jump();
    for (;;) {
        frame_next();
        steps_paint();
        if (steps_frame == STEP_FRAMES && go && !frame_resting)
            steps_begin();
        steps_advance();
        while (VIC_RASTER != 200) {} /* so that the last whole picture is always as old */
        drawn();
    }
}
"""
COLUMNS, FRAMES = 38, 8


def watch(width, height, panel_row=22, model="ntsc", edits=None, steps=30, same_speed=False):
    """The whole map changes in every frame. Each picture, as the VIC-II fetched it, must be the
    map as it was at the start of one step, and the camera must glide after the focus."""
    options = {
        "world_scroll": {"panel_row": panel_row},
        "frame_sync_loop": {"same_speed": same_speed},
    }
    c64 = load("world_steps", c=GAME, options=options, model=model, edits=edits)
    rng, chance = np.random.default_rng(width), random.Random(height)
    cells, colours = rng.integers(256, size=(4, 128)), rng.integers(16, size=128)
    c64.run_until("loaded")
    load_tiles(c64, cells, colours, np.zeros(128, int))
    load_map(c64, rng.integers(128, size=(height, width)))
    grid = view(c64, "world_tiles", width * height).reshape(height, width)
    camera = view(c64, "camera_x", 2, "<i2")
    focus, way = np.array([width - 5, height // 2]), (0, 0)
    c64.memory["steps_column"], c64.memory["steps_row"] = focus.tolist()
    c64.run_until("drawn")
    pictures = [(grid.copy(), camera.copy())] * 3
    for _ in range(steps):
        way = chance.choices([-1, 0, 1], k=2) if chance.random() < 0.25 else way
        focus = np.clip(focus + way, 1, [width - 2, height - 2])
        c64.memory["steps_column"], c64.memory["steps_row"] = focus.tolist()
        copied, before = grid.copy(), pictures[-1][0]
        for frame in range(FRAMES + chance.choice([0, 0, 0, 1, 3])):
            c64.memory["go"] = frame == 0
            c64.run_until("drawn")
            if c64.memory["frame_resting"]:
                assert abs(camera - pictures[-1][1]).max() <= 1
                pictures.append((pictures[-1][0], camera.copy()))
                check_picture(c64, *pictures[-3], cells, colours, panel_row)
                c64.run_until("drawn")
            assert abs(camera - pictures[-1][1]).max() <= 2
            pictures.append((copied if frame >= 2 else before, camera.copy()))
            grid[:] = rng.integers(128, size=grid.shape)
            check_picture(c64, *pictures[-3], cells, colours, panel_row)
        assert (camera >= 0).all()
        assert (16 * focus >= camera).all()
        assert (16 * focus + 16 <= np.add(camera, (304, 8 * panel_row - 7))).all()
    assert c64.memory["frame_late"] <= 2  # the jump's


def check_picture(c64, grid, camera, cells, colours, panel_row):
    lines = c64.screen.lines
    fetched = lines[lines["badline"] != 0][: panel_row - 1]
    if c64.frame < 12:
        return
    x, y = camera
    rows, columns = np.ogrid[y // 8 : y // 8 + len(fetched), x // 8 : x // 8 + COLUMNS]
    tiles = grid[np.minimum(rows // 2, len(grid) - 1), columns // 2]
    assert (fetched["chars"][:, :COLUMNS] == cells[2 * (rows % 2) + columns % 2, tiles]).all()
    assert (fetched["colours"][:, :COLUMNS] & 15 == colours[tiles]).all()
    assert (fetched["control2"][1] & 7, fetched["control1"][1] & 7) == (7 - x % 8, 7 - y % 8)


@pytest.mark.parametrize(
    ("width", "height", "panel_row", "model"),
    [(40, 22, 22, "ntsc"), (20, 11, 21, "pal"), (23, 14, 21, "ntsc-old"), (256, 16, 23, "pal")],
)
def test_every_picture_is_one_state_of_the_map(width, height, panel_row, model):
    watch(width, height, panel_row, model)


def test_so_is_every_picture_of_ntscs_rests():
    watch(40, 22, same_speed=True)


@pytest.mark.parametrize(
    "edit", [(".byte 7, 7, 6", ".byte 7, 6, 6"), ("sta map_rows + 1,x", "nop")], ids=str
)
def test_a_planted_fault_is_noticed(edit):
    with pytest.raises(AssertionError):
        watch(40, 22, edits={"world_steps.s": edit})
