"""Profiles a game's autopilots, stages and random runs."""

from dataclasses import replace
from typing import Any, NamedTuple

from ..build import Build
from ..results.findings import Case, unjudged
from ..runtime.figures import figures
from ..runtime.parallel import each
from ..runtime.playthrough import Playthrough, Subject
from ..runtime.profiling.profiler import breakdown, measure
from ..runtime.profiling.zones import zone_map
from ..runtime.random_play import random_playthrough, random_runs

GAME = "the game's own code"


class Measurement(NamedTuple):
    figures: dict[str, Any]
    techniques: dict[str, tuple[int, int]]  # worst and typical, without the stolen cycles
    worst_run: str


def measure_runs(build: Build, **only: Any) -> tuple[list[Case], dict[str, Measurement]]:
    """Whether each run reached its end, and for each model the worst of all of them."""
    subject = Subject.of(build, **only)
    names = {module.name for module in build.modules}
    playthroughs = _playthroughs(subject)
    played = each(lambda playthrough: _measured(playthrough, names), playthroughs, "runs")
    cases = [case for case, _ in played]
    measurements = {}
    for model in subject.models:
        if own := [found for case, found in played if found and case.model == model]:
            measurements[model] = _joined(own)
        else:
            cases.append(Case("budget", model, findings=[unjudged("no play frame")]))
    return cases, measurements


def _playthroughs(subject: Subject) -> list[Playthrough]:
    playthroughs = subject.playthroughs()
    if subject.autopilot:
        return playthroughs
    for name in subject.sections.stages:
        playthroughs += [replace(run, name=f"stage {name}") for run in subject.staged(name)]
    if play := subject.sections.random:
        playthroughs += [
            random_playthrough(subject, play, *run) for run in random_runs(subject, play)
        ]
    return playthroughs


def _measured(playthrough: Playthrough, names: set[str]) -> tuple[Case, Measurement | None]:
    zones = zone_map(playthrough)
    for number, zone in enumerate(zones.zones):
        if zone.owner not in names:
            zones.zones[number] = zone._replace(owner=GAME)
    run, profiler = measure(playthrough, zones)
    if not profiler.rows:
        return run.autopilot_case(), None
    techniques = {
        name: (entry["worst_without_theft"], entry["typical_without_theft"])
        for name, entry in breakdown([profiler])["techniques"].items()
    }
    return run.autopilot_case(), Measurement(figures([run]), techniques, playthrough.name)


def _joined(runs: list[Measurement]) -> Measurement:
    """The worst is that of any run, and the typical that of the first autopilot."""
    first, slowest = runs[0], max(runs, key=lambda run: run.figures["worst"])
    techniques = {
        name: (
            max(run.techniques.get(name, (0, 0))[0] for run in runs),
            first.techniques.get(name, (0, 0))[1],
        )
        for name in {name for run in runs for name in run.techniques}
    }
    totals = {key: sum(run.figures[key] for run in runs) for key in ("frames", "cycles", "late")}
    typical = {"worst": slowest.figures["worst"], "typical": first.figures["typical"]}
    return Measurement(totals | typical, techniques, slowest.worst_run)
