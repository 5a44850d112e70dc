"""A person at the window. Input changes only between autopilot frames, so it replays exactly."""

import sys
import time
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

import numpy as np
import pygame

from ...common.errors import ForgeError
from ...common.files import Role
from ...emulator import Event
from ...emulator.models import model_named
from ..options import PlayOptions
from ..runtime.autopilot.steps import parse_steps
from ..runtime.playthrough import Subject
from ..runtime.recording import Held, Recorder, save_steps
from ..runtime.session import Observer, Records, Session
from ..sound.synthesiser import Synthesiser
from .controls import Command, Controls
from .rewinding import Rewinder
from .speaker import Speaker
from .watcher import Watcher
from .window import CHART_FRAMES, Window

HELP = (
    "arrows or gamepad: move   space: fire   Tab: pause   Esc: quit\n"
    "second player: keypad, second gamepad, or W A S D and F with --players 2\n"
    "Page Up: rewind   Insert or `: debugger\n"
    "F9: frame cost   F10: joystick keys type   F11: full screen   F12: restart"
)
IDLE_SECONDS = 0.02
MAX_LAG_SECONDS = 0.1  # a longer hold-up is not made up for
REWIND_STEPS = 2  # for each picture
NO_WAY_BACK = "there is no going back with --keep-saves, as that would undo what is saved"
MAX_SKIPPED = 3  # pictures in a row, to keep time on a slow display


class Sitting(Observer):
    def __init__(
        self, title: str, options: PlayOptions, disk: Path | None, watcher: Watcher | None
    ) -> None:
        self.options, self.disk, self.watcher = options, disk, watcher
        self.model = model_named(options.model)
        self.window = Window(title, self.model, options.scale)
        self.controls = Controls(options.players)
        self.synthesiser: Synthesiser | None = None
        self.speaker = None if options.mute else self._open_speaker()
        self.writes: list[Records] = []
        self.recorder = Recorder(options.port)
        self.recorded: list[str] = []
        self.paused = self.finished = self.rewinding = False
        self.trouble = ""  # a failed build or a crash, while watching
        self.crashed = False
        self.due = self.last_frame_at = 0.0
        self.frames = self.skipped = self.skipped_in_a_row = 0
        self.seconds = 0.0

    def _open_speaker(self) -> Speaker | None:
        try:
            self.synthesiser = Synthesiser(self.model)
            return Speaker()
        except (ForgeError, RuntimeError) as error:
            print(f"playing without sound: {error}", file=sys.stderr)
            return None

    def play(self, subject: Subject) -> None:
        print(HELP, flush=True)
        try:
            self._start(subject)
            while not self.finished:
                self._turn()
        finally:
            if self.options.record:
                self._save_recording(Path(self.options.record))
            if self.speaker:
                self.speaker.close()
            pygame.quit()
        print(self._summary())

    def _start(self, subject: Subject) -> None:
        # Its first autopilot shows where a program that names no wait loop waits.
        name, steps = next(iter(subject.autopilots.items()))
        playthrough = subject.playthrough(name, [] if subject.rule else steps, self.model.name)
        rule = playthrough.rule  # the search for it must save nothing
        subject.program.write_back = self.options.keep_saves
        self.session = playthrough.session([self], rule)
        if self.disk:
            self.session.c64.mount(self.disk, self.options.keep_saves)
        self.subject = subject
        self.recorded = [f"disk:{self.disk.as_posix()}"] if self.disk else []
        self._record_anew()
        self.trouble, self.crashed = "", False
        self._rest()

    def _record_anew(self) -> None:
        self.recorder = Recorder(self.options.port)
        self.rewinder = Rewinder(self.session, self.recorder)

    def on_start(self, session: Session) -> None:
        session.c64.draw = True
        session.c64.trace(sid=self.speaker is not None)

    def _turn(self) -> None:
        self.controls.poll()
        commands, self.controls.commands = self.controls.commands, []
        for command in commands:
            self._obey(command)
        self._take_news()
        if self.finished:
            return
        if Command.STEP_BACK in commands or (self.controls.rewinds and not self.paused):
            self._rewind(1 if self.paused else REWIND_STEPS)
        elif self.crashed or (self.paused and Command.STEP not in commands):
            self._show()
            time.sleep(IDLE_SECONDS)
            self._rest()
        else:
            self._advance()

    def _obey(self, command: Command) -> None:
        match command:
            case Command.QUIT:
                self.finished = True
            case Command.PAUSE | Command.STEP:
                self.paused = command == Command.STEP or not self.paused
            case Command.OVERLAY:
                self.window.overlay ^= True
            case Command.TYPING:
                self.controls.typing ^= True
            case Command.FULL_SCREEN:
                self.window.toggle_full_screen()
            case Command.STEP_BACK | Command.DEBUG if self.options.keep_saves:
                print(NO_WAY_BACK, file=sys.stderr, flush=True)
            case Command.DEBUG:
                self._debug()
            case Command.RESTART:
                self.recorded += [*self.recorder.steps(letting_go=True), "power-cycle"]
                self._record_anew()
                self._hold(Held())
                self.session.power_cycle()
                self.crashed = False
                self._rest()

    def _rewind(self, steps: int) -> None:
        self.rewinding = True
        self.rewinder.go_back(steps, self._hold)
        self.rewinding = self.crashed = False
        self._show_last_frame()
        time.sleep(max(self.last_frame_at + IDLE_SECONDS - time.perf_counter(), 0))
        self._rest()

    def _show_last_frame(self) -> None:
        if self.session.c64.frame > 1:
            self.window.set_picture(self.session.c64.screen.array())
        self._show()

    def _debug(self) -> None:
        """The terminal gets the prompt, and the window shows the moment that it is at."""
        from ..debug.opening import open_run
        from ..debug.prompt import converse

        steps = parse_steps([*self.recorded, *self.recorder.steps()])
        subject = replace(self.subject, root=Path())  # from where the disk is named
        opened = open_run(subject.playthrough("", steps, self.model.name), "end")

        def show() -> None:
            with suppress(ForgeError):  # before the first picture
                self.window.set_picture(opened.debugger.picture())
            pygame.event.pump()
            self.window.show([], "the debugger is in the terminal; `quit` comes back")

        self._rest()
        try:
            converse(opened, while_waiting=show)
        except ForgeError as error:
            self._report(error)
        pygame.event.clear([pygame.KEYDOWN, pygame.KEYUP])
        self.controls.held.clear()
        self.paused = True
        self._show_last_frame()
        self._rest()

    def _take_news(self) -> None:
        if self.watcher and not self.watcher.results.empty():
            news = self.watcher.results.get()
            try:
                if isinstance(news, str):
                    raise ForgeError(news)
                self._start(news)
                print("reloaded", flush=True)
            except ForgeError as error:
                self._report(error)

    def _report(self, error: ForgeError) -> None:
        self.trouble = str(error)
        print(error, file=sys.stderr, flush=True)

    def _hold(self, held: Held) -> None:
        c64 = self.session.c64
        joysticks = {1: c64.joystick1, 2: c64.joystick2}
        joysticks[self.options.port].bits = held.bits
        joysticks[3 - self.options.port].bits = held.other_bits
        c64.keyboard.release()
        c64.keyboard.press(*held.keys)

    def _take(self) -> Held:
        return self.controls.take()

    def _advance(self) -> None:
        held = self._take()
        if not self.options.keep_saves:
            self.rewinder.before_step()
            self.recorder.add(*held)
        self._hold(held)
        try:
            self.session.advance()
        except ForgeError as error:
            if not self.watcher:
                raise
            self._report(error)
            self.crashed = True
        del self.session.ticks[:-CHART_FRAMES]

    def _rest(self) -> None:
        """Time that passes without frames is not owed afterwards."""
        self.due = self.last_frame_at = time.perf_counter()
        self.session.drain()
        self.writes.clear()
        if self.speaker and self.synthesiser:
            self.speaker.rest()
            self.synthesiser.cycle = self.session.c64.cycles

    def on_events(self, session: Session, events: Records) -> None:
        if self.speaker:
            self.writes.append(events[events["kind"] == Event.SID_WRITE])

    def on_frame(self, session: Session) -> None:
        if self.rewinding:
            return
        session.drain()
        period = self.model.frame_cycles / self.model.clock_hz
        if self.speaker and self.synthesiser:
            samples = self.synthesiser.feed(np.concatenate(self.writes), session.c64.cycles)
            self.writes.clear()
            self.speaker.play(samples.tobytes())
            period *= self.speaker.pace
        self.due = max(self.due + period, time.perf_counter() - MAX_LAG_SECONDS)
        early = self.due - time.perf_counter()
        time.sleep(max(0, early))
        if session.c64.frame > 1:  # the first may start in mid-picture
            self.window.set_picture(session.c64.screen.array())
        if early < -period and self.skipped_in_a_row < MAX_SKIPPED:
            self.skipped += 1
            self.skipped_in_a_row += 1
        else:
            self.skipped_in_a_row = 0
            self._show()
        self.controls.poll()
        now = time.perf_counter()
        self.frames += 1
        self.seconds += now - self.last_frame_at
        self.last_frame_at = now

    def _show(self) -> None:
        paused = self.paused and f"paused; Page Down, Page Up: one frame on, back\n{HELP}"
        typing = self.controls.typing and "typing; F10 gives back the joystick"
        self.window.show(self.session.ticks, self.trouble or paused or typing or "")

    def _save_recording(self, path: Path) -> None:
        if steps := [*self.recorded, *self.recorder.steps()]:
            names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
            path = next(name for name in names if not name.exists())  # one may have come since
            save_steps(path, steps, Role.REVISED)
            print(f"recorded {len(steps):,} steps: play them with replay:{path.as_posix()}")

    def _summary(self) -> str:
        emulated = self.frames * self.model.frame_cycles / self.model.clock_hz
        sound = f", {self.speaker.gaps} gaps in the sound" if self.speaker else ""
        return (
            f"played {self.frames:,} frames at {emulated / (self.seconds or 1):.0%} speed: "
            f"{self.skipped} pictures skipped{sound}"
        )
