import re

import pytest
from c64forge.emulator import C64
from c64forge.scaffold.generator.generate import generate
from support.doit import doit, edit, passes
from support.readme import follow_readme

PLAYING = 2
BODY_TOP = 93
HEADER = """object: start key=@
object: beetle key=b
object: frog key=f
object: hedgehog key=h
object: bat key=w
tables: scene=0 dark=9 light=7 bright=5 horizon=6 water=6
"""
PLAYGROUND = """level: playground
........................................
........................................
....?...................................
.......---..............................
..@..........S......L.......^...........
========================================
########################################
"""


def test_changing_a_coins_value_fails_the_check_with_expected_and_found(game):
    folder = game("platformer")
    edit(folder / "src/score.c", "#define COIN_POINTS 10", "#define COIN_POINTS 25")
    run = doit(folder, "check")
    assert run.returncode == 1
    numbers = re.search(r"score adds up.*\n.*expected ([\d,]+).*found ([\d,]+)", run.stdout)
    expected, found = (int(number.replace(",", "")) for number in numbers.groups())
    assert found > expected
    assert (found - expected) % 15 == 0


class Player:
    def __init__(self, folder, model="pal"):
        passes(folder, "build")
        (prg,) = (folder / "build").glob("*.prg")
        self.c64 = C64(prg, model=model, symbols=prg.with_suffix(".lbl"), draw=False)
        self.memory = self.c64.memory
        self.c64.run_until(lambda c64: "PRESS FIRE" in c64.screen.text())
        self.hold("fire", steps=3)
        self.wait_for_play()

    def wait_for_play(self):
        while self.memory["state"] != PLAYING:
            self.hold(steps=1)

    @property
    def at(self):
        memory = self.memory
        return memory["sprite_x_lo"] + 256 * memory["sprite_x_hi"], memory["sprite_y"] - BODY_TOP

    def hold(self, *directions, steps):
        self.c64.joystick2.hold(*directions)
        path = []
        for _ in range(steps):
            self.c64.run(cycles=1)
            self.c64.run_until("frame_resume")
            path.append(self.at)
        return path

    def run_to(self, x):
        while self.at[0] < x - 10:
            self.hold("right", steps=1)
        self.hold(steps=15)


def peak(path):
    return min(feet for _, feet in path)


@pytest.fixture(scope="module")
def playground(tmp_path_factory):
    folder = generate("platformer", tmp_path_factory.mktemp("games") / "playground")
    (folder / "assets/levels.txt").write_text(HEADER + PLAYGROUND, encoding="utf-8")
    return folder


def test_the_hero_jumps_drops_springs_and_comes_back_at_the_lamp(playground):
    player = Player(playground)
    assert 80 - peak(player.hold("fire", steps=60)) == 56
    player.hold(steps=2)
    assert 10 < 80 - peak(player.hold("fire", steps=2) + player.hold(steps=40)) < 25

    player.run_to(72)
    assert peak(player.hold("fire", steps=40)) == 48 + 18  # his head meets the crate
    assert player.memory["crates"] == 1

    player.run_to(136)
    assert player.hold("fire", steps=60)[-1][1] == 48
    player.hold(steps=2)
    assert player.hold("down", "fire", steps=30)[-1][1] == 80

    assert 80 - peak(player.hold("right", steps=80)) == 89
    while player.memory["state"] == PLAYING:
        player.hold("right", steps=1)
    assert (player.at[0] // 16, player.memory["lives"]) == (28, 2)
    player.wait_for_play()
    assert player.at == (20 * 16 + 8, 80)


@pytest.mark.parametrize(("model", "clock"), [("pal", 985_248), ("ntsc", 1_022_730)])
def test_he_runs_a_hundred_pixels_a_second_on_both_machines(playground, model, clock):
    player = Player(playground, model)
    (start, _), began = player.hold("right", steps=20)[-1], player.c64.cycles
    end, _ = player.hold("right", steps=50)[-1]
    assert (end - start) * clock / (player.c64.cycles - began) == pytest.approx(100, rel=0.01)


def test_the_readmes_extensions_work(game):
    folder = game("platformer")
    assert follow_readme(folder) == 7
    edit(folder / "assets/levels.txt", "m.A.@*.A&8..o.o", "m.A.@*xA&8..o.r")
    player = Player(folder)
    player.hold("right", steps=30)
    assert player.memory["lives"] == 4
    assert player.memory["object_type+1"] == 5
    assert player.memory["sprite_colour+1"] == 10
