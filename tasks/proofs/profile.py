"""The profile: each routine's and technique's cycles, and those lost to badlines and sprites."""

from collections.abc import Sequence
from typing import Any

from ..results.findings import Case, Result, unjudged
from ..runtime.figures import figure_lines, figures_by_model, guess_notes
from ..runtime.parallel import each
from ..runtime.playthrough import Subject
from ..runtime.profiling.profiler import Measured, breakdown, measure_with_callees
from ..runtime.profiling.zones import zone_map

ROUTINES_PRINTED = 20
_COLUMNS = {
    "worst": "worst",
    "typical": "typical",
    "in_worst_frame": "in worst",
    "badline_in_worst_frame": "badline",
    "sprite_in_worst_frame": "sprite",
}
_WITH_CALLEES = {f"{name}_with_callees": heading for name, heading in list(_COLUMNS.items())[:3]}


def _table(
    title: str, entries: dict[str, dict[str, Any]], most: int, columns: dict[str, str] = _COLUMNS
) -> list[str]:
    lines = [f"{title:34}" + "".join(f"{heading:>9}" for heading in columns.values())]
    for name, entry in list(entries.items())[:most]:
        figures = "".join(f" {entry[column]:8,}" for column in columns)
        lines.append(f"  {name[:32]:32}{figures}  {entry.get('source', '')}".rstrip())
    if len(entries) > most:
        lines.append(f"  and {len(entries) - most} more")
    return lines


def _callers_table(routines: dict[str, dict[str, Any]]) -> list[str]:
    """Those that call nothing are in the table before it."""
    callers = [(n, e) for n, e in routines.items() if e.get("worst_with_callees", 0) > e["worst"]]
    callers.sort(key=lambda caller: -caller[1]["worst_with_callees"])
    table = _table("routine with its callees", dict(callers), ROUTINES_PRINTED, _WITH_CALLEES)
    return table if callers else []


def conclude(measured: Sequence[Measured]) -> Result:
    runs = [run for run, _ in measured]
    result = Result("profile", [run.autopilot_case() for run in runs], figures_by_model(runs))
    for model, entry in result.models.items():
        profilers = [profiler for run, profiler in measured if run.playthrough.model == model]
        if not any(profiler.rows for profiler in profilers):
            result.cases.append(Case("profile", model, findings=[unjudged("no play frame")]))
            continue
        entry |= breakdown(profilers)
        result.summary += figure_lines({model: entry})
        techniques = entry["techniques"] | {"(whole frame)": entry["total"]}
        result.summary += _table("technique", techniques, len(techniques))
        result.summary += _table("routine", entry["routines"], ROUTINES_PRINTED)
        result.summary += [*_callers_table(entry["routines"]), ""]
    result.summary.append("badline and sprite: the cycles stolen from it in the worst frame")
    result.summary += guess_notes(runs)
    return result


def profile(subject: Subject, stage: str | None = None) -> Result:
    playthroughs = subject.staged(stage) if stage else subject.playthroughs()
    zones = zone_map(playthroughs[0])
    return conclude(
        each(lambda playthrough: measure_with_callees(playthrough, zones), playthroughs)
    )
