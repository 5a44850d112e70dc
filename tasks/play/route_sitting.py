"""A person plays one route of an autopilot, from where it starts to its goal."""

from ...common.documents.reader import shown_path
from ...common.documents.shape import unknown
from ...common.errors import ForgeError
from ..proofs.accept import routed
from ..runtime.autopilot.player import Player
from ..runtime.playthrough import Playthrough, Subject
from ..runtime.recording import Held
from .controls import Command
from .sitting import Sitting


def find_route(subject: Subject, name: str, model: str) -> tuple[Playthrough, int]:
    """The first run that plays it, and its place in that script."""
    found: dict[str, tuple[Playthrough, int]] = {}
    for playthrough in routed(subject.narrowed(model)):
        for at, step in enumerate(playthrough.script):
            if step.verb == "route":
                found.setdefault(step.argument.route.name, (playthrough, at))
    if not found:
        raise ForgeError("--route needs a game whose proofs.yaml has a `route` step")
    if name not in found:
        raise ForgeError(unknown("route", name, found))
    return found[name]


class RouteSitting(Sitting):
    def _start(self, subject: Subject) -> None:
        playthrough, at = find_route(subject, self.options.route, self.model.name)
        self.subject, self.quest = playthrough.subject, playthrough.script[at].argument
        self.session = playthrough.session([self])
        self.rewinding = True  # unseen, and at full speed
        player = Player(self.session, subject.root, None)
        player.play(playthrough.script[:at])
        self.rewinding = False
        port = 1 if player.joystick is self.session.c64.joystick1 else 2
        self.options = self.options._replace(port=port)
        self.recorded = [step.typed for step in playthrough.script[:at]]
        self._record_anew()
        self.start = self.session.save()
        print(f"press Tab, and play until {self.quest.until.text}", flush=True)
        self._pause()

    def _pause(self) -> None:
        self.paused = True
        self._show_last_frame()
        self._rest()

    def _obey(self, command: Command) -> None:
        if command != Command.RESTART:
            super()._obey(command)
            return
        self.session.restore(self.start)
        self._record_anew()
        self._pause()

    def _take(self) -> Held:
        return Held(super()._take().bits)

    def _advance(self) -> None:
        holds = self.session.scope.value
        if self.quest.avoid and holds(self.quest.avoid):
            print("that is a dead end: Page Up rewinds, and F12 starts the route again", flush=True)
            self._pause()
        elif holds(self.quest.until):
            self.recorder.port = 2  # so that the file names none: it plays on its autopilot's
            self.recorder.save(self.quest.path)
            frames = len(self.recorder.inputs)
            print(f"wrote {shown_path(self.quest.path)}: {frames:,} frames; now run `doit accept`")
            self.finished = True
        else:
            super()._advance()
