"""Expected places follow Tiled's TMX reference."""

import base64
import gzip
import json
import zlib

import numpy as np
import pytest
import zstandard
from c64forge.common.errors import ForgeError
from support.art import Converted

from chores.bench.art_files import png, random_blocks

SHEET = random_blocks(1, 8, 2, (8, 8), lambda _: [0, 1])
IDS = [1, 2, 3, 4, 0, 2]
NUMBERS = [0, 1, 2, 3, 0, 1]
WORDS = np.array(IDS, "<u4").tobytes()


def tileset(more="", inside="", size=16, first=1, count=4):
    keys = f'firstgid="{first}" tilewidth="{size}" tileheight="{size}" tilecount="{count}" {more}'
    return f'<tileset name="t" {keys}>{inside}</tileset>'


def layer(ids=IDS, more="", data=None):
    data = data or f'<data encoding="csv">{",".join(map(str, ids))}</data>'
    return f'<layer name="l" width="3" height="2" {more}>{data}</layer>'


def tmx(*parts, size=16, across=3, down=2, more=""):
    keys = f'width="{across}" height="{down}" tilewidth="{size}" tileheight="{size}" {more}'
    return f'<map version="1.0" orientation="orthogonal" {keys}>{"".join(parts)}</map>'


@pytest.fixture
def read(tmp_path):
    def made(text, file="m.tmx", sheet=SHEET, files=(), **keys):
        return Converted(
            tmp_path,
            {"t.png": png(sheet), file: text, **dict(files)},
            t={"kind": "tiles", "file": "t.png", **keys},
            a={"kind": "map", "file": file, "tiles": "t"},
        )

    return made


@pytest.fixture
def places(read):
    def of(objects, tiles=None, group="", **keys):
        group = f"<objectgroup {group}>{objects}</objectgroup>"
        made = read(tmx(tiles or tileset(), group, across=9, down=9), **keys)
        return list(zip(made["a_object_x"], made["a_object_y"], strict=True))

    return of


@pytest.mark.parametrize(
    ("alignment", "place"),
    {
        "topleft": (4, 4), "top": (3, 4), "topright": (2, 4),
        "left": (4, 3), "center": (3, 3), "right": (2, 3),
        "bottomleft": (4, 2), "bottom": (3, 2), "bottomright": (2, 2), "unspecified": (4, 2),
    }.items(),
)  # fmt: skip
def test_objectalignment(places, alignment, place):
    item = '<object name="b" gid="1" x="64" y="64" width="32" height="32"/>'
    assert places(item, tileset(f'objectalignment="{alignment}"')) == [place]


@pytest.mark.parametrize(
    ("keys", "inside", "group", "found"),
    [
        ('gid="1" x="64" y="64"', "", "", [(4, 3)]),  # old files give no size
        ('gid="1" x="64" y="64"', '<tileoffset x="16" y="-32"/>', "", [(5, 1)]),
        ('gid="1" x="64" y="64" rotation="180"', "", "", [(3, 4)]),
        ('x="64" y="64" width="16" height="32" rotation="90"', "", "", [(2, 4)]),
        ('x="64" y="64"', "", 'offsetx="-16" offsety="20"', [(3, 5)]),
        ('x="-4" y="16" width="16" height="16"', "", "", [(0, 1)]),
        ('x="-16" y="16" width="16" height="16"', "", "", []),
        ('x="64" y="64" visible="0"', "", "", []),
        ('x="64" y="64"', "", 'visible="0"', []),
    ],
)
def test_an_object_stands_where_tiled_draws_it(places, keys, inside, group, found):
    assert places(f"<object {keys}/>", tileset(inside=inside), group) == found


def test_a_template_brings_its_own_tileset(places, tmp_path):
    (tmp_path / "sub").mkdir()
    files = {
        "sub/bat.tx": '<template><tileset firstgid="1" source="../s.tsx"/>'
        '<object gid="2" width="16" height="16"/></template>',
        "s.tsx": tileset('objectalignment="topleft"', '<tile id="1" type="Big Bat"/>'),
    }
    assert places('<object template="sub/bat.tx" x="32" y="32"/>', files=files) == [(2, 2)]
    assert "A_BIG_BAT 0" in (tmp_path / "out/assets.h").read_text()


def packed(name, data):
    text = base64.b64encode(data).decode()
    return f'<data encoding="base64" compression="{name}">\n {text}\n</data>'


@pytest.mark.parametrize(
    "parts",
    [
        [layer(data="<data>" + "".join(f'<tile gid="{n}"/>' for n in IDS) + "</data>")],
        [layer(data=packed("", WORDS))],
        [layer(data=packed("gzip", gzip.compress(WORDS)))],
        [layer(data=packed("zlib", zlib.compress(WORDS)))],
        [layer(data=packed("zstd", zstandard.compress(WORDS)))],
        [layer(), '<imagelayer name="sky"/>'],
        [layer(), '<properties><property name="c" type="color" value=""/></properties>'],
        [f"<group>{layer([1, 1, 3, 4, 0, 2])}</group>", layer([2, *[0] * 5], 'offsetx="16"')],
    ],
)
def test_valid_maps_load(read, parts):
    assert read(tmx(tileset(), *parts))["a_m_map"] == NUMBERS


@pytest.mark.parametrize("data", [b"no frame", zstandard.compress(bytes(1 << 24))], ids=len)
def test_a_damaged_or_swollen_zstandard_layer_is_refused(read, data):
    with pytest.raises(ForgeError, match="not a tile for each of 3 x 2"):
        read(tmx(tileset(), layer(data=packed("zstd", data))))


def test_json_from_before_tiled_1_2(read):
    size = {"tilewidth": 16, "tileheight": 16}
    tiles = {"firstgid": 1, "tiles": {"1": {"type": "bat"}}, "imagewidth": 64, "imageheight": 16}
    layers = [
        {"type": "tilelayer", "width": 3, "height": 2, "data": IDS},
        {"type": "objectgroup", "objects": [{"gid": 2, "x": 16, "y": 32, "visible": True}]},
    ]
    old = {"version": 1, "orientation": "orthogonal", "width": 3, "height": 2, **size}
    old |= {"tilesets": [tiles | size], "layers": layers, "properties": {"time": "90"}}
    made = read(json.dumps(old), "m.json")
    assert (made["a_m_map"], made["a_time"], made["A_BAT"]) == (NUMBERS, [90], 0)
    assert (made["a_object_x"], made["a_object_y"]) == ([1], [1])


def test_an_infinite_map_is_cut_to_its_tiles(read):
    chunks = '<chunk x="-2" y="4" width="2" height="2">0,1,0,4</chunk>'
    chunks += '<chunk x="0" y="4" width="2" height="2">2,3,0,2</chunk>'
    bat = '<objectgroup><object x="0" y="80"/></objectgroup>'
    ground = layer(data=f'<data encoding="csv">{chunks}</data>')
    made = read(tmx(tileset(), ground, bat, more='infinite="1"'))
    assert (made["a_m_map"], made["a_object_x"], made["a_object_y"]) == (NUMBERS, [1], [1])


def test_tilesets_follow_one_another(read):
    sets = tileset(count=2), tileset(first=3, count=9), tileset(first=12, count=2)
    assert read(tmx(*sets, layer([1, 2, 12, 13, 0, 2])))["a_m_map"] == NUMBERS


def test_the_grid_must_be_the_size_of_the_tiles(read):
    with pytest.raises(ForgeError, match="grid is 8 x 8 pixels, but the tiles of t are 16 x 16"):
        read(tmx(tileset(size=8, count=16), layer(), size=8))
    with pytest.raises(ForgeError, match="grid is 16 x 16 pixels, but the tiles of t are 8 x 8"):
        read(tmx(tileset(), layer()), tile_size="1x1")
    with pytest.raises(ForgeError, match="has tiles of 32 x 32"):
        read(tmx(tileset(size=32), layer()))
    assert read(tmx(tileset(size=32), layer(), size=32))["a_m_map"] == NUMBERS


def test_a_flipped_tile_is_the_one_drawn_that_way(read):
    tile = SHEET[:, :16]
    sheet = np.hstack([tile, tile[:, ::-1], tile[::-1], np.rot90(tile, -1)])
    ids = [1, 0x8000_0001, 0x4000_0001, 0xA000_0001, 0x8000_0002, 2]
    assert read(tmx(tileset(), layer(ids)), sheet=sheet)["a_m_map"] == NUMBERS


def test_unique_tiles_keep_the_numbers_of_their_file(read):
    sheet = np.hstack([SHEET[:, :16], SHEET])
    made = read(tmx(tileset(count=5), layer([1, 3, 4, 5, 2, 3])), sheet=sheet, unique=True)
    assert made["a_m_map"] == NUMBERS
    assert read(tmx(tileset(), layer()), sheet=sheet, unique=True)["a_m_map"] == NUMBERS
