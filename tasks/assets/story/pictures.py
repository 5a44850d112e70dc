"""A story's pictures, packed as picture_window shows them."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import permutations

import numpy as np

from ...packing.stream import pack_asset_in_steps
from ..formats import png
from ..formats.png_bitmap import read_png_bitmap
from ..job import Job
from ..pixels import Pixels, colour_masks, colours_in, pack, split
from ..section import Asset
from .model import Line

COLUMNS, MOST_ROWS = 40, 20
BLACK = 0
Inks = tuple[int, ...]  # the colours of pens 1 to 3


def read_picture(job: Job, file: str, line: Line) -> Pixels:
    if not file.lower().endswith(png.SUFFIXES):
        raise line.error(f"a picture is one of {', '.join(png.SUFFIXES)}, not {file}")
    if not (job.root / file).is_file():
        raise line.error(f"there is no file {file}")
    where = job.settings.where
    settings = Asset(kind="bitmap", file=file, mode="multicolour", background=BLACK, where=where)
    picture = read_png_bitmap(replace(job, assets={job.name: settings})).draw()
    if len(picture) > 8 * MOST_ROWS:
        raise line.error(
            f"{file} is over {8 * MOST_ROWS} pixels high, which leaves no room for text"
        )
    return picture


def _usual_pens(masks: list[int]) -> dict[int, int]:
    """For each colour, the pen that the colours beside it want least."""
    cells = Counter(masks)
    uses = Counter(colour for mask in masks for colour in colours_in(mask))
    pens: dict[int, int] = {}
    for colour, _ in uses.most_common():
        clashes = [0, 0, 0]
        for mask, count in cells.items():
            for other in pens.keys() & colours_in(mask) if mask >> colour & 1 else ():
                clashes[pens[other]] += count
        pens[colour] = clashes.index(min(clashes))
    return pens


def _inks(masks: list[int]) -> list[Inks]:
    """Colours keep their pens from cell to cell where they can, since that packs best."""
    usual = _usual_pens(masks)

    @cache
    def choose(mask: int, left: Inks, above: Inks) -> Inks:
        colours = colours_in(mask)

        def merit(pens: tuple[int, ...]) -> int:
            pairs = zip(colours, pens, strict=True)
            return sum(3 * (usual[c] == p) + (left[p] == c) + (above[p] == c) for c, p in pairs)

        chosen = dict(
            zip(max(permutations(range(3), len(colours)), key=merit), colours, strict=True)
        )
        return tuple(chosen.get(pen, left[pen]) for pen in range(3))

    inks: list[Inks] = [(BLACK,) * 3] * COLUMNS
    for mask in masks:
        inks.append(choose(mask, inks[-1], inks[-COLUMNS]))
    return inks[COLUMNS:]


def packed_picture(picture: Pixels, rows: int) -> bytes:
    """In the middle of `rows` rows of the screen: its bitmap, screen bytes and colour RAM."""
    whole = np.full((8 * rows, 8 * COLUMNS), BLACK, np.uint8)
    height, width = picture.shape
    top, left = (rows - height // 8) // 2 * 8, (COLUMNS - width // 8) // 2 * 8
    whole[top : top + height, left : left + width] = picture
    cells = split(whole, 8, 8)
    inks = np.array(_inks((colour_masks(cells) & ~(1 << BLACK)).tolist()), np.uint8)
    pens = np.zeros_like(cells)
    for pen in range(3):
        pens[(cells == inks[:, pen, None, None]) & (cells != BLACK)] = pen + 1
    screen = inks[:, 0] << 4 | inks[:, 1]
    return pack_asset_in_steps(pack(pens, True) + screen.tobytes() + inks[:, 2].tobytes())
