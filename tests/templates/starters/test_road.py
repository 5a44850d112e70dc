"""The road starter passes its own proofs, and its README's extensions work."""

import re

import pytest
from c64forge.emulator import C64
from c64forge.scaffold.generator.generate import generate
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project
from support.doit import doit, edit

DRIVING, LEAVE = 3, 5


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return generate("road", tmp_path_factory.mktemp("road") / "road")


@pytest.mark.parametrize(
    "task", ["check", "selftest", "stage", "tearcheck", "claims", "budget", "disk"]
)
def test_it_passes(folder, task):
    done = doit(folder, task)
    assert done.returncode == 0, done.stdout


def extend(folder, diff):
    """Follows one of the README's diffs, as a reader would."""
    for file, hunk in re.findall(r"^--- (\S+)\n((?:[ +-](?!-- ).*\n)+)", diff, re.MULTILINE):
        lines = hunk.splitlines()
        old, new = ("\n".join(line[1:] for line in lines if line[0] != other) for other in "+-")
        edit(folder / file, old, new)


def diffs(folder):
    readme = (folder / "README.md").read_text(encoding="utf-8")
    return re.findall(r"```diff\n(.*?)```", readme, re.DOTALL)


def test_the_extensions_add_a_course_a_bike_and_a_smoke_screen(game):
    folder = game("road")
    course, bike, smoke = diffs(folder)
    for diff in (course, bike, smoke):
        extend(folder, diff)
    edit(folder / "src/rivals.c", "random_byte() < 100 ?", "random_byte() < 255 ?")
    build = build_project(load_project(folder))
    c64 = C64(build.prg, symbols=build.symbols, draw=False)
    c64.run(frames=60)
    c64.joystick2.hold("fire")
    c64.run_until(lambda c64: c64.memory["state"] == DRIVING)
    c64.joystick2.release()

    c64.run_until(lambda c64: c64.memory["pursuer_state"])
    assert c64.memory["car_half_width"] == 3
    c64.joystick2.hold("down", "fire")
    c64.run(frames=6)
    assert c64.memory["pursuer_state"] == LEAVE

    c64.memory.set_word("course_length", c64.memory.word("scroll_v_distance") + 8)
    c64.run_until(lambda c64: "THE FORD" in c64.screen.text())
    assert c64.memory.word("scroll_v_map_rows") == 15
