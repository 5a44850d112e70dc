"""Pictures as arrays of C64 colours, and their packing into the VIC-II's bytes."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]
TRANSPARENT = 16
NYBBLE = np.uint8(15)


def pack(pens: Pixels, multicolour: bool) -> bytes:
    """Pack pens that are given for every screen pixel, so twice over in multicolour."""
    if multicolour:
        pairs = pens[..., ::2]
        pens = np.stack([pairs >> 1, pairs & 1], axis=-1)
    return np.packbits(pens).tobytes()


def unpack(data: bytes, width: int, multicolour: bool) -> Pixels:
    bits = np.unpackbits(np.frombuffer(data, np.uint8))
    if multicolour:
        bits = (bits[::2] * 2 + bits[1::2]).repeat(2)
    return bits.reshape(-1, width)


def paint(pens: Pixels, colours: Sequence[int]) -> Pixels:
    return np.array(colours, np.uint8)[pens]


def pens_of(picture: Pixels, colours: Sequence[int]) -> Pixels:
    """The reverse of `paint`. Of two pens with one colour, the lower is used."""
    pen_by_colour = np.zeros(TRANSPARENT + 1, np.uint8)
    for pen in reversed(range(len(colours))):
        pen_by_colour[colours[pen]] = pen
    return pen_by_colour[picture]


def split(picture: Pixels, width: int, height: int) -> Pixels:
    """Cut a picture into blocks, in reading order."""
    grid = picture.reshape(-1, height, picture.shape[1] // width, width)
    return grid.swapaxes(1, 2).reshape(-1, height, width)


def join(blocks: Pixels | Sequence[Pixels], across: int) -> Pixels:
    """The reverse of `split`."""
    stack = np.asarray(blocks, np.uint8)
    _, height, width = stack.shape
    return stack.reshape(-1, across, height, width).swapaxes(1, 2).reshape(-1, across * width)


def colour_masks(blocks: Pixels) -> NDArray[np.int32]:
    """For each block, a bit for every colour in it."""
    bits = np.left_shift(1, blocks.reshape(len(blocks), -1), dtype=np.int32)
    masks: NDArray[np.int32] = np.bitwise_or.reduce(bits, axis=1)
    return masks


def colours_in(mask: int) -> list[int]:
    return [colour for colour in range(16) if mask >> colour & 1]


def double_wide(blocks: Pixels) -> NDArray[np.bool_]:
    """Which blocks are made wholly of pixel pairs."""
    return np.asarray((blocks[..., ::2] == blocks[..., 1::2]).all(axis=(1, 2)))
