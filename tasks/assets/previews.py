"""Draws previews, and marks the faults in a picture."""

from collections.abc import Iterable, Sequence
from functools import cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ...emulator.models import PAL
from .pixels import TRANSPARENT, Pixels, join

PAPER, MARK, INK = TRANSPARENT, 17, 1
PALETTE = PAL.palette + bytes.fromhex("202028 ff00ff")
PAGE_WIDTH, GAP, LABEL_HEIGHT, LETTER_WIDTH = 1024, 6, 12, 6
MAX_ZOOMED_PIXELS = 1 << 20

Box = tuple[int, int, int, int]  # x, y, width, height
font = cache(ImageFont.load_default_imagefont)


def image(picture: Pixels, zoom: int = 1) -> Image.Image:
    result = Image.fromarray(picture)
    result.putpalette(PALETTE)
    return result.resize((result.width * zoom, result.height * zoom)) if zoom > 1 else result


def zoom_for(picture: Pixels) -> int:
    return max(1, min(8, int((MAX_ZOOMED_PIXELS / picture.size) ** 0.5)))


def marked(picture: Pixels, boxes: Iterable[Box]) -> Image.Image:
    zoom = zoom_for(picture)
    result = image(picture, zoom)
    draw = ImageDraw.Draw(result)
    for x, y, width, height in boxes:
        corners = (x * zoom - 1, y * zoom - 1, (x + width) * zoom, (y + height) * zoom)
        draw.rectangle(corners, outline=MARK, width=1 + zoom // 4)
    return result


def sheet(blocks: Sequence[Pixels]) -> Image.Image:
    """The blocks edge to edge in a full rectangle: what a PNG asset looks like."""
    across = max(n for n in range(1, len(blocks) + 1) if len(blocks) % n == 0 and n <= 16)
    result = image(join(blocks, across if across > 3 else len(blocks)))
    if any(np.any(block == TRANSPARENT) for block in blocks):
        result.info["transparency"] = TRANSPARENT
    return result


def catalogue(*groups: Sequence[tuple[str, Pixels]]) -> Image.Image:
    """Enlarged pictures with their labels. Each group starts a new row."""
    placed = []
    bottom = right = 0
    for group in groups:
        x, y = GAP, bottom + GAP
        zoom = 4 if sum(picture.size for _, picture in group) < 40_000 else 2
        for label, picture in group:
            width = max(picture.shape[1] * zoom, len(label) * LETTER_WIDTH)
            if x + width > PAGE_WIDTH and x > GAP:
                x, y = GAP, bottom + GAP
            placed.append((x, y, label, image(picture, zoom)))
            x += width + GAP
            right, bottom = max(right, x), max(bottom, y + LABEL_HEIGHT + len(picture) * zoom)
    page = image(np.full((bottom + GAP, right), PAPER, np.uint8))
    draw = ImageDraw.Draw(page)
    for x, y, label, item in placed:
        draw.text((x, y), label.encode("latin-1", "replace").decode("latin-1"), INK, font())
        page.paste(item, (x, y + LABEL_HEIGHT))
    return page
