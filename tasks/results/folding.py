"""Sorts failures by cause, so that one mistake is told once."""

import re
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from .findings import AUTOPILOT, Case, Finding, Result

SOON = 150  # frames: what fails this soon after another failure is taken to follow from it
CONSEQUENCES_PRINTED = 6
LONGEST_ASIDE = 80  # characters
# Counts, times, and the family in the name of a golden picture.
_PARTICULARS = re.compile(r", (and|in frame) .*|(?<![$\w])\d[\d,]*|-(pal|ntsc)\b")


class Failure(NamedTuple):
    case: Case
    finding: Finding

    @property
    def routine(self) -> str:
        return self.finding.routine.partition(" (")[0]

    @property
    def order(self) -> tuple[bool, float]:
        frame = self.finding.frame
        return not self.finding.judged, inf if frame is None else frame

    @property
    def kind(self) -> str:
        """The same for each time that one thing goes wrong."""
        gist = _PARTICULARS.sub("", self.finding.message)
        return self.finding.kind or f"{self.case.name} {gist} {self.routine * self.finding.upsets}"

    def explains(self, later: "Failure") -> bool:
        """Within one run."""
        if self.case is later.case or not self.finding.judged:
            return False
        if self.finding.upsets or self.case.name == AUTOPILOT:
            return True
        strays = later.case.name == AUTOPILOT and not later.finding.upsets
        is_soon = later.finding.judged and later.order[1] - self.order[1] <= SOON
        return strays or is_soon or (bool(self.routine) and self.routine == later.routine)


@dataclass
class Cause:
    first: Failure
    repeats: list[Failure] = field(default_factory=list)
    consequences: list[Failure] = field(default_factory=list)

    def folded_lines(self) -> list[str]:
        lines = [f"also on {_places(self.repeats)}"] if self.repeats else []
        by_name: dict[str, list[Failure]] = {}
        for failure in self.consequences:
            if failure.finding.judged:
                by_name.setdefault(failure.case.name, []).append(failure)
        for name, failures in list(by_name.items())[:CONSEQUENCES_PRINTED]:
            finding = failures[0].finding
            told = f"expected {finding.expected}, found {finding.found}"
            is_short = finding.expected and len(told) <= LONGEST_ASIDE
            lines.append(f"then {name}: {finding.message}" + f"; {told}" * bool(is_short))
        if more := list(by_name)[CONSEQUENCES_PRINTED:]:
            lines.append(f"then also: {', '.join(more)}")
        if unseen := dict.fromkeys(f.case.name for f in self.consequences if not f.finding.judged):
            lines.append(f"so never judged: {', '.join(unseen)}")
        return lines


def _places(failures: list[Failure]) -> str:
    models: dict[str, dict[str, None]] = {}
    for case, _ in failures:
        models.setdefault(case.run, {})[case.model] = None
    places = [", ".join(own) + f" ({run})" * bool(run) for run, own in models.items()]
    return "; ".join(places[:CONSEQUENCES_PRINTED]) + "; ..." * (len(places) > CONSEQUENCES_PRINTED)


def _as_they_began(failures: list[Failure]) -> list[Failure]:
    """A hang is seen late. What failed meanwhile follows it, unless that may have caused it."""
    upsets = [f.order[1] for f in failures if f.finding.upsets and f.finding.since is None]

    def beginning(failure: Failure) -> tuple[bool, float, bool]:
        if (since := failure.finding.since) is None:
            # Within a frame, what upsets the game comes before what stops it.
            return *failure.order, not failure.finding.upsets or failure.case.name == AUTOPILOT
        return False, max(since, min(upsets, default=since)) + 0.5, False

    return sorted(failures, key=beginning)


def causes(result: Result) -> list[Cause]:
    """A failure follows from an earlier one of its run, repeats another run's, or is a cause."""
    runs: dict[tuple[str, str], list[Failure]] = {}
    for case in result.failures:
        runs.setdefault((case.model, case.run), []).extend(Failure(case, f) for f in case.findings)
    found: list[Cause] = []
    by_kind: dict[str, Cause] = {}
    stopped: dict[str, Cause] = {}  # by run, on any model
    for failures in runs.values():
        leads: list[tuple[Failure, Cause]] = []
        for failure in _as_they_began(failures):
            cause = next((cause for lead, cause in leads if lead.explains(failure)), None)
            if cause or (not failure.finding.judged and (cause := stopped.get(failure.case.run))):
                cause.consequences.append(failure)
                by_kind.setdefault(failure.kind, cause)
                leads.append((failure, cause))
                continue
            cause = by_kind.get(failure.kind)
            if cause is None or failure.case is cause.first.case:
                cause = by_kind[failure.kind] = Cause(failure)
                found.append(cause)
            elif failure.kind == cause.first.kind:
                cause.repeats.append(failure)
            else:
                cause.consequences.append(failure)
            leads.append((failure, cause))
        for failure, cause in leads:
            if failure.case.name == AUTOPILOT:
                stopped = {failure.case.run: cause, "": cause} | stopped
    return found
