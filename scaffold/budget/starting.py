"""A plan that starts from a starter's: its lines, and the frame that was measured for them."""

from dataclasses import replace

from ...common.documents.nodes import folded
from ...common.documents.shape import unknown
from ...common.errors import ForgeError
from ...emulator.models import MODELS
from ..generator.starters import STARTERS, starter_named
from ..library import Use
from ..library.uses import Timing
from ..names import GAME_FILE
from .beam import stolen_from
from .catalogue import Catalogue
from .costs import Cost, Price, added
from .doubt import INHERITED
from .estimate import Frame, worst_frames
from .lines import PlanLine, lines_of, sprites_shown
from .plan import STANDARD_MAP, Plan, read_plan


def from_starter(plan: Plan, catalogue: Catalogue) -> tuple[Plan, list[PlanLine]]:
    """The plan's own lines take the place of the starter's that have their names."""
    assert plan.details.from_
    name, where = plan.details.from_
    try:
        frames = starter_named(name).worst_frame.get(plan.compiler, {})
    except ForgeError as error:
        raise where.error(str(error)) from None
    start = replace(read_plan(STARTERS / name / GAME_FILE), toolchain=plan.toolchain)
    start_lines = lines_of(start, their_catalogue := Catalogue(start))
    gone = _gone(plan, [line.name for line in start_lines if not line.needed_by])
    merged = _merged(plan, start, gone)
    catalogue.adopt(their_catalogue)
    inherited = {folded(line.name) for line in start_lines} - gone
    lines = lines_of(merged, catalogue, inherited)
    lines += [line for line in start_lines if not line.item and folded(line.name) not in gone]
    if frames:
        for at, line in enumerate(lines):
            if folded(line.name) in inherited and not line.edited:
                lines[at] = replace(line, doubt=INHERITED)
        lines.append(_remainder(name, start_lines, sprites_shown(start, start_lines), frames))
    return merged, lines


def _gone(plan: Plan, theirs: list[str]) -> set[str]:
    own = plan.details
    for name, where in own.without:
        if folded(name) not in map(folded, theirs):
            raise where.error(unknown("technique or rule", name, theirs))
    replaced = [use.name for use in plan.uses + own.techniques]
    replaced += [rule.name for rule in own.rules or []]
    return set(map(folded, [*replaced, *own.entries, *(name for name, _ in own.without)]))


def _merged(plan: Plan, start: Plan, gone: set[str]) -> Plan:
    own, theirs = plan.details, start.details
    their_options = {use.name: use.options for use in start.uses if use.options}

    def with_their_options(use: Use) -> Use:
        return replace(use, options=their_options.pop(use.name, {}) | use.options)

    details = replace(
        own,
        sprites=theirs.sprites if own.sprites is None else own.sprites,
        techniques=[use for use in theirs.techniques if use.name not in gone] + own.techniques,
        entries={n: entry for n, entry in theirs.entries.items() if n not in gone} | own.entries,
    )
    kept = [use for use in start.uses if use.name not in gone]
    uses = kept + list(map(with_their_options, plan.uses))
    has_own_map = plan.is_built or plan.memory != STANDARD_MAP
    return replace(plan, uses=uses, details=details, memory=(plan if has_own_map else start).memory)


def _remainder(
    starter: str, lines: list[PlanLine], sprites: int, frames: dict[str, int]
) -> PlanLine:
    """What brings the starter's plan to the frame that was measured, up or down."""
    play = [line.as_written() for line in lines if line.phase == "play"]
    cycles = dict.fromkeys(MODELS, 0.0)
    for name, measured in frames.items():
        planned, _ = worst_frames(play, sprites, MODELS[name])
        for _ in range(4):  # the VIC-II's share grows with the work, so each guess comes nearer
            cost = added([planned.cost, Cost(work=cycles[name])])
            frame = Frame(cost, stolen_from(cost, sprites, MODELS[name]))
            cycles[name] += (measured - frame.cycles) * cost.total / frame.cycles
    return PlanLine(
        f"{starter}, as measured, beyond its plan",
        "starter",
        "play",
        peak=1,
        usual=1,
        timing=Timing(),
        pricing=lambda count, model: Price.of(Cost(work=cycles[model]), Cost(work=cycles[model])),
        doubt=INHERITED,
    )
