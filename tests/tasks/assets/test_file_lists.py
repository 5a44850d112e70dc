"""A list of text files gives what the one file of all their lines gives."""

import pytest
from c64forge.common.errors import ForgeError
from support.art import Converted

ROWS = "#.#.#..#\n" * 8
TEXTS = {
    "sprites": (f"frame: left\n{ROWS}", "frame: right mirror=left\n"),
    "charset": (f"define: n=3\nchar: one\n{ROWS}", f"char: two at=n\n{ROWS}"),
    "tiles": (f"tile_size: 1x1\ntile: one\n{ROWS}", "tile: two mirror=one\n"),
    "music": ("instrument lead\n", "pattern one\n  @lead A4\ntune only\n  voice 1 one\n"),
}


def listed(folder, kind, first, second):
    files = {"a.txt": first, "b.txt": second}
    return Converted(folder, files, art={"kind": kind, "file": list(files)})


@pytest.mark.parametrize("kind", TEXTS)
def test_files_are_read_as_one(tmp_path, kind):
    whole = {"c.txt": "".join(TEXTS[kind])}
    wanted = Converted(tmp_path, whole, art={"kind": kind, "file": "c.txt"}).source
    assert listed(tmp_path, kind, *TEXTS[kind]).source == wanted


@pytest.mark.parametrize("kind", TEXTS)
def test_a_block_ends_with_its_file(tmp_path, kind):
    with pytest.raises(ForgeError, match=r"b\.txt:2: expected"):
        listed(tmp_path, kind, TEXTS[kind][0], "\nwave saw\n")


def test_a_name_in_both_files_gives_both_places(tmp_path):
    with pytest.raises(ForgeError, match=r"b\.txt:1: .* already on line 2 of a\.txt"):
        listed(tmp_path, "music", "\ninstrument lead\n", "instrument lead\n")


def test_only_text_is_listed(tmp_path):
    with pytest.raises(ForgeError, match=r"not b\.png"):
        Converted(tmp_path, {}, art={"kind": "sprites", "file": ["a.txt", "b.png"]})
