"""No game is won by doing nothing or by holding one input."""

import itertools

import pytest
from c64forge.emulator import C64

WAYS = ["left", "right", "up", "down"]
STICKS = [(), *((way,) for way in WAYS), *itertools.product(WAYS[:2], WAYS[2:])]
SHELL_PLAY = 3
PATIENCE = 3500  # frames on one level, after which the player is stuck


@pytest.mark.parametrize(
    ("name", "progress", "lost", "won"),
    [
        ("platformer", "level", 5, 6),
        ("road", "course", 6, 7),
        ("shmup", "stage", 3, 4),
        ("diggers", "level", 5, 4),
    ],
)
def test_one_input_loses_or_gets_stuck(starter, name, progress, lost, won):
    """The other games' own tests hold them to the same."""
    build = starter(name)
    c64 = C64(build.prg, symbols=build.symbols, draw=False)
    c64.run_until(lambda c64: "PRESS FIRE" in c64.screen.text())
    c64.joystick2.hold("fire")
    c64.run_until(lambda c64: c64.memory["shell_state"] == SHELL_PLAY)
    c64.joystick2.release()
    c64.run(frames=25)
    start = c64.snapshot()
    for stick, fire in itertools.product(STICKS, [(), ("fire",)]):
        c64.restore(start)
        c64.joystick2.release()
        c64.joystick2.hold(*stick, *fire)
        reached = {}
        while c64.frame - reached.setdefault(c64.memory[progress], c64.frame) < PATIENCE:
            c64.run(frames=40)
            assert c64.memory["state"] != won, (stick, fire)
            if c64.memory["state"] == lost:
                break
