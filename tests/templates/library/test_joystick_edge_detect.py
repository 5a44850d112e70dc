from itertools import product

import pytest
from support.techniques import load


def every_change(c64, stick):
    for before, now in product(range(32), repeat=2):
        for bits in (before, now):
            stick.bits = bits
            c64.call("joy_read")
        found = [c64.memory[f"joy_{name}"] for name in ("held", "pressed", "released")]
        assert found == [now, now & ~before, before & ~now]


@pytest.mark.parametrize("port", [1, 2])
def test_every_change_gives_its_edges(port):
    c64 = load("joystick_edge_detect", options={"joystick_edge_detect": {"port": port}})
    every_change(c64, c64.joystick1 if port == 1 else c64.joystick2)


def test_the_model_notices_a_wrong_edge():
    fault = {"joystick_edge_detect.s": ("and _joy_held", "ora _joy_held")}
    c64 = load("joystick_edge_detect", edits=fault)
    with pytest.raises(AssertionError):
        every_change(c64, c64.joystick2)
