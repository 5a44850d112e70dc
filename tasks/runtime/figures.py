"""Sums up what a run's frames cost."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from ...emulator.models import model_named
from .playthrough import Run
from .timing import Tick

STEADY_STEPS, USUAL_SHARE = 4, 1 / 4


def play_frames(ticks: Iterable[Tick]) -> list[Tick]:
    return [tick for tick in ticks if tick.play and not tick.rest]


def typical(ticks: Sequence[Tick]) -> int:
    return sorted(tick.cost for tick in ticks)[len(ticks) // 2] if ticks else 0


def worst(ticks: Iterable[Tick]) -> Tick | None:
    return max(ticks, key=lambda tick: tick.cost, default=None)


def is_timed(run: Run) -> bool:
    rule = run.session.rule
    return not rule.guessed or any(rule.loops)


def surely_late(run: Run, ticks: Sequence[Tick]) -> list[Tick]:
    """Where the waits were found by watching, some may have been missed, so only work that
    outlasts a frame counts. A program whose steps often outlast two has a pace of its own.
    """
    period = run.session.model.frame_cycles
    stretches = [
        list(same) for slow, same in groupby(ticks, lambda t: t.cost >= 2 * period) if slow
    ]
    steady = sum(tick.cost for one in stretches if len(one) >= STEADY_STEPS for tick in one)
    is_varied = run.playthrough.variation is not None  # and may be too short to tell
    if steady > (0 if is_varied else USUAL_SHARE * run.session.cycles):
        return []
    late = [t for t in ticks if t.cost >= period and t.sure and (t.late or not t.counted)]
    changes = set() if run.playthrough.subject.sections.frames.playing else _scene_changes(ticks)
    return [tick for tick in late if tick not in changes]


def _scene_changes(ticks: Sequence[Tick]) -> set[Tick]:
    """Those that lead from one loop of the program into another, as from its title into play."""
    places = [tick.place for tick in ticks]
    return {
        ticks[n]
        for n in range(2, len(ticks) - 2)
        if places[n - 2] == places[n - 1] != places[n]
        and places[n - 1] != places[n + 1] == places[n + 2]
    }


class Tally(NamedTuple):
    """A run's figures, without its machine."""

    name: str
    model: str
    frames: int
    cycles: int
    costs: list[int]  # of its play frames
    worst: Tick | None
    late: int
    guessed: bool  # its wait loop

    @classmethod
    def of(cls, run: "Run | Tally") -> "Tally":
        if isinstance(run, Tally):
            return run
        session, name, model = run.session, run.playthrough.name, run.playthrough.model
        ticks = session.ticks if is_timed(run) else []
        play = play_frames(ticks)
        judged = surely_late(run, ticks) if session.rule.guessed else ticks
        timed = [tick.cost for tick in play], worst(play), sum(tick.late for tick in judged)
        return cls(name, model, session.frame, session.cycles, *timed, session.rule.guessed)


def figures(runs: Iterable[Run | Tally]) -> dict[str, Any]:
    """One model's entry in a result."""
    tallies = list(map(Tally.of, runs))
    costs = sorted(cost for tally in tallies for cost in tally.costs)
    costliest = worst(tally.worst for tally in tallies if tally.worst)
    return {
        "frames": sum(tally.frames for tally in tallies),
        "cycles": sum(tally.cycles for tally in tallies),
        "play_frames": len(costs),
        "worst": costliest.cost if costliest else 0,
        "worst_frame": costliest.frame if costliest else None,
        "typical": costs[len(costs) // 2] if costs else 0,
        "late": sum(tally.late for tally in tallies),
        "budget": model_named(tallies[0].model).frame_cycles,
    }


def figures_by_model(runs: Iterable[Run | Tally]) -> dict[str, dict[str, Any]]:
    tallies = list(map(Tally.of, runs))
    models = dict.fromkeys(tally.model for tally in tallies)
    return {m: figures(tally for tally in tallies if tally.model == m) for m in models}


def figure_lines(models: dict[str, dict[str, Any]], prefix: str = "") -> list[str]:
    return [f"{prefix}{model:4}  {_in_words(entry)}" for model, entry in models.items()]


def _in_words(entry: dict[str, Any]) -> str:
    if not entry["play_frames"]:
        return f"{entry['frames']:,} frames, none of them timed as play"
    return (
        "{frames:,} frames, worst {worst:,} of {budget:,} cycles (frame {worst_frame}), "
        "typical {typical:,}, {late} late"
    ).format(**entry)


def guess_notes(runs: Iterable[Run | Tally]) -> list[str]:
    if not any(Tally.of(run).guessed for run in runs):
        return []
    return ["the wait loop was guessed; name it (frames.wait or --wait) to fail on any late frame"]
