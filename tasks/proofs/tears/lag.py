"""Finds cells that move a frame before or after the rest of their band."""

from bisect import bisect
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from ...project.shapes import Span
from ...runtime.display import COLOUR_RAM, page_cells
from ...runtime.replay import Culprit
from ...runtime.session import Records
from .motion import UNKNOWN, Counts, Flags, Layer, Motion, Rows, Shift
from .tear import COLOUR, PAGE_REGISTERS, Tear

SOME_CELLS = 4  # evidence of a tear, if the cells fall back into step soon after
MANY_CELLS = 24  # evidence enough, unless they have moved by themselves
CATCH_UP_FRAMES = 6
EARLY_FRAMES = 7  # at a pixel a frame, the picture's next shift is never further off


class Dissent(NamedTuple):
    """Cells of one frame that fit another shift much better than the picture's."""

    at: int  # the frame, among those compared
    rows: list[int]
    agreeing: list[int]  # the rows that clearly follow the picture
    own: Shift
    theirs: Shift
    cells: int
    parts: tuple[Flags, Flags] | None = None  # if not whole rows: the cells moved and unmoved

    @property
    def lead(self) -> Shift:
        return Shift(self.theirs.x - self.own.x, self.theirs.y - self.own.y)

    def is_undone_by(self, later: "Dissent") -> bool:
        if self.parts and later.parts:
            ahead, behind = self.parts[0] & later.parts[1], self.parts[1] & later.parts[0]
            return min(int(ahead.sum()), int(behind.sum())) >= SOME_CELLS
        if set(later.rows) & set(self.rows):
            return later.lead == (-self.lead.x, -self.lead.y)
        return later.lead == self.lead and bool(set(later.rows) & set(self.agreeing))


class Course:
    """How the whole picture moved in each frame, and how far each row failed to follow it."""

    def __init__(self) -> None:
        self.reels: list[tuple[int, Motion, Counts]] = []

    def note(self, first: int, counts: Counts, motion: Motion) -> None:
        own = counts[np.arange(len(counts)), motion.shift]
        self.reels.append((first + 1, motion, own * (own != UNKNOWN)))

    def since(self, frame: int) -> Iterator[tuple[bool, Counts]]:
        """Whether it shifted, and its rows' misfits, for as long as it can be followed."""
        for first, motion, misfits in self.reels[max(bisect(self.reels, (frame + 1,)) - 1, 0) :]:
            while 0 <= (index := frame - first) < len(misfits):
                if not motion.known[index]:
                    return
                yield bool(motion.shift[index]), misfits[index]
                frame += 1

    def is_own_move(self, frame: int, dissent: Dissent) -> bool:
        """Whether the cells moved within the scenery, as a row of falling rocks does.

        Torn cells miss a shift of the picture, make it early, or must jump to rejoin it.
        """
        if dissent.theirs == (0, 0) or not dissent.agreeing:
            return False
        if dissent.own == (0, 0):
            shifts = [shifted for shifted, _ in islice(self.since(frame), 1 + EARLY_FRAMES)]
            return len(shifts) > EARLY_FRAMES and not any(shifts)
        jumped = 0
        for shifted, misfits in self.since(frame + 1):
            jumped += int(misfits[dissent.rows].sum())
            if 4 * jumped >= dissent.cells:
                return False
            if shifted:
                return True
        return False


def row_dissents(counts: Counts, motion: Motion, shifts: list[Shift]) -> Iterator[Dissent]:
    own = counts[np.arange(len(counts)), motion.shift][:, None, :]
    gain = np.where((own != UNKNOWN) & (counts + 2 <= own) & (2 * counts <= own), own - counts, 0)
    evidence = gain.sum(axis=2)
    for index in np.flatnonzero((evidence.max(axis=1) >= SOME_CELLS) & motion.known).tolist():
        other = int(evidence[index].argmax())
        agreeing = (counts[index, other] != UNKNOWN) & (own[index, 0] + 2 <= counts[index, other])
        rows = [np.flatnonzero(flags).tolist() for flags in (gain[index, other], agreeing)]
        moves = shifts[motion.shift[index]], shifts[other]
        yield Dissent(index, rows[0], rows[1], *moves, int(evidence[index, other]))


def cell_dissents(layer: Layer, counts: Counts, motion: Motion) -> Iterator[Dissent]:
    """A copy that goes column by column tears every row: each cell has either moved or not."""
    own = counts[np.arange(len(counts)), motion.shift]
    shifting = np.pad((motion.shift != 0) | ~motion.known, 1, constant_values=True)
    nearby = shifting[:-2] | shifting[1:-1] | shifting[2:]
    misfits = (own * (own != UNKNOWN)).sum(axis=1)
    for index in np.flatnonzero(nearby & (misfits >= SOME_CELLS)).tolist():
        fits_still, judged = layer.fits(index, Shift(0, 0))
        best: Dissent | None = None
        for shift in layer.shifts[1:]:
            fits_moved, also_judged = layer.fits(index, shift)
            both = judged & also_judged
            moved, still = both & fits_moved & ~fits_still, both & fits_still & ~fits_moved
            evidence = int(min(np.count_nonzero(moved), np.count_nonzero(still)))
            neither = int(np.count_nonzero(both & ~fits_moved & ~fits_still))
            if evidence >= max(SOME_CELLS, 4 * neither, best.cells + 1 if best else 0):
                best = _mixed(index, shift, moved, still, evidence)
        if best and best.cells <= misfits[index]:  # or else one shift explains it better
            yield best


def _mixed(index: int, shift: Shift, moved: Flags, still: Flags, evidence: int) -> Dissent:
    few, many, moves = moved, still, (Shift(0, 0), shift)
    if moved.sum() > still.sum():
        few, many, moves = still, moved, moves[::-1]
    rows = np.flatnonzero(few.any(axis=1)).tolist()
    agreeing = np.flatnonzero(many.any(axis=1) & ~few.any(axis=1)).tolist()
    return Dissent(index, rows, agreeing, *moves, evidence, (moved, still))


class Lag:
    """Of the characters or of the colours of one band."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        self.course = Course()
        self.by_row: list[tuple[Tear, Dissent]] = []
        self.by_cell: list[tuple[Tear, Dissent]] = []

    def examine(
        self, frames: Records, first: int, layer: Layer, counts: Counts, motion: Motion
    ) -> None:
        self.course.note(first, counts, motion)
        for suspects, dissents in (
            (self.by_row, row_dissents(counts, motion, layer.shifts)),
            (self.by_cell, cell_dissents(layer, counts, motion)),
        ):
            suspects += [(self._tear(frames, first, layer.rows, d), d) for d in dissents]

    def _tear(self, frames: Records, first: int, rows: Rows, dissent: Dissent) -> Tear:
        index, top_row, bottom_row = dissent.at + 1, dissent.rows[0], dissent.rows[-1]
        lines, tops = frames[index], rows.tops[index].tolist()
        below = [row for row in dissent.agreeing if row > top_row]
        seam = tops[below[0] if below and below == dissent.agreeing else top_row]
        pages = {page_cells(lines[top]) for top in rows.tops[index][rows.present[index]]}
        if self.kind == COLOUR:
            culprit = Culprit([COLOUR_RAM])
        elif len(pages) > 1:
            culprit = Culprit(PAGE_REGISTERS)
        else:
            culprit = Culprit([*pages], remark=", while that page was on display")
        whose = "the colours of rows" if self.kind == COLOUR else "rows"
        return Tear(
            self.kind,
            first + index,
            seam,
            Span(tops[top_row], tops[bottom_row] + 7),
            f"{whose} {top_row} to {bottom_row} {_in_words(dissent.own)} like the rest",
            f"{'parts of them' if dissent.parts else 'them'} {_in_words(dissent.theirs)}",
            culprit,
        )

    def tears(self) -> list[Tear]:
        """A frame in which cells fall back into step is whole, and confirms the torn one."""
        confirmed: list[Tear] = []
        healing: set[int] = set()
        for gap in range(1, CATCH_UP_FRAMES + 1):
            for suspects in (self.by_row, self.by_cell):
                by_frame = {tear.frame: dissent for tear, dissent in suspects}
                taken = healing | {tear.frame for tear in confirmed}
                for tear, dissent in suspects:
                    ends, later = {tear.frame, tear.frame + gap}, by_frame.get(tear.frame + gap)
                    if later and not ends & taken and dissent.is_undone_by(later):
                        confirmed += [tear._replace(frame=tear.frame + f) for f in range(gap)]
                        healing.add(tear.frame + gap)
                        taken |= ends
        return confirmed + [
            tear
            for tear, dissent in self.by_row + self.by_cell
            if dissent.cells >= MANY_CELLS
            and tear.frame not in healing
            and not self.course.is_own_move(tear.frame, dissent)
        ]


def _in_words(shift: Shift) -> str:
    ways = ((shift.x, "left", "right"), (shift.y, "up", "down"))
    moves = [f"{abs(cells)} {back if cells < 0 else on}" for cells, back, on in ways if cells]
    return f"moved {' and '.join(moves)}" if moves else "unmoved"
