"""Plays a failed run again, for its picture and for the routine that wrote what is wrong."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ...emulator import Event
from .findings import Finding
from .playthrough import Enough, Playthrough
from .session import Observer, Records, Session

WRITES = (Event.WRITE, Event.IO_WRITE)


def changing_writes(events: Records) -> Records:
    return events[np.isin(events["kind"], WRITES) & (events["value"] != events["old"])]


def blame(playthrough: Playthrough, findings: Iterable[Finding]) -> None:
    """Names the routine that last changed each finding's suspects."""
    findings = [finding for finding in findings if finding.suspects]
    if findings:
        playthrough.play([_LastWriters(findings)], timed=False)


class _LastWriters(Observer):
    def __init__(self, findings: list[Finding]) -> None:
        self.findings = findings
        self.notes = [len(finding.notes) for finding in findings]

    def on_start(self, session: Session) -> None:
        for address in {address for finding in self.findings for address in finding.suspects}:
            session.c64.watch(address, write=True)

    def on_events(self, session: Session, events: Records) -> None:
        changes = changing_writes(events)
        for finding, notes in zip(self.findings, self.notes, strict=True):
            earlier = changes["cycle"] <= finding.cycles - session.cycles_before
            writes = changes[earlier & np.isin(changes["address"], finding.suspects)]
            if len(writes):
                write, program = writes[-1], session.program
                frame, line = session.position(int(write["cycle"]))
                finding.routine = program.routine(int(write["pc"]))
                finding.line = line if finding.line is None else finding.line
                finding.notes[notes:] = [
                    f"{finding.routine} last changed {program.describe(int(write['address']))} "
                    f"from {write['old']} to {write['value']}, in frame {frame} at line {line}"
                ]
        if session.cycles > max(f.cycles for f in self.findings):
            raise Enough


class Culprit(NamedTuple):
    """The write to look for: the one nearest in time to a finding's frame and line."""

    addresses: list[range]
    before: bool = False  # only writes that came first
    remark: str = ""


def inspect_frame(playthrough: Playthrough, finding: Finding, culprit: Culprit) -> None:
    """Gives a finding the picture of its frame, and the routine that made the write."""
    playthrough.play([_Inspector(finding, culprit)], timed=False)


class _Inspector(Observer):
    REACH = 4  # frames each way

    def __init__(self, finding: Finding, culprit: Culprit) -> None:
        self.finding = finding
        self.culprit = culprit
        self.frame = finding.frame or 0
        self.notes = len(finding.notes)
        self.nearest = np.inf
        self.watching = False

    def on_frame(self, session: Session) -> None:
        if session.frame >= self.frame - self.REACH and not self.watching:
            self.watching = session.c64.draw = True
            for addresses in self.culprit.addresses:
                session.c64.watch(addresses.start, len(addresses), write=True)
        if session.frame == self.frame + 1:
            self.finding.picture = session.view().picture
        if session.frame > self.frame + self.REACH:
            session.drain()
            raise Enough

    def on_events(self, session: Session, events: Records) -> None:
        writes, model, finding = changing_writes(events), session.model, self.finding
        frames, lines, cycles = session.c64.position(writes["cycle"])
        start = model.frame_start_line
        lines_after = (lines - start) % model.lines - ((finding.line or 0) - start) % model.lines
        lines_after += (frames + session.frames_before - self.frame) * model.lines
        distance = abs(lines_after * model.line_cycles + cycles).astype(float)
        distance[(lines_after > 0) & self.culprit.before] = np.inf
        if len(writes) and distance.min() < self.nearest:
            self.nearest = distance.min()
            write = writes[distance.argmin()]
            frame, line = session.position(int(write["cycle"]))
            finding.routine = session.program.routine(int(write["pc"]))
            finding.notes[self.notes :] = [
                f"{finding.routine} wrote ${write['address']:04X} in frame {frame} "
                f"at line {line}{self.culprit.remark}"
            ]
