"""Koala Painter pictures."""

import numpy as np

from ..art import Bitmap
from ..job import Job
from ..pixels import NYBBLE, unpack
from .binary import Reader

CELLS, SIZE = 1000, 10_003
PADDED_SIZE = 10_242  # some painters save whole pages


def read_koala(job: Job) -> Bitmap:
    reader = Reader(job.file, job.read(job.file), "Koala")
    if len(reader.data) > PADDED_SIZE:
        raise reader.error(f"has {len(reader.data):,} bytes, where the format has {SIZE:,}")
    reader.take(2, "load address")
    pens = unpack(reader.take(CELLS * 8, "bitmap"), 8, True).reshape(CELLS, 8, 8)
    screen, colour_ram = reader.array(CELLS, "screen"), reader.array(CELLS, "colours")
    background = reader.array(1, "background colour").repeat(CELLS)
    return Bitmap(
        pens, np.stack([background, screen >> 4, screen, colour_ram], 1) & NYBBLE, 40, True
    )
