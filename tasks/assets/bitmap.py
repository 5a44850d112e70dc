"""The `bitmap` kind."""

from itertools import pairwise

import numpy as np

from . import previews
from .art import Bitmap
from .formats import painters, png
from .formats.charpad import read_charpad
from .formats.png_bitmap import read_png_bitmap
from .job import Job
from .output import Output
from .pixels import pack


def convert(job: Job, out: Output) -> None:
    art = load(job)
    colours = art.colours.T
    modes = [background is not None for background in art.splits or ()] or [art.multicolour]
    bands = np.split(art.pens, len(modes))
    out.graphics("bitmap", b"".join(map(pack, bands, modes)), align=0x2000)
    low = np.choose(np.repeat(modes, len(bands[0])) * 2, colours)
    out.bulk("screen", (colours[1] << 4 | low).tobytes(), main=False)
    if art.multicolour:
        out.bulk("colour", colours[3].tobytes(), main=False)
    if art.splits:
        out.constant("splits", sum(above != row for above, row in pairwise(art.splits)))
        out.array("rows", (0 if colour is None else colour | 0x10 for colour in art.splits))
    out.constant("width", art.width)
    out.constant("height", len(art.pens) // art.width)
    out.constant("multicolour", int(art.multicolour))
    out.constant("background", int(colours[0, 0]))
    if art.border is not None:
        out.constant("border", art.border)
    picture = art.draw()
    out.preview = previews.image(picture, previews.zoom_for(picture))
    out.sheet = previews.image(picture)


def load(job: Job) -> Bitmap:
    suffix = job.format_of(job.file, *png.SUFFIXES, ".ctm", *painters.SUFFIXES)
    if suffix in png.SUFFIXES:
        return read_png_bitmap(job)
    return read_charpad(job, job.file).bitmap() if suffix == ".ctm" else painters.read_painted(job)
