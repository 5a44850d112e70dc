import itertools

import numpy as np
import pytest
from c64forge.emulator import C64
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project
from support.doit import edit
from support.readme import follow_readme
from support.world import view

PLAYING, DYING, CLEAR, CAVES = 2, 3, 4, 10
HERO, EARTH = 1, 2
WAYS = ["left", "right", "up", "down"]
STICKS = [(), *((way,) for way in WAYS), *itertools.product(WAYS[:2], WAYS[2:])]


def at_start_of(c64, cave):
    """Goes there from play, as if the cave before had been cleared."""
    c64.memory["cave"], c64.memory["state"], c64.memory["seconds_left"] = cave - 1, CLEAR, 1
    c64.run_until(lambda c64: c64.memory["state"] == PLAYING)
    return c64


def started(build, model="pal"):
    c64 = C64(build.prg, model=model, symbols=build.symbols, draw=False)
    c64.run_until(lambda c64: "PRESS FIRE" in c64.screen.text())
    c64.joystick2.hold("fire")
    c64.run(frames=3)
    c64.joystick2.release()
    c64.run_until(lambda c64: c64.memory["state"] == PLAYING)
    return c64


@pytest.fixture
def c64(starter):
    return started(starter("cave"))


def test_no_one_input_wins_and_time_runs_out(c64):
    start = c64.snapshot()
    for stick, fire in itertools.product(STICKS, [(), ("fire",)]):
        c64.restore(start)
        c64.joystick2.release()
        c64.joystick2.hold(*stick, *fire)
        c64.memory["seconds_left"] = 7  # long enough to cross the cave
        c64.run_until(lambda c64: c64.memory["state"] != PLAYING)
        assert c64.memory["state"] == DYING
        assert c64.memory["gems_wanted"] > 10


def test_every_cave_is_safe_at_its_start_and_keeps_its_pace(c64):
    for cave in range(1, CAVES + 1):
        at_start_of(c64, cave).run(frames=400)
        assert (c64.memory["cave"], c64.memory["state"]) == (cave, PLAYING)
        assert c64.memory.word("cave_steps") >= 49


def test_a_tap_between_two_steps_moves_him_one_tile(c64):
    for column in range(3, 11):
        c64.run(frames=17)
        c64.joystick2.hold("left" if column % 2 else "right")
        c64.run(frames=1)
        c64.joystick2.release()
        c64.run(frames=8)
        assert c64.memory["hero_column"] == 2 - column % 2


def test_neither_the_camera_nor_the_hero_stalls_on_ntsc(starter):
    c64 = at_start_of(started(starter("cave"), "ntsc"), CAVES)
    cave = view(c64, "world_tiles", 44 * 25).reshape(25, 44)[1:-1, 1:-1]
    c64.run_until("hero_step")
    cave[cave != HERO] = EARTH
    for way, lead_in in [("right", 180), ("down", 100), ("left", 70), ("up", 55)]:
        axis, sign = int(way in ("up", "down")), -1 if way in ("left", "up") else 1
        c64.joystick2.release()
        c64.joystick2.hold(way)
        c64.run(frames=lead_in)
        cameras, sprites = [], []
        for _ in range(49):
            c64.run_until("frame_tick")
            cameras.append(int(view(c64, "camera_x", 2, "<i2")[axis]))
            c64.run(cycles=3000)
            sprites.append(int(c64.vic_registers[axis]))
        moves = sign * np.diff(cameras)
        assert (set(moves), moves.sum()) == ({1, 2}, 40 * 2)
        assert len(set(sprites)) == 1


def test_the_readmes_extensions_work(game):
    folder = game("cave")
    assert follow_readme(folder) == 8
    edit(folder / "assets/caves.txt", "#@...O....O....O.....#", "#@T..O....O..._h___..#")
    c64 = started(build_project(load_project(folder)))
    at_start_of(c64, CAVES + 1).joystick2.hold("right")
    row, seen = view(c64, "world_tiles", 44)[22:], set()
    for _ in range(10):
        c64.run(frames=8)
        seen.add(row[14:19].argmax())
    assert c64.memory["seconds_left"] == 60 + 30 - 1
    assert len(seen) == 5
