"""Takes a sitting back in time: a snapshot every so often, and the inputs between them."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from ..debug.shelving import Shelf
from ..runtime.recording import Held, Recorder
from ..runtime.session import Saved, Session
from ..runtime.timing import Tick

STEPS_APART = 20
KEPT = 750  # five minutes on PAL


class Kept(NamedTuple):
    step: int
    saved: Saved  # with its machine shelved
    ticks: list[Tick]


class Rewinder:
    """For the play since the machine was last switched on."""

    def __init__(self, session: Session, recorder: Recorder) -> None:
        self.session, self.recorder = session, recorder
        self._shelf = Shelf()
        self._kept: deque[Kept] = deque(maxlen=KEPT)

    def before_step(self) -> None:
        step = len(self.recorder.inputs)
        if step % STEPS_APART == 0 and not (self._kept and self._kept[-1].step == step):
            saved = self.session.save()
            shelved = saved._replace(machine=self._shelf.put(saved.machine))
            self._kept.append(Kept(step, shelved, list(self.session.ticks)))

    def go_back(self, steps: int, hold: Callable[[Held], None]) -> None:
        """As far as it can. The recording forgets what is undone."""
        if not self._kept:
            return
        session, inputs = self.session, self.recorder.inputs
        del inputs[max(len(inputs) - steps, self._kept[0].step) :]
        while self._kept[-1].step > len(inputs):
            self._kept.pop()
        step, saved, ticks = self._kept[-1]
        session.restore(saved._replace(machine=saved.machine.snapshot()))
        session.ticks[:] = ticks
        for held in inputs[step:]:
            hold(held)
            session.advance()
