from textwrap import wrap

import pytest
from support.proofs import source
from support.stories import console


def recital():
    body = source("story_console.txt").split("on recite\n")[1].split("on save")[0]
    text = " ".join(line[4:] or "\n" for line in body.splitlines()).replace("£", "\\")
    long_word = max(text.split(), key=len)
    text = text.replace(long_word, f"{long_word[:40]} {long_word[40:]}")
    return [row for paragraph in text.split("\n") for row in wrap(paragraph.strip(), 40)]


@pytest.mark.parametrize("model", ["pal", "ntsc-old"])
def test_words_wrap_as_textwrap_has_them_and_a_full_window_waits(model):
    reader = console(model=model)
    reader.c64.type("recite\n")
    reader.c64.run(frames=300)
    assert (len(reader.rows), reader.bottom_row) == (1 + 12, "[MORE]")
    assert reader.read_on() == [">RECITE", *recital()]
    assert (reader.bottom_row[0], reader.c64.memory["frame_late"]) == (">", 0)


def test_keys_that_are_typed_while_it_writes_are_kept():
    reader = console()
    reader.c64.type("recite\nx the red ball, please?\n")
    rows = reader.read_on()
    assert rows[-3:] == [">X THE RED BALL, PLEASE?", "Rubber.", 'I don\'t know the word "please".']


def test_a_line_runs_over_two_rows_and_can_be_rubbed_out_again():
    reader = console()
    reader.c64.type("z" * 90)
    for _ in range(80):
        reader.c64.keyboard.press("delete")
        reader.c64.run(frames=1)
        reader.c64.keyboard.release()
        reader.c64.run(frames=1)
    reader.c64.type("x red\n")
    assert reader.read_on()[1:] == ["Rubber."]
