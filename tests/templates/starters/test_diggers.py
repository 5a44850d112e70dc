import re
from itertools import groupby

import numpy as np
import pytest
from c64forge.emulator import C64
from support.doit import passes
from support.readme import follow_readme
from support.starters import play


def grab(which):
    """Steps that put the cursor on a creature and hold fire."""
    return [
        f"until:creature_state[{which}] == CREATURE_WALK and creatures_released > {which}",
        f"poke:cursor_x=creature_x[{which}]",
        f"poke:cursor_y=creature_y[{which}]",
        "hold:none*2",
        "hold:fire*2",
    ]


def peeks(folder, *steps):
    return [int(value) for value in re.findall(r"peek .*: (\d+)", passes(folder, "drive", *steps))]


def test_an_empty_stock_refuses_and_a_held_order_waits_for_the_builder(game):
    found = peeks(
        game("diggers"),
        *("do:_start", "poke:stock[2]=0", *grab(0), "hold:fire+down*8", "peek:creature_state[0]"),
        *("hold:fire+up*8", "hold:fire*8", "hold:fire+up*8", "peek:creature_state[0],stock[3]"),
        *("wait:300", "peek:creature_state[0],stock[3]"),
    )
    assert found == [0, 3, 2, 3, 1]


def test_the_readmes_extensions_work(game):
    folder = game("diggers")
    assert follow_readme(folder) == 5
    released, dead, free, caves = peeks(
        folder,
        *("do:_start", "wait:240", "peek:creatures_released", *grab(0)),
        *("hold:fire+right*2", "hold:fire*2", "hold:fire+down*2"),
        "peek:creatures_dead,terrain_free,LEVELS_COUNT-3",
    )
    assert (released, dead, caves) == (8, 1, 6)
    assert free < 120


def test_a_walker_is_mostly_white_and_so_stands_out(starter):
    walking = "until:creatures_released > 0 and creature_state[0] == CREATURE_WALK"
    session = play(starter("diggers"), "do:_start", walking, "wait:12")
    for _ in range(4):
        x, y = session.c64.memory["creature_x"], session.c64.memory["creature_y"]
        around = session.look_ahead().picture[35 + y - 8 : 35 + y + 1, 26 + 2 * x : 38 + 2 * x]
        assert (around == 1).sum() >= 2 * 14  # of the 24 double pixels that a figure has
        for _ in range(4):
            session.advance()


def on_ntsc(build, *steps):
    """A machine of its own in the first cave, which no autopilot stops."""
    c64 = C64(build.prg, model="ntsc", draw=False)
    c64.restore(play(build, "do:_start", *steps, model="ntsc").c64.snapshot())
    return c64


@pytest.mark.parametrize("way", ["right+up", "left+down"])
def test_on_ntsc_the_cursor_moves_evenly_at_pals_speed(starter, way):
    start = f"poke:cursor_x={80 if 'right' in way else 150}"
    c64 = on_ntsc(starter("diggers"), "wait:5", start, f"hold:{way}*9")
    places = []
    for _ in range(13):
        c64.run(frames=1)
        c64.run(cycles=4_000)  # the cursor is placed at the top of the frame
        x, y, high = c64.vic_registers[0], c64.vic_registers[1], c64.vic_registers[0x10] & 1
        places.append((int(x) + 256 * int(high), int(y)))
    steps = abs(np.diff(places, axis=0))
    assert set(steps.flat) == {3, 4}
    assert steps.sum(axis=0).tolist() == [10 * 4] * 2


def test_on_ntsc_each_picture_of_the_creatures_lasts_four_or_five_frames(starter):
    c64 = on_ntsc(starter("diggers"), "wait:50")
    pages = []
    for _ in range(60):
        c64.run(frames=1)
        pages.append(c64.screen.lines["memory"][100])
    assert {*[len(list(frames)) for _, frames in groupby(pages)][1:-1]} == {4, 5}
