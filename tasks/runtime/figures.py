"""Sums up what a run's frames cost."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from ...emulator.models import model_named
from .playthrough import Run
from .timing import Tick


def play_frames(ticks: Iterable[Tick]) -> list[Tick]:
    return [tick for tick in ticks if tick.play and not tick.rest]


def typical(ticks: Sequence[Tick]) -> int:
    return sorted(tick.cost for tick in ticks)[len(ticks) // 2] if ticks else 0


def worst(ticks: Iterable[Tick]) -> Tick | None:
    return max(ticks, key=lambda tick: tick.cost, default=None)


def is_timed(run: Run) -> bool:
    rule = run.session.rule
    return not rule.guessed or any(rule.loops)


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
        timed = [tick.cost for tick in play], worst(play), sum(tick.late for tick in ticks)
        return cls(name, model, session.frame, session.cycles, *timed, session.rule.guessed)


def figures(runs: Iterable[Run | Tally]) -> dict[str, Any]:
    """One model's entry in a result."""
    tallies = list(map(Tally.of, runs))
    costs = sorted(cost for tally in tallies for cost in tally.costs)
    dearest = worst(tally.worst for tally in tallies if tally.worst)
    return {
        "frames": sum(tally.frames for tally in tallies),
        "cycles": sum(tally.cycles for tally in tallies),
        "play_frames": len(costs),
        "worst": dearest.cost if dearest else 0,
        "worst_frame": dearest.frame if dearest else None,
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
