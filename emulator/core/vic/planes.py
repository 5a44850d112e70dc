"""Pixels in bulk: as two bit planes (high and low bit of each pixel), or eight bytes to a word."""

import numpy as np

from ..jit import inlined

# Eight bits, leftmost first, as eight bytes of $00 or $FF.
BYTE_MASKS = (np.unpackbits(np.arange(256, dtype=np.uint8)) * np.uint8(0xFF)).view("<i8")


@inlined
def byte_mask(bits: int) -> int:
    mask: int = BYTE_MASKS[bits & 0xFF]
    return mask


@inlined
def eight_of(colour: int) -> int:
    return (colour & 15) * 0x0101010101010101


@inlined
def blend(mask: int, chosen: int, otherwise: int) -> int:
    return otherwise ^ (chosen ^ otherwise) & mask


@inlined
def after_held_pixel(high: int, low: int, pixel: int, width: int) -> tuple[int, int]:
    """The planes with one more pixel in front."""
    return high >> 1 | (pixel >> 1) << (width - 1), low >> 1 | (pixel & 1) << (width - 1)


@inlined
def pair_planes(bits: int, width: int, pair_flop: int, held: int) -> tuple[int, int]:
    """Multicolour: a shift register gives two bits at every other pixel, and holds them between."""
    if not pair_flop:
        bits = bits << 1 & (1 << width) - 1
    high, low = bits & 0xAAAAAAAA, bits & 0x55555555
    high, low = high | high >> 1, low | low << 1
    return (high, low) if pair_flop else after_held_pixel(high, low, held, width)


@inlined
def pixel_at(high: int, low: int, bit: int) -> int:
    return (high >> bit & 1) << 1 | low >> bit & 1
