"""Gives the code and data of a game's parts their addresses.

In the region `program`, slots lie at the top, so that no change to resident code moves them. In the
others they follow what is resident, as one asset follows another. A slot is as large as its largest
part, so if the slots fit, every combination of parts does.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ...emulator.overlays import Overlay, Piece, in_part
from ...scaffold.memory import PROGRAM_SEGMENTS, SHARED_TABLE, MemoryMap, Region
from .ca65_sections import Section

COMPILED = "COMPILED"
PARTS_IMAGE = ".parts.bin"  # the bytes of all their pieces, end to end
LOWEST = 0x200  # for parts that do not fit: they are linked all the same, to find the excess
LEAST_APRON = 32  # a part's file is loaded this far below it, or more, and unpacked over itself


class Relink(Exception):
    """Something has needed more room than the layout had, and has been given it."""


class Member(NamedTuple):
    name: str
    slot: str
    sources: list[str]  # written, or made from assets


class Placed(NamedTuple):
    """One source's share of one segment."""

    source: str
    section: Section
    region: Region
    parts: tuple[int, ...]
    start: int = 0

    @property
    def segment(self) -> str:
        return self.section.segment.partition(SHARED_TABLE)[0]

    @property
    def name(self) -> str:
        """The versions of an asset's table share one."""
        return self.section.segment.partition(SHARED_TABLE)[2] or f"{self.source} {self.segment}"

    @property
    def end(self) -> int:
        return self.start + self.section.size

    @property
    def banked(self) -> int:
        return in_part(self.parts[0], self.start)


@dataclass
class PartLayout:
    members: list[Member]
    memory: MemoryMap
    fixed: Mapping[tuple[str, str], int]  # by source and segment: where it must start
    compiled: dict[tuple[int, ...], int] = field(default_factory=dict)  # Oscar64's bytes, by parts
    aprons: dict[str, int] = field(default_factory=dict)  # by slot, where the least is too little
    placed: list[Placed] = field(default_factory=list)
    extents: dict[tuple[str, str], range] = field(default_factory=dict)  # by slot and region
    free: dict[str, int] = field(default_factory=dict)  # by region
    resident: dict[str, int] = field(default_factory=dict)  # by region: where that ends

    @property
    def slots(self) -> list[str]:
        return list(dict.fromkeys(member.slot for member in self.members))

    def parts_with(self, source: str) -> tuple[int, ...]:
        return tuple(n for n, member in enumerate(self.members, 1) if source in member.sources)

    def room(self, slot: str) -> range:
        """Where the slot's files are loaded."""
        return self.extents[slot, "program"]

    def _slots_in(self, region: Region) -> list[range]:
        return [extent for key, extent in self.extents.items() if key[1] == region.name]

    @property
    def floor(self) -> int:
        """What the resident program must stay below."""
        program = self.memory.program
        return min((extent.start for extent in self._slots_in(program)), default=program.end)

    def _ceiling(self, region: Region) -> int:
        ends = (extent.stop for extent in self._slots_in(region))
        return max(ends, default=self.resident.get(region.name, region.start))

    def grow_apron(self, slot: str, extra: int) -> None:
        self.aprons[slot] = self.aprons.get(slot, LEAST_APRON) + extra

    def place(self, sections: Mapping[str, list[Section]]) -> None:
        waiting = [
            Placed(source, section, region, self.parts_with(source))
            for source, own in sections.items()
            for section in own
            if (section.size or SHARED_TABLE in section.segment)
            and (region := self._region_of(section.segment.partition(SHARED_TABLE)[0]))
        ]
        for parts, size in self.compiled.items():
            name = f"the C of {' '.join(self.members[n - 1].name for n in parts)}"
            waiting.append(Placed(name, Section(COMPILED, size, 1), self.memory.program, parts))
        self.placed, self.extents = [], {}
        for slot in self.slots:
            own = [one for one in waiting if self.members[one.parts[0] - 1].slot == slot]
            top, apron = self.floor, self.aprons.get(slot, LEAST_APRON)
            bottom = self._hang([one for one in own if one.region.name == "program"], top)
            self.extents[slot, "program"] = range(bottom - apron, top)
            for region in self.memory.regions:
                if there := [one for one in own if one.region == region]:
                    bottom = self._ceiling(region)
                    self.extents[slot, region.name] = range(bottom, self._pile(there, bottom))

    def _region_of(self, segment: str) -> Region | None:
        """Zero page is not shared, and ld65 refuses a segment that has no region."""
        if segment in PROGRAM_SEGMENTS:
            return self.memory.program
        return next((one for one in self.memory.regions if segment in one.segments), None)

    def _hang(self, waiting: list[Placed], top: int) -> int:
        """From the top down. Gives the bottom."""
        edges: defaultdict[int, int] = defaultdict(lambda: top)
        for group in reversed(sorted(_groups(waiting), key=lambda one: len(one.parts))):  # noqa: C413
            start = min(edges[part] for part in group.parts) - group.size
            start -= start % group.alignment
            edges.update(dict.fromkeys(group.parts, start))
            self.placed += [one._replace(start=start) for one in group.versions]
        return min(edges.values(), default=top)

    def _pile(self, waiting: list[Placed], bottom: int) -> int:
        """From the bottom up. Gives the top."""
        edges: defaultdict[int, int] = defaultdict(lambda: bottom)
        for group in sorted(_groups(waiting), key=lambda one: -len(one.parts)):
            start, first = max(edges[part] for part in group.parts), group.versions[0]
            start = self.fixed.get((first.source, first.segment), start + -start % group.alignment)
            edges.update(dict.fromkeys(group.parts, start + group.size))
            self.placed += [one._replace(start=start) for one in group.versions]
        return max(edges.values())

    def linked(self) -> Iterator[tuple[str, Placed]]:
        """Those that ld65 places, each with a segment's name of its own."""
        for number, one in enumerate(self.placed):
            if one.segment != COMPILED:
                yield f"{one.segment}_{number}_", one

    def config(self) -> tuple[list[str], list[str], list[str]]:
        """Lines for ld65's MEMORY, SEGMENTS and SYMBOLS, less the name of the file to write."""
        areas, segments = [], []
        for name, one in self.linked():
            start = max(one.start, LOWEST) + -max(one.start, LOWEST) % one.section.alignment
            areas.append(f"in_{name}: start = ${start:X}, size = ${one.section.size + 1:X}")
            alignment = f"align = ${one.section.alignment:X}"
            segments.append(f"{name}: load = in_{name}, type = rw, {alignment}")
        symbols = [
            f"__SLOT{number}_{word}__: type = export, value = ${value:X}"
            for number, room in enumerate(map(self.room, self.slots))
            for word, value in (("START", max(room.start, LOWEST)), ("SIZE", len(room) & 0xFFFF))
        ]
        return areas, segments, symbols

    def overlays(self) -> list[Overlay]:
        """Offsets are into ld65's output, which Oscar64's follows."""
        parts = [Overlay(one.name, self.slots.index(one.slot), []) for one in self.members]
        offset = 0
        for one in sorted(self.placed, key=lambda one: one.segment == COMPILED):
            piece = Piece(one.name, one.banked, one.banked + one.section.size, offset)
            offset += one.section.size
            for number in one.parts * bool(one.section.size):
                parts[number - 1].pieces.append(piece)
        return parts

    def follow(self, segments: Mapping[str, range]) -> bool:
        """Takes the resident segments as linked. Says whether any part has to move for them."""
        before = dict(self.resident)
        for region in (self.memory.program, *self.memory.regions):
            ends = [segments[name].stop for name in region.segments if segments.get(name)]
            self.resident[region.name] = max(ends, default=region.start)
        return any(
            self._slots_in(region)
            and self.resident[region.name] != before.get(region.name, region.start)
            for region in self.memory.regions
        )

    def overflows(self) -> Iterator[str]:
        program = self.memory.program
        self.free = {one.name: one.end - self._ceiling(one) for one in self.memory.regions}
        self.free[program.name] = self.floor - self.resident.get(program.name, program.start)
        for region in (program, *self.memory.regions):
            if self.free[region.name] < 0 and self._slots_in(region):
                yield self.refusal(region, -self.free[region.name])

    def refusal(self, region: Region, excess: int) -> str:
        """Names the combination that needs most."""
        names, sizes = [], []
        for slot in self.slots:
            own = [one for one in self.placed if one.region == region]
            own = [one for one in own if self.members[one.parts[0] - 1].slot == slot]
            if own:
                furthest = max(
                    own, key=lambda one: -one.start if region.name == "program" else one.end
                )
                names.append(self.members[furthest.parts[0] - 1].name)
            if size := len(self.extents.get((slot, region.name), ())):
                sizes.append(f"{names[-1] if own else f'loading the slot {slot}'} {size:,}")
        resident = region.size + excess - sum(map(len, self._slots_in(region)))
        combination = f" with {' and '.join(names)} in memory" * bool(names)
        return (
            f"the region {region} is {excess:,} bytes over{combination}\n"
            f"  it holds the resident program {resident:,}, {', '.join(sizes)}; make one smaller, "
            "move more into parts, or change `memory:` in game.yaml"
        )


class _Group(NamedTuple):
    """What has one address. Those that most parts have are placed first, to leave few holes."""

    versions: list[Placed]
    parts: set[int]
    size: int
    alignment: int


def _groups(waiting: Iterable[Placed]) -> Iterator[_Group]:
    by_name = defaultdict(list)
    for one in waiting:
        by_name[one.name].append(one)
    for versions in by_name.values():
        _, sizes, alignments = zip(*(one.section for one in versions), strict=True)
        parts = {part for one in versions for part in one.parts}
        yield _Group(versions, parts, max(sizes), max(alignments))
