"""One autopilot on one model. It always plays the same, so a past frame is had by playing again."""

import shlex
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ...common.documents import Placed, Where
from ...common.documents.shape import unknown
from ...common.errors import ForgeError
from ...emulator.errors import MissingRom, RunError, Timeout
from ...emulator.models import MODELS, model_named
from ...scaffold.names import slug
from ..build.variant import Variant
from ..expectations.reader import find_expectations, read_expectations
from ..results.findings import AUTOPILOT, Case, Finding
from .autopilot.player import NeverReached, Player
from .autopilot.script import ScriptWriter
from .autopilot.steps import Hold, Step, read_steps
from .ending import Hang, require_return
from .executable import Executable
from .expressions.formula import Vocabulary
from .faults import fault, has_called_rom, has_typed_a_command
from .loop_finder import LoopFinder
from .meddling import Meddler
from .parallel import Item, T, apart, each
from .sections import ProofSections
from .session import Observer, Session, View
from .variation import Variation, parse_variation
from .waiting import WaitRule, declared_rule

if TYPE_CHECKING:
    from ..build import Build

UNSCRIPTED_FRAMES = 250
DEBUG_COMMAND = "doit debug"


@dataclass
class Subject:
    """A program, and all that its project says about playing it."""

    program: Executable
    sections: ProofSections = field(default_factory=ProofSections)
    root: Path = Path()
    models: Sequence[str] = tuple(MODELS)
    awaits_verdict: bool = False  # decides how a program with no autopilot is played
    command: str = "doit check"  # which checks it, for a failure to say how it is repeated
    debug_command: str = DEBUG_COMMAND
    # What --model, --autopilot and --machine have narrowed it to.
    model: str | None = None
    autopilot: str | None = None
    variation: Variation | None = None
    witness: Callable[["Playthrough"], Observer] | None = None  # has an observer in every session

    @classmethod
    def of(cls, build: "Build", **only: str | None) -> "Subject":
        root = build.project.root
        subject = cls(Executable.of(build), build.project.sections(ProofSections), root)
        if not subject._scripted and (path := find_expectations(root)):
            subject.awaits_verdict = read_expectations(path).asks_for_verdict
        subject.models = [name for name in MODELS if name in subject.every_model]
        return subject.narrowed(**only)

    def narrowed(
        self, model: str | None = None, autopilot: str | None = None, machine: str | None = None
    ) -> "Subject":
        """The autopilot may also be a file of steps."""
        if model:
            self.model = model_named(model).name
            self.models = [self.model]
        if autopilot and autopilot not in self.autopilots and not (self.root / autopilot).is_file():
            raise ForgeError(f"--autopilot: {unknown('autopilot', autopilot, self.autopilots)}")
        self.autopilot = autopilot or None
        self.variation = parse_variation(machine) if machine else None
        return self

    @property
    def every_model(self) -> list[str]:
        if self.model:
            return [self.model]
        return [m for m in self.sections.machines.models if model_named(m).family in self.models]

    def __post_init__(self) -> None:
        self.vocabulary = Vocabulary(self.program, self.sections.names)
        frames = self.sections.frames
        for expression in (*self.sections.names.values(), frames.playing, frames.loading):
            self.vocabulary.optional(expression)
        self.rule = declared_rule(self.program, frames)

    @property
    def _scripted(self) -> dict[str, list[Step]]:
        return {n: steps for n, steps in self.sections.autopilot.items() if not n.startswith("_")}

    @property
    def autopilots(self) -> dict[str, list[Step]]:
        """Those that are played by themselves."""
        verb = "verdict" if self.awaits_verdict else "wait"
        return self._scripted or {"main": [Step(verb, UNSCRIPTED_FRAMES, verb, Where())]}

    def varied(self, changes: Variant, folder: str) -> "Subject":
        """The same project, built with some changes in a folder under build/."""
        from ..build import build_project

        if not changes.changes_build or self.program.build is None:
            return replace(self)
        project = self.program.build.project
        build = build_project(project, changes, project.build_dir / folder)
        return replace(self, program=Executable.of(build))

    def staged(self, name: str) -> list["Playthrough"]:
        """A stage's autopilot on its own build, on each model."""
        if name not in self.sections.stages:
            raise ForgeError(f"--stage: {unknown('stage', name, self.sections.stages)}")
        stage, number = self.sections.stages[name], list(self.sections.stages).index(name) + 1
        varied = self.varied(stage, f"stages/{number}-{slug(name)}")
        if stage.expect:
            varied.awaits_verdict |= read_expectations(self.root / stage.expect).asks_for_verdict
        steps = stage.autopilot or next(iter(varied.autopilots.values()))
        plain = (varied.playthrough(name, steps, model) for model in varied.models)
        return [replace(playthrough, source=("--stage", name)) for playthrough in plain]

    def each(
        self, function: Callable[[Item], T], items: Sequence[Item], doing: str = "playing"
    ) -> list[T]:
        """For runs that give plain data. A witness must see them, so it keeps them in threads."""
        return (each if self.witness else apart)(function, items, doing)

    def chosen(self, names: Iterable[Placed[str]]) -> list[str]:
        for name in names:
            if name.value not in self.autopilots:
                raise name.where.error(unknown("autopilot", name.value, self.autopilots))
        return [name.value for name in names]

    def script(self, steps: list[Step], model: str) -> list[Step]:
        family = model_named(model).family
        writer = ScriptWriter(self.vocabulary, self.sections.autopilot, self.root, family)
        return writer.script(steps)

    def playthrough(self, name: str, steps: list[Step], model: str) -> "Playthrough":
        plain = Playthrough(self, name, model, self.script(steps, model))
        return plain if self.variation is None else plain.varied(model, self.variation)

    def playthroughs(self, names: Iterable[str] = ()) -> list["Playthrough"]:
        """The named autopilots, or all of them, on each model."""
        scripts = self.autopilots
        if self.autopilot and self.autopilot not in scripts:
            scripts = {self.autopilot: read_steps(self.root / self.autopilot)}
        return [
            self.playthrough(name, scripts[name], model)
            for name in ([self.autopilot] if self.autopilot else list(names) or scripts)
            for model in self.models
        ]


class Enough(Exception):
    """An observer has seen all that it wanted."""


class Run(NamedTuple):
    playthrough: "Playthrough"
    session: Session
    fault: Finding | None  # why the autopilot did not reach its end
    error: ForgeError | None = None  # behind the fault
    step: Step | None = None  # in which that came
    cut_short: bool = False  # by an observer, or at BASIC's prompt

    @property
    def crashed(self) -> bool:
        """Or hung."""
        return self.error is not None and not isinstance(self.error, NeverReached)

    def case(self, name: str, findings: Iterable[Finding | None] = (), detail: str = "") -> Case:
        return self.playthrough.case(name, findings, detail)

    def autopilot_case(self) -> Case:
        return self.case(AUTOPILOT, [self.fault], f"{self.session.frame:,} frames")


@dataclass
class Playthrough:
    subject: Subject
    name: str
    model: str
    script: list[Step]
    player: Callable[..., Player] = Player
    redraws: bool = True
    variation: Variation | None = None
    most_steps: int | None = None
    must_tick: bool = False
    source: tuple[str, ...] | None = None  # how `debug` is told its steps, if not by its name
    _redrawn: dict[int, View] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def rule(self) -> WaitRule:
        if self.subject.rule:
            return self.subject.rule
        finder = LoopFinder()
        calm = replace(self, variation=self.variation and self.variation.without("restore"))
        if calm.most_steps:  # a short run would not show all of the waits
            calm.most_steps += UNSCRIPTED_FRAMES
        calm._play([finder], WaitRule(guessed=True), None)
        return WaitRule(loops=finder.waits(), guessed=True)

    def varied(
        self, model: str, variation: Variation, most_steps: int | None = None
    ) -> "Playthrough":
        """On another machine of the same family, where a route may miss its goal."""
        script = [inner for step in self.script for inner in _without_goal(step)]
        program = self.subject.program
        has_disk = program.disk or program.is_on_disk or any(s.verb == "disk" for s in script)
        if variation.drive and not has_disk:
            script.insert(0, Step("disk", None, "disk:blank", Where()))
        if variation.linger:
            script.append(Step("linger", variation.linger, "linger", Where()))
        return replace(self, model=model, script=script, variation=variation, most_steps=most_steps)

    def case(self, name: str, findings: Iterable[Finding | None] = (), detail: str = "") -> Case:
        found = [finding for finding in findings if finding]
        for finding in found:
            finding.debug = finding.debug or self.debug_command(finding)
        return Case(name, self.model, self.name, found, detail)

    def debug_command(self, finding: Finding) -> str:
        """What opens this run at a finding, or at its end."""
        line = f":{finding.line}" * (finding.line is not None)
        frame = "end" if finding.frame is None else f"{finding.frame}{line}"
        words = [
            "--model",
            self.model,
            "--at",
            f"cycle:{finding.cycles}" if finding.cycles else frame,
        ]
        words += ["--machine", str(self.variation)] * (self.variation is not None)
        words += ("--autopilot", self.name) if self.source is None else self.source
        return f"{self.subject.debug_command} {shlex.join(words)}"

    @property
    def marks(self) -> list[str]:
        return [step.argument for step in self.script if step.verb == "mark"]

    def play(
        self,
        observers: Iterable[Observer] = (),
        say: Callable[[str], None] | None = None,
        timed: bool = True,
    ) -> Run:
        """Untimed, it saves the search for a wait loop where none is named."""
        timed |= bool(self.variation and self.variation.restore)  # which waits for the frame loop
        rule = self.rule if timed else self.subject.rule or WaitRule(guessed=True)
        return self._play(observers, rule, say)

    def session(self, observers: Iterable[Observer], rule: WaitRule | None = None) -> Session:
        subject = self.subject
        frames = subject.sections.frames
        observers = [*observers, *([subject.witness(self)] if subject.witness else [])]
        variation = self.variation
        if variation and (variation.keys or variation.joystick or variation.restore):
            ports = [step.argument for step in self.script if step.verb == "port"]
            observers.insert(0, Meddler(variation, other_port=2 if ports[:1] == [1] else 1))
        if self.most_steps:
            observers.append(_Limit(self.most_steps))
        session = Session(
            subject.program, self.model, observers, frames, subject.vocabulary, rule, variation
        )
        session.must_tick = self.must_tick
        return session

    def _redraw(self, frame: int) -> View | None:
        """All marks are painted in one more run, or the cost would be marks times frames."""
        if frame not in self._redrawn:
            # These runs fail where this one does, and must not then ask for a picture in turn.
            again = replace(self, redraws=False)
            begun = _BegunMarks()
            if len(self.marks) > 2 and not self._redrawn:
                again.play([begun], timed=False)
            painter = _Painter({frame, *(later for later in begun.frames if later > frame)})
            again.play([painter], timed=False)
            self._redrawn.update(painter.views)
        return self._redrawn.get(frame)

    def _play(
        self, observers: Iterable[Observer], rule: WaitRule, say: Callable[[str], None] | None
    ) -> Run:
        session = self.session(observers, rule)
        session.redraw = self._redraw if self.redraws else None
        player = self.player(session, self.subject.root, say)
        try:
            try:
                _play_to_the_end(player, self.script)
            except (RunError, MissingRom) as error:
                is_lacking = isinstance(error, MissingRom) and has_called_rom(session)
                if is_lacking and not has_typed_a_command(session):
                    raise
                session.drain()
                if is_lacking:
                    return Run(self, session, None, cut_short=True)
                return Run(self, session, fault(session, player.step, error), error, player.step)
        except Enough:
            return Run(self, session, None, cut_short=True)
        return Run(self, session, None)


def _play_to_the_end(player: Player, script: list[Step]) -> None:
    try:
        player.play(script)
    except Timeout as error:
        if not isinstance(error, Hang):
            require_return(player.session)  # which would be why the step waited in vain
        raise
    player.session.finish()
    player.session.mark("")


def _without_goal(step: Step) -> list[Step]:
    if step.verb != "route" or step.argument.steps is None:
        return [step]
    return [*step.argument.steps, Step("hold", Hold(0, 0), "hold:none", step.where)]


class _Limit(Observer):
    def __init__(self, steps: int) -> None:
        self.steps = steps

    def on_step(self, session: Session) -> None:
        if session.steps > self.steps:
            raise NeverReached(f"the autopilot is still waiting after {self.steps:,} frames")


class _BegunMarks(Observer):
    """Finds the marks whose picture is of a frame that has already begun."""

    def __init__(self) -> None:
        self.frames: list[int] = []

    def on_mark(self, session: Session, mark: str) -> None:
        if session.coming_frame == session.frame:
            self.frames.append(session.frame)


class _Painter(Observer):
    def __init__(self, frames: set[int]) -> None:
        self.waiting = sorted(frames, reverse=True)
        self.views: dict[int, View] = {}

    def on_frame(self, session: Session) -> None:
        session.c64.draw = session.frame >= self.waiting[-1] - 1
        if session.frame >= self.waiting[-1]:
            self.views[self.waiting.pop()] = session.draw_through(session.frame)
        if not self.waiting:
            raise Enough

    def on_start(self, session: Session) -> None:
        session.c64.draw = self.waiting[-1] <= 1
