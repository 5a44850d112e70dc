"""Takes today's game as right: finds routes again, and rewrites goldens and pinned checks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import Path
from shlex import quote

from ...common.documents.reader import shown_path
from ...common.errors import ForgeError
from ...common.files import Role, replace_file
from ...common.progress import progress
from ...emulator.errors import RunError
from ...emulator.models import MODELS
from ...scaffold.names import slug
from ..expectations.reader import Expectations, read_expectations
from ..results.findings import Finding, Result
from ..results.marking import save_picture
from ..runtime.autopilot.player import NeverReached, Player
from ..runtime.autopilot.script import MAX_DEPTH, Quest
from ..runtime.autopilot.search import Search
from ..runtime.autopilot.steps import Hold, Step
from ..runtime.expressions.readout import readout
from ..runtime.parallel import each
from ..runtime.playthrough import Playthrough, Subject
from ..runtime.recording import Recorder, save_steps
from .check import Trial, check, conclude, prepare
from .checks.judge import MomentJudge
from .checks.pictures import GoldenJudge
from .repinning import Repair, repinned


class Pathfinder(Player):
    """Plays an autopilot, and searches wherever a route no longer leads to its goal."""

    def __init__(self, playthrough: Playthrough, settled: dict[Path, list[Hold]]) -> None:
        super().__init__(playthrough.session([]), playthrough.subject.root, None)
        self.playthrough = playthrough
        self.settled = settled

    def route(self, quest: Quest) -> None:
        search = Search(self, quest)
        on_file = [step.argument for step in quest.steps or [] if step.verb == "hold"]
        # PAL's route comes first: where it serves both models, they show the same pictures.
        known = [quest.path, self.root / quest.route.file("pal")]
        candidates = [self.settled[path] for path in known if path in self.settled][:1]
        candidates += [] if quest.path in self.settled else [on_file]
        moves = next((m for c in candidates if (m := search.follows(c)) is not None), None)
        if moves is None and quest.path in self.settled:
            assert self.step
            message = (
                f"route {quest.route.name} is also played from elsewhere; give this one a name"
            )
            raise self.step.where.error(message)
        if moves is None:
            print(
                f"searching for route {quest.route.name} on {self.session.model.name}", flush=True
            )
            with progress("searching") as show:
                try:
                    moves = search.find(show)
                except NeverReached as error:
                    error.add_note(self._keep_attempt(quest, search.best))
                    raise
        recorder = _recorded(moves)
        self.settled[quest.path] = moves
        if quest.steps is None or recorder.steps() != [step.typed for step in quest.steps]:
            recorder.save(quest.path)
            print(f"wrote {shown_path(quest.path)}: {len(recorder.inputs):,} frames", flush=True)
        self.joystick.bits = 0

    def _keep_attempt(self, quest: Quest, moves: list[Hold]) -> str:
        """Saves a failed search's best, where the session now is, and says how to see it."""
        session, playthrough = self.session, self.playthrough
        name, out = f"route-{slug(quest.route.name)}-{session.model.name}", self.root / "build"
        replay, picture = out / "replays" / f"{name}.txt", out / "shots" / f"{name}.png"
        before = takewhile(lambda step: step is not self.step, playthrough.script)
        save_steps(replay, [*(step.typed for step in before), *_recorded(moves).steps()])
        save_picture(session.look_ahead().picture, session.model, picture)
        stage = playthrough.source or ()
        again = replace(playthrough, source=(*stage, f"replay:{shown_path(replay)}"))
        model = "" if session.model.name == "pal" else f" --model {session.model.name}"
        lines = readout(session.scope, quest.until).lines
        lines += [
            f"its best attempt ends in frame {session.frame}: {shown_path(replay)}",
            f"see {shown_path(picture)}",
            f"play it yourself with: doit play --route {quote(quest.route.name)}{model}",
            f"debug it with: {again.debug_command(Finding(message=''))}",
        ]
        return "".join(f"\n  {line}" for line in lines)


def _recorded(moves: list[Hold]) -> Recorder:
    recorder = Recorder()
    for move in moves:
        recorder.add(move.bits, frames=move.frames)
    return recorder


def _has_route(steps: list[Step], subject: Subject, depth: int = 0) -> bool:
    played = [subject.sections.autopilot.get(s.argument, []) for s in steps if s.verb == "do"]
    inner = depth < MAX_DEPTH and any(_has_route(more, subject, depth + 1) for more in played)
    return inner or any(step.verb == "route" for step in steps)


def _routed_stages(subject: Subject) -> Iterator[Playthrough]:
    for name, stage in subject.sections.stages.items():
        if _has_route(stage.autopilot, subject) and not subject.autopilot:
            yield from subject.staged(name)


def routed(subject: Subject) -> list[Playthrough]:
    """The autopilots, and those stages that have a route."""
    return [*subject.playthroughs(), *_routed_stages(subject)]


def _find_routes(playthroughs: Iterable[Playthrough], settled: dict[Path, list[Hold]]) -> None:
    for playthrough in playthroughs:
        routes = [at for at, step in enumerate(playthrough.script) if step.verb == "route"]
        if routes:
            pathfinder = Pathfinder(playthrough, settled)
            try:
                pathfinder.play(playthrough.script[: routes[-1] + 1])
            except RunError as error:
                where = pathfinder.step.where if pathfinder.step else ""
                notes = "".join(getattr(error, "__notes__", []))
                raise RunError(f"{where}: {error} ({playthrough.model}){notes}") from None


def accept(subject: Subject, expectations: Expectations) -> Result:
    """Ends with the check, which is played again only if what it expects has changed."""
    if subject.model not in (None, *MODELS) or subject.variation is not None:
        raise ForgeError("routes and goldens are those of the plain pal and ntsc machines")
    before = expectations.path.read_bytes()
    settled: dict[Path, list[Hold]] = {}
    _find_routes(subject.playthroughs(), settled)
    trials = each(Trial.hold, prepare(subject, expectations))
    if expectations.path.read_bytes() != before:
        raise ForgeError(f"{shown_path(expectations.path)} was saved meanwhile: accept again")
    is_repinned = repin(trials, expectations)
    # These come last, so that `check` has all it needs even if one of them is not found.
    _find_routes(_routed_stages(subject), settled)
    if is_repinned:
        return check(subject, read_expectations(expectations.path))
    return conclude(trials, expectations)


def repin(trials: Sequence[Trial], expectations: Expectations) -> bool:
    """Whether it wrote anything."""
    painted = False
    for trial in trials:
        for seat in trial.seats:
            judge = seat.judge
            if isinstance(judge, GoldenJudge) and judge.first and judge.seen is not None:
                save_picture(judge.seen, judge.model, judge.path, Role.REVISED)
                print(f"wrote {shown_path(judge.path)}")
                painted = True
    repairs = {}
    for index, pin in enumerate(expectations.checks):
        judges = [seat.judge for trial in trials for seat in trial.seats if seat.check is pin]
        wanted = [j.first.repair if j.first else {} for j in judges if isinstance(j, MomentJudge)]
        if not pin.pinned or not any(wanted):
            continue
        if all(repair == wanted[0] for repair in wanted):
            repairs[index] = wanted[0]
        else:
            print(f"{pin.where}: {pin.name} differs between runs; pin it once for each model")
    if repairs:
        _rewrite(expectations, repairs)
    return painted or bool(repairs)


def _rewrite(expectations: Expectations, repairs: dict[int, Repair]) -> None:
    text, changes = repinned(expectations.path.read_bytes().decode("utf-8"), repairs)
    if any(change.made for change in changes):
        replace_file(expectations.path, text, Role.REVISED)
    for index, key, old, new, made in changes:
        pin = expectations.checks[index]
        if made:
            print(f"{pin.name}: {key} was {old}, is now {new}")
        else:
            print(
                f"{pin.where}: {pin.name}: {key} should be {new}, but an anchor shares it with "
                "something that is not to change; give this check a value of its own"
            )
