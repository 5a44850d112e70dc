"""Times the whole `c64forge convert` process on the largest assets that a C64 can hold."""

import json
from collections.abc import Iterator
from pathlib import Path
from tempfile import mkdtemp

import numpy as np
from c64forge.tasks.assets.pixels import TRANSPARENT, join, split
from PIL import Image

from . import art_files as art
from .timing import RUNS, Row, command_seconds, script

REFUSED = "tiles huge.png"
CASES = {
    "256 sprites": [f"sprites sprites.{suffix}" for suffix in ("txt", "png", "spd", "spm")],
    "256 tiles of 256 characters": [f"tiles tiles.{suffix}" for suffix in ("txt", "png", "ctm")],
    "a whole bitmap": ["bitmap bitmap.png", "bitmap bitmap.kla"],
    "a map of 50,000 tiles": [
        "map map.txt tiles=tiles.txt",
        "map tiles.ctm tiles=tiles.ctm compress=rle",
        "map map.tmx tiles=tiles.png",
        "map map.png tiles=tiles.png",
    ],
    "refusing a 10,000 x 10,000 PNG": [REFUSED],
}


def largest_files() -> dict[str, bytes | str]:
    rng = np.random.default_rng(0)

    def rows(symbols: str, numbers: art.Array) -> str:
        return "".join("".join(symbols[n] for n in row) + "\n" for row in numbers)

    def text(headings: list[str], height: int, width: int) -> str:
        blocks = (line + rows(".123", rng.integers(4, size=(height, width))) for line in headings)
        return "mode: multicolour\n" + "".join(blocks)

    keys = "".join(map(chr, range(0x100, 0x200)))
    grid, cells = rng.integers(256, size=(200, 250)), rng.integers(256, size=(256, 2, 2))
    chars = art.random_blocks(1, 1, 256, (8, 8), lambda r: [11, 9, 10, r.integers(8)], True)
    tiles = np.array([join(split(chars, 8, 8)[tile.ravel()], 2) for tile in cells])
    sprites = art.random_blocks(2, 16, 16, (24, 21), lambda _: [TRANSPARENT, 9, 10, 1], True)
    bitmap = art.random_blocks(3, 40, 25, (8, 8), lambda r: [6, *r.integers(16, size=3)], True)
    frame = {"color": 5, "multicolor": True, "pixels": rng.integers(4, size=(21, 24)).tolist()}
    return {
        "sprites.txt": text([f"frame: f{n}\n" for n in range(256)], 21, 12),
        "sprites.png": art.png(sprites, mode="RGBA"),
        "sprites.spd": art.spritepad(5, (0, 1, 2), rng.bytes(256 * 64)),
        "sprites.spm": json.dumps({"colors": {"0": 0, "2": 1, "3": 2}, "sprites": [frame] * 256}),
        "tiles.txt": "tile_size: 1x1\n"
        + text([f"tile: t{n} key={key}\n" for n, key in enumerate(keys)], 8, 4),
        "tiles.png": art.png(join(tiles, 16)),
        "tiles.ctm": art.charpad(rng.bytes(2048), [9] * 256, (0, 1, 2), grid, cells),
        "bitmap.png": art.png(bitmap),
        "bitmap.kla": rng.bytes(10_003),
        "map.txt": "level: map\n" + rows(keys, grid),
        "map.tmx": art.tmx(grid),
        "map.png": art.png(join(tiles[grid.ravel()], 250)),
    }


def rows(folder: Path) -> Iterator[Row]:
    for name, data in largest_files().items():
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    Image.new("1", (10_000, 10_000)).save(folder / "huge.png")
    for case, commands in CASES.items():
        slowest = max(_seconds(folder, command) for command in commands)
        yield Row(case, f"{slowest:.2f} s in the slowest format", slowest < 0.5)


def _seconds(folder: Path, command: str) -> float:
    """Each run writes to a new folder, so that none finds the work done."""
    words = [script("c64forge"), "convert", *command.split(), "--out"]
    exits = [2 if command == REFUSED else 0]
    return min(
        command_seconds([*words, mkdtemp(dir=folder)], folder, exits, 1) for _ in range(RUNS)
    )
