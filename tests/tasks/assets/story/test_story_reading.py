"""A story's text as people type it, and what is said of their mistakes."""

import numpy as np
import pytest
from c64forge.emulator.models import PAL
from c64forge.tasks.assets.job import AssetError
from c64forge.tasks.assets.pipeline import convert
from c64forge.tasks.assets.story.texts import pack_texts
from PIL import Image
from support.stories import story_job

STORY = """\
flag lit
start hall
room hall "The Hall"
  > It's dark; "very" dark - as in a cafe.
  north attic if lit
    > Too dark.
room attic "The Attic"
thing lamp "a brass lamp"
  in hall
direction north
  north/n
verb light
  light [thing]
on light lamp
  set lit
on north if in attic
  score 5
  win
"""


def converted(folder, text):
    (folder / "story.txt").write_bytes(text.encode())
    return convert(story_job(folder, "story.txt"))


def test_a_clean_story_has_no_notes_and_a_solution(tmp_path):
    out = converted(tmp_path, STORY)
    steps = out.files[".solution.txt"].decode().splitlines()
    assert (out.notes, steps[::2]) == ([], ["type:light lamp", "type:north", "type:north"])
    assert (out.values["STORY_ROOM_ATTIC"], out.values["STORY_TOP_SCORE"]) == (2, 5)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: "\ufeff" + text.replace("\n", " \r\n\r\n"),
        lambda text: text.replace("  ", "\t"),
        lambda text: text.replace("on light lamp", "ON Light LAMP ; a comment"),
        lambda text: text.replace("It's", "It\u2019s").replace('"very"', "\u201cvery\u201d"),
        lambda text: text.replace(" - ", " \u2014 ").replace("cafe", "caf\u00e9"),
        lambda text: text.replace('"The Hall"', "\u201cThe Hall\u201d"),
        lambda text: text.replace("dark; ", "dark;\n>"),
    ],
)
def test_other_ways_to_type_it_give_the_same_bytes(tmp_path, change):
    assert converted(tmp_path, change(STORY)).source == converted(tmp_path, STORY).source


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("north attic", "north atic", "story.txt:5: unknown room 'atic'; did you mean attic?"),
        ("north attic", "nrth attic", "story.txt:5: unknown direction 'nrth'; did you mean north?"),
        ("set lit", "set lt", "story.txt:15: unknown flag 'lt'"),
        ("  set lit", "set lit", "story.txt:15: unknown word 'set'"),
        ("> Too dark.", "Too dark.", "text needs > before it"),
        ("Too dark.", "Too ~ dark.", "story.txt:6: the C64's font has no '~'"),
        ("Too dark.", "{the thng}", "story.txt:6: unknown blank '{the thng}'; did you mean"),
        ("  set lit", "  if lit\n  set lit", "story.txt:15: this if has no end"),
        ("  set lit", "  else", "story.txt:15: this else has no if"),
        ("room attic", "room hall", "story.txt:7: there is a room named hall at story.txt:3 too"),
        ('"The Attic"', '"The Attic', "story.txt:7: a name needs a quote at each end"),
        ('"The Attic"', '"The Attic"\n  set lit', "story.txt:8: a description cannot set"),
        ('"The Attic"', '"The Attic"\n  picture ../a.png', "lies outside the game's folder"),
        ('"The Attic"', '"The Attic"\n  picture a.png', "story.txt:8: there is no file a.png"),
        ("on north if", "on north lamp if", "story.txt:16: north cannot be typed with a thing"),
        ("  in hall", "  is scenry", "story.txt:9: unknown trait 'scenry'; did you mean scenery?"),
        ("Too dark.", "{list}", "story.txt:6: {list} is only for the messages"),
        ("score 5", "score 500", "story.txt:17: score gives 1 to 255 points"),
        ("start hall\n", "", "say where the story begins"),
        ("  in hall", '  in hall\nthing twin "a lamp"\n  in hall', "no words tell twin from lamp"),
        ("flag lit", "flag lit" + "".join(f" f{n}" for n in range(250)), "250 flags at most"),
        ("  set lit", "  if lit\n" * 200, "may go 100 deep at most"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, old, new, message):
    with pytest.raises(AssetError) as refusal:
        converted(tmp_path, STORY.replace(old, new))
    assert message in str(refusal.value)


def test_what_no_player_can_meet_is_noted(tmp_path):
    more = 'flag spare\nroom cellar "C"\nthing rat "a rat"\non light rat\n  score 1\n'
    assert converted(tmp_path, STORY + more + "on light lamp\n  > Again.\n").notes == [
        "story.txt:19: the flag spare is never set",
        "story.txt:19: the flag spare is never tested",
        "story.txt:24: light never gets here, as line 14 answers it",
        "story.txt:20: the room cellar cannot be reached",
        "story.txt:21: the thing rat is never met",
        "story.txt:23: these points cannot be earned",
    ]


def test_no_text_reaches_the_assembler_as_anything_but_numbers(tmp_path):
    out = converted(tmp_path, STORY.replace("Too dark.", '"; .include "secret" */'))
    assert "secret" not in "".join([*out.source, *out.header, *out.include])


def test_the_edition_follows_the_rules_and_not_the_text(tmp_path):
    def edition(text):
        source = converted(tmp_path, text).source
        return source[source.index("_story_edition:") + 1]

    assert edition(STORY) == edition(STORY.replace("Too dark.", "Far too dark."))
    assert edition(STORY) != edition(STORY.replace("score 5", "score 6"))
    assert edition(STORY) != edition(STORY.replace("lamp", "torch"))


def test_a_picture_with_too_many_colours_in_a_cell_is_refused(tmp_path):
    image = Image.fromarray(np.tile(np.arange(1, 5, dtype=np.uint8).repeat(2), (8, 2)))
    image.putpalette(PAL.palette)
    image.save(tmp_path / "Hall 1.png")
    with pytest.raises(AssetError, match=r"Hall 1\.png: the cell in column 0, row 0 .* 4 colours"):
        converted(tmp_path, STORY + "cover Hall 1.png\n")


def test_packed_texts_come_back():
    texts = ["", "a" * 3000, "the cat and the hat and the bat " * 20, "\x01\r!"]
    packed = pack_texts(texts)

    def expanded(code):
        first, second = packed.first[code], packed.second[code]
        return expanded(first) + expanded(second) if second else chr(first)

    assert ["".join(map(expanded, packed.texts[text][:-1])) for text in texts] == texts
    assert len(packed.texts[texts[2]]) < len(texts[2]) / 10
