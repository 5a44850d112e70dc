"""Turns a plan into its lines: each technique, prerequisite and rule once, ready to be priced."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import partial
from math import ceil

from ...common.documents import Where
from ...emulator.models import MODELS
from ..library import Claimed, Use
from ..library.modules import Module, count_of, options_of, prerequisites_first
from ..library.uses import Timing
from .beam import HARDWARE_SPRITES
from .catalogue import Catalogue, Item, Statements
from .costs import Cost, Memory, Price
from .doubt import ASSUMED, GUESSED, IN_ASSEMBLY, IN_C, MEASURED, STRETCHED, Doubt
from .measured import Measured
from .plan import STATEMENT_KINDS, Entry, Plan, Rule
from .sketches import Sketches, SketchTime

FRAME_LOOP = "frame_sync_loop"
ASSUMED_RULES = "the game's own rules"
# For a plan without rules: what a game does with each technique's results.
ASSUMED_STATEMENTS = 10


@dataclass(frozen=True)
class PlanLine:
    name: str
    source: str  # measured, published, own, sketch, rule, starter or assumed
    phase: str
    peak: int
    usual: int
    timing: Timing
    pricing: Callable[[int, str], Price]
    doubt: Doubt
    unit: str = ""  # what its count counts
    item: Item | None = None
    module: Module | None = None  # if it has code
    memory: Memory | None = None
    claimed: Claimed | None = None
    needed_by: str = ""  # for a prerequisite that the plan does not list
    sketch: SketchTime | None = None

    @property
    def edited(self) -> bool:
        return bool(self.item and self.item.edited)

    def price(self, count: int, model: str) -> Price:
        """Its cost in a frame that it falls on."""
        slices, times = self.timing.slices, self.timing.times
        share = self.pricing(count, model).times(times / slices)
        if slices == 1 or not self.unit or count < slices:
            return share
        # Each slice pays the base again, but slicing spares none of the pairs.
        some_items = self.pricing(ceil(count / slices), model).times(times)
        return max(share, some_items, key=lambda price: price.worst.total)

    def backlog_price(self, count: int, model: str) -> Price:
        """Work that stops at a raster line can pile up, however it is sliced."""
        if model in self.timing.until_line:
            return replace(self, timing=replace(self.timing, slices=1)).price(count, model)
        return self.price(count, model)

    def as_written(self) -> "PlanLine":
        return replace(self, doubt=self.doubt._replace(growth=1))

    def with_peak(self, peak: int) -> "PlanLine":
        return replace(self, peak=peak, usual=min(self.usual, peak))


def lines_of(plan: Plan, catalogue: Catalogue, inherited: Collection[str] = ()) -> list[PlanLine]:
    """What is `inherited` from a starter has its rules already."""
    uses: dict[str, list[Use]] = {}
    for use in plan.uses + plan.details.techniques:
        catalogue.item(use.name, use.where)
        uses.setdefault(use.name, []).append(use)
    for name, entry in plan.details.entries.items():
        uses.setdefault(name, [Use(name=name, where=entry.where)])

    names = prerequisites_first(
        list(uses) if plan.is_built else [FRAME_LOOP, *uses],
        lambda name, where: catalogue.item(name, where).technique,
    )
    items = [catalogue.item(name, Where()) for name in names]
    needed_by = {need.name: item.name for item in items for need in item.technique.needs}
    phases = {need.name: need.phase for item in items for need in item.technique.needs}
    options = options_of({item.name: item.technique for item in items}, uses)
    lines = []
    for item in items:
        if item.name in uses:
            lines += _listed(item, uses[item.name], options[item.name], plan.compiler)
        else:
            # The calls that its user makes are already in that one's figure.
            peak = 0 if item.technique.counts else None
            idle = Use(name=item.name, peak=peak, phase=phases.get(item.name) or None)
            (line,) = _listed(item, [idle], options[item.name], plan.compiler)
            lines.append(replace(line, needed_by=needed_by.get(item.name, "every game")))

    if plan.details.rules is not None:
        return lines + _rule_lines(plan, plan.details.rules, lines)
    listed = [
        line
        for line in lines
        if line.phase == "play" and not line.needed_by and line.name not in inherited
    ]
    if inherited and not listed:
        return lines
    assumed = Rule(
        name=ASSUMED_RULES,
        statements=ASSUMED_STATEMENTS * max(1, len(listed)),
        array_statements=sum(line.peak for line in listed if line.unit),
    )
    counted = _counted(assumed, Statements(), plan.compiler)
    return [*lines, replace(counted, source="assumed", doubt=ASSUMED)]


def sprites_shown(plan: Plan, lines: list[PlanLine]) -> int:
    if plan.details.sprites is not None:
        return plan.details.sprites
    shown = [
        line.peak
        for line in lines
        if line.unit == "sprites" and line.claimed and "sprite 0" in line.claimed.exclusive
    ]
    return max(shown, default=0) or HARDWARE_SPRITES


def _listed(item: Item, uses: list[Use], options: dict[str, int], compiler: str) -> list[PlanLine]:
    technique = item.technique
    room = max(count_of(use, technique) for use in uses)
    module = Module(item.name, item.folder, technique, room, options) if item.folder else None
    lines: list[PlanLine] = []
    for use in uses:
        if isinstance(item.figures, Entry) and use.every == 1:
            use = replace(use, every=item.figures.every)
        peak, usual = _loads(use, count_of(use, technique))
        lines.append(
            PlanLine(
                item.name,
                item.source,
                use.phase or technique.phase,
                peak,
                usual,
                timing=use,
                pricing=partial(item.price, compiler=compiler, options=options),
                doubt=_doubt_of(item, peak),
                unit=technique.counts,
                item=item,
                module=module,
                memory=Memory() if lines else item.memory(room),
                claimed=technique.claims.worked_out({"count": room, **options}),
            )
        )
    return lines


def _doubt_of(item: Item, peak: int) -> Doubt:
    if not isinstance(item.figures, Measured):
        return GUESSED
    is_beyond = item.technique.counts and peak > item.figures.counts[-1]
    return STRETCHED if item.edited or is_beyond else MEASURED


def _rule_lines(plan: Plan, rules: list[Rule], techniques: list[PlanLine]) -> list[PlanLine]:
    modules = {line.name: line.module for line in techniques if line.module}.values()
    sketched = [rule for rule in rules if rule.is_sketched]
    sketches = Sketches(
        sketched,
        plan.details.declarations,
        [file for module in modules for file in module.folder.glob("*.h")] if sketched else [],
        {name: value for module in modules for name, value in module.constants.items()},
        "oscar64" if plan.toolchain == "oscar64" else "cc65",
    )
    times, statements = iter(sketches.timed()), Statements()
    return [
        _sketched(rule, next(times))
        if rule.is_sketched
        else _counted(rule, statements, plan.compiler)
        for rule in rules
    ]


def _counted(rule: Rule, statements: Statements, compiler: str) -> PlanLine:
    in_c = sum(getattr(rule, kind) * statements.cycles(kind, compiler) for kind in STATEMENT_KINDS)
    each = Cost(work=rule.cycles, calls=in_c)
    return _rule_line(rule, "rule", GUESSED, lambda count, _: Price.of(each, each).times(count))


def _sketched(rule: Rule, time: SketchTime) -> PlanLine:
    cycle = Cost(work=1) if rule.assembly else Cost(calls=1)

    def pricing(count: int, model: str) -> Price:
        worst, typical = time.slowest_of(count), time.typical * count
        usual, busy = (cycles / (worst or 1) for cycles in (typical, time.busy * count))
        # Play seldom joins all the cases of the longest path.
        spread = [usual, usual, usual, busy, busy, busy, 1]
        return Price(cycle.times(worst), cycle.times(typical), spread)

    doubt = GUESSED if time.unreached else IN_ASSEMBLY if rule.assembly else IN_C
    line = _rule_line(rule, "sketch", doubt, pricing)
    # At the top of the range, every item takes the longest path.
    longest = line.peak * time.worst / (time.slowest_of(line.peak) or 1)
    return replace(line, sketch=time, doubt=line.doubt._replace(high=max(line.doubt.high, longest)))


def _rule_line(
    rule: Rule, source: str, doubt: Doubt, pricing: Callable[[int, str], Price]
) -> PlanLine:
    return PlanLine(
        rule.name,
        source,
        rule.phase or "play",
        *_loads(rule, 1 if rule.count is None else rule.count),
        timing=rule,
        pricing=pricing,
        doubt=doubt,
        unit="" if rule.count is None else "items",
    )


def _loads(timing: Timing, count: int) -> tuple[int, int]:
    """The counts in the worst frame and in a typical one."""
    peak = count if timing.peak is None else timing.peak
    if peak > count:
        raise timing.where.error(f"peak ({peak:,}) is more than count ({count:,})")
    usual = peak if timing.usual is None else timing.usual
    if usual > peak:
        raise timing.where.error(f"usual ({usual:,}) is more than the worst frame's {peak:,}")
    if any(turn >= timing.every for turn in timing.turn):
        raise timing.where.error(f"turn must be less than every ({timing.every:,}): it starts at 0")
    if timing.until_line and timing.after_line:
        raise timing.where.error(
            "work with an `until_line` cannot follow itself: drop `after_line`"
        )
    for model, line in timing.until_line.items():
        if line >= MODELS[model].lines:
            raise timing.where.error(
                f"{model.upper()} has no line {line}: write `until_line: {{pal: …, ntsc: …}}`"
            )
    return peak, usual
