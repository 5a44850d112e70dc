"""`doit budget`: plays everything that the game scripts, and judges the plan by it."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from ...common.errors import ForgeError
from ...emulator.models import model_named
from ...scaffold.budget.budget import Budget, budget_for, edited_notes
from ...scaffold.budget.costs import Cost
from ...scaffold.budget.estimate import Estimate
from ...scaffold.budget.lines import PlanLine
from ...scaffold.budget.plan import read_plan
from ...scaffold.budget.report import PLAN_FILE, as_json, table, write_plan_file
from ...scaffold.names import GAME_FILE
from ..build import Build
from ..results.findings import BOTH_MODELS, Case, Finding, Result
from ..results.publishing import publish
from .runs import GAME, Measurement, measure_runs

TOLERANCE = 0.1
SMALLEST_MISS = 0.01  # of a frame: a miss below this matters to nobody


def budget(build: Build, **only: Any) -> bool:
    root = build.project.root
    plan = read_plan(root / GAME_FILE)
    if plan.is_empty:
        raise ForgeError(f"{GAME_FILE} has no plan: list its `techniques`, or `plan: rules:`")
    planned = budget_for(plan)
    write_plan_file(planned, root / PLAN_FILE)
    cases, measurements = measure_runs(build, **only)
    conflicts = [Finding(message=conflict.text) for conflict in planned.conflicts if conflict.hard]
    result = Result("budget", [*cases, Case("conflicts", BOTH_MODELS, findings=conflicts)])
    result.more["plan"] = as_json(planned)
    for estimate in planned.estimates:
        for model in (m for m in measurements if model_named(m).family == estimate.model.name):
            result.models[model] = _compared(estimate, measurements[model])
            result.summary += _lines(model, result.models[model])
            result.cases += _judged(planned, estimate, measurements[model])
    result.summary.append("A technique's plan includes its calls into others, such as the chain.")
    result.summary += edited_notes(planned.lines)
    return publish(result, build.folder)


def _compared(estimate: Estimate, measured: Measurement) -> dict[str, Any]:
    rows = estimate.rows_in("play")
    owners = [GAME, *(row.line.name for row in rows if row.line.item)]
    planned = {name: estimate.part(partial(_cycles_of, name)) for name in owners}
    techniques = {}
    for name in planned | measured.techniques:
        figures = (*map(round, planned.get(name, (0, 0))), *measured.techniques.get(name, (0, 0)))
        if any(figures):
            keys = ("planned_worst", "planned_typical", "worst", "typical")
            techniques[name] = dict(zip(keys, figures, strict=True))
    return measured.figures | {
        "planned_worst": estimate.worst.cycles,
        "planned_typical": estimate.typical.cycles,
        "planned_range": [estimate.low, estimate.high],
        "miss": round(estimate.worst.cycles / measured.figures["worst"] - 1, 4),
        "worst_run": measured.worst_run,
        "techniques": dict(sorted(techniques.items(), key=lambda item: -item[1]["worst"])),
    }


def _cycles_of(owner: str, line: PlanLine, cost: Cost) -> float:
    """The C that calls a technique is the game's."""
    own = cost.total - cost.calls if owner == (line.name if line.item else GAME) else 0
    return own + cost.calls if owner == GAME else own


def _lines(model: str, compared: dict[str, Any]) -> Iterator[str]:
    keys = ("planned_worst", "worst", "planned_typical", "typical")
    rows = compared["techniques"] | {"frame, with what the VIC-II steals": compared}
    yield from table(
        [
            [model.upper(), "worst: plan", "measured", "typical: plan", "measured"],
            *([f"  {name}", *(f"{row[key]:,}" for key in keys)] for name, row in rows.items()),
        ],
        numbers=range(1, 5),
    )
    side = "above" if compared["miss"] > 0 else "below"
    low, high = compared["planned_range"]
    place = "within" if low <= compared["worst"] <= high else "outside"
    yield (
        f"The plan is {abs(compared['miss']):.1%} {side} the worst frame, which is in "
        f"{compared['worst_run']} and {place} the plan's range of {low:,} to {high:,}."
    )


def _judged(planned: Budget, estimate: Estimate, measured: Measurement) -> list[Case]:
    """A plan may be cautious, but it may neither flatter the game nor be over."""
    model, worst = estimate.model, measured.figures["worst"]
    fits, holds = Case("the plan fits", model.name), Case("the plan holds", model.name)
    if estimate.verdict == "over":
        message = f"its worst frame is {-estimate.headroom:,} cycles too long"
        notes = [f"would fit: {advice}" for advice in planned.advice[model.name]]
        fits.findings.append(Finding(message=message, notes=notes))
    if worst - estimate.worst.cycles > max(TOLERANCE * worst, SMALLEST_MISS * model.frame_cycles):
        holds.findings.append(
            Finding(
                message=f"the worst frame of {measured.worst_run} costs more than was planned",
                expected=f"about {estimate.worst.cycles:,} cycles",
                found=f"{worst:,}",
                notes=[f"make the game cheaper, or add what the plan in {GAME_FILE} leaves out"],
            )
        )
    return [fits, holds]
