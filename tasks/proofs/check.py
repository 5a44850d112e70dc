"""The check proof: expectations, invariants and late frames, over every autopilot."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import cached_property
from typing import Any, NamedTuple

from ...common.documents.shape import unknown
from ..expectations import declarations as declared
from ..expectations.declarations import Check
from ..expectations.reader import Expectations
from ..results.findings import BOTH_MODELS, Case, Result, unjudged
from ..runtime.disks import prepare_drive
from ..runtime.figures import Tally, figure_lines, figures_by_model, guess_notes
from ..runtime.playthrough import Playthrough, Run, Subject
from ..runtime.replay import blame
from ..runtime.session import Observer, View
from .blank import blank_cases
from .checks import lettering, pictures
from .checks.judge import Judge, Setting
from .checks.sound import SoundJudge
from .checks.sprites import SpritesJudge
from .checks.values import InvariantJudge, ValueJudge
from .costs import LATE, CostJudge, late_cases
from .machines import NAME, BusWatch, Course, every_machine
from .memory.watch import MEMORY, MemoryWatch
from .same_speed import speed_cases

JUDGES: dict[type[Check], Callable[[Any, Setting], Judge]] = {
    declared.Value: ValueJudge,
    declared.TextCheck: lettering.TextJudge,
    declared.Meter: lettering.MeterJudge,
    declared.Verdict: pictures.VerdictJudge,
    declared.Pixel: pictures.PixelJudge,
    declared.Rect: pictures.RectJudge,
    declared.Sprite: pictures.SpriteJudge,
    declared.Ink: pictures.InkJudge,
    declared.Same: pictures.SameJudge,
    declared.Golden: pictures.GoldenJudge,
    declared.Cost: CostJudge,
    declared.Sound: SoundJudge,
    declared.Sprites: SpritesJudge,
}


class Seat(NamedTuple):
    name: str
    judge: Judge
    check: Check | None = None


class Minutes(NamedTuple):
    """What is kept of a trial, as plain data."""

    cases: list[Case]  # those of the seats come last
    tally: Tally
    course: Course
    has_played: bool
    views: dict[int, View]  # by seat, for the checks that compare two models


class Trial:
    """One playthrough and the judges that watch it."""

    run: Run  # only in the process that held it
    minutes: Minutes

    def __init__(self, playthrough: Playthrough, expectations: Expectations) -> None:
        self.playthrough = playthrough
        self.setting = Setting.of(playthrough, expectations.path.parent)
        self.seats: list[Seat] = []
        self.bus = BusWatch()
        self.observers: list[Observer] = [self.bus]
        self.judges_lateness = self.watches_memory = True
        for name, invariant in expectations.invariants.items():
            self.seats.append(Seat(name, InvariantJudge(invariant, self.setting)))

    @cached_property
    def memory(self) -> MemoryWatch:
        return MemoryWatch(self.playthrough)

    def add(self, check: Check, setting: Setting) -> None:
        try:
            self.seats.append(Seat(check.name, JUDGES[type(check)](check, setting), check))
        except ValueError as error:
            raise check.where.error(f"{check.name}: {error}") from None
        if isinstance(check, declared.Cost) and check.max_late:
            self.judges_lateness = False

    def hold(self) -> "Trial":
        judges = [seat.judge for seat in self.seats]
        watchers = [*self.observers, *([self.memory] if self.watches_memory else [])]
        run = self.run = self.playthrough.play([*judges, *watchers])
        cases = [run.autopilot_case(), *(late_cases(run) if self.judges_lateness else [])]
        if self.watches_memory:
            cases.append(run.case(MEMORY, self.memory.findings(run)))
        cases += [*blank_cases(run), *speed_cases(run)]
        for seat in self.seats:
            finding = seat.judge.finding(run)
            cases.append(run.case(seat.name, [finding], seat.judge.detail))
        blame(self.playthrough, [finding for case in cases for finding in case.findings])
        views = {
            number: judge.view
            for number, judge in enumerate(judges)
            if isinstance(judge, pictures.SameJudge) and judge.looked
        }
        has_played = any(tick.play for tick in run.session.ticks)
        self.minutes = Minutes(cases, Tally.of(run), Course.of(run, self.bus), has_played, views)
        return self

    @property
    def cases(self) -> list[Case]:
        return self.minutes.cases


def hold_all(subject: Subject, trials: Sequence[Trial], doing: str = "playing") -> Sequence[Trial]:
    """Side by side. Only their minutes are sure to be left."""
    for trial in trials:  # what they share is worked out once, before they part
        if trial.watches_memory:
            _ = trial.memory
        if any(step.verb == "disk" for step in trial.playthrough.script):
            prepare_drive()
    held = subject.each(lambda trial: trial.hold().minutes, trials, doing)
    for trial, minutes in zip(trials, held, strict=True):
        trial.minutes = minutes
    return trials


def add_checks(trials: Sequence[Trial], expectations: Expectations) -> None:
    """Seats each check at the trials that it applies to; refuses one that applies to none."""
    for check in expectations.checks:
        for trial in _trials_for(check, trials):
            trial.add(check, trial.setting._replace(folder=expectations.path.parent))


def _trials_for(check: Check, trials: Sequence[Trial]) -> list[Trial]:
    names = list(dict.fromkeys(trial.playthrough.name for trial in trials))
    for name in check.autopilot:
        if name.value not in names:
            raise name.where.error(unknown("autopilot", name.value, names))
    named = [name.value for name in check.autopilot]
    wanted = named or (names if check.mark or check.whole_run else names[:1])
    chosen = [trial for trial in trials if trial.playthrough.name in wanted]
    if isinstance(check, declared.Same):
        chosen = chosen if len({trial.playthrough.model for trial in chosen}) == 2 else []
    elif check.models:
        chosen = [trial for trial in chosen if trial.setting.model.family in check.models]
    if check.mark is None or not chosen:
        return chosen
    marked = [trial for trial in chosen if check.mark.value in trial.playthrough.marks]
    if isinstance(check, declared.Same) and len(marked) % 2:
        raise check.mark.where.error("both models must pass this mark")
    if not marked or {trial.playthrough.name for trial in marked} < set(named):
        marks = {mark: None for trial in chosen for mark in trial.playthrough.marks}
        fault = unknown("mark", check.mark.value, marks) if marks else "the autopilot has no mark"
        raise check.mark.where.error(f"not all of {', '.join(named)} pass it" if marked else fault)
    return marked


def cases_of(trials: Sequence[Trial]) -> list[Case]:
    """Their cases, with those that need both models joined."""
    cases = []
    halves: dict[tuple[int, str], list[tuple[pictures.SameJudge, Case]]] = {}
    for trial in trials:
        first_seat = len(trial.cases) - len(trial.seats)
        cases += trial.cases[:first_seat]
        for number, seat in enumerate(trial.seats):
            case = trial.cases[first_seat + number]
            if isinstance(seat.judge, pictures.SameJudge):
                if number in trial.minutes.views:
                    seat.judge.view = trial.minutes.views[number]
                halves.setdefault((id(seat.check), case.run), []).append((seat.judge, case))
            else:
                cases.append(case)
    for (pal, pal_case), (ntsc, ntsc_case) in halves.values():
        findings = pal_case.findings or ntsc_case.findings
        if not findings and (finding := pictures.differences(pal, ntsc)):
            findings = [finding]
        cases.append(Case(pal_case.name, BOTH_MODELS, pal_case.run, findings))
    return _without_idle_watchers(cases, trials)


def _without_idle_watchers(cases: list[Case], trials: Sequence[Trial]) -> list[Case]:
    """What watches every run need not find play frames in each, so long as it does in one."""
    everywhere = {
        seat.name
        for trial in trials
        for seat in trial.seats
        if seat.check is None or (seat.check.whole_run and not seat.check.autopilot)
    }
    judged = {(case.name, case.model) for case in cases if case.judged}
    return [
        case
        for case in cases
        if case.judged or case.name not in everywhere or (case.name, case.model) not in judged
    ]


def prepare(subject: Subject, expectations: Expectations) -> list[Trial]:
    """Checks are seated as ever, and only then are the trials narrowed."""
    whole = copy(subject).narrowed(subject.model)
    trials = [Trial(playthrough, expectations) for playthrough in whole.playthroughs()]
    add_checks(trials, expectations)
    if expectations.checks and not any(trial.seats for trial in trials):
        raise expectations.checks[0].where.error("no check applies to the model that is run")
    if subject.autopilot and subject.autopilot not in subject.autopilots:
        from_file = whole.narrowed(subject.model, subject.autopilot).playthroughs()
        trials = [like(trials[0], playthrough, expectations) for playthrough in from_file]
    for trial in trials:
        trial.playthrough.subject = subject
    return [trial for trial in trials if subject.autopilot in (None, trial.playthrough.name)]


def like(main: Trial, playthrough: Playthrough, expectations: Expectations) -> Trial:
    """Without the checks, which hold only for their own autopilot on the plain machine."""
    trial = Trial(playthrough, expectations)
    trial.judges_lateness = main.judges_lateness
    return trial


def conclude(trials: Sequence[Trial], expectations: Expectations, machines: bool = True) -> Result:
    runs = [trial.minutes.tally for trial in trials]
    result = Result("check", cases_of(trials), figures_by_model(runs))
    result.more["autopilots"] = {
        name: figures_by_model([run for run in runs if run.name == name])
        for name in dict.fromkeys(run.name for run in runs)
    }
    result.summary = figure_lines(result.models) + guess_notes(runs)
    result.cases += _never_played(trials)
    if machines and result.passed:
        every_machine(trials, lambda main, varied: like(main, varied, expectations), result)
    elif machines:
        result.summary.append(f"{NAME}: is tried once all else passes")
    return result


def _never_played(trials: Sequence[Trial]) -> list[Case]:
    """A `playing` that never holds would leave every cost unmeasured."""
    subject = trials[0].playthrough.subject
    playing = None if subject.autopilot else subject.sections.frames.playing
    if playing is None or any(trial.minutes.has_played for trial in trials):
        return []
    finding = unjudged(f"{playing.value} never held ({playing.where})")
    return [trials[0].playthrough.case(LATE, [finding])]


def check(subject: Subject, expectations: Expectations, machines: bool = True) -> Result:
    return conclude(hold_all(subject, prepare(subject, expectations)), expectations, machines)
