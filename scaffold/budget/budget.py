"""The whole answer to a plan."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from ...emulator.models import MODELS, Model
from ..names import GAME_LIBRARY
from .advice import advice_for
from .catalogue import CREDIT, Catalogue, Statements
from .conflicts import Conflict, conflicts_in
from .costs import Memory
from .estimate import Estimate, estimate
from .lines import PlanLine, lines_of, sprites_shown
from .linking import Linking
from .measured import Measured
from .plan import Entry, Plan


@dataclass(frozen=True)
class Budget:
    plan: Plan
    lines: list[PlanLine]
    sprites: int
    estimates: list[Estimate]
    memory: Memory
    conflicts: list[Conflict]
    advice: dict[str, list[str]]  # for each model that is over
    notes: list[str]

    @property
    def passed(self) -> bool:
        return not self.advice and not any(conflict.hard for conflict in self.conflicts)


def budget_for(
    plan: Plan, models: Iterable[Model] = MODELS.values(), catalogues: Iterable[Path] = ()
) -> Budget:
    catalogue = Catalogue(plan, catalogues)
    if plan.details.from_:
        from .starting import from_starter

        plan, lines = from_starter(plan, catalogue)
    else:
        lines = lines_of(plan, catalogue)
    if plan.is_written:
        lines = [line.as_written() for line in lines]
    sprites = sprites_shown(plan, lines)
    estimates = [estimate(lines, sprites, model) for model in models]
    advice = {
        found.model.name: advice_for(found, sprites) for found in estimates if found.headroom < 0
    }
    notes = list(_notes(plan, lines))
    linking = Linking(lines)
    conflicts = conflicts_in(plan, lines, linking)
    return Budget(plan, lines, sprites, estimates, linking.memory, conflicts, advice, notes)


def _notes(plan: Plan, lines: list[PlanLine]) -> Iterator[str]:
    """What the figures rest on, where that is less than a measurement of the same thing."""
    if any(line.source == "assumed" for line in lines):
        yield "The game's own rules are an allowance: list them under `plan: rules:`."
    if idle := [line.name for line in lines if line.needed_by and _has_own_work(line)]:
        yield f"Priced without items, as prerequisites: {', '.join(idle)}. List any that you call."
    yield from edited_notes(lines)
    in_oscar64 = []
    for line in lines:
        if line.source == "measured" and not line.module:
            yield f"{line.name} has left the library: its figures are the last that were measured."
        if line.sketch and line.sketch.unreached:
            yield (
                f"No trial ran line {', '.join(map(str, line.sketch.unreached))} of the sketch of "
                f"{line.name!r}, so it counts as guessed. Set up that case in `before`."
            )
        figures = line.item.figures if line.item else None
        if isinstance(figures, Measured) and line.unit and line.peak > figures.counts[-1]:
            yield f"{line.name} was measured up to {figures.counts[-1]:,} {line.unit}."
        if isinstance(figures, Measured) and plan.compiler not in figures.compilers:
            yield f"The calls of {line.name} were measured with {figures.compilers[0]} only."
        if isinstance(figures, Entry) and "oscar64" in figures.written_in.lower():
            in_oscar64.append(line.name)
    if any(line.source == "published" for line in lines):
        yield f"{CREDIT} They are for its code, which is not in this library."
    if in_oscar64 and plan.compiler == "cc65":
        cycles = Statements().cycles
        ratio = cycles("array_statements", "cc65") / cycles("array_statements", "oscar64")
        yield (
            f"Measured in Oscar64 C: {', '.join(in_oscar64)}. Write these in assembly, since "
            f"cc65's C can take {ratio:.1f} times as long."
        )


def edited_notes(lines: list[PlanLine]) -> Iterator[str]:
    for name in dict.fromkeys(line.name for line in lines if line.edited):
        yield (
            f"{name} has been edited, and its figures are for the code as it was. "
            f"Measure it again: c64forge measure {GAME_LIBRARY}/{name}"
        )


def _has_own_work(line: PlanLine) -> bool:
    return bool(line.unit and line.item and line.item.technique.default_count)
