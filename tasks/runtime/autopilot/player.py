"""Carries out the steps of a script on a session."""

from collections.abc import Callable, Iterable
from pathlib import Path

from ....common.errors import ForgeError
from ....common.files import Role
from ....emulator.errors import Timeout
from ...symbols.values import store
from ..ending import VERDICT_ADDRESS, Vigil
from ..expressions.formula import Formula
from ..session import PATIENCE, Picture, Session
from .script import Quest, Steering
from .steps import Hold, Step

TAP_FRAMES, AFTER_TAP_FRAMES = 3, 6
KEY_FRAMES, AFTER_KEY_FRAMES = 3, 3
DEFAULT_LIMIT = 18_000
SETTLED_FRAMES = 50


class NeverReached(Timeout):
    """What a step waited for did not happen."""

    def __init__(self, message: str, condition: Formula | None = None) -> None:
        super().__init__(message)
        self.condition = condition


class Player:
    """With `say`, it also prints and saves what the steps ask for; a replay is silent."""

    def __init__(self, session: Session, root: Path, say: Callable[[str], None] | None) -> None:
        self.session = session
        self.root = root
        self.say = say
        self.joystick, self.other = session.c64.joystick2, session.c64.joystick1
        self.frame_limit = DEFAULT_LIMIT
        self.step: Step | None = None

    def play(self, steps: Iterable[Step]) -> None:
        for step in steps:
            self.step = step
            getattr(self, step.verb)(step.argument)

    def wait(self, frames: int) -> None:
        advance = self.session.advance
        for _ in range(frames):
            advance()

    def run(self, seconds: float) -> None:
        end = self.session.frame + round(seconds * self.session.model.mains_hz)
        while self.session.frame < end:
            self.session.advance()

    def hold(self, hold: Hold) -> None:
        self.joystick.bits = hold.bits
        self.wait(hold.frames)

    def tap(self, bits: int) -> None:
        self.hold(Hold(bits, TAP_FRAMES))
        self.hold(Hold(0, AFTER_TAP_FRAMES))

    def port(self, number: int) -> None:
        c64 = self.session.c64
        self.joystick, self.other = (c64.joystick1, c64.joystick2)[:: 1 if number == 1 else -1]

    def limit(self, frames: int) -> None:
        self.frame_limit = frames

    def mark(self, name: str) -> None:
        self.session.mark(name)

    def until(self, awaited: Formula | str) -> None:
        if isinstance(awaited, str):
            self._wait_for(lambda: self.session.shows(awaited), f"{awaited!r} never appeared")
        else:
            holds = self.session.scope.bind(awaited)
            self._wait_for(holds, f"{awaited.text} never held", awaited)

    def steer(self, steering: Steering) -> None:
        bind = self.session.scope.bind
        arrived = bind(steering.until)
        steered = [(self.joystick, steering.rules)]
        steered += [(self.other, steering.other)] if steering.other else []
        bound = [(stick, [(bit, bind(r)) for bit, r in rules.items()]) for stick, rules in steered]

        def steer_unless_arrived() -> int:
            done = arrived()
            for stick, rules in bound:
                stick.bits = 0 if done else sum(bit for bit, holds in rules if holds())
            return done

        self._wait_for(steer_unless_arrived, f"{steering.until.text} never held", steering.until)

    def _wait_for(self, holds: Callable[[], int], what: str, why: Formula | None = None) -> None:
        session, vigil = self.session, None
        needs_start = why is not None and why.reads_memory
        for left in range(self.frame_limit, -1, -1):
            if (session.has_started or not needs_start) and holds():
                return
            if left:
                session.advance()
            if (away := session.frames_away) < PATIENCE:
                vigil = None
            elif away % session.model.mains_hz == 0 and not session.rule.guessed:
                vigil = vigil or Vigil(session)
                vigil.look()
        raise NeverReached(f"{what} in {self.frame_limit:,} frames", why)

    def route(self, quest: Quest) -> None:
        step = self.step
        self.play(quest.steps or [])
        self.step = step
        self.joystick.bits = 0
        if not self.session.scope.value(quest.until):
            fault = "has not been found yet" if quest.steps is None else "misses its goal"
            message = f"route {quest.route.name} {fault}; if that is no bug, run `doit accept`"
            raise NeverReached(message, quest.until)

    def verdict(self, _: None) -> None:
        """Stands in for an autopilot: waits for a program that grades itself, then for its text."""
        ram, session = self.session.scope.ram, self.session
        self._wait_for(lambda: ram[VERDICT_ADDRESS] in (1, 2), "no verdict appeared in $02FF")
        for _round in range(12):
            before = session.text()
            self.wait(SETTLED_FRAMES)
            if session.text() == before:
                return

    def keys(self, names: list[str]) -> None:
        self.session.c64.keyboard.release()
        self.session.c64.keyboard.press(*names)

    def key(self, names: list[str]) -> None:
        self.keys(names)
        self.wait(KEY_FRAMES)
        self.keys([])
        self.wait(AFTER_KEY_FRAMES)

    def type(self, text: str) -> None:
        for character in f"{text}\n":
            self.key([character])

    def poke(self, assignment: tuple[Formula, Formula]) -> None:
        address, value = map(self.session.scope.value, assignment)
        store(assignment[0].type, self.session.c64.memory, address, value)

    def disk(self, image: Path | None) -> None:
        self.session.mount(image)

    def linger(self, last_step: int) -> None:
        self.wait(max(last_step - self.session.steps, 0))

    def power_cycle(self, _: None) -> None:
        self.session.power_cycle()

    def peek(self, items: list[tuple[str, Formula]]) -> None:
        for typed, formula in items if self.say else []:
            self._say(f"peek {typed}: {self.session.scope.value(formula)}")

    def print(self, _: None) -> None:
        for row in self.session.look_ahead().text if self.say else []:
            if row.strip():
                self._say(f"|{row:40}|")

    def shot(self, file: str) -> None:
        if self.say:
            self.save_shot(file, self.session.look_ahead().picture)

    def save_shot(self, file: str, picture: Picture) -> Path:
        from ...results.marking import save_picture

        model = self.session.model
        path = self.root / file.replace("{model}", model.family)
        if path.is_file() and path.suffix.lower() != ".png":  # a later step may read it
            raise ForgeError(f"shot:{file} would overwrite a file that is no picture")
        save_picture(picture, model, path, Role.NAMED)
        return path

    def _say(self, line: str) -> None:
        if self.say:
            self.say(line)
