"""Random play that is steered by coverage.

An autopilot is played once, and leaves snapshots from its title to its end. Bursts of random moves
start from these. A burst that reaches new code, or begins or ends play, leaves a snapshot too, and
the next goes on from there.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby, takewhile
from random import Random

from ...emulator.errors import MissingRom, RunError
from .autopilot.player import Player
from .autopilot.steps import joystick_words
from .ending import require_return
from .playthrough import Playthrough
from .random_play import ALL_MOVES, HOLD_FRAMES, random_command
from .sections import RandomPlay
from .session import PATIENCE, Observer, Saved, Session
from .variation import PLAIN

BURST_FRAMES = 150
SPOT_STEPS = 100  # between snapshots of the autopilot, at the least
MOST_SPOTS = 32  # of them
DULL_BURSTS = 3  # in a row, after which play goes on from somewhere else
MOST_TURNS = 12  # beginnings and ends of play that count as new, in one line of play
MOST_PROMISE = 32
RESTING = 0.1  # the share of bursts with no input, which lets timers run out and lives be lost
_JOYSTICK_STEPS = ("wait", "run", "hold", "tap", "until", "steer")
_UNREPEATABLE = ("poke", "power_cycle")  # no player gets there, or no snapshot leads back

Sticks = tuple[int, int]  # what ports 1 and 2 hold


@dataclass
class Spot:
    """A moment to play on from, and the way there."""

    saved: Saved
    steps: list[str]  # of the autopilot
    held: list[Sticks]  # in each frame after them
    turns: int = 0
    promise: int = 1  # it doubles with each find on the way here
    tries: int = 0


def typed_steps(steps: list[str], held: list[Sticks]) -> list[str]:
    """As a file of steps has them."""
    typed = list(steps)
    uses_port_1 = any(first for first, _ in held) or "port:1" in steps
    for (first, second), frames in groupby(held):
        typed += ["port:1", f"hold:{joystick_words(first)}", "port:2"] * uses_port_1
        typed.append(f"hold:{joystick_words(second)}*{len(list(frames))}")
    return typed


class Explorer(Observer):
    def __init__(
        self, playthrough: Playthrough, play: RandomPlay, observers: Iterable[Observer]
    ) -> None:
        self.script = playthrough.varied(playthrough.model, PLAIN).script
        self.script = list(takewhile(lambda s: s.verb not in _UNREPEATABLE, self.script))
        self.play = play
        self.chance = Random(f"{play.seed} {playthrough.name} {playthrough.model}")
        self.session = playthrough.session([self, *observers], playthrough.rule)
        self.player = Player(self.session, playthrough.subject.root, None)
        self.coverage = self.session.c64.coverage
        self.spots: list[Spot] = []
        self.steps: list[str] = []
        self.held: list[Sticks] = []
        self.spacing, self.next_spot, self.promise = SPOT_STEPS, 0, 1
        self.turns = self.most_turns = self.frames = self.finds = 0

    def on_step(self, session: Session) -> None:
        if self.player.step and self.player.step.verb in _JOYSTICK_STEPS:
            if session.steps > self.next_spot:
                self._leave_spot(session.save()._replace(steps=session.steps - 1))
                self._space_out()
            self.held.append((session.c64.joystick1.bits, session.c64.joystick2.bits))

    def _leave_spot(self, saved: Saved) -> None:
        self.spots.append(Spot(saved, list(self.steps), list(self.held), self.turns, self.promise))

    def _space_out(self) -> None:
        if len(self.spots) > MOST_SPOTS:
            del self.spots[1::2]
            self.spacing *= 2
        self.next_spot = self.session.steps + self.spacing

    def _follow_autopilot(self) -> None:
        for step in self.script:
            self.player.play([step])
            self.steps.append(step.typed)
            self.held = []
            if step.verb == "disk":
                self.spots, self.next_spot = [], 0
        self.player.step = None
        self._leave_spot(self.session.save())

    def _burst(self) -> None:
        """It ends early at new code, before further moves can throw that chance away."""
        c64, chance = self.session.c64, self.chance
        moves = [0] if chance.random() < RESTING else self.play.moves or ALL_MOVES
        sticks = [self.player.joystick, self.player.other][: self.play.joysticks]
        end, reached = self.frames + BURST_FRAMES, self.coverage.count()
        while self.frames < end and self.coverage.count() == reached:
            if self.play.commands and moves != [0]:
                self._type_a_command()
            else:
                chance.choice(sticks).bits = chance.choice(moves)
            for _ in range(chance.choice(HOLD_FRAMES)):
                self.held.append((c64.joystick1.bits, c64.joystick2.bits))
                self.frames += 1
                was_playing = self.session.is_playing
                self.session.advance()
                self.turns += self.session.is_playing != was_playing
        if self.session.frames_away > PATIENCE:
            require_return(self.session)

    def _type_a_command(self) -> None:
        command, frames = random_command(self.play, self.chance)
        self.steps, self.held = [*typed_steps(self.steps, self.held), f"type:{command}"], []
        self.frames += frames
        was_playing = self.session.is_playing
        self.player.type(command)
        self.turns += self.session.is_playing != was_playing

    def _starts(self) -> Iterator[Spot]:
        """After the end, which leads to a second game; at the title; then where finds lead."""
        yield from (self.spots[-1], self.spots[0])
        while True:
            weights = [spot.promise / (1 + spot.tries) for spot in self.spots]
            yield self.chance.choices(self.spots, weights)[0]

    def explore(self, frames: int, is_amiss: Callable[[], bool]) -> Iterator[list[str]]:
        """Gives the steps of each line of play that crashed or hung, or looks amiss."""
        try:
            self._follow_autopilot()
        except (RunError, MissingRom):
            return  # which `check` reports
        is_amiss()
        starts = self._starts()
        while self.frames < frames:
            spot = next(starts)
            spot.tries += 1
            self.session.restore(spot.saved)
            self.steps, self.held, self.turns = spot.steps, list(spot.held), spot.turns
            self.promise = spot.promise
            if self._goes_wrong(frames, is_amiss):
                yield typed_steps(self.steps, self.held)

    def _goes_wrong(self, frames: int, is_amiss: Callable[[], bool]) -> bool:
        dull = 0
        while dull < DULL_BURSTS and self.frames < frames:
            reached, turns = self.coverage.count(), self.turns
            try:
                self._burst()
            except (RunError, MissingRom):
                return True
            if is_amiss():
                return True
            is_new = self.coverage.count() > reached
            self.finds += is_new
            self.promise = min(self.promise << is_new, MOST_PROMISE)
            self.most_turns = max(self.most_turns, self.turns)
            dull += 1
            if is_new or turns < self.turns <= MOST_TURNS:
                self._leave_spot(self.session.save())
                dull = 0
        return False
