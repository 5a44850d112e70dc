import pytest
from support.techniques import load


def answers_from_every_line(c64):
    answers = set()
    for delay in range(0, c64.model.frame_cycles, 53):
        c64.run(cycles=delay + 1)
        c64.call("video_detect")
        answers.add(c64.memory["video_ntsc"])
    return answers


@pytest.mark.parametrize("model", ["pal", "ntsc"])
def test_the_answer_is_right_wherever_the_beam_starts(model):
    c64 = load("pal_ntsc_detection", model=model)
    assert answers_from_every_line(c64) == {int(c64.model.lines == 263)}


def test_a_line_that_ntsc_also_has_is_noticed():
    fault = {"pal_ntsc_detection.s": ("= 280", "= 260")}
    assert answers_from_every_line(load("pal_ntsc_detection", model="ntsc", edits=fault)) == {0}
