"""Looks past the end of a run, to tell a game that is busy or waits for its player from a hang."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import cycle, takewhile
from typing import TYPE_CHECKING

import numpy as np

from ...emulator import C64
from ...emulator.controls import DIRECTIONS, MATRIX_KEYS
from ...emulator.crashes import is_at_ready
from ...emulator.errors import MissingRom, RunError, Timeout
from ..results.findings import Picture
from .waiting import JSR

if TYPE_CHECKING:
    from .session import Session

PATIENCE_SECONDS = 30  # since the disk last turned
STILL_SECONDS = 10  # after which a step that waits has that patience tried
DISK_SECONDS = 180  # a 1541 needs 130 for the largest program
LEFT_ALONE = 50  # frames before anything is pressed
PRESS_FRAMES = 4
SAMPLES, SAMPLE_CYCLES = 40, 7919  # a prime, so that they fall all over the frame
STEADY_TICKS = 50  # after which a loop that was found by watching counts as the frame loop
VERDICT_ADDRESS = 0x02FF


class Hang(Timeout):
    """The game does not come back to its frame loop."""

    def __init__(self, message: str, calls: list[int], since: int) -> None:
        super().__init__(message)
        self.calls = calls  # where it is stuck, then the callers; none if it has left for BASIC
        self.since = since  # the frame in which it left the loop


@contextmanager
def _aside(session: "Session") -> Iterator[C64]:
    """The run goes on afterwards as if nothing had been tried."""
    saved, drawing = session.save(), session.c64.draw
    try:
        yield session.c64
    finally:
        session.restore(saved)
        session.c64.draw = drawing


def _is_loading(session: "Session") -> bool:
    return bool(session.drive and session.drive.motor) or session.is_loading


def _impatient_player(session: "Session") -> Iterator[int]:
    """Waits, then tries the joysticks and each key in turn. Gives the frames to run after each."""
    c64 = session.c64
    yield from [PRESS_FRAMES] * (LEFT_ALONE // PRESS_FRAMES)
    presses: list[tuple[int, tuple[str, ...]]] = [
        (bits, ()) for bits in reversed(DIRECTIONS.values())
    ]
    presses += [(0, (key,)) for key in MATRIX_KEYS]
    turns_a_second, loaded_in = session.model.mains_hz / (2 * PRESS_FRAMES), 0
    for turn, press in zip(range(int(DISK_SECONDS * turns_a_second)), cycle(presses)):
        loaded_in = turn if _is_loading(session) else loaded_in
        if turn - loaded_in > PATIENCE_SECONDS * turns_a_second:
            return
        if turn == len(presses) and session.withheld:  # the game may be asking for it
            c64.mount(session.withheld)
        for bits, keys in ((0, ()), press):
            c64.joystick1.bits = c64.joystick2.bits = bits
            c64.keyboard.release()
            if keys:
                c64.keyboard.press(*keys)
            yield PRESS_FRAMES


def _runs_to_a_wait_s_end(session: "Session", frames: int) -> bool:
    c64 = session.c64
    end = c64.frame + frames
    while c64.frame < end:
        if c64.run(frames=end - c64.frame) and session.ends_a_wait:
            return True
    return False


def _comes_back(session: "Session") -> bool:
    """Where the loop is only a guess, a picture that changes is sign of life enough."""
    with _aside(session) as c64:
        c64.draw, pictures = session.rule.guessed, set()
        for frames in _impatient_player(session):
            if _runs_to_a_wait_s_end(session, frames):
                return True
            if is_at_ready(c64):
                return False
            if c64.draw:
                pictures.add(c64.screen.pixels())
                if len(pictures) > 1:
                    return True
    return False


def _calls(session: "Session") -> list[int]:
    """The program's own calls that the stack seems to hold, outermost first, and then the pc."""
    c64, sites = session.c64, []
    stack, at = bytes(c64.ram[0x100:0x200]), c64.cpu.sp + 1
    while at < 0xFF:
        site = (int.from_bytes(stack[at : at + 2], "little") - 2) & 0xFFFF
        is_call = c64.memory[site] == JSR
        sites += [site] * is_call
        at += 1 + is_call
    own = [site for site in [*reversed(sites), c64.cpu.pc] if not c64.memory.is_rom(site)]
    return list(map(c64.parts.with_bank, own)) if c64.parts else own


def _stuck_in(session: "Session") -> list[int]:
    """The loop lies in the innermost routine that no sample has seen return."""
    samples = []
    with _aside(session) as c64:
        for _ in range(SAMPLES):
            c64.run(cycles=SAMPLE_CYCLES)
            samples.append(_calls(session))
    levels = takewhile(lambda sites: len(set(sites)) == 1, zip(*samples, strict=False))
    shared = [sites[0] for sites in levels]
    inner = Counter(calls[len(shared)] for calls in samples if len(calls) > len(shared))
    if inner.total() > SAMPLES // 2:  # or else these are only its interrupts
        shared.append(inner.most_common(1)[0][0])
    debug = session.program.debug
    own = [site for site in shared if debug.owner_at(site) != "runtime"]
    return own[::-1] or shared[::-1]


def _may_stop(session: "Session") -> bool:
    """A program that names no frame loop may have none, and one with a verdict may be done."""
    has_verdict = session.c64.ram[VERDICT_ADDRESS] in (1, 2)
    if not session.rule.guessed:
        return has_verdict and session.variation.linger is not None
    pc = session.c64.cpu.pc
    idles = any(not loop.ends and loop.start <= pc < loop.end for loop in session.rule.loops)
    return idles or has_verdict or (len(session.ticks) < STEADY_TICKS and not session.must_tick)


def _hang(session: "Session") -> Hang | None:
    if not session.is_away or _may_stop(session) or _comes_back(session):
        return None
    calls, ticks = _stuck_in(session), session.ticks
    if session.rule.guessed and not calls:
        return None
    if ticks and (since := ticks[-1].last_frame) >= session.frames_before:
        when = f"after frame {since}, and never comes back"
    else:
        since, when = session.frames_before, "at its start, and never comes"
    deed = "hangs" if calls else "leaves for BASIC"
    return Hang(f"the game {deed} {when} to its frame loop", calls, since)


def require_return(session: "Session") -> None:
    """Raises a Hang unless a game that is away from its frame loop comes back to it."""
    try:
        hang = _hang(session)
    except (RunError, MissingRom):
        if not session.rule.guessed:  # it counts if the frame in hand crashes with nothing pressed
            _runs_to_a_wait_s_end(session, LEFT_ALONE)
        return
    if hang:
        raise hang


class Vigil:
    """Spares a step the rest of its wait for a game that has hung.

    A game that is only busy changes its text, turns its disk, or gets to new bytes of memory.
    """

    def __init__(self, session: "Session") -> None:
        self.session = session
        self.text, self.ram = "", session.c64.ram.copy()
        self.changed = np.zeros(len(self.ram), bool)
        self.still_looks = 0

    def look(self) -> None:
        """Once a second while the game is away from a frame loop that it has named."""
        session, c64 = self.session, self.session.c64
        text, fresh = c64.screen.text(), (c64.ram != self.ram) & ~self.changed
        is_busy = text != self.text or fresh.any() or _is_loading(session)
        self.text, self.changed = text, self.changed | fresh
        self.still_looks = 0 if is_busy else self.still_looks + 1
        if self.still_looks == STILL_SECONDS:
            try:
                hang = _hang(session)
            except (RunError, MissingRom):
                return  # of a key that the autopilot may never press
            if hang:
                raise hang


def stays_blank(session: "Session") -> Picture | None:
    """The picture, if it is all one colour now and nothing that a player does changes that."""
    picture = session.look_ahead().picture
    if picture.min() != picture.max() or session.is_loading:
        return None
    with suppress(RunError, MissingRom), _aside(session) as c64:
        c64.draw = True
        for frames in _impatient_player(session):
            end = c64.frame + frames
            while c64.frame < end:
                c64.run(frames=end - c64.frame)
            if (later := c64.screen.array()).min() != later.max():
                return None
        return picture
    return None
