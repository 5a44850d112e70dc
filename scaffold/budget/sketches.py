"""Rules that are sketched as code. The compiler and the emulator that time them lie above."""

from math import sqrt
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from .plan import Rule

_TIMER = "c64forge.tasks.budget.sketches:time_sketches"


class SketchTime(NamedTuple):
    typical: int
    busy: int  # the mean of the slower half of its trials
    worst: int  # its longest path
    unreached: list[int]  # lines that no trial ran

    def slowest_of(self, count: int) -> float:
        """Few of many items take the longest path in one frame."""
        return count * self.busy + sqrt(count) * (self.worst - self.busy)


class Sketches(NamedTuple):
    rules: list[Rule]
    declarations: str
    headers: list[Path]  # of the plan's techniques
    constants: dict[str, int]  # that those headers use
    toolchain: str

    def timed(self) -> list[SketchTime]:
        return resolve_name(_TIMER)(self) if self.rules else []
