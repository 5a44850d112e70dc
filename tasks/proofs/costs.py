"""Judges what a run's frames cost, and whether any was late."""

from collections.abc import Iterable
from itertools import groupby

from ..expectations.declarations import Cost
from ..project.shapes import Limit
from ..results.findings import Case, Finding, unjudged
from ..runtime.figures import is_timed, play_frames, surely_late, typical, worst
from ..runtime.playthrough import Run
from ..runtime.timing import Tick
from .checks.judge import Judge, PlayFrames, Setting

LATE = "late"
MOST_UNWATCHED = 50  # frames in a row, or in all if that is over a tenth of play
SCENE_CHANGES, FRAMES_TO_A_SCENE, LONG_FRAMES = 2, 250, 4
SHORTEST_PAUSE = 3  # frames


def explained(run: Run, tick: Tick, message: str, expected: str) -> Finding:
    """A finding about a frame's cost, with where its cycles went."""
    from ..runtime.profiling.raster import explain_frame

    finding = Finding(message=message, expected=expected, found=f"{tick.cost:,}", frame=tick.frame)
    explain_frame(run.playthrough, tick, finding)
    return finding


def late_finding(run: Run, ticks: Iterable[Tick], allowed: int = 0) -> Finding | None:
    late = [tick for tick in ticks if tick.late]
    if len(late) <= allowed:
        return None
    more = f", and so are {len(late) - 1:,} more" if len(late) > 1 else ""
    expected = f"under {run.session.model.frame_cycles:,} cycles"
    return explained(run, late[0], f"frame {late[0].frame} is late{more}", expected)


def unwatched_finding(run: Run) -> Finding | None:
    """No check judges a cut or a blank frame, so play must not consist of them."""
    steps = [tick for tick in run.session.ticks if not tick.rest]
    stretches = [list(ticks) for hidden, ticks in groupby(steps, lambda t: t.unwatched) if hidden]
    longest, total = max(stretches, key=len, default=[]), sum(map(len, stretches))
    allowed = max(MOST_UNWATCHED, len(play_frames(steps)) // 10)
    if len(longest) <= MOST_UNWATCHED and total <= allowed:
        return None
    return Finding(
        message=f"{total:,} frames of play have a blank screen or call frame_cut(), "
        "so nothing judged them",
        expected="only changes of scene",
        found=f"{len(longest):,} in a row from frame {longest[0].frame}",
        frame=longest[0].frame,
        notes=["if they are meant, say when with frames.loading, or narrow frames.playing"],
    )


def _unless_paused(run: Run) -> list[Tick]:
    """A key that the autopilot never presses may hold the game up until the next one."""
    ticks, variation = run.session.ticks, run.playthrough.variation
    if not (variation and (variation.keys or variation.joystick or variation.restore)):
        return ticks
    return [tick for tick in ticks if tick.last_frame - tick.frame < SHORTEST_PAUSE]


def _guessed_late_finding(run: Run, ticks: list[Tick]) -> Finding | None:
    """Such a program cannot call frame_cut(). So without `playing`, a few frames pass as changes
    of scene, and so do long ones while they are the exception.
    """
    period = run.session.model.frame_cycles
    late = surely_late(run, ticks)
    if run.playthrough.subject.sections.frames.playing:
        finding = late_finding(run, [tick for tick in late if tick.play])
    else:
        usual = max(typical(ticks), period)
        late = [tick for tick in late if tick.cost < LONG_FRAMES * usual]
        allowed = SCENE_CHANGES + len(ticks) // FRAMES_TO_A_SCENE
        # Twice that on another machine, or luck would tip a game that is near the limit.
        finding = late_finding(run, late, allowed * (1 if run.playthrough.variation is None else 2))
    if finding:
        loops = [run.session.program.routine(loop.start) for loop in run.session.rule.loops]
        finding.notes.append(f"watching it showed that it waits in {', '.join(loops)}")
    return finding


def late_cases(run: Run) -> list[Case]:
    session, ticks = run.session, _unless_paused(run)
    detail = f"{sum(not tick.late for tick in session.ticks):,} on time"
    if session.rule.guessed:
        grades_itself = any(step.verb == "verdict" for step in run.playthrough.script)
        if grades_itself or not is_timed(run):  # the first is a test or a benchmark, and no game
            return []
        return [run.case(LATE, [_guessed_late_finding(run, ticks)], detail)]
    if len(session.ticks) < 2:
        return [run.case(LATE, [unjudged("the game never came round to its wait loop twice")])]
    is_varied = run.playthrough.variation is not None  # and may be too short to tell
    findings = late_finding(run, ticks), None if is_varied else unwatched_finding(run)
    return [run.case(LATE, findings, detail)]


def over_limit(run: Run, ticks: Iterable[Tick], limit: Limit) -> Finding | None:
    costliest, most = worst(ticks), limit.get(run.session.model.family)
    if costliest is None or most is None or costliest.cost <= most:
        return None
    return explained(run, costliest, f"frame {costliest.frame} costs too much", f"{most:,} or less")


class CostJudge(PlayFrames, Judge):
    def __init__(self, check: Cost, setting: Setting) -> None:
        super().__init__(setting.vocabulary, check.when)
        self.check = check

    def finding(self, run: Run) -> Finding | None:
        check, ticks = self.check, play_frames(self.watched)
        if not is_timed(run):
            return unjudged("no wait loop was found; name it with frames.wait or --wait")
        if not ticks:
            return self.nothing_watched()
        median = typical(ticks)
        self.detail = f"worst {max(tick.cost for tick in ticks):,}, typical {median:,}"
        if median > (most := check.max_typical.get(run.session.model.family, median)):
            tick = next(tick for tick in ticks if tick.cost == median)
            message = f"a typical frame, such as {tick.frame}, costs too much"
            return explained(run, tick, message, f"{most:,} or less")
        late = late_finding(run, self.watched, check.max_late)
        return late or over_limit(run, ticks, check.max_worst)
