"""What two techniques cannot both have, and what the machine cannot hold."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..library.modules import prerequisites_first
from ..names import MANAGED
from .lines import PlanLine
from .linking import Linking
from .plan import Plan

CLOSE_LINES = 2


class Conflict(NamedTuple):
    hard: bool
    text: str


def conflicts_in(plan: Plan, lines: Sequence[PlanLine], linking: Linking) -> list[Conflict]:
    faults = [*linking.faults(plan.memory, _built(plan, lines)), *linking.overflows(plan.memory)]
    hard = [Conflict(True, text) for text in faults]
    return [*_two_owners(lines), *hard, *_close_interrupts(lines)]


def _built(plan: Plan, lines: Sequence[PlanLine]) -> set[str]:
    """With other toolchains, and under `plan: techniques`, a technique is only a price."""
    declared = {line.name: line.item.technique for line in lines if line.item}
    named = [use.name for use in plan.uses if plan.toolchain in MANAGED]
    return set(prerequisites_first(named, lambda name, _: declared[name]))


def _two_owners(lines: Sequence[PlanLine]) -> list[Conflict]:
    owners: dict[str, dict[str, set[str]]] = {}
    for line in lines:
        for resource in sorted(line.claimed.exclusive if line.claimed else ()):
            owners.setdefault(resource, {}).setdefault(line.name, set()).add(line.phase)
    disputed: dict[tuple[bool, tuple[str, ...]], list[str]] = {}
    for resource, phases_of in owners.items():
        if len(phases_of) > 1:
            phases = [phase for phases in phases_of.values() for phase in phases]
            at_once = len(set(phases)) < len(phases)
            disputed.setdefault((at_once, tuple(phases_of)), []).append(resource)
    return [
        Conflict(
            at_once,
            f"{' and '.join(names)} each claim {', '.join(resources)}"
            + ("" if at_once else ", in different phases: hand over between them"),
        )
        for (at_once, names), resources in disputed.items()
    ]


def _close_interrupts(lines: Sequence[PlanLine]) -> list[Conflict]:
    slots = sorted(
        (raster, line.name)
        for line in lines
        if line.claimed and line.phase == "play"
        for raster in line.claimed.lines
    )
    return [
        Conflict(False, f"the interrupt of {first} (line {a}) may delay that of {second} ({b})")
        for (a, first), (b, second) in pairwise(slots)
        if first != second and 0 < b - a <= CLOSE_LINES
    ]
