import re
from itertools import pairwise

import pytest
from c64forge.emulator import C64
from c64forge.scaffold.generator.generate import generate
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project
from support.doit import doit, edit, passes
from support.readme import follow_readme
from support.starters import play
from support.world import BODY, view

PLAYING, CLEAR = 2, 4
FLOOR = 144
PLAYGROUND = """level: playground scene=in_wood
F...........................................................
............................................................
............................................................
............................................................
............................................................
............................................................
....?.......................................................
.......---..................................................
..@..........S......L.....y.^.......^.......................
============================================================
############################################################
"""


def test_changing_a_coins_value_fails_the_check_with_expected_and_found(game):
    folder = game("platformer")
    edit(folder / "src/score.c", "#define COIN_POINTS 10", "#define COIN_POINTS 25")
    run = doit(folder, "check", "--model", "pal")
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
        self.bodies = view(self.c64, "bodies", 11, BODY)
        self.c64.run_until(lambda c64: "PRESS FIRE" in c64.screen.text())
        self.hold("fire", steps=3)
        self.wait_for_play()

    def wait_for_play(self):
        while self.memory["state"] != PLAYING:
            self.hold(steps=1)

    def go_to_level(self, number):
        self.memory["level"], self.memory["state"] = number - 1, CLEAR
        self.hold(steps=2)
        self.wait_for_play()

    @property
    def at(self):
        return self.bodies[0].item()[:2]

    def hold(self, *directions, steps):
        self.c64.joystick2.hold(*directions)
        path = []
        for _ in range(steps):
            self.c64.run(cycles=1)
            self.c64.run_until("frame_resume")
            path.append(self.at)
        return path

    def run_to(self, x):
        way = "right" if x > self.at[0] else "left"
        while abs(self.at[0] - x) > 10:
            self.hold(way, steps=1)
        self.hold(steps=15)


def height(path):
    return FLOOR - min(feet for _, feet in path)


def with_first_level(folder, level):
    edit(folder / "assets/levels.txt", "level: wood ", f"{level}\nlevel: wood ")


@pytest.fixture(scope="module")
def playground(tmp_path_factory):
    folder = generate("platformer", tmp_path_factory.mktemp("games") / "playground")
    with_first_level(folder, PLAYGROUND)
    return folder


def test_the_hero_jumps_drops_springs_flaps_and_comes_back_at_the_lamp(playground):
    player = Player(playground)
    assert height(player.hold("fire", steps=60)) == 57
    player.hold(steps=2)
    assert 10 < height(player.hold("fire", steps=2) + player.hold(steps=40)) < 25

    player.run_to(72)
    assert height(player.hold("fire", steps=40)) == 32 - 18  # his head meets the crate
    assert player.memory["crates"] == 1

    player.run_to(136)
    assert player.hold("fire", steps=60)[-1][1] == FLOOR - 32
    player.hold(steps=2)
    assert player.hold("down", "fire", steps=30)[-1][1] == FLOOR
    assert 100 <= height(player.hold("right", steps=80)) <= 106

    player.run_to(20 * 16 + 8)
    player.run_to(26 * 16 + 8)
    player.hold("fire", steps=24)
    player.hold(steps=1)
    assert height(player.hold("fire", steps=80)) > 57 + 30

    player.run_to(32 * 16)  # the feather takes the first spikes
    player.hold(steps=100)
    while player.memory["state"] == PLAYING:
        player.hold("right", steps=1)
    assert player.at[0] // 16 == 36
    player.wait_for_play()
    assert (player.at, player.memory["lives"]) == ((20 * 16 + 8, FLOOR), 2)


@pytest.mark.parametrize(("model", "clock"), [("pal", 985_248), ("ntsc", 1_022_730)])
def test_he_runs_a_hundred_pixels_a_second_on_both_machines(playground, model, clock):
    player = Player(playground, model)
    (start, _), began = player.hold("right", steps=20)[-1], player.c64.cycles
    end, _ = player.hold("right", steps=50)[-1]
    assert (end - start) * clock / (player.c64.cycles - began) == pytest.approx(100, rel=0.01)


def test_the_camera_never_stalls_on_ntsc(playground):
    player = Player(playground, "ntsc")
    player.hold("right", steps=90)
    cameras = []
    for _ in range(36):
        player.c64.run(cycles=1)
        player.c64.run_until("frame_tick")
        cameras.append(player.memory.word("camera_x"))
    assert {b - a for a, b in pairwise(cameras)} == {1, 2}


def test_standing_at_the_start_of_any_level_is_safe(playground):
    player = Player(playground)
    for level in range(2, 9):
        player.go_to_level(level)
        lives = player.memory["lives"]
        player.c64.run(frames=1500)
        assert (player.memory["state"], player.memory["lives"]) == (PLAYING, lives)


def test_each_of_the_readmes_extensions_is_thirty_lines_of_c_or_fewer(playground):
    for section in (playground / "README.md").read_text("utf-8").split("\n### ")[1:]:
        hunks = re.findall(r"(?m)^--- src/.*\n((?:[ +-](?!-- ).*\n|\+\n)*)", section)
        assert len(re.findall(r"(?m)^\+", "".join(hunks))) <= 30


def test_the_readmes_extensions_work(game):
    folder = game("platformer")
    follow_readme(folder)
    rows = [row.ljust(40, ".") for row in ("F", *[""] * 8, "..@.e.+.......a..+")]
    with_first_level(folder, "\n".join(["level: range", *rows, "=" * 40, ""]))
    player = Player(folder)
    demo = play(build_project(load_project(folder)), "do:demo", model="ntsc")
    assert demo.c64.memory["frame_late"] == 0
    fox, cub, racer = player.bodies[:3]
    assert (racer["type"], racer["colour"], abs(racer["speed_x"])) == (8, 10, 20)
    player.run_to(72)
    assert player.memory["lives"] == 4

    for _ in range(10):
        player.hold("fire", steps=2)
        player.hold(steps=30)
    assert (player.memory["stomps"], fox["y"]) == (1, 160)

    player.c64.joystick1.hold("right", "up")
    fox_x, cub_x = fox["x"], cub["x"]
    player.hold("left", steps=20)
    assert fox["x"] < fox_x - 20 < fox_x + 20 < fox_x + cub["x"] - cub_x
    assert cub["y"] < 120
    player.c64.joystick1.release()
    player.run_to(500)
    assert abs(cub["x"] - fox["x"]) < 160

    player.go_to_level(9)
    low = player.memory.word("camera_y")
    player.run_to(16 * 16 + 8)
    player.hold(steps=100)
    fox["x"], fox["y"], fox["floor"] = 56, 18 * 16, 0
    assert player.hold("up", steps=120)[-1] == (56, 11 * 16)
    assert player.memory.word("camera_y") < low - 100


def test_the_panel_shows_ten_lives_and_more(game):
    folder = game("platformer")
    edit(folder / "src/main.c", "#define FIRST_LIVES 3", "#define FIRST_LIVES 12")
    player = Player(folder)
    player.hold(steps=10)
    panel = player.c64.symbols.address("panel_page") + 21 * 40
    assert bytes(player.memory[panel + column] for column in (36, 37)) == b"12"
