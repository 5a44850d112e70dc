import io
import os
import shutil
import subprocess
import sys
import time
from dataclasses import replace

import pytest
from c64forge.common.documents import parse_document
from c64forge.common.errors import ForgeError
from c64forge.tasks.build import build_project
from c64forge.tasks.cli import main
from c64forge.tasks.disk.task import make_disk
from c64forge.tasks.folder.game_folder import GameFolder
from c64forge.tasks.play.task import play
from c64forge.tasks.project import load_project
from c64forge.tasks.project.sections import section_shape
from c64forge.tasks.runtime.executable import Executable
from c64forge.tasks.runtime.playthrough import Subject
from support.doit import edit

pygame = pytest.importorskip("pygame")
from c64forge.tasks.play import controls, sitting  # noqa: E402
from c64forge.tasks.play.route_sitting import find_route  # noqa: E402


@pytest.fixture
def person(monkeypatch):
    """person(act) calls act(sitting, turn) on each turn, and lists the sitting each time."""
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    turn, seen = sitting.Sitting._turn, []

    def acting(act):
        def acted(self):
            seen.append(self)
            act(self, len(seen))
            turn(self)

        monkeypatch.setattr(sitting.Sitting, "_turn", acted)
        return seen

    return acting


def press(key):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.event.Event(kind, key=key, mod=0))


def state(session):
    return session.c64.cycles, bytes(session.c64.ram)


def replayed(build, recording, model="pal"):
    steps = section_shape("autopilot").read(parse_document(f"- replay:{recording.name}"))["main"]
    subject = Subject(Executable.of(build), root=recording.parent)
    return subject.playthrough("main", steps, model).play().session


@pytest.fixture
def xvfb(monkeypatch):
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("Xvfb and xdotool are not installed")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as server:
        monkeypatch.setenv("DISPLAY", f":{server.stdout.readline().strip()}")
        monkeypatch.setenv("SDL_VIDEODRIVER", "x11")
        yield
        server.terminate()


def test_keys_pressed_in_a_real_window_replay_to_the_same_state(person, xvfb, starter, tmp_path):
    build, recording, typists = starter("hello"), tmp_path / "play.txt", []
    script = (
        "mousemove 640 512 sleep .2 keydown Right sleep .3 keydown Down key a F9 sleep .2 keyup "
        "Right keyup Down key Tab sleep .1 key Tab key space sleep .5 key Escape"
    )

    def act(_, turn):
        assert turn < 1000
        if turn == 10:
            typists.append(subprocess.Popen(["xdotool", *script.split()]))

    seen = person(act)
    play(build, record=str(recording))
    typists[0].wait()
    live = seen[0].session
    assert live.c64.memory.word("ball_x") > 200
    assert seen[0].speaker
    assert "keys:a" in recording.read_text()
    assert state(replayed(build, recording)) == state(live)
    recording.write_text(recording.read_text().replace("right", "left", 1))
    assert state(replayed(build, recording)) != state(live)


def test_a_pause_a_restart_and_every_key_replay_too(person, starter, tmp_path):
    build, recording, frames = starter("hello"), tmp_path / "play.txt", {}
    keys = {5: pygame.K_F12, 12: pygame.K_RIGHT, 14: pygame.K_TAB, 17: pygame.K_PAGEDOWN}
    keys |= {19: pygame.K_TAB, 20: pygame.K_F10, 24: pygame.K_ESCAPE}

    def act(self, turn):
        frames[turn] = self.session.steps
        if turn == 14:
            assert self.session.c64.memory.word("ball_x") == 202
        for key in controls.KEYS if turn == 21 else [keys[turn]] if turn in keys else []:
            press(key)

    seen = person(act)
    play(build, record=str(recording), model="ntsc")
    assert frames[17] == frames[14] == frames[19] - 1
    assert state(replayed(build, recording, "ntsc")) == state(seen[0].session)
    with pytest.raises(ForgeError, match="exists"):
        play(build, record=str(recording))


def test_what_is_rewound_is_forgotten_and_the_rest_replays(person, starter, tmp_path):
    build, recording, places = starter("hello"), tmp_path / "play.txt", {}
    keys = {10: (pygame.KEYDOWN, pygame.K_RIGHT), 30: (pygame.KEYUP, pygame.K_RIGHT)}
    keys |= {31: (pygame.KEYDOWN, pygame.K_PAGEUP), 38: (pygame.KEYUP, pygame.K_PAGEUP)}
    keys |= {42: (pygame.KEYDOWN, pygame.K_ESCAPE)}

    def act(self, turn):
        places[turn] = state(self.session)
        if turn in keys:
            pygame.event.post(pygame.event.Event(keys[turn][0], key=keys[turn][1], mod=0))

    seen = person(act)
    play(build, record=str(recording), mute=True)
    assert places[38] == places[31 - 7 * sitting.REWIND_STEPS]
    assert "hold:right*7\n" in recording.read_text()
    assert state(replayed(build, recording)) == state(seen[0].session)


@pytest.mark.parametrize("port", [2, 1])
def test_two_people_play_at_once_and_both_replay(person, starter, tmp_path, port):
    build, recording, pushed = starter("hello"), tmp_path / "play.txt", {}
    down = {3: pygame.K_d, 5: pygame.K_LEFT, 7: pygame.K_KP0, 9: pygame.K_F12, 16: pygame.K_s}
    down |= {19: pygame.K_PAGEUP, 24: pygame.K_F10, 26: pygame.K_ESCAPE}
    up = {10: pygame.K_d, 11: pygame.K_KP0, 20: pygame.K_PAGEUP}

    def act(self, turn):
        c64 = self.session.c64
        pushed[turn] = (c64.joystick1.bits, c64.joystick2.bits)[:: 1 if port == 1 else -1]
        for kind, keys in ((pygame.KEYDOWN, down), (pygame.KEYUP, up)):
            if turn in keys:
                pygame.event.post(pygame.event.Event(kind, key=keys[turn], mod=0))

    seen = person(act)
    play(build, record=str(recording), mute=True, players=2, port=port)
    left, right, fire = controls.LEFT, controls.RIGHT, controls.FIRE
    assert [pushed[turn] for turn in (4, 8, 13)] == [(0, right), (left, right | fire), (left, 0)]
    assert (pushed[23], pushed[26]) == ((left, controls.DOWN), (0, 0))
    assert "keys:d" not in recording.read_text()
    assert "keys:right+s+shift" in recording.read_text()
    assert state(replayed(build, recording)) == state(seen[0].session)


def test_each_gamepad_goes_to_the_player_who_has_fewer(person, monkeypatch):
    class Pad:
        get_numaxes = get_numhats = staticmethod(lambda: 0)
        get_numbuttons = staticmethod(lambda: 1)

        def __init__(self, number):
            self.get_instance_id = lambda: number
            self.get_button = lambda _: number > 0

    def after(kind, **details):
        pygame.event.post(pygame.event.Event(kind, **details))
        both.poll()
        held = both.take()
        return held.bits, held.other_bits

    pygame.display.init()
    both = controls.Controls(players=1)
    monkeypatch.setattr(pygame.joystick, "Joystick", Pad)
    assert after(pygame.JOYDEVICEADDED, device_index=0) == (0, 0)
    assert after(pygame.JOYDEVICEADDED, device_index=1) == (0, controls.FIRE)
    assert after(pygame.JOYDEVICEREMOVED, instance_id=0) == (0, controls.FIRE)
    assert after(pygame.JOYDEVICEADDED, device_index=2) == (controls.FIRE, controls.FIRE)
    pygame.quit()


def test_a_key_opens_the_debugger_at_that_moment(person, starter, monkeypatch, capsys):
    keys = {9: pygame.K_RIGHT, 12: pygame.K_INSERT, 14: pygame.K_ESCAPE}
    seen = person(lambda _, turn: turn in keys and press(keys[turn]))
    monkeypatch.setattr("sys.stdin", io.StringIO("who ball_x\ngoto 3\npoke ball_x=50\n"))
    play(starter("hello"), mute=True)
    told, live = capsys.readouterr().out, seen[0].session
    assert f"frame {live.frame}, line {live.c64.line}, cycle {live.c64.line_cycle}:" in told
    assert "changed ball_x from 200 to 202" in told
    assert live.c64.memory.word("ball_x") == 202


def test_watching_shows_an_error_and_then_reloads(person, game):
    folder = game()
    source, deadline = folder / "src/main.c", time.monotonic() + 60
    text = source.read_text()

    def act(self, turn):
        assert time.monotonic() < deadline
        if turn == 1:
            source.write_text(text + "broken")
        if "main.c" in self.trouble and "broken" in source.read_text():
            source.write_text(text.replace("ball_y = 130", "ball_y = 77"))
        if self.session.c64.memory["ball_y"] == 77:
            press(pygame.K_ESCAPE)

    seen = person(act)
    play(GameFolder(folder).current_build(), watch=True, mute=True)
    assert seen[0].trouble == ""


def test_a_bare_disk_is_played_from_its_first_program(person, starter, tmp_path):
    build = starter("hello")
    make_disk(build, build.prg.read_bytes()).write(tmp_path / "game.d64")
    seen = person(lambda _, turn: turn == 25 and press(pygame.K_ESCAPE))
    assert main(["play", str(tmp_path / "game.d64"), "--mute"]) == 0
    assert seen[0].session.shows("PRESS FIRE")


def test_a_gamepad_is_a_joystick():
    class Pad:
        get_numaxes = get_numbuttons = staticmethod(lambda: 2)
        get_numhats = staticmethod(lambda: 1)
        get_axis = staticmethod((-0.9, 0.2).__getitem__)
        get_hat = staticmethod(lambda _: (0, 1))
        get_button = staticmethod((0, 1).__getitem__)

    assert controls._bits(Pad) == 0b10101  # up, left and fire


@pytest.mark.skipif(os.name == "nt", reason="the stand-in for VICE is a script")
def test_vice_gets_the_program_and_a_copy_of_the_disk(starter, tmp_path, monkeypatch, capfd):
    (vice := tmp_path / "x64sc").write_text(f"#!{sys.executable}\nimport sys; print(sys.argv)")
    vice.chmod(0o755)
    (disk := tmp_path / "mine.d64").touch()
    monkeypatch.setenv("X64SC", str(vice))
    play(starter("hello"), vice=True, model="ntsc", disk=str(disk))
    command = capfd.readouterr().out
    assert all(part in command for part in ("'ntsc'", "copy.d64", "hello.prg"))
    assert "mine.d64" not in command


def test_a_route_that_a_person_plays_is_kept_and_replays(person, game, capsys):
    folder = game("cave")
    route = folder / "routes/cave-2-pal.txt"
    edit(folder / "proofs.yaml", "name: cave-2}", "name: cave-2, until: hero_row == 4}")
    build, shipped = build_project(load_project(folder)), route.read_text()
    person(lambda self, turn: press(pygame.K_ESCAPE))
    play(build, route="cave-2", mute=True)
    assert route.read_text() == shipped

    keys = {1: pygame.K_TAB, 2: pygame.K_RIGHT, 20: pygame.K_F12, 21: pygame.K_TAB}
    keys |= {25: pygame.K_a, 26: pygame.K_DOWN, 36: pygame.K_DOWN}

    def act(self, turn):
        assert turn < 60
        if turn in keys:
            press(keys[turn])

    seen = person(act)
    seen.clear()
    play(build, route="cave-2", mute=True)
    assert route.read_text().split()[:4] == [
        *("hold:none*5", "hold:down*1", "hold:none*9", "hold:down*1")
    ]
    assert "wrote" in capsys.readouterr().out
    live = seen[-1]
    playthrough, at = find_route(live.subject, "cave-2", "pal")
    run = replace(playthrough, script=playthrough.script[: at + 1]).play()
    assert state(run.session) == state(live.session)
    with pytest.raises(ForgeError, match="unknown route"):
        play(build, route="cave-12", mute=True)
