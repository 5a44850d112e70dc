"""Whether a picture keeps to the standard video modes. It shares no code with the converter."""

from collections.abc import Iterator
from itertools import permutations, product

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Shades = NDArray[np.int64]  # 0xRRGGBB for each pixel
VICE_CORNERS = {  # row and column, by height and width
    (272, 384): (35, 32), (293, 408): (43, 48), (312, 504): (51, 136),
    (247, 384): (23, 32), (253, 424): (29, 56), (263, 520): (31, 136),
}  # fmt: skip


def shades_of(image: Image.Image) -> Shades:
    return np.asarray(np.asarray(image.convert("RGB"), np.int64) @ (65536, 256, 1))


def windows(picture: Shades) -> Iterator[Shades]:
    """Each 320 x 200 part that may be the display, with plain border or VICE's around it."""
    if picture.shape == (200, 160):
        picture = picture.repeat(2, axis=1)
    for zoom in range(1, len(picture) // 200 + 1):
        small = picture[::zoom, ::zoom]
        if small.shape == (200, 160):
            yield from windows(small)
        height, width = small.shape
        enlarged = small.repeat(zoom, 0).repeat(zoom, 1)[: len(picture), : picture.shape[1]]
        if not (320 <= width <= 520 and height <= 312 and np.array_equal(enlarged, picture)):
            continue
        if small.shape in VICE_CORNERS:
            top, left = VICE_CORNERS[small.shape]
            yield small[top : top + 200, left : left + 320]
        rows, columns = np.nonzero(small != small[0, 0])
        tops = range(max(0, rows.max(initial=0) - 199), rows.min(initial=height - 200) + 1)
        lefts = range(max(0, columns.max(initial=0) - 319), columns.min(initial=width - 320) + 1)
        for top, left in product(tops[:8], lefts[:8]):
            yield small[top : top + 200, left : left + 320]


def mode_of(window: Shades) -> str | None:
    """Hires, extended and plain multicolour text are special cases of the bitmap modes."""
    if len(np.unique(window)) > 16:
        return None
    blocks = window.reshape(25, 8, 40, 8).swapaxes(1, 2).reshape(1000, 64)
    wide = (blocks[:, ::2] == blocks[:, 1::2]).all(axis=1).tolist()
    cells = {
        (frozenset(block), paired) for block, paired in zip(blocks.tolist(), wide, strict=True)
    }
    colours = set(np.unique(window).tolist())
    if all(len(inks) <= 2 for inks, _ in cells):
        return "hires bitmap"
    if all(wide) and any(all(len(inks - {c}) <= 3 for inks, _ in cells) for c in colours):
        return "multicolour bitmap"
    for background in colours:
        if any(len(inks - {background}) > (3 if paired else 1) for inks, paired in cells):
            continue
        for pair in permutations(colours - {background}, 2):
            shared = [background, *pair]
            owns = [inks - set(shared if paired else shared[:1]) for inks, paired in cells]
            if max(map(len, owns)) <= 1 and len(frozenset().union(*owns)) <= 8:
                pens = np.select([blocks == colour for colour in shared], [0, 1, 2], 3)
                bits = np.where(
                    np.array(wide)[:, None], pens >> 1 - np.arange(64) % 2 & 1, pens > 0
                )
                # Cells with fewer colours might share another's character, so they go uncounted.
                certain = [
                    not w or len(set(p)) == 4 for p, w in zip(pens.tolist(), wide, strict=True)
                ]
                if len(np.unique(bits[certain], axis=0)) <= 256:
                    return "mixed text"
    for row in np.arange(1000).reshape(25, 40):
        by_cell = [set(block) for block in blocks[row].tolist()]
        multicolour = any(all(len(inks - {c}) <= 3 for inks in by_cell) for c in colours)
        if max(map(len, by_cell)) > 2 and not (multicolour and all(wide[n] for n in row)):
            return None
    return "bitmap with a mode for each row"
