"""What perspective_road should show, worked out from its page in the manual."""

from functools import cache
from typing import NamedTuple

import numpy as np

FIRST_LINE, LINES, NEAR, FAR = 187, 64, 56, 3
LEFT, RIGHT = 31, 335  # the sprite X of the picture's edges, with 38 columns


class Colours(NamedTuple):
    high_sky: int
    low_sky: int
    peaks: int
    far_hill: int
    near_hill: int
    beyond: int
    ground0: int
    ground1: int
    tarmac: int
    stripe0: int
    stripe1: int
    paint: int


def height(hill, scale):
    """Lines above the lowest, or None behind a crest."""
    into = max(NEAR - 16 - scale, 0)
    if hill >= 0:
        return NEAR - scale + hill * into**2 // 37**2
    is_hidden = 6 * -hill * into**2 >= 37**3
    return None if is_hidden else NEAR - scale - 2 * -hill * into**3 // 37**3


def scales(hill):
    """From the top: each line shows the nearest part of the road that reaches up to it."""
    seen = [(scale, height(hill, scale)) for scale in range(FAR, NEAR + 1)]
    return [
        max((scale for scale, top in seen if top is not None and top >= up), default=0)
        for up in reversed(range(LINES))
    ]


def centre(bend, camera, scale):
    def bow(scale):
        return (NEAR - scale) ** 2 / (scale + 60)

    swing = 108 * bend / 31 * bow(scale) / bow(FAR) if scale else 0
    return 132 + swing - 2 * camera * scale / NEAR


def road_picture(colours, position, line_scales, line_centres):
    """The road's 64 lines. Odd lines take a new ground colour, and most even ones a stripe's."""
    pens = []
    ground, stripe = colours.beyond, colours.stripe0
    for line, scale in enumerate(line_scales):
        is_striped = scale >= 9
        along = position + 64 * NEAR // scale if is_striped else 0
        if line % 2:
            ground = colours.ground0 if is_striped and along % 64 < 32 else colours.ground1
            ground = ground if scale else colours.beyond
        elif line % 8 and line != 28:
            stripe = colours.stripe1 if along % 32 >= 16 else colours.stripe0
        pens.append([ground, colours.paint, stripe, colours.tarmac])
    rows = [line_pens(*line) for line in zip(line_scales, line_centres, strict=True)]
    return np.take_along_axis(np.array(pens, np.uint8), np.array(rows), axis=1)


@cache
def line_pens(scale, middle):
    """For each pixel: 0 for ground, 1 for paint, 2 for a stripe and 3 for tarmac."""
    pixel = (np.arange(LEFT, RIGHT) - 52 - middle) // 2
    inside = scale - 1 - np.maximum(pixel, -1 - pixel)
    paint = (scale + 14) // 28
    is_marked = (pixel == 0) & (scale >= 10) | (pixel == -1) & (scale >= 32)
    is_stripe = (inside < paint + (scale + 12) // 18) | is_marked
    return np.select([inside < 0, inside < paint, is_stripe], [0, 1, 2], 3).astype(np.uint8)


def lines_of(pixels, model, first=FIRST_LINE, count=LINES):
    """Raster lines of a screenshot, without the side borders."""
    top = first - (28 if "ntsc" in model else 16)
    return pixels[top : top + count, LEFT + 8 : RIGHT + 8]


def wrong_lines(c64, pixels, colours, position):
    wanted = road_picture(colours, position, *shape(c64))
    differs = (lines_of(pixels, c64.model.name) != wanted).any(axis=1)
    return [FIRST_LINE + int(line) for line in np.flatnonzero(differs)]


def shape(c64):
    return [
        c64.ram[c64.symbols.address(name) :][:LINES].tolist()
        for name in ("road_scale", "road_centre")
    ]
