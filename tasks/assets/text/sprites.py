"""Sprite frames typed as text."""

import numpy as np

from ..art import SPRITE_HEIGHT, SPRITE_WIDTH, Frame, SharedColours, Sprites
from ..job import AssetError, Job
from ..pixels import Pixels
from . import drawing
from .blocks import Block, read_blocks

MAX_FRAMES = 256


def read_sprites(job: Job, *files: str) -> Sprites:
    art = Sprites([], SharedColours())
    pens = drawing.Pens(own_pen=2)
    frames: dict[str, Frame] = {}
    for block in read_blocks(job, files, ("frame", *drawing.PEN_SETTINGS, *drawing.ANNOTATIONS)):
        if block.word in drawing.ANNOTATIONS:
            drawing.annotate(block, art)
        elif block.word in drawing.PEN_SETTINGS:
            pens.set(block)
        else:
            frames |= {frame.name: frame for frame in _frames(block, art, pens, frames)}
    if not frames:
        raise AssetError(f"{files[-1]}: there is no frame: in this file")
    art.frames, art.colours = list(frames.values()), pens.shared_colours
    return art


def _frames(
    block: Block, art: Sprites, pens: drawing.Pens, earlier: dict[str, Frame]
) -> list[Frame]:
    block.allow("colour", *drawing.DERIVATIONS, *art.tables, rows=True)
    names = block.names(earlier)
    if len(earlier) + len(names) > MAX_FRAMES:
        raise block.error(f"a video bank holds at most {MAX_FRAMES} frames")
    frames = []
    for derivation in drawing.derivations(block, len(names), earlier):
        source = earlier[derivation.source]
        shape = derivation.apply(source.pens), source.colour, source.multicolour
        frames.append(Frame(*shape, source.values, derivation=derivation))
    if not frames:
        for picture in pens.read(block, len(names)):
            frames.append(Frame(_padded(block, pens, picture), pens.own_colour, pens.multicolour))
    for frame, name in zip(frames, names, strict=True):
        frame.name = name
        frame.values = frame.values | drawing.table_values(block, art)
        if "colour" in block.options:
            frame.colour = block.colour(block.options["colour"])
    return frames


def _padded(block: Block, pens: drawing.Pens, picture: Pixels) -> Pixels:
    height, width = picture.shape
    if width > SPRITE_WIDTH or height > SPRITE_HEIGHT:
        limit = pens.describe(SPRITE_WIDTH, SPRITE_HEIGHT)
        raise block.error(f"this frame is {pens.describe(width, height)}; the most is {limit}")
    whole = np.zeros((SPRITE_HEIGHT, SPRITE_WIDTH), np.uint8)
    whole[:height, :width] = picture
    return whole
