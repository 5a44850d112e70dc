"""Makes asset files for tests, and converts them."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from c64forge.scaffold.documents import parse_document
from c64forge.tasks.assets.colours import PALETTES
from c64forge.tasks.assets.pipeline import convert_assets
from c64forge.tasks.assets.section import ASSETS

FORMATS = Path(__file__).parents[3] / "shared" / "formats"
needs_samples = pytest.mark.skipif(not FORMATS.exists(), reason="../shared/formats is absent")
CLEAR = 16


class Converted:
    """What the written assembly and C header say."""

    def __init__(self, folder, files, **assets):
        for name, data in files.items():
            (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
        self.out = folder / "out"
        section = ASSETS.read(parse_document(json.dumps(assets), "game.yaml"))
        result = convert_assets(folder, section, self.out)
        self.notes = "\n".join(result.notes)
        self.source = "".join(path.read_text() for path in result.sources)
        defines = re.findall(r"#define (\w+) \(?(-?\d+)", (self.out / "assets.h").read_text())
        self.constants = {name: int(value) for name, value in defines}

    def __getitem__(self, name):
        if name.isupper():
            return self.constants[name]
        rows = re.search(rf"^_{name}:\n((?: +\.byte.*\n)*)", self.source, re.M)[1]
        return [int(byte, 16) for byte in re.findall(r"\$(\w\w)", rows)]

    def picture(self, name):
        return np.asarray(Image.open(self.out / name))


def png(picture, palette="colodore", mode="RGB"):
    """A picture of C64 colours as a PNG file. Indexed ones have their entries shuffled."""
    from io import BytesIO

    colours = np.array([*np.frombuffer(PALETTES[palette], np.uint8).reshape(16, 3), (9, 99, 9)])
    rgba = np.column_stack([colours, [255] * 16 + [0]]).astype(np.uint8)
    if mode == "P":
        order = np.random.default_rng(1).permutation(17)
        image = Image.fromarray(np.argsort(order).astype(np.uint8)[picture])
        image.putpalette(rgba[order].tobytes(), "RGBA")
    else:
        image = Image.fromarray(rgba[picture]).convert(mode)
    image.save(buffer := BytesIO(), "png")
    return buffer.getvalue()


def random_blocks(seed, across, down, size, inks, wide=False):
    """A picture of blocks, each in the colours that `inks(rng)` gives it."""
    rng = np.random.default_rng(seed)
    shape = size[1], size[0] // (1 + wide)
    rows = [[rng.choice(inks(rng), shape) for _ in range(across)] for _ in range(down)]
    return np.block(rows).repeat(1 + wide, axis=1).astype(np.uint8)


def shown(data, width, colours):
    """The colours of packed bytes: hires for two colours, multicolour for four."""
    bits = "".join(f"{byte:08b}" for byte in data)
    step = len(colours) // 2
    pixels = [colours[int(bits[at : at + step], 2)] for at in range(0, len(bits), step)]
    return np.array(pixels, np.uint8).repeat(step).reshape(-1, width)


def words(*values):
    return np.array(values, "<u2").tobytes()


def charpad(chars, colours, shared, grid, tiles=None, mode=1):
    """A version 9 project coloured per character. `tiles` is indexed by tile, row and column."""
    count = len(chars) // 8
    blocks = [words(count - 1) + chars, bytes(count), bytes(colours)]
    if tiles is not None:
        number, height, width = tiles.shape
        blocks += [words(number - 1) + bytes((width, height)) + words(*tiles.flat)]
        blocks += [bytes(number), b"tile\0" * number]
    blocks.append(words(*grid.shape[::-1], *grid.flat))
    header = b"CTM\x09" + bytes((mode, 2, tiles is not None, *bytes(5), *shared)).ljust(15, b"\0")
    return header + b"".join(bytes((0xDA, 0xB0 + n)) + block for n, block in enumerate(blocks))


def spritepad(version, shared, sprites):
    """`sprites` is 64 bytes each. Version 0 has no header."""
    count = len(sprites) // 64
    header = b"SPD" + bytes([version]) if version else b""
    if version == 1:
        header += bytes((count - 1, 0))
    elif version:
        header += b"\0" + words(count, 0) + bytes((0, 0, 1, 1))
    return header + bytes(shared) + words(1, 1) * (version >= 4) + sprites


def tmx(grid, objects="", tile=16, layers=""):
    height, width = grid.shape
    size = f'width="{width}" height="{height}"'
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" tiledversion="1.10.2" orientation="orthogonal" renderorder="right-down" {size}
 tilewidth="{tile}" tileheight="{tile}" infinite="0" nextlayerid="3" nextobjectid="9">
 <tileset firstgid="1" name="t" tilewidth="{tile}" tileheight="{tile}" tilecount="256" columns="16">
  <image source="t.png" width="256" height="256"/>
 </tileset>
 <layer id="1" name="ground" {size}>
  <data encoding="csv">{",".join(str(number + 1) for number in grid.flat)}</data>
 </layer>{layers}
 <objectgroup id="2" name="things">{objects}</objectgroup>
</map>
"""
