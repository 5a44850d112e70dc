"""Tells an access that has strayed from its object from one that is meant, or does no harm."""

import re

from ....emulator.shadow import Report, Shadow
from ...runtime.playthrough import Playthrough
from .harm import shows
from .naming import Namer
from .objects import in_c

FARTHEST_BASE = 0x100  # from its object, as an index register reaches
_ASSIGNED = r"[^=;]*\]\s*([-+|&^]?=(?!=)|\+\+|--)"


class Strays:
    def __init__(self, namer: Namer, shadow: Shadow, again: Playthrough | None) -> None:
        """Without the run to play `again`, a read that may do harm is taken to."""
        self.namer, self.shadow, self.again = namer, shadow, again
        self.ground, self.objects = namer.ground, namer.ground.objects

    def meant(self, report: Report) -> tuple[range, int]:
        """The object and the stray address. A guessed address may have strayed on its first use."""
        room = self.shadow.object(report.detail)
        base = self.ground.layout.bases.get(report.detail)
        other = self.objects.room_at(report.address)
        if base is not None and other and abs(other.start - base) < abs(room.start - base):
            return other, room.start if room.start > other.start else room.stop - 1
        return room, report.address

    def is_overrun(self, report: Report, room: range) -> bool:
        base = self.ground.layout.bases.get(report.detail, room.start)
        if base <= report.address < room.start:
            return False  # the guess was wrong: the address is that of an object before it
        if not room.start - FARTHEST_BASE <= base < room.stop + FARTHEST_BASE:
            return False  # so it was here: two numbers were taken for an address
        if self._is_its_neighbour(report, room):
            return False
        if self.ground.overruns[room.start] or self._may_span(report, room):
            return False
        return not self.is_overlaid(report, room.start) if report.writes else self.matters(report)

    def matters(self, report: Report) -> bool:
        """A stray read does no harm unless it is used, or left in a variable for good."""
        if report.writes or report.used_at:
            return True
        kept = self.objects.storage_at(report.kept_in)
        if not kept or kept.routine:
            return bool(report.steered_at)
        if report.steered_at:
            return not self.again or shows(self.again, self.ground, report)
        return self.shadow.is_suspect(report.kept_in)

    def is_overlaid(self, report: Report, address: int) -> bool:
        """Another's program for Oscar64 may reuse a constant's room, by its bare address."""
        room = self.objects.room_at(address)
        is_guess = self.ground.debug.types and not self.ground.is_strict
        if not (is_guess and room and self.ground.constants[address]):
            return False
        name = self.objects.names[room]
        return not any(name in self.objects.words_at(link.pc) for link in report.chain)

    def _is_its_neighbour(self, report: Report, room: range) -> bool:
        """Oscar64 gets the address of `b[i]` from that of `a[i]`, by adding their distance."""
        other, site = self.objects.room_at(report.address), self.namer.site(report.chain)
        line = self.ground.debug.line_at(site)
        if not (self.ground.debug.types and self.ground.compiled[site] and other and line):
            return False
        use = rf"\b{re.escape(self.objects.names[other])}\s*\[" + _ASSIGNED * report.writes
        is_named = re.search(use, self.objects.source_line(*line))
        is_inside = report.addresses[0] in other and report.addresses[-1] in other
        is_blameless = self.objects.names.get(room) not in self.objects.words_at(site)
        return bool(is_named) and is_inside and is_blameless

    def _may_span(self, report: Report, room: range) -> bool:
        """A label in assembly does not say where its object ends."""
        ground, site = self.ground, self.namer.site(report.chain)
        storage = self.objects.storage_at(room.start)
        if self.shadow.executed[room.start : room.stop].any():
            return True
        if ground.compiled[site] or (storage and in_c(storage.file)):
            return False
        if len(room) == 1:  # it stands for the variables from there on
            return True
        owner = ground.debug.owner_at(room.start)
        is_own = owner == ground.debug.owner_at(site) and owner in ground.techniques
        if not report.writes and (is_own or not ground.is_strict):
            return True
        last = self.objects.room_at(report.addresses[-1])
        is_whole = last is not None and last.stop == report.addresses.stop
        return is_whole and report.addresses.start >= room.stop and len(report.addresses) > 1
