"""Looks for tears within one scrolling band of the picture."""

from typing import NamedTuple

import numpy as np

from ..display import COLOUR_RAM, page_address
from ..replay import Culprit
from ..sections import Tearcheck
from ..session import Records
from ..shapes import Span
from .glyphs import Glyphs
from .motion import (
    Counts,
    Dissent,
    Flags,
    Motion,
    Rows,
    Shift,
    dissents,
    mismatches,
    mixture,
    possible_shifts,
    whole_motion,
)
from .tear import COLOUR, CONTROL1, CONTROL2, FINE_SCROLL, JUMP, PAGE, PAGE_REGISTERS, Tear

SOME_CELLS = 4  # evidence of a tear, if the rows fall back into step soon after
MANY_CELLS = 24  # evidence enough by itself
CATCH_UP_FRAMES = 8
RECOIL = 15  # pixels: a flip a frame off its fine scroll changes the speed by 8, then by 16


class Suspect(NamedTuple):
    tear: Tear
    dissent: Dissent


class Band:
    def __init__(self, span: Span, settings: Tearcheck) -> None:
        self.span = span
        self.settings = settings
        self.speed = 0 if settings.scroll == "none" else settings.speed
        self.shifts = possible_shifts(settings.scroll)
        self.axes = np.array([settings.scroll != "vertical", settings.scroll != "horizontal"])
        self.counted = np.ones(256, bool)
        for codes in settings.ignore:
            self.counted[codes.slice] = False
        self.certain: list[Tear] = []
        self.suspects: list[Suspect] = []
        self.moving: list[int] = []  # frames
        self.recent = np.zeros((2, 2), np.int16)  # the last two frames' moves

    def examine(self, frames: Records, first: int, glyphs: Glyphs, content: Flags) -> None:
        rows = Rows.of(frames, self.span)
        counted = (
            self.counted[rows.chars] if self.settings.ignore else np.ones_like(rows.chars, bool)
        )
        counts = mismatches(rows.chars, counted, rows, self.shifts)
        motion = whole_motion(counts, self._fine_scroll(frames, first, rows, content), self.shifts)
        self.moving += (first + 1 + np.flatnonzero(motion.scenery & motion.pixels.any(1))).tolist()
        if self.settings.scroll == "none":
            changed = (rows.chars[1:] != rows.chars[:-1]).any(axis=2) & rows.present[1:]
            self.moving += (first + 1 + np.flatnonzero(changed.any(axis=1))).tolist()
            shown = rows.present.any(axis=1)
            motion = motion._replace(known=shown[1:] & shown[:-1], scenery=shown[1:])
        self._find_jumps(frames, first, motion)
        found = {dissent.index: dissent for dissent in dissents(counts, motion, self.shifts)}
        for index in np.flatnonzero(motion.muddled).tolist():
            if mixed := mixture(rows, counted, index, self.shifts):
                found[index], motion.shift[index], motion.known[index] = mixed, 0, False
        for index in sorted(found):
            self._suspect(PAGE, frames, first, rows, motion, found[index])
        if self.settings.colours == "scrolled" and rows.colours.min() != rows.colours.max():
            counts = mismatches(rows.colours, counted, rows, self.shifts, ~glyphs.empty[rows.chars])
            for dissent in dissents(counts, motion, self.shifts):
                self._suspect(COLOUR, frames, first, rows, motion, dissent)

    def _fine_scroll(self, frames: Records, first: int, rows: Rows, content: Flags) -> Counts:
        """Each frame's x and y, from the top of the band. A change further down is a tear."""
        frame = np.arange(len(frames))
        x, visible = frames["control2"][:, self.span.slice] & 7, content[:, self.span.slice]
        top_x = x[frame, visible.argmax(axis=1)]
        unlike = (x != top_x[:, None]) & visible
        for index in np.flatnonzero(unlike[1:].any(axis=1)) + 1:
            wrong = np.flatnonzero(unlike[index])
            start = wrong[0] - int((x[index, wrong[0] :: -1] == top_x[index]).argmax()) + 1
            words = f"XSCROLL {top_x[index]} on every line", f"{x[index, wrong[0]]}"
            self._fine_scroll_tear(first + index, self.span.first + start, words, CONTROL2)
        heights = np.diff(rows.tops, axis=1)
        uneven = (heights != 8) & rows.present[:, 1:] & rows.present[:, :-1]
        for index in np.flatnonzero(uneven[1:].any(axis=1)) + 1:
            row = int(uneven[index].argmax())
            words = "rows 8 lines apart", f"{heights[index, row]}"
            line = min(rows.tops[index, row + 1], rows.tops[index, row] + 8)
            self._fine_scroll_tear(first + index, line, words, CONTROL1)
        return np.stack([top_x, rows.tops[:, 0]], axis=1).astype(np.int16)

    def _fine_scroll_tear(
        self, frame: int, line: int, words: tuple[str, str], register: list[range]
    ) -> None:
        lines = Span(int(line), self.span.last)
        self.certain.append(
            Tear(FINE_SCROLL, int(frame), lines.first, lines, *words, Culprit(register))
        )

    def _find_jumps(self, frames: Records, first: int, motion: Motion) -> None:
        moves = np.where((motion.known & motion.scenery)[:, None], motion.pixels, 0) * self.axes
        history = np.concatenate([self.recent, moves])
        self.recent = history[-2:]
        too_far = (abs(moves) > self.speed).any(axis=1)
        recoils = (abs(np.diff(history, axis=0)[1:]) >= RECOIL).any(axis=1)
        too_far[:-1] |= recoils[1:] & (moves[:-1] % 8 != 0).any(axis=1)
        line = self.span.first
        for index in np.flatnonzero(too_far).tolist():
            before, now = frames[index, line + 8], frames[index + 1, line + 8]
            axis = int(abs(moves[index]).argmax())
            if page_address(before) != page_address(now):
                why, where = "the page flipped without its fine scroll", PAGE_REGISTERS
            elif self.shifts[motion.shift[index]] != (0, 0):
                why, where = "the characters moved without the fine scroll", _page(now)
            else:
                why, where = (
                    "the fine scroll moved without the characters",
                    (CONTROL2, CONTROL1)[axis],
                )
            expected = f"a move of {self.speed} pixels or less"
            found = f"{abs(moves[index, axis])}: {why}"
            culprit = Culprit(where, before=True)
            self.certain.append(
                Tear(
                    JUMP,
                    first + index + 1,
                    line,
                    self.span,
                    expected,
                    found,
                    culprit,
                    int(moves[index, axis]),
                )
            )

    def _suspect(
        self, kind: str, frames: Records, first: int, rows: Rows, motion: Motion, dissent: Dissent
    ) -> None:
        if dissent.cells < SOME_CELLS:
            return
        index = dissent.index + 1
        lines, tops = frames[index], rows.tops[index].tolist()
        below = [row for row in dissent.agreeing if row > dissent.rows[0]]
        from_the_top = not any(row < dissent.rows[0] for row in dissent.agreeing)
        seam = tops[below[0] if below and from_the_top else dissent.rows[0]]
        pages = {page_address(lines[top]) for top in rows.tops[index][rows.present[index]]}
        if kind == COLOUR:
            culprit = Culprit([COLOUR_RAM])
        elif len(pages) > 1:
            culprit = Culprit(PAGE_REGISTERS)
        else:
            culprit = Culprit(_page(lines[seam]), remark=", while that page was on display")
        own = self.shifts[motion.shift[dissent.index]]
        theirs = Shift(own.x + dissent.lead.x, own.y + dissent.lead.y)
        whose = "the colours of rows" if kind == COLOUR else "rows"
        tear = Tear(
            kind,
            first + index,
            seam,
            Span(tops[dissent.rows[0]], tops[dissent.rows[-1]] + 7),
            f"{whose} {dissent.rows[0]} to {dissent.rows[-1]} {_in_words(own)} like the rest",
            f"{'parts of them' if dissent.mixed else 'them'} {_in_words(theirs)}",
            culprit,
        )
        self.suspects.append(Suspect(tear, dissent))

    def tears(self) -> list[Tear]:
        """A frame in which rows fall back into step is whole, and confirms the one that was not."""
        tears = list(self.certain)
        healed: set[int] = set()
        for at, (tear, dissent) in enumerate(self.suspects):
            if at in healed:
                continue
            later = range(at + 1, min(at + 1 + 2 * CATCH_UP_FRAMES, len(self.suspects)))
            cure = next((i for i in later if _undoes(self.suspects[i], tear, dissent)), None)
            if cure is not None:
                healed.add(cure)
                tears += [
                    tear._replace(frame=f)
                    for f in range(tear.frame, self.suspects[cure].tear.frame)
                ]
            elif dissent.cells >= MANY_CELLS:
                tears.append(tear)
        return tears


def _undoes(later: Suspect, tear: Tear, dissent: Dissent) -> bool:
    if later.tear.kind != tear.kind or not 0 < later.tear.frame - tear.frame <= CATCH_UP_FRAMES:
        return False
    lead, rows = later.dissent.lead, set(later.dissent.rows)
    if dissent.mixed or later.dissent.mixed:
        return later.tear.frame == tear.frame + 1
    if rows & set(dissent.rows):
        return lead == (-dissent.lead.x, -dissent.lead.y)
    return lead == dissent.lead and bool(rows & set(dissent.agreeing))


def _page(line: np.void) -> list[range]:
    return [range(page_address(line), page_address(line) + 1000)]


def _in_words(shift: Shift) -> str:
    ways = ((shift.x, "left", "right"), (shift.y, "up", "down"))
    moves = [f"{abs(cells)} {back if cells < 0 else on}" for cells, back, on in ways if cells]
    return f"moved {' and '.join(moves)}" if moves else "unmoved"
