import random
from contextlib import suppress

import pytest
from c64forge.common.documents import ListOf, parse_document
from c64forge.common.errors import ForgeError
from c64forge.tasks.runtime.autopilot.steps import STEP, parse_steps
from c64forge.tasks.runtime.executable import Executable
from c64forge.tasks.runtime.random_play import random_playthrough, random_steps
from c64forge.tasks.runtime.recording import Recorder
from c64forge.tasks.runtime.session import Session
from support.proofs import START, WIN, subject


def played(build, steps, root=None, model="pal", **more):
    return subject(build, root, [model], autopilot={"main": steps, **more}).playthroughs()[0].play()


def meanings(text):
    return [(s.verb, s.argument, s.model) for s in ListOf(STEP).read(parse_document(text))]


def test_steps_mean_the_same_however_they_are_typed():
    glued = "- hold:right+fire*3\n- until:SCORE: 10\n- ntsc:wait:5\n- power-cycle"
    spaced = "- Hold: RIGHT + Fire * 3\n- until: 'score: 10'\n- ntsc: {wait: 5}\n- Power_Cycle:"
    assert meanings(glued) == meanings(spaced)


@pytest.mark.parametrize(
    ("step", "message"),
    [
        ("hodl:right", "did you mean hold"),
        ("hold:rihgt", "did you mean right"),
        ("wait:soon", "expected a whole number"),
        ("until:cions == 3", "did you mean coins"),
        ("until:coins", "write until:coins != 0"),
        ("do:mian", "did you mean main"),
        ("do:main", "plays itself"),
        ("key:spcae", "did you mean space"),
        ("replay:none.txt", "no such file"),
    ],
)
def test_a_mistyped_step_is_refused_with_its_line(walker, tmp_path, step, message):
    with pytest.raises(ForgeError, match=rf"game.yaml:5: .*{message}"):
        played(walker, ["wait:1", step], tmp_path)


@pytest.mark.parametrize("model", ["pal", "ntsc"])
def test_each_frame_of_a_hold_is_one_step_of_the_game(walker, model):
    run = played(walker, ["do:_start", "hold:right*25", "hold:left*5"], model=model, _start=START)
    assert run.session.c64.memory.word("x") == 40 + 2 * 20


def test_a_wait_that_never_ends_names_the_step_and_the_values(walker):
    fault = played(walker, [*START, "limit:30", "until:coins == 3"]).fault
    assert fault.message == "coins == 3 never held in 30 frames"
    assert fault.notes == ["with coins = 0", "at until:coins == 3 (game.yaml:8)"]


@pytest.mark.parametrize("words", ["coins", "not coins", "coins and not x"])
def test_a_condition_without_a_comparison_is_not_taken_for_a_text(walker, words):
    with pytest.raises(ForgeError, match=f'!= 0 for the .*, or until:"{words}" for the text'):
        played(walker, [f"until:{words}"])


def test_steering_follows_its_rules(walker):
    steer = {"right": "1", "fire": "x == 110", "until": "state != PLAY"}
    assert played(walker, [*START, {"steer": steer}]).session.c64.memory["state"] == 5


def test_a_recording_replays_to_the_same_cycle_and_memory(walker, tmp_path):
    live, recorder, chance = Session(Executable.of(walker)), Recorder(), random.Random(3)
    for _ in range(200):
        bits, keys = chance.choice([8, 8, 24, 4, 0]), chance.choice([[], ["a"], ["shift", "+"]])
        live.c64.joystick2.bits = bits
        live.c64.keyboard.release()
        live.c64.keyboard.press(*keys)
        recorder.add(bits, keys)
        live.advance()
    recorder.save(tmp_path / "run.txt")
    again = played(walker, ["replay:run.txt"], tmp_path).session
    assert again.cycles == live.cycles
    assert (again.c64.ram == live.c64.ram).all()


def test_looking_ahead_does_not_move_the_run(walker):
    plain = played(walker, WIN).session
    looked = subject(walker, autopilot=[word for step in WIN for word in (step, "print")])
    session = looked.playthroughs()[0].play(say=[].append).session
    assert session.ticks == plain.ticks


def test_a_power_cycle_restarts_the_program_and_keeps_counting(walker):
    once = played(walker, WIN).session
    twice = played(walker, [*WIN, "hold:none", "power-cycle", *WIN]).session
    assert (twice.frame, twice.cycles) == (2 * once.frame, 2 * once.cycles)


def test_any_jumble_gives_steps_or_a_message():
    parts = 'hold until poke steer route pal peek keys run : : : * + = { } [ , " right 5 - x'
    chance, read = random.Random(2), 0
    for _ in range(3000):
        with suppress(ForgeError):
            read += len(
                parse_steps(["".join(chance.choices(parts.split(), k=chance.randint(0, 6)))])
            )
    assert read


def test_a_mounted_disk_keeps_what_was_saved_across_a_power_cycle(program):
    main = """
    #include "frame_sync_loop.h"
    #include "high_score_persist.h"
    unsigned char saved;
    void main(void)
    {
        high_score_load();
        frame_init();
        frame_wait();
        ++high_score_data[0];
        high_score_save();
        saved = 77;
        for (;;)
            frame_wait();
    }
    """
    build = program(main, ["frame_sync_loop", "high_score_persist"])
    life = ["print", "wait:1", "print", "until:saved == 77"]

    def starts_counted(*steps):
        run = subject(build, autopilot=list(steps)).playthroughs()[0].play(say=[].append)
        return run.session.c64.memory["high_score_data"]

    assert starts_counted("disk:blank", *life, "power-cycle", *life, "power-cycle", *life) == 3
    assert starts_counted(*life, "power-cycle", *life) == 1


def held(run):
    return run.session.c64.joystick1.bits, run.session.c64.joystick2.bits


def test_both_joysticks_can_be_held_and_steered(walker):
    assert held(played(walker, ["port:1", "hold:left", "port:2", "hold:fire*2"])) == (4, 16)
    steer = {"up": "1", "other": {"down": "1"}, "until": "0"}
    assert held(played(walker, ["port:1", "limit:3", {"steer": steer}])) == (1, 2)


def test_a_recording_of_port_1_lets_go_of_port_2(walker, tmp_path):
    (tmp_path / "run.txt").write_text("port:1\nhold:left*2\n")
    assert held(played(walker, ["hold:right", "replay:run.txt"], tmp_path)) == (4, 0)


def test_random_play_can_work_both_joysticks(walker):
    game = subject(walker, random={"joysticks": 2, "seconds": 5, "moves": ["up", "down"]})
    assert all(held(random_playthrough(game, game.sections.random, 1, "pal").play()))


def test_random_play_can_type(walker):
    game = subject(walker, random={"seconds": 20, "commands": ["take|drop the| key", "look"]})
    typed = {step.argument for step in random_steps(game.sections.random, 1, "pal")}
    lines = {f"{verb} {thing}" for verb in ("take", "drop") for thing in ("key", "the key")}
    assert len({line for line in typed if isinstance(line, str)} & lines) > 2 and "look" in typed
    with pytest.raises(ForgeError, match="no key types '~'"):
        subject(walker, random={"commands": ["~"]})
