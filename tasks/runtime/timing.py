"""Cuts a run into the game's own frames, and says what each cost and whether it was late."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from ...emulator import C64
from .waiting import WaitRule

WAITING_ZONE = 1
ONE_PASS = 12  # cycles: a wait this short means that the loop fell straight through
DISPLAY_ENABLE, STACK = 0x10, 0x100

Condition = Callable[[], int]
Place = tuple[int, ...]  # of a guessed wait, and of the call to it


class Tick(NamedTuple):
    """A frame of the game: the time between two exits from its wait loop."""

    frame: int  # the video frame in which it began
    last_frame: int  # and that in which it ended
    start: int  # in the machine's cycles
    end: int
    cost: int
    late: bool
    play: bool
    rest: bool  # the game let it pass, to keep PAL's speed on NTSC
    unwatched: bool = False  # it would be play, but for frame_cut() or a blank screen
    sure: bool = True  # a guessed loop has timed it as a frame, and no disk was turning
    counted: bool = False  # its wait gives it several video frames
    place: Place = ()  # of the wait that ended it


class Moment(NamedTuple):
    frame: int
    cycles: int
    waited: int
    spun: int  # the same without the cycles that the VIC-II took
    playing: bool
    blank: bool
    loading: bool
    place: Place
    passed: dict[Place, int]  # the other waits of its frame, and the cycles worked by then


class FrameTimer:
    def __init__(
        self, c64: C64, rule: WaitRule, playing: Condition | None, loading: Condition | None
    ) -> None:
        self.c64 = c64
        self.rule = rule
        self.playing = playing
        self.loading = loading
        self.period = c64.model.frame_cycles
        # Single items come far faster from a memoryview than from numpy.
        zones, self.ram, self.vic = c64.zones, c64.ram.data, c64.vic_registers.data
        self.totals = zones.cycles.data, zones.badline_cycles.data, zones.sprite_cycles.data
        self.began: Moment | None = None
        self.counts: dict[int, int] = {}  # by the end of a loop that waits for a count
        self._trust: Counter[int] = Counter()  # how often that took as many frames, less not

    def _step_cycles(self, span: int) -> int:
        """A loop that counts frames gives each step that many."""
        end = self.c64.location if self.c64.location in self.counts else self.c64.cpu.pc
        count = self.counts.get(end, 1)
        self._trust[end] += 1 if 2 * span > (2 * count - 1) * self.period else -1
        return self.period * (count if self._trust[end] >= 0 else 1)

    def close(self, frame: int, rest: bool, released: bool) -> Tick | None:
        """Ends the frame in progress and begins the next."""
        c64, began, rule, period = self.c64, self.began, self.rule, self.period
        total, badline, sprite = self.totals
        now, waited = c64.cycles, total[WAITING_ZONE]
        spun = waited - badline[WAITING_ZONE] - sprite[WAITING_ZONE]
        playing = self.playing is None or bool(self.playing())
        playing = playing and not (rule.pause_flag is not None and self.ram[rule.pause_flag])
        blank = not self.vic[0x11] & DISPLAY_ENABLE
        loading = bool(self.loading and self.loading())
        span = now - began.cycles if began else period
        place = self._place() if rule.guessed and released else ()
        if began and 2 * span < period and rule.guessed:  # one of several waits in a frame
            if place and place != began.place:
                self.began = began._replace(passed=began.passed | {place: now - waited})
            return None
        self.began = Moment(frame, now, waited, spun, playing, blank, loading, place, {})
        if began is None:  # the start-up
            return Tick(frame - c64.frame, frame, 0, now, now, False, False, False)
        cost = span - (waited - began.waited)
        step = self._step_cycles(span) if self.counts else period
        if place in began.passed and now - waited - began.passed[place] < period:
            step = max(step, 2 * period)  # it began at another wait, and met this in both frames
        skipped = cost >= step if rule.guessed else 2 * (span - step) > period
        late = skipped or (spun - began.spun <= ONE_PASS and 2 * span > period)
        cut = rule.cut_flag is not None and self.ram[rule.cut_flag] != 0
        blank = blank or began.blank or (late and self._was_blank())
        loading, playing = loading or began.loading, playing and began.playing
        judged = not (cut or blank or loading)
        # Without a `playing`, nothing says that a blank screen is not meant.
        unwatched = playing and not loading and (self.playing is not None if blank else cut)
        is_cut_off = not released and 2 * span < 3 * period  # by the end of a video frame
        sure = not rule.guessed or not (is_cut_off or (c64.drive and c64.drive.motor))
        late, play = late and judged, playing and judged
        timed = began.frame, frame, began.cycles, now, cost
        return Tick(*timed, late, play, rest, unwatched, sure, step > period, place)

    def _place(self) -> Place:
        cpu = self.c64.cpu
        return cpu.pc, *self.ram[STACK + cpu.sp + 1 : STACK + 0x100][:2]

    def _was_blank(self) -> bool:
        return not self.c64.screen.lines["badline"].any()

    def save(self) -> tuple[Moment | None, list[Any]]:
        """A snapshot of the machine leaves the zones' totals out."""
        return self.began, [bytes(total) for total in self.totals]

    def restore(self, saved: tuple[Moment | None, list[Any]]) -> None:
        self.began = saved[0]
        for total, values in zip(self.totals, saved[1], strict=True):
            total.cast("B")[:] = values

    def has_waited(self) -> bool:
        return self.began is None or self.totals[0][WAITING_ZONE] > self.began.waited

    def is_overdue(self) -> bool:
        return self.began is not None and self.c64.cycles - self.began.cycles > 3 * self.period
