from functools import partial
from itertools import product

import pytest
from c64forge.scaffold.generator.generate import generate
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project
from c64forge.tasks.proofs.claims import claims
from support.big_game import played
from support.proofs import subject
from support.readme import follow_readme
from support.world import BODY, view

START = ["until:PRESS FIRE", "tap:fire", "until:LANDING PAD", "tap:fire", "until:state == 2"]
CLEAR, ELITE = 3, 5


@pytest.fixture(scope="module")
def squad(tmp_path_factory):
    return build_project(load_project(generate("squad", tmp_path_factory.mktemp("games") / "a")))


def play(session, *directions, frames):
    session.c64.joystick2.hold(*directions)
    for _ in range(frames):
        session.advance()


def test_no_one_input_gets_as_far_as_a_beacon(squad):
    session = played(squad, START)
    start, memory, places = session.save(), session.c64.memory, set()
    for held in [(), *product(["up", "down", ""], ["left", "right", ""], ["fire"])]:
        session.restore(start)
        play(session, *filter(None, held), frames=400)
        assert (memory["mission"], memory["beacons"]) == (0, 2), held
        places.add(view(session.c64, "bodies", 1, BODY)[0].item()[:2])
    assert len(places) >= 8


def test_a_save_to_the_cartridges_flash_needs_no_claim(squad):
    steps = [*START, "poke:score_digits[3]=1", "poke:state=4", "until:ENTER YOUR NAME", "type:A"]
    declared = {"stores": ["$D01C", "$D020-$D026", "colour_ram"], "patches": ["tiles_chars"]}
    result = claims(subject(squad, autopilot=[*steps, "until:SCORES SAVED"], claims=declared))
    assert not result.failures


def test_cs_stack_pointer_is_clear_of_the_zero_page_that_a_save_borrows(squad):
    assert squad.symbols["sreg"] < 0x10


def test_the_readmes_extensions_work(game):
    folder = game("squad")
    follow_readme(folder)
    session = played(build_project(load_project(folder)), START)
    c64, hold = session.c64, partial(play, session)
    bodies = view(c64, "bodies", 12, BODY)
    ranger, elite = bodies[0], bodies[2]

    hold("up", frames=6)
    hold(frames=40)
    assert (c64.parts.names, elite["type"], elite["health"]) == (["training"], ELITE, 6)
    x = ranger["x"]
    hold("right", "fire", frames=10)
    hold("left", "fire", frames=10)
    assert ranger["x"] == pytest.approx(x, abs=1)
    assert ranger["floor"] == 0  # his heading: he still aims up
    hold("fire", frames=90)
    assert c64.memory["beacons"] == 0

    hold("right", frames=80)
    hold("down", frames=60)
    assert c64.memory["state"] == CLEAR
