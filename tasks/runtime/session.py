"""One machine running one program, a frame of the game at a time."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ...common.errors import ForgeError
from ..results.findings import Picture
from .disks import LACKING, mount
from .ending import require_return
from .executable import Executable
from .expressions.formula import Scope, Vocabulary
from .observer import Observer, Records, View
from .parallel import cancelled
from .sections import Frames
from .timing import WAITING_ZONE, FrameTimer, Tick
from .variation import Variation
from .waiting import Loop, WaitRule, declared_rule, loop_after

if TYPE_CHECKING:
    from ...emulator.disk.drive1541 import Drive1541

__all__ = ["Observer", "Picture", "Records", "Session", "View"]

PATIENCE = 50  # video frames without a tick, after which the autopilot counts video frames
FRAMES_PER_DRAIN = 64
FIRST_FETCH_LINE = 48
NO_ALARM = 1 << 62
_in_capitals = lru_cache(maxsize=64)(str.upper)


@dataclass(slots=True)
class Pace:
    """Where a session stands between two stops. Its frames are the machine's own."""

    by_video_frames: bool
    releases: frozenset[int] = frozenset()  # the addresses at which a wait ends
    resting: bool = False
    started: bool = False
    frame: int = 0
    released_in: int = 0
    drained_in: int = 0
    stopped_at: int = -1  # in cycles: a restored machine reports its last stop again
    released_at: int = -1
    alarm: int = NO_ALARM
    rang_at: int = -1


class Saved(NamedTuple):
    machine: Any
    pace: Pace
    timer: Any
    steps: int
    ticks: int
    old_ram: bytes


class Session:
    def __init__(
        self,
        program: Executable,
        model: str = "pal",
        observers: Iterable[Observer] = (),
        frames: Frames | None = None,
        vocabulary: Vocabulary | None = None,
        rule: WaitRule | None = None,
        variation: Variation | None = None,
    ) -> None:
        self.variation = variation = variation or Variation()
        frames = frames or Frames()
        vocabulary = vocabulary or Vocabulary(program)
        self.program = program
        self.c64 = program.start(model, variation)
        self._cpu = self.c64.hardware.cpu
        self._has_banks = bool(self.c64.cartridge or self.c64.parts)
        self.must_tick = False  # even if its loop is a guess: it did so on another machine
        self.model = self.c64.model
        self.rule = rule or declared_rule(program, frames) or WaitRule(guessed=True)
        self.scope = Scope(self, vocabulary)
        self.withheld: Path | None = None  # the game's own disk, on a machine that lacks it
        if program.disk:
            self.mount(program.disk)
        self.redraw: Callable[[int], View | None] | None = None  # for a frame already begun
        self.ticks: list[Tick] = []
        self.steps = 0  # autopilot frames
        self.frames_before = 0  # those before the last power cycle
        self.cycles_before = 0
        playing, loading = (
            self.scope.bind(vocabulary.compile(condition)) if condition else None
            for condition in (frames.playing, frames.loading)
        )
        self._timer = FrameTimer(self.c64, self.rule, playing, loading)
        self._wait = frames.wait
        self._playing, self._loading = playing, loading
        self._ahead: tuple[int, View] | None = None
        self._observers = list(observers)
        self._frame_observers = self._observing("on_frame")
        self._step_observers = self._observing("on_step")
        self._tick_observers = self._observing("on_tick")
        for observer in self._observers:
            observer.on_start(self)
        if program.main:
            self.c64.hook(program.main, self._note_start)
        self._power_on = self.c64.snapshot()
        self._start_timing()

    def _observing(self, method: str) -> list[Any]:
        ignored = getattr(Observer, method)
        return [getattr(o, method) for o in self._observers if getattr(type(o), method) != ignored]

    def _note_start(self, _: object) -> None:
        self._pace.started = True

    def _start_timing(self) -> None:
        self._pace = Pace(by_video_frames=self.rule.guessed)
        self._timer.began = None
        for address in (self.rule.label, self.rule.resume):
            if address is not None:
                self._stop_at(address)
        if self.rule.loops:
            self._time_by(self.rule.loops)

    def _time_by(self, loops: tuple[Loop, ...]) -> None:
        pace = self._pace
        pace.releases = frozenset(loop.end for loop in loops if loop.ends)
        pace.by_video_frames |= not pace.releases
        self._timer.counts = {loop.end: loop.awaits for loop in loops if loop.awaits > 1}
        for loop in loops:
            self.assign_zone(WAITING_ZONE, loop.start, loop.end)
        for address in pace.releases:
            self._stop_at(address)

    def assign_zone(self, zone: int, start: int, end: int) -> None:
        """Code in RAM is told from a cartridge's above it, where the labels allow."""
        first = self.c64.symbols.in_own_bank(start)
        self.c64.zones.assign(zone, first, first + end - start)

    def _stop_at(self, address: int) -> None:
        address = self.c64.symbols.in_own_bank(address)
        self.c64.unwatch(address)  # an observer's `once` would end this watch too
        self.c64.watch(address, execute=True, stop=True)

    @property
    def frame(self) -> int:
        """Video frames so far, across power cycles."""
        return self.frames_before + self.c64.frame

    @property
    def cycles(self) -> int:
        return self.cycles_before + self.c64.cycles

    @property
    def has_started(self) -> bool:
        """Whether its variables hold values of its own, and not what was there at power-on."""
        pace = self._pace
        return pace.started or pace.released_at >= 0 or (pace.frame > 0 and not self.program.main)

    @property
    def has_ticked(self) -> bool:
        """Since it was last switched on."""
        return self._timer.began is not None

    @property
    def is_away(self) -> bool:
        """Whether it has a frame loop, and is anywhere but between two frames of that."""
        pace = self._pace
        known = pace.releases or (self.rule.label is not None and not self.has_ticked)
        at_a_stop = pace.stopped_at == self.c64.cycles and pace.released_at >= 0
        return bool(known) and not at_a_stop

    @property
    def ends_a_wait(self) -> bool:
        here = self.c64.cpu.pc, self.c64.location
        return any(address in here for address in self._pace.releases or [self.rule.label])

    @property
    def drive(self) -> "Drive1541 | None":
        return self.c64.drive

    @property
    def has_drive(self) -> bool:
        return bool(self.drive)

    @property
    def frames_away(self) -> int:
        """Since its wait loop last ended."""
        return self._pace.frame - self._pace.released_in

    @property
    def is_playing(self) -> bool:
        return self._playing is None or bool(self._playing())

    @property
    def is_loading(self) -> bool:
        """As frames.loading has it."""
        return bool(self._loading and self._loading())

    @property
    def may_be_loading(self) -> bool:
        c64 = self.c64
        in_cut = self.rule.cut_flag is not None and c64.ram[self.rule.cut_flag] != 0
        return in_cut or self.frames_away > 1 or self.is_loading or c64.memory.is_rom(c64.cpu.pc)

    def mount(self, image: Path | None) -> None:
        mount(self.c64, image, self.variation.drive)
        self.withheld = image if self.variation.drive in LACKING else None

    def set_alarm(self, cycles: int) -> None:
        """Observers meddle then, so the frame that it falls in is not held to be late."""
        self._pace.alarm = self.c64.cycles + cycles

    def advance(self) -> None:
        """Runs one autopilot frame."""
        c64, pace = self.c64, self._pace
        self.scope.remember()
        self.steps += 1
        for on_step in self._step_observers:
            on_step(self)
        frame = c64.frame
        while True:
            left = pace.released_in + PATIENCE - pace.frame
            single = self._frame_observers or pace.by_video_frames or left < 1
            if pace.alarm == NO_ALARM:
                stopped = c64.run_to_frame(frame + (1 if single else left), pace.resting)
            else:
                stopped = self._run_to_alarm()
            over = (frame := c64.frame) != pace.frame and self._new_video_frame(frame)
            if (stopped and self._stopped_at(self._cpu.pc)) or over:
                return

    def _run_to_alarm(self) -> bool:
        """Or to the next video frame, if that comes first."""
        c64, pace = self.c64, self._pace
        if c64.position(pace.alarm)[0] > c64.frame:
            return c64.run(frames=1)
        if c64.run(cycles=max(pace.alarm - c64.cycles, 0)):
            return True
        pace.alarm, pace.rang_at = NO_ALARM, c64.cycles
        for observer in self._observers:
            observer.on_alarm(self)
        return False

    def _new_video_frame(self, frame: int) -> bool:
        """Whether it ends an autopilot frame."""
        pace = self._pace
        pace.frame = frame
        for on_frame in self._frame_observers:
            on_frame(self)
        if frame - pace.drained_in >= FRAMES_PER_DRAIN:
            self.drain()
        if not pace.by_video_frames:
            return frame - pace.released_in >= PATIENCE
        if not pace.releases or (frame - pace.released_in > 1 and self._idles()):
            self._close_tick()
        return True

    def _idles(self) -> bool:
        """Whether it has been waiting, but not in a loop whose end will close the frame."""
        pcs = self.c64.cpu.pc, self.c64.location
        ending = any(
            one.ends and one.start <= pc < one.end for one in self.rule.loops for pc in pcs
        )
        return not ending and self._timer.has_waited()

    def _stopped_at(self, pc: int) -> bool:
        """Whether this stop ends an autopilot frame."""
        pace, now = self._pace, self.c64.cycles
        if now == pace.stopped_at:
            return False
        pace.stopped_at = now
        rule = self.rule
        if self._has_banks and self.c64.location in (*pace.releases, rule.resume, rule.label):
            pc = self.c64.location
        if pc in pace.releases:
            self._close_tick(released=True)
            pace.released_in, pace.released_at = pace.frame, now
            pace.resting = rule.resume is not None
            return not (pace.resting or pace.by_video_frames)
        if pc == rule.resume:
            pace.resting = False
            return True
        if pc == rule.label:
            self.c64.unwatch(self.c64.symbols.in_own_bank(pc))
            loop = loop_after(self.c64.memory, self.c64.location)
            if loop is None:
                message = f"no loop follows {self.program.describe(pc)}: frames.wait must name one"
                raise self._wait.where.error(message) if self._wait else ForgeError(message)
            self._time_by((loop,))
        return False

    def _close_tick(self, released: bool = False) -> None:
        pace = self._pace
        if tick := self._timer.close(self.frames_before + pace.frame, pace.resting, released):
            if tick.late and pace.rang_at >= max(tick.start - self.model.frame_cycles, 0):
                tick = tick._replace(late=False)
            if not released and self._playing and not self.has_started:
                tick = tick._replace(play=False)
            self.ticks.append(tick)
            for on_tick in self._tick_observers:
                on_tick(self, tick)

    def finish(self) -> None:
        """Ends the run. A game that is long away from its wait loop has a last, late frame."""
        require_return(self)
        if self._timer.is_overdue() and not self.rule.guessed:
            self._close_tick()
        self.drain()

    def drain(self) -> None:
        if cancelled.is_set():
            raise KeyboardInterrupt
        self._pace.drained_in = self._pace.frame
        events = self.c64.events()
        for observer in self._observers:
            observer.on_events(self, events)

    def mark(self, name: str) -> None:
        self.drain()
        self._ahead = None  # a poke or new input may have changed what lies ahead
        for observer in self._observers:
            observer.on_mark(self, name)

    def position(self, cycles: int) -> tuple[int, int]:
        """The video frame and the raster line of one of the machine's cycles."""
        frame, line, _ = self.c64.position(cycles)
        return self.frames_before + int(frame), int(line)

    def text(self) -> list[str]:
        """The rows of the last whole frame."""
        return self.c64.screen.text().split("\n")

    def shows(self, text: str) -> bool:
        return text in _in_capitals(self.c64.screen.text())

    def view(self) -> View:
        """The last whole frame, which must have been drawn."""
        screen = self.c64.screen
        return View(self.frame - 1, screen.array(), self.text(), screen.lines)

    @property
    def coming_frame(self) -> int:
        """The frame whose display starts next. A game may get here on either side of line 0."""
        early = self.model.frame_start_line <= self.c64.line < FIRST_FETCH_LINE
        return self.frame + (0 if early and not self._pace.by_video_frames else 1)

    def look_ahead(self) -> View:
        """The coming frame. The run itself does not move."""
        if self._ahead is None or self._ahead[0] != self.cycles:
            begun = self.coming_frame == self.frame
            redrawn = self.redraw(self.frame) if begun and self.redraw else None
            self._ahead = self.cycles, redrawn or self.draw_through(self.frame + 1)
        return self._ahead[1]

    def draw_through(self, frame: int) -> View:
        c64, saved, drawing = self.c64, self.save(), self.c64.draw
        c64.draw = True
        try:
            while self.frame <= frame:
                c64.run(frames=1)
            return self.view()
        finally:
            self.restore(saved)
            c64.draw = drawing

    def save(self) -> Saved:
        self.drain()
        return Saved(
            self.c64.snapshot(),
            replace(self._pace),
            self._timer.save(),
            self.steps,
            len(self.ticks),
            bytes(self.scope.old_ram or b""),
        )

    def restore(self, saved: Saved) -> None:
        """Goes back to a saved moment. Observers keep what they have seen since."""
        self.c64.events()
        if self.c64.drive and not saved.machine.drive:
            self.c64.detach_drive()
        self.c64.restore(saved.machine)
        for name in Pace.__slots__:  # in place: `advance` may be holding it
            setattr(self._pace, name, getattr(saved.pace, name))
        self._timer.restore(saved.timer)
        self.steps = saved.steps
        del self.ticks[saved.ticks :]
        if saved.old_ram and self.scope.old_ram:
            self.scope.old_ram[:] = saved.old_ram

    def go_on_from(self, other: "Session") -> None:
        """Takes over the machine of a replay of this run, and forgets what was played beyond."""
        frame, now = other.c64.frame, other.c64.cycles
        pace = replace(self._pace, frame=frame, released_in=frame, drained_in=frame, resting=False)
        pace.stopped_at, pace.rang_at, pace.alarm = now, now, NO_ALARM
        ticks = sum(
            tick.last_frame < other.frame or (tick.last_frame == other.frame and tick.end <= now)
            for tick in self.ticks
        )
        self.restore(Saved(other.c64.snapshot(), pace, self._timer.save(), other.steps, ticks, b""))
        self.frames_before, self.cycles_before = other.frames_before, other.cycles_before
        self._timer.began = None
        self._timer.close(self.frame, rest=False, released=False)

    def power_cycle(self) -> None:
        self.finish()
        self.frames_before += self.c64.frame
        self.cycles_before += self.c64.cycles
        drawing = self.c64.draw
        self.c64.power_cycle(self._power_on)
        self.c64.draw = drawing
        self._start_timing()
