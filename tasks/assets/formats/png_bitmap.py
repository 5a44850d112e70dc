"""Makes a bitmap of a PNG: in one mode, or with raster splits between its rows of cells."""

from collections.abc import Sequence

import numpy as np

from ..art import Bitmap
from ..job import Job
from ..pixels import colours_in, pens_of
from .fitting import Flags, Grid, Masks, at_most, multicolour_rule
from .png_art import CELL, is_multicolour, read_display
from .screenshot import HEIGHT, WIDTH

Mode = int | None  # the background in multicolour, or None for hires


def read_png_bitmap(job: Job) -> Bitmap:
    (picture, border), scale = read_display(job)
    grid = Grid(job.file, picture, CELL, "cell", scale)
    width = picture.shape[1] // 8
    splits = _split(job, grid) if job.settings.splits else None
    modes = splits or [_one_mode(job, grid)] * (len(picture) // 8)
    multicolour = bool(splits) or modes[0] is not None
    inks = [_inks(mask, modes[cell // width]) for cell, mask in enumerate(grid.masks.tolist())]
    pens = np.array([pens_of(block, ink) for block, ink in zip(grid.blocks, inks, strict=True)])
    colours = np.array([[*ink, 0, 0][: 4 if multicolour else 2] for ink in inks], np.uint8)
    return Bitmap(pens, colours, width, multicolour, border, splits)


def _inks(mask: int, background: Mode) -> list[int]:
    if background is None:
        return [*colours_in(mask), 0][:2]
    return [background, *colours_in(mask & ~(1 << background)), 0, 0, 0][:4]


def _fits(modes: Sequence[Mode], masks: Masks, paired: Flags) -> Flags:
    return at_most(2, masks) if modes[0] is None else paired & at_most(3, masks & ~(1 << modes[0]))


def _one_mode(job: Job, grid: Grid) -> Mode:
    fits_hires = at_most(2, grid.masks)
    mode, rule = None, "hires allows two, and multicolour is double-wide"
    if is_multicolour(job, grid, fits_hires):
        (mode,) = grid.best_shared([job.settings.background], (), _fits)
        rule = multicolour_rule([mode], "three more in each cell")
    fits = _fits([mode], grid.masks, grid.paired)
    if not fits.all() and grid.picture.shape == (HEIGHT, WIDTH):
        if _by_row(job, grid)[1].all(axis=2).any(axis=0).all():
            rule += ". It fits with raster splits: add `splits: true`"
        elif (fits_hires | grid.paired).all() and not grid.paired.all():
            rule += ". Only kind: screen can mix hires and multicolour cells"
    grid.refuse_unless(fits, rule)
    return mode


def _by_row(job: Job, grid: Grid) -> tuple[list[Mode], Flags]:
    """The modes that the settings allow, and what fits by mode, row and column."""
    settings = job.settings
    modes: list[Mode] = [] if settings.mode == "multicolour" else [None]
    if settings.mode != "hires":
        modes += grid.by_use if settings.background is None else [settings.background]
    fits = [_fits([mode], grid.masks, grid.paired) for mode in modes]
    return modes, np.reshape(fits, (len(modes), HEIGHT // 8, -1))


def _split(job: Job, grid: Grid) -> list[Mode]:
    """By row. Each band is as tall as it can be, which makes the fewest splits."""
    if grid.picture.shape != (HEIGHT, WIDTH):
        raise job.error("splits: needs a picture of the whole screen, 40 x 25 cells")
    modes, fits = _by_row(job, grid)
    best = fits[fits.sum(axis=2).argmax(axis=0), np.arange(HEIGHT // 8)]
    rule = "a row is hires, with two in each cell, or multicolour, with one background and three"
    grid.refuse_unless(best.ravel(), f"{rule} more in each cell")
    whole_rows = np.asarray(fits.all(axis=2))
    rows: list[Mode] = []
    while len(rows) < HEIGHT // 8:
        heights = whole_rows[:, len(rows) :].cumprod(axis=1).sum(axis=1)
        rows += [modes[heights.argmax()]] * heights.max()
    return rows
