"""Works out how each row of a scrolling band moved from one frame to the next."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..display import COLUMNS, ROWS
from ..session import Records
from ..shapes import Span

Bytes = NDArray[np.uint8]
Counts = NDArray[np.int16]
Flags = NDArray[np.bool_]

UNKNOWN = 999  # a row that one of the two frames lacks
FIRM_LEAD = 3  # cells by which an unlikely shift must fit better than the likely one
CUT_CELLS = 12  # a picture that fits no shift by this much, and by CUT_SHARE, is a new picture
CUT_SHARE = 0.4


class Shift(NamedTuple):
    """In cells; positive is right and down."""

    x: int
    y: int


def possible_shifts(scroll: str) -> list[Shift]:
    near, far = (0, -1, 1), (0, -1, 1, -2, 2)
    if scroll == "none":
        return [Shift(0, 0)]
    if scroll == "both":
        return [Shift(x, y) for y in near for x in near]
    return [Shift(cells, 0) if scroll == "horizontal" else Shift(0, cells) for cells in far]


class Rows(NamedTuple):
    """The text rows of some frames, as fetched. The first two axes are frame and row."""

    tops: Counts  # the raster line of each
    present: Flags  # whether it lies in the band
    chars: Bytes
    colours: Bytes

    @classmethod
    def of(cls, frames: Records, band: Span) -> "Rows":
        badline = frames["badline"] != 0
        tops = np.argsort(~badline, axis=1, kind="stable")[:, :ROWS]
        frame = np.arange(len(frames))[:, None]
        present = badline[frame, tops] & (tops > band.first - 8) & (tops <= band.last)
        chars, colours = frames["chars"][frame, tops], frames["colours"][frame, tops] & 15
        return cls(tops.astype(np.int16), present, chars, colours)


def mismatches(
    cells: Bytes, counted: Flags, rows: Rows, shifts: list[Shift], visible: Flags | None = None
) -> Counts:
    """By frame, shift and row: the cells that differ from the frame before, moved by that shift."""
    counts = np.full((len(cells) - 1, len(shifts), ROWS), UNKNOWN, np.int16)
    for index, shift in enumerate(shifts):
        now, then = _overlap(shift, shifts)
        unlike = (cells[now] != cells[then]) & counted[now] & counted[then]
        if visible is not None:
            unlike &= visible[now]
        known = rows.present[now[:2]] & rows.present[then[:2]]
        sums = unlike.view(np.uint8).sum(2, np.uint8)
        counts[:, index, now[1]] = np.where(known, sums, np.int16(UNKNOWN))
    return counts


def _overlap(shift: Shift, shifts: list[Shift]) -> tuple[tuple[slice, ...], tuple[slice, ...]]:
    """The cells of each frame that a shift brings from the frame before, and where from."""
    (x, y), edge = shift, max(abs(other.x) for other in shifts)
    now = np.s_[1:, max(y, 0) : ROWS + min(y, 0), edge : COLUMNS - edge]
    return now, np.s_[:-1, max(-y, 0) : ROWS + min(-y, 0), edge - x : COLUMNS - edge - x]


class Motion(NamedTuple):
    """Of each frame but the first."""

    shift: NDArray[np.intp]  # an index into the possible shifts
    pixels: Counts  # x and y, fine scroll included
    known: Flags  # not so for a cut to a new picture, or a blank screen
    scenery: Flags  # whether the rows hold anything by which a shift could be told
    muddled: Flags  # many cells fit no shift of their whole row


def whole_motion(counts: Counts, fine: Counts, shifts: list[Shift]) -> Motion:
    """The shift that fits most rows. Where several fit alike, the one that moves least."""
    comparable = (counts != UNKNOWN).all(axis=1, keepdims=True)
    compared = np.where(comparable, counts, 0)
    totals = compared.sum(axis=2)
    moves = 8 * np.array(shifts, np.int16) + np.diff(fine, axis=0)[:, None, :]
    distance = abs(moves).sum(axis=2)
    likely = distance == distance.min(axis=1, keepdims=True)
    shift = (64 * (totals + FIRM_LEAD * ~likely) + distance).argmin(axis=1)
    unexplained, spread = compared.min(axis=1).sum(axis=1), compared.max(axis=1).sum(axis=1)
    cut = (unexplained >= CUT_CELLS) & (unexplained > CUT_SHARE * spread)
    known = comparable.any(axis=(1, 2)) & ~cut
    return Motion(
        shift,
        moves[np.arange(len(moves)), shift],
        known,
        spread > unexplained,
        unexplained >= CUT_CELLS,
    )


class Dissent(NamedTuple):
    """Rows of one frame that fit another shift much better than the picture's."""

    index: int  # of the frame, among those compared
    rows: list[int]
    agreeing: list[int]  # the rows that clearly follow the picture
    lead: Shift  # how far they are ahead of it
    cells: int  # how much better they fit
    mixed: bool = False  # only parts of the rows do


def dissents(counts: Counts, motion: Motion, shifts: list[Shift]) -> Iterator[Dissent]:
    own = counts[np.arange(len(counts)), motion.shift][:, None, :]
    gain = np.where((own != UNKNOWN) & (counts + 2 <= own) & (2 * counts <= own), own - counts, 0)
    evidence = gain.sum(axis=2)
    for index in np.flatnonzero(evidence.any(axis=1) & motion.known).tolist():
        other = int(evidence[index].argmax())
        theirs, ours = shifts[other], shifts[motion.shift[index]]
        agreeing = (counts[index, other] != UNKNOWN) & (own[index, 0] + 2 <= counts[index, other])
        yield Dissent(
            index,
            np.flatnonzero(gain[index, other]).tolist(),
            np.flatnonzero(agreeing).tolist(),
            Shift(theirs.x - ours.x, theirs.y - ours.y),
            int(evidence[index, other]),
        )


def mixture(rows: Rows, counted: Flags, index: int, shifts: list[Shift]) -> Dissent | None:
    """A copy that goes column by column tears every row: each cell has either moved or not."""
    chars, counted, present = (
        each[index : index + 2] for each in (rows.chars, counted, rows.present)
    )
    for shift in shifts[1:]:
        now, then = _overlap(shift, shifts)
        stayed = (slice(-1), *now[1:])
        known = present[now[:2]] & present[then[:2]] & present[stayed[:2]]
        judged = counted[now] & counted[then] & counted[stayed] & known[..., None]
        fits_moved, fits_still = chars[now] == chars[then], chars[now] == chars[stayed]
        moved = (judged & fits_moved & ~fits_still).sum(axis=(0, 2))
        still = (judged & fits_still & ~fits_moved).sum(axis=(0, 2))
        evidence = int(min(moved.sum(), still.sum()))
        if evidence >= CUT_CELLS and 4 * (judged & ~fits_moved & ~fits_still).sum() <= evidence:
            numbers = np.arange(ROWS)[now[1]]
            agreeing = numbers[(still > 0) & (moved == 0)].tolist()
            return Dissent(
                index, numbers[moved > 0].tolist(), agreeing, shift, evidence, mixed=True
            )
    return None
