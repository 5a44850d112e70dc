import pytest
from support.techniques import load

GRAVITY, APEX, FASTEST_FALL = 56, 30, 0x400


def arc(c64, y, rise, frames):
    c64.memory["sprite_y+5"], c64.memory["fraction_y+5"] = y, 0
    c64.memory["jump_phase+5"], c64.memory["jump_slot"] = (APEX - rise) % 256, 5
    heights = []
    for _ in range(frames):
        c64.call("_jump_step_slot")
        heights.append(c64.memory["sprite_y+5"])
    return heights


def thrown(y, rise, frames):
    position, speed = 256 * y, -GRAVITY * rise
    heights = []
    for _ in range(frames):
        position += speed
        speed = min(speed + GRAVITY, FASTEST_FALL)
        heights.append(min(position // 256, 255))
    return heights


@pytest.mark.parametrize("rise", [0, 8, 22, 30])
def test_an_arc_is_that_of_constant_gravity(rise):
    heights = arc(load("jump_arc_table"), 150, rise, 150)
    assert heights == thrown(150, rise, 150)
    assert min(heights) == 150 + (-GRAVITY * rise * (rise + 1)) // 512


def test_a_jump_off_the_top_neither_wraps_nor_hides_the_sprite():
    heights = arc(load("jump_arc_table"), 20, 30, 40)
    assert (min(heights), max(heights)) == (1, 13)


def test_a_grounded_slot_stays():
    assert arc(load("jump_arc_table"), 150, APEX + 1, 3) == [150] * 3


def test_a_lost_fraction_is_noticed():
    c64 = load("jump_arc_table", edits={"jump_arc_table.s": ("        adc #0\n", "")})
    assert arc(c64, 150, 22, 40) != thrown(150, 22, 40)
