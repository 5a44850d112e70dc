import random
import re
from pathlib import Path

import pytest
from c64forge.common.errors import ForgeError
from c64forge.tasks.assets.maps import run_length
from support.art import Converted

ROOT = Path(__file__).parents[3]
# The manual's own examples are the samples.
SPRITES, TILES, LEVELS = re.findall(
    r"```text\n(.*?)```", (ROOT / "docs/assets.md").read_text("utf-8"), re.S
)[:3]
FILES = {"hero.txt": SPRITES, "world.txt": TILES, "levels.txt": LEVELS}
FONT = (ROOT / "templates/base/assets/font.txt").read_bytes()


def convert(folder, edits=None, **map_keys):
    return Converted(
        folder,
        FILES | {"font.txt": FONT} | (edits or {}),
        hero={"kind": "sprites", "file": "hero.txt"},
        world={"kind": "tiles", "file": "world.txt", "base": "font.txt"},
        levels={"kind": "map", "file": "levels.txt", "tiles": "world", **map_keys},
    )


def test_sprite_frames_are_packed_mirrored_and_named(tmp_path):
    made = convert(tmp_path)
    data = made["hero_data"]
    assert data[:6] == [0b00000010, 0b10101000, 0, 0b00001011, 0b10101110, 0]
    assert data[128:131] == [0, 0b00101010, 0b10000000]
    assert (len(data), made["HERO_WALK2_LEFT"]) == (256, 3)
    assert (made["hero_colour"], made["hero_right"]) == ([5] * 4, [9] * 4)
    assert (made["HERO_MULTICOLOUR1"], made["HERO_MULTICOLOUR2"]) == (9, 1)


def test_tiles_follow_the_font_and_share_equal_cells(tmp_path):
    made = convert(tmp_path)
    assert (made["WORLD_WAVE1"], made["WORLD_CHAR_COUNT"]) == (64, 68)
    assert (made["world_cell0"], made["world_cell1"]) == ([66, 64, 67], [66, 65, 67])
    assert made["world_chars"][67 * 8 :] == [0xA9] * 3 + [0x55] + [0x9A] * 3 + [0x55]
    assert made["world_chars"][32 * 8 : 33 * 8] == [0] * 8
    assert made["world_colour"][64:] == [14, 14, 13, 13]
    assert (made["world_material"][64:], made["world_attr"]) == ([2, 2, 0, 1], [0, 0, 1])


def test_a_level_lists_its_objects_apart(tmp_path):
    made = convert(tmp_path)
    assert made["levels_meadow_map"] == [0] * 32 + [2] * 7 + [1, 1] + [2] * 7
    assert (made["levels_object_type"], made["levels_object_x"]) == ([0, 1, 1], [1, 5, 13])
    assert (made["levels_first_object"], made["levels_time"]) == ([0, 3], [90])
    assert convert(tmp_path, order="columns")["levels_meadow_map"][:6] == [0, 0, 2] * 2


def test_run_length_packets_unpack_to_the_map():
    rng = random.Random(1)
    for _ in range(100):
        data = b"".join(
            rng.choice([bytes([rng.randrange(256)]) * count, rng.randbytes(count)])
            for count in rng.choices([1, 2, 3, 126, 127, 128, 129, 300], k=5)
        )
        packed, unpacked = iter(run_length(data)), []
        while control := next(packed):
            count = control & 127
            unpacked += [next(packed)] * count if control > 127 else map(next, [packed] * count)
        assert (bytes(unpacked), list(packed)) == (data, [])
    assert run_length(b"\7" * 100) == bytes((228, 7, 0))


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", " \t\n\n  "),
        lambda text: text.replace("colour", "color").replace("mode:", "MODE :"),
        lambda text: text.replace("=9", " = $09").replace("$090", "0x5A").replace(",", ", "),
    ],
)
def test_typing_habits_change_nothing(tmp_path, retype):
    clean = convert(tmp_path).source
    assert convert(tmp_path, {name: retype(text) for name, text in FILES.items()}).source == clean


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("hero.txt", "frame: walk1 ", "fram: walk1 ", "hero.txt:6: .* did you mean frame"),
        ("hero.txt", "..-....-..", "..-...x-..", "hero.txt:10: 'x' is not one of the pixels"),
        ("hero.txt", "..-....-..", "..-...-..", "hero.txt:10: .* 9 pixels wide"),
        ("hero.txt", "left=2", "lefft=2", "did you mean left"),
        ("hero.txt", "left=2", "left=256", "outside -128 to 255"),
        ("hero.txt", "walk1_left", "count", "HERO_COUNT would mean two things"),
        ("world.txt", "colour=blue", "colour=orange", "world.txt:8: .* black to yellow"),
        ("world.txt", "key=B", "key=~", "the key ~ is used twice"),
        ("world.txt", "tile: sky", "char: many count=200\ntile: sky", "268 .* 12 more than"),
        ("levels.txt", ".@...w", ".@.Q.w", "levels.txt:7: 'Q' in column 4"),
        ("levels.txt", "BBB~~B", "BBB~~", "levels.txt:8: this row is 9 wide"),
    ],
)
def test_mistakes_are_named_with_their_line(tmp_path, file, old, new, message):
    with pytest.raises(ForgeError, match=message):
        convert(tmp_path, {file: FILES[file].replace(old, new, 1)})


def test_mangled_text_never_gives_a_traceback(tmp_path):
    rng, refused = random.Random(2), 0
    small_font = {"font.txt": "char: a"}
    for _ in range(150):
        name = rng.choice(list(FILES))
        parts = re.split(r"([\s=,:])", FILES[name])
        for _ in range(rng.randint(1, 3)):
            spare = rng.choice([*parts, "", "\n", "=", "-1", "999", "\0", "é", "at=255", "count=3"])
            parts[rng.randrange(len(parts))] = spare
        try:
            convert(tmp_path, small_font | {name: "".join(parts)})
        except ForgeError:
            refused += 1
    assert 50 < refused < 150


@pytest.mark.parametrize(
    ("kind", "text", "suffix"),
    [("sprites", SPRITES, "png"), ("tiles", TILES, "png"), ("tiles", TILES, "ctm")],
    ids=["sprites", "tiles", "charpad"],
)
def test_an_unedited_sheet_stands_in_for_the_text(tmp_path, kind, text, suffix):
    text = text.replace("colour=blue", "")  # a PNG cannot show a colour that no pixel has
    typed = Converted(tmp_path, {"a.txt": text}, a={"kind": kind, "file": "a.txt"})
    sheet = {f"b.{suffix}": (typed.out / f"a.sheet.{suffix}").read_bytes()}
    drawn = Converted(tmp_path, sheet, a={"kind": kind, "file": f"b.{suffix}", "like": "a.txt"})
    assert (drawn.source, drawn.constants) == (typed.source, typed.constants)


def square(symbol):
    return "\n".join([symbol * 8] * 16)


BY_TILE = f"""mode: multicolour
colours: black brown orange green
char: wave
tile: grass
{square("3")}
tile: snow copy=grass colour=white
tile: earth colour=red,blue,blue,blue
{square("1")}
tile: lava chars=wave,wave,wave,wave colour=red
"""


def by_tile(folder, text=BY_TILE, file="t.txt", **keys):
    tiles = {"kind": "tiles", "file": file, "colour_by": "tile", **keys}
    return Converted(folder, {"t.txt": text}, t=tiles)


def test_tiles_that_differ_only_in_colour_share_their_characters(tmp_path):
    made = by_tile(tmp_path)
    assert made["t_tile_colour"] == [8 + 5, 8 + 1, 8 + 2, 8 + 2]
    assert made["T_CHAR_COUNT"] == 3


@pytest.mark.parametrize("sheet", ["t.sheet.png", "t.sheet.ctm"])
def test_the_colours_of_tiles_come_back_from_an_editor(tmp_path, sheet):
    (tmp_path / sheet).write_bytes((by_tile(tmp_path).out / sheet).read_bytes())
    assert by_tile(tmp_path, file=sheet, like="t.txt")["t_tile_colour"][:2] == [8 + 5, 8 + 1]


def test_a_copy_of_a_tile_made_of_chars_has_its_colour_or_one_of_its_own(tmp_path):
    text = "tile_size: 1x1\nchar: w\n" + "#.......\n" * 8 + "tile: a colour=purple chars=w\n"
    text += "tile: b copy=a\ntile: c copy=a colour=red\ntile: d mirror=c\n"
    assert by_tile(tmp_path, text)["t_tile_colour"] == [4, 4, 2, 2]


def test_a_tile_of_two_colours_is_refused_by_name(tmp_path):
    with pytest.raises(ForgeError, match="the tile snow has cells in white and red"):
        by_tile(tmp_path, BY_TILE.replace("colour=white", "colour=white,red,red,red"))
