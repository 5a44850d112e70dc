"""A map's `limits:`, alone and as the starters set them."""

import pytest
from c64forge.common.errors import ForgeError
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project
from support.art import Converted
from support.doit import edit

TILES = "tile_size: 1x1\ntile: sky key=.\n" + "........\n" * 8
TILES += "tile: flag key=F\n" + "########\n" * 8
LEVELS = """object: start key=@
object: boss key=Z

level: title
...

level: first
.@..F
..Z..
"""


def converted(folder, limits):
    return Converted(
        folder,
        {"tiles.txt": TILES, "levels.txt": LEVELS},
        world={"kind": "tiles", "file": "tiles.txt"},
        levels={"kind": "map", "file": "levels.txt", "tiles": "world", "limits": limits},
    )


def test_levels_at_their_limits_convert(tmp_path):
    limits = {"width": {"min": 3, "max": 5}, "Height": {"max": 2}, "tiles": {"max": "$0a"}}
    limits |= {"objects": {"max": 2}, "flag or Boss": {"min": 2, "except": ["Title"]}}
    assert converted(tmp_path, limits)["LEVELS_COUNT"] == 2


@pytest.mark.parametrize(
    ("limits", "message"),
    [
        ({"width": {"min": 4}}, r"levels\.txt:4: the level title is 3 tiles wide; .* at least 4"),
        ({"Height": 1}, r"levels\.txt:7: the level first is 2 tiles high; .* at most 1"),
        ({"tiles": {"max": 9}}, "first has 10 tiles"),
        ({"objects": {"max": 1}}, "first has 2 objects"),
        ({"start": 1}, r"title has 0 of start \(@\)"),
        ({"flag or boss": {"max": 1}}, r"first has 2 of flag \(F\) or boss \(Z\)"),
        ({"strat": 1}, "strat is no object or tile.*start"),
        ({"tiles": {"max": "world_map.size"}}, "world_map.size is no option"),
    ],
)
def test_a_broken_limit_is_named(tmp_path, limits, message):
    with pytest.raises(ForgeError, match=message):
        converted(tmp_path, limits)


def test_a_limit_follows_its_option(game):
    folder = game("platformer")
    build_project(load_project(folder))
    edit(folder / "game.yaml", "size: 5120", "size: 1024")
    with pytest.raises(ForgeError, match="at most 1,024, the option size of world_map"):
        build_project(load_project(folder))


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["." * 20, ".@.F".ljust(20, ".")], "is 2 tiles high"),
        (["." * 20] * 10 + [".@.@.F".ljust(20, ".")], r"has 2 of start \(@\)"),
        (["." * 20] * 10 + [".@".ljust(20, ".")], r"has 0 of flag \(F\) or owl \(Z\)"),
    ],
)
def test_the_platformer_refuses_a_level_that_cannot_be_played(game, rows, message):
    folder = game("platformer")
    level = "\n".join(["level: mine scene=in_wood", *rows, "", "level: wood "])
    edit(folder / "assets/levels.txt", "level: wood ", level)
    with pytest.raises(ForgeError, match=rf"levels\.txt:\d+: the level mine {message}"):
        build_project(load_project(folder))
