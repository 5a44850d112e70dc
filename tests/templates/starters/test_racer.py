"""What the racer's own proofs cannot ask."""

from itertools import pairwise

import pytest
from c64forge.emulator import C64
from c64forge.emulator.models import ALL_MODELS
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project
from support import road_model
from support.readme import follow_readme
from support.starters import drums_heard, play

CHANGE_UP = "hold:up*100", "hold:up+fire*2"


def machine(build, steps, model):
    """Where the steps lead, without the session's watches."""
    c64 = C64(build.prg, symbols=build.symbols, model=model)
    c64.restore(play(build, *steps, model=model).c64.snapshot())
    return c64


@pytest.mark.parametrize("move", ["none", "up", "up+fire", "up+right"])
def test_holding_one_input_does_not_finish_the_first_track(starter, move):
    steps = "do:_start", f"hold:{move}", "until:state != STATE_RACING"
    memory = play(starter("racer"), *steps).c64.memory
    assert memory["stretch"] < 2 * memory["track_length"] / 3


@pytest.mark.parametrize("model", ALL_MODELS)
def test_every_line_is_right_and_in_time_in_a_crowded_bend(starter, model):
    pack = [f"poke:thing_at_hi[{rival}]=3" for rival in range(5)]
    bend = [f"poke:track_symbols[{256 + column}]=LEGEND_SHARP_LEFT" for column in range(6)]
    hill = [f"poke:track_symbols[{512 + column}]=LEGEND_RISE" for column in range(6)]
    steps = "do:_start", "poke:gear=1", "poke:speed=TOP_SPEED", *pack, *bend, *hill
    c64 = machine(starter("racer"), steps, model)
    memory, c64.draw, c64.screen.show_sprites = c64.memory, True, False
    colours = road_model.Colours(*c64.ram[c64.symbols.address("road_colours") :][:12].tolist())
    most_sprites = 0
    c64.run(frames=1)
    for frame in range(80):
        c64.joystick2.release()
        c64.joystick2.hold(
            "up", "left" if memory["side"] > (158 if frame & 32 else 98) else "right"
        )
        c64.run_until("road_lines")
        position = memory["road_ground"]
        wanted = road_model.road_picture(colours, position, *road_model.shape(c64))
        most_sprites = max(most_sprites, memory[0xD015].bit_count())
        c64.run(frames=1)
        assert (road_model.lines_of(c64.screen.array(), model) == wanted).all()
    assert (most_sprites, memory["frame_late"]) == (8, 0)


@pytest.mark.parametrize(("speed", "is_held"), [(0x880, False), (0x6C0, True)])
def test_a_sharp_bend_can_be_held_only_after_braking(starter, speed, is_held):
    session = play(starter("racer"), "do:_start", *CHANGE_UP)
    memory = session.c64.memory
    session.c64.joystick2.hold("right")
    memory.set_word("across", 128 << 8)
    for _ in range(60):
        memory.set_word("speed", speed)
        memory["road_bend"] = 31
        for car in range(7):
            memory[f"thing_look+{car}"] = 255
        session.advance()
    assert (memory["side"] >= 120) == is_held


def test_ntsc_never_stalls_and_plays_the_same_race(starter):
    steps = "do:_start", *CHANGE_UP, "hold:up*150"
    c64 = machine(starter("racer"), steps, "ntsc")
    drawn = []
    for _ in range(25):
        c64.run(cycles=100)
        c64.run_until("road_lines")
        drawn.append(c64.memory["road_ground"])
    moves = [(after - before) % 64 for before, after in pairwise(drawn)]
    assert 4 <= min(moves) >= max(moves) - 3

    def after_a_crash(model):
        crash = "hold:up+left", "until:spin != 0", "hold:up*200"
        memory = play(starter("racer"), *steps, *crash, model=model).c64.memory
        return [memory.word(name) for name in ("road_position", "across", "thing_at_lo")]

    assert after_a_crash("pal") == after_a_crash("ntsc")


def test_the_engine_rises_with_the_speed_and_drops_with_a_change_of_gear(starter):
    def pitch(*steps):
        return drums_heard(play(starter("racer"), "do:_start", *steps), 5).lowest_saw

    idling, pulling = pitch("wait:40"), pitch("hold:up*110")
    assert 0 < 3 * idling < pulling
    assert idling < pitch("hold:up*100", "hold:up+fire*10") < 0.7 * pulling


def test_the_extensions_add_a_track_a_post_and_a_slipstream(game, starter):
    folder = game("racer")
    assert follow_readme(folder) == 8
    build = build_project(load_project(folder))
    steps = "do:_start", "poke:track_length=1", "poke:tracks_qualify[0]=6", "do:_race"
    post = "until:any(thing_look[i] == FIGURES_POST2 for i in range(THINGS))"
    play(build, *steps, "until:AUTUMN HILL", "until:state == STATE_RACING", "hold:up", post)

    behind_a_rival = "do:_start", "poke:across=104*256", "hold:up*10"
    speeds = [
        play(each, *behind_a_rival).c64.memory.word("speed") for each in (starter("racer"), build)
    ]
    assert speeds[1] > speeds[0]
