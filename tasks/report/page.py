"""Gathers a run, its profile and the proofs' results into one page that needs no other file."""

import json
from base64 import b64encode
from pathlib import Path
from typing import Any

from jinja2 import Environment, StrictUndefined

from ..expectations.reader import Expectations
from ..proofs import check, coverage, profile
from ..results.publishing import as_json, save
from ..runtime.figures import play_frames, worst
from ..runtime.parallel import each
from ..runtime.playthrough import Run, Subject
from ..runtime.profiling.profiler import Measured, Profiler
from ..runtime.profiling.raster import raster_map
from ..runtime.profiling.zones import ZoneMap, zone_map
from .charts import CHART_HEIGHT, CHART_WIDTH, CostChart, MemoryChart, RasterChart
from .film import film

PROOFS = ("check", "selftest", "stage", "tearcheck", "claims")
TEMPLATE = Path(__file__).with_name("page.html.jinja")


def _data_url(content: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{b64encode(content).decode()}"


def _stored_result(out: Path, task: str) -> dict[str, Any] | None:
    try:
        result: dict[str, Any] = json.loads((out / "results" / f"{task}.json").read_bytes())
    except (OSError, ValueError):
        return None
    for cause in result["causes"]:
        picture = out / "shots" / Path(cause["picture"]).name
        cause["picture"] = _data_url(picture.read_bytes(), "png") if picture.is_file() else ""
    return result


def _worst_frame(runs: list[Run], zones: ZoneMap) -> RasterChart | None:
    slowest = [(tick, run) for run in runs if (tick := worst(play_frames(run.session.ticks)))]
    if not slowest:
        return None
    tick, run = max(slowest, key=lambda pair: pair[0].cost)
    return RasterChart(raster_map(run.playthrough, tick, zones), run.playthrough.name)


def render(title: str, subject: Subject, expectations: Expectations, out: Path) -> str:
    """Checks afresh; the other proofs appear as they were last run on this build."""
    ledger = coverage.Ledger(subject)
    trials = check.prepare(ledger.subject, expectations)
    zones = zone_map(trials[0].playthrough)
    profilers = [Profiler(zones) for _ in trials]
    for trial, profiler in zip(trials, profilers, strict=True):
        trial.observers.append(profiler)
    runs = [trial.run for trial in each(check.Trial.hold, trials)]
    save(check.conclude(trials, expectations), out)
    profiled = profile.conclude([Measured(*pair) for pair in zip(runs, profilers, strict=True)])
    by_model = [[run for run in runs if run.playthrough.model == m] for m in subject.models]
    rasters = each(lambda own: _worst_frame(own, zones), by_model, "tracing")
    [animation] = each(lambda run: film(run.playthrough, run.session.frame), runs[:1], "filming")
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.filters["grouped"] = "{:,}".format
    environment.filters["address"] = "${:04X}".format
    return environment.from_string(TEMPLATE.read_text(encoding="utf-8")).render(
        title=title,
        results={task: _stored_result(out, task) for task in PROOFS},
        coverage=_stored_result(out, coverage.NAME) or as_json(coverage.conclude(ledger, "check")),
        film=_data_url(animation, "gif"),
        filmed=runs[0].playthrough,
        models=profiled.models,
        costs=[CostChart(run) for run in runs],
        chart_width=CHART_WIDTH,
        chart_height=CHART_HEIGHT,
        rasters=[raster for raster in rasters if raster],
        memory=MemoryChart(subject.program.debug.with_largest_parts()),
    )
