"""Every machine: the autopilots again, on all models and with what players' machines vary.

Each run varies several things at once. Only a run that fails is taken apart, to find which counts.
"""

import shlex
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from typing import TYPE_CHECKING, NamedTuple

from ...emulator import Event
from ...emulator.models import model_named
from ..results.findings import AUTOPILOT, Case, Finding, Result
from ..results.folding import Failure
from ..runtime.autopilot.player import NeverReached
from ..runtime.ending import STEADY_TICKS, Hang
from ..runtime.meddling import ALL_KEYS_STEPS
from ..runtime.parallel import each
from ..runtime.playthrough import Playthrough, Run, Subject
from ..runtime.session import Observer, Records, Session
from ..runtime.variation import EVERY_KEY, Variation

if TYPE_CHECKING:
    from .check import Trial

TrialMaker = Callable[["Trial", Playthrough], "Trial"]  # from the main run's trial

NAME = "every machine"
SERIAL_PORT, ATTENTION = 0xDD00, 0x08
SPARE_STEPS = 1000  # beyond the main run's, for a slower drive or other luck
START_STEPS = 30  # after the first frame
PLAY_STEPS = 300

# RESTORE excuses the frame that it falls in, so it goes where the main run has proved the timing.
WHOLE_RUNS = {
    "ntsc-old": Variation(line=130, timer=9000, ram="ones"),
    "pal-old": Variation(line=270, timer=40, ram="noise", restore=True),
    "drean": Variation(line=20, timer=3000, ram="zeros"),
}
# PAL's lines past 255, which have a ninth bit, are 56. So one of six starts reads it wherever the
# program looks. RETURN is often still down after RUN, and SHIFT LOCK stays down.
STARTS = [
    ("pal", 0, "return"),
    ("pal-old", 52, None),
    ("pal", 104, "shift"),
    ("drean", 156, None),
    ("pal", 208, "space"),
    ("pal", 260, None),
    ("ntsc", 50, None),
    ("ntsc", 250, "return"),
    ("ntsc-old", 257, None),
]
INPUT_RUNS = {
    "ntsc": Variation(keys=EVERY_KEY, linger=ALL_KEYS_STEPS),
    "pal": Variation(restore=True, joystick=True, linger=PLAY_STEPS),
}


class BusWatch(Observer):
    """Notices whether a game calls the drive."""

    called = False

    def on_start(self, session: Session) -> None:
        session.c64.watch(SERIAL_PORT, write=True)

    def on_events(self, session: Session, events: Records) -> None:
        if len(events) and not self.called:
            at_port = (events["kind"] == Event.IO_WRITE.value) & (events["address"] == SERIAL_PORT)
            self.called = bool((events["value"][at_port] & ATTENTION).any())


class Course(NamedTuple):
    """How a main run went, from which those on other machines are planned."""

    steps: int
    first_frame: int  # of its frame loop
    is_steady: bool  # it came round to that loop often
    has_ended: bool  # it was away from that loop in the end
    calls_drive: bool

    @classmethod
    def of(cls, run: Run, bus: BusWatch) -> "Course":
        session, ticks = run.session, run.session.ticks
        first = ticks[0].last_frame if ticks else 0
        return cls(session.steps, first, len(ticks) >= STEADY_TICKS, session.is_away, bus.called)


class Attempt(NamedTuple):
    main: "Trial"  # the same autopilot on the plain machine of that family
    model: str
    variation: Variation
    most_steps: int
    watches_memory: bool  # which is slow, so only where input may lead to other code

    def playthrough(self) -> Playthrough:
        varied = self.main.playthrough.varied(self.model, self.variation, self.most_steps)
        varied.must_tick = self.main.minutes.course.is_steady
        return varied


class Outcome(NamedTuple):
    attempt: Attempt
    failure: Failure | None
    frames: int
    strayed: bool  # it did not get to the autopilot's end, though it had the time

    @property
    def need(self) -> tuple[object, ...]:
        """Of an isolated failure. A fault may crash in several ways, but needs the same things."""
        attempt, name = self.attempt, self.failure and self.failure.case.name
        model = attempt.model != attempt.main.playthrough.model and attempt.model
        return name, model, attempt.variation.drive, *attempt.variation.parts


class Planner:
    def __init__(self, subject: Subject, trials: Sequence["Trial"]) -> None:
        self.subject = subject
        self.mains = {(t.playthrough.name, t.setting.model.family): t for t in trials}
        self.names = list(dict.fromkeys(name for name, _ in self.mains))

    def attempt(self, name: str, wanted: str, variation: Variation, steps: int = 0) -> Attempt:
        """On the nearest model that is not left out. With no `steps`, to the autopilot's end."""
        family = model_named(wanted).family
        model = min(
            self.subject.every_model, key=lambda m: (m != wanted, model_named(m).family != family)
        )
        main = self.mains[name, model_named(model).family]
        course = main.minutes.course
        if steps:
            steps += course.first_frame
        whole = max(course.steps * 5 // 4 + SPARE_STEPS, variation.linger or 0)
        is_meddling = variation.linger is not None
        if self.subject.variation is None:
            lingers = ["linger"] * course.has_ended  # a program that has ended cannot go on
            variation = variation.without(*self.subject.sections.machines.without, *lingers)
        if variation.line is not None:
            variation = variation._replace(line=variation.line % model_named(model).lines)
        watches_memory = is_meddling or self.subject.variation is not None
        return Attempt(main, model, variation, steps or whole, watches_memory)

    def attempts(self) -> list[Attempt]:
        if (asked := self.subject.variation) is not None:
            models = self.subject.every_model
            return [self.attempt(name, model, asked) for name in self.names for model in models]
        attempts = [attempt for name in self.names for attempt in self._whole(name)]
        first = self.names[0]
        for model, variation in INPUT_RUNS.items():
            attempts.append(self.attempt(first, model, variation, variation.linger or 0))
        for number, (model, line, key) in enumerate(STARTS, 1):
            variation = Variation(line, number * 1777, f"noise{number}", keys=key)
            attempts.append(self.attempt(first, model, variation, START_STEPS))
        return sorted(dict.fromkeys(attempts), key=lambda attempt: -attempt.most_steps)

    def _tries_both(self) -> bool:
        """Whether the main runs call the drive both with a disk and with no drive at all."""
        mains = self.mains.values()
        scripts = [main.playthrough.script for main in mains if main.minutes.course.calls_drive]
        return len({any(step.verb == "disk" for step in script) for script in scripts}) == 2

    def _whole(self, name: str) -> Iterator[Attempt]:
        """A game that loads from its own disk would not get far without, so that is tried apart."""
        main = next(trial for (own, _), trial in self.mains.items() if own == name)
        program = self.subject.program
        disks = [step.argument for step in main.playthrough.script if step.verb == "disk"]
        disks += [program.disk] if program.disk else []
        shared, apart = [], []
        if program.is_on_disk:  # without which it would not have started
            shared = ["protected"]
        elif any(disks):
            shared, apart = ["full", "protected"], ["empty", "absent"]
        elif disks or main.minutes.course.calls_drive:
            shared = ["full", "protected", "empty"]
            apart = [] if self._tries_both() else ["absent" if disks else "blank"]
        for (model, variation), drive in zip(
            WHOLE_RUNS.items(), [*shared, None, None, None], strict=False
        ):
            yield self.attempt(name, model, variation._replace(drive=drive))
        for model, drive in zip(cycle(("pal", "ntsc")), apart):
            if "drive" not in self.subject.sections.machines.without:
                yield self.attempt(name, model, Variation(drive=drive))


def _counts(run: Run, case: Case) -> bool:
    """Other luck or input may lead a sound game off its autopilot's course, or out of the game."""
    if case.name != AUTOPILOT:
        return case.judged
    variation = run.playthrough.variation
    assert variation is not None
    if isinstance(run.error, Hang):
        return bool(run.error.calls) or not variation.keys
    return not isinstance(run.error, NeverReached) or _misses_title(run, variation)


def _misses_title(run: Run, variation: Variation) -> bool:
    """Before the first press, luck has had no say."""
    steps = (s for s in run.playthrough.script if s.verb not in ("disk", "limit", "mark", "wait"))
    undisturbed = not (variation.keys or variation.joystick or variation.drive)
    first = next(steps, None)
    awaits_text = first is not None and first.verb == "until" and isinstance(first.argument, str)
    return undisturbed and awaits_text and run.step is first and next(steps, None) is not None


class Tester:
    def __init__(self, subject: Subject, trial_of: TrialMaker) -> None:
        self.subject = subject
        self.trial_of = trial_of

    def play(self, attempt: Attempt) -> Outcome:
        trial = self.trial_of(attempt.main, attempt.playthrough())
        trial.watches_memory = attempt.watches_memory
        run, is_whole = trial.hold().run, attempt.most_steps > attempt.main.minutes.course.steps
        strayed = is_whole and isinstance(run.error, NeverReached)
        cases = [case for case in trial.cases if _counts(run, case)]
        if isinstance(run.error, NeverReached) and not is_whole:
            cases = [case for case in cases if case.name != AUTOPILOT]
        failures = [Failure(case, finding) for case in cases for finding in case.findings]
        first = min(failures, key=lambda failure: failure.order, default=None)
        return Outcome(attempt, first, run.session.frame, strayed)

    def play_all(self, attempts: Sequence[Attempt]) -> list[Outcome]:
        found = self.subject.each(lambda attempt: self.play(attempt)[1:], attempts, NAME)
        return [Outcome(attempt, *rest) for attempt, rest in zip(attempts, found, strict=True)]

    def isolated(self, outcome: Outcome) -> Outcome:
        """Drops each variation that the failure can do without, and then the model."""

        def simplified(**changes: object) -> Outcome:
            tried = self.play(outcome.attempt._replace(**changes))  # type: ignore[arg-type]
            assert outcome.failure
            same = tried.failure and tried.failure.case.name == outcome.failure.case.name
            return tried if same else outcome

        for name in outcome.attempt.variation.parts:
            outcome = simplified(variation=outcome.attempt.variation.without(name))
        plain = outcome.attempt.main.playthrough.model
        if plain != outcome.attempt.model and outcome.attempt.variation.parts:
            outcome = simplified(model=plain)
        return outcome

    def explained(self, outcome: Outcome) -> Finding:
        assert outcome.failure
        (case, finding), attempt = outcome.failure, outcome.attempt
        model, variation, name = attempt.model, attempt.variation, attempt.main.playthrough.name
        is_model = model != attempt.main.playthrough.model
        conditions = [f"on {model}"] * is_model
        conditions += [f"with {' and '.join(variation.in_words())}"] * bool(variation.parts)
        what = finding.message if case.name == AUTOPILOT else f"{case.name}: {finding.message}"
        options = ["--model", model, "--autopilot", name, "--machine", str(variation)]
        notes = [f"repeat it with: {self.subject.command} {shlex.join(options)}"]
        if is_model and self.subject.program.build:
            notes.append(f"if the game is not meant for it: machines: {{without: [{model}]}}")
        message = f"{' '.join(conditions)}, {what}".removeprefix(", ")
        return replace(finding, message=message, notes=[*finding.notes, *notes], kind=message)


def every_machine(trials: Sequence["Trial"], trial_of: TrialMaker, result: Result) -> None:
    """Adds to the result of the main runs, which have passed."""
    subject = trials[0].playthrough.subject
    tester = Tester(subject, trial_of)
    outcomes = tester.play_all(Planner(subject, trials).attempts())
    by_kind = {o.failure.kind: o for o in sorted(outcomes, key=lambda o: -o.frames) if o.failure}
    isolated = each(tester.isolated, list(by_kind.values()), "isolating")
    by_need = {outcome.need: outcome for outcome in reversed(isolated)}
    told = {need: tester.explained(outcome) for need, outcome in by_need.items()}
    causes = {kind: told[outcome.need] for kind, outcome in zip(by_kind, isolated, strict=True)}
    blamed = [(by_need[need], told[need]) for need in told]  # first, to head their repeats
    blamed += [(outcome, causes[outcome.failure.kind]) for outcome in outcomes if outcome.failure]
    cases: dict[tuple[str, str], Case] = {}
    for outcome, cause in [*blamed, *((outcome, None) for outcome in outcomes)]:
        model, name = outcome.attempt.model, outcome.attempt.main.playthrough.name
        case = cases.setdefault((model, name), Case(NAME, model, name))
        if cause is None:
            case.detail = "; ".join(filter(None, [case.detail, str(outcome.attempt.variation)]))
        elif cause not in case.findings:
            case.findings.append(cause)
    result.cases += cases.values()
    _sum_up(outcomes, result)


def _sum_up(outcomes: Sequence[Outcome], result: Result) -> None:
    result.more["machines"] = [
        {
            "model": attempt.model,
            "autopilot": attempt.main.playthrough.name,
            "machine": str(attempt.variation),
            "frames": frames,
            "passed": failure is None,
            "strayed": strayed,
        }
        for attempt, failure, frames, strayed in outcomes
    ]
    models = sorted({outcome.attempt.model for outcome in outcomes})
    frames = sum(outcome.frames for outcome in outcomes)
    result.summary.append(
        f"{NAME}: {len(outcomes)} runs, {frames:,} frames, on {', '.join(models)}"
    )
    strays = [
        f"{attempt.main.playthrough.name} on {attempt.model}"
        for attempt, failure, _, strayed in outcomes
        if strayed and not (failure or attempt.variation.keys or attempt.variation.joystick)
    ]
    if strays:
        result.summary.append(
            f"play drifted from its route, which is no fault: {', '.join(strays)}"
        )
