"""The memory map: which addresses each linker segment may occupy."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from ..common.documents import (
    Boolean,
    Converted,
    Integer,
    ListOf,
    MapOf,
    Name,
    Record,
    Where,
    key,
    place,
)
from ..common.errors import ForgeError
from .names import GAME_FILE

LOAD_ADDRESS = 0x0801
LOAD_LIMIT = 0xD000  # LOAD would write to the chips from here on
IO_END = 0xE000
BOOT_END = 0x0A00  # the start-up code stays where it was loaded
VECTORS = 0xFFFA
BANK_SIZE = 0x4000
MAX_REGIONS = 24  # start-up's tables are indexed by one byte

CODE_SEGMENTS = ("BOOT", "STARTUP", "ONCE", "LOWCODE", "CODE", "PAGECODE")
BSS_SEGMENTS = ("BSS", "CSTACK", "PAGEBSS")
PROGRAM_SEGMENTS = (*CODE_SEGMENTS[1:], "PAGEDATA", "RODATA", "DATA", "COMPILED", *BSS_SEGMENTS)
SHARED_TABLE = "__AT_"  # in a segment's name, before a label that has one address in several parts
VIC_ALIGNMENT = {"SCREENS": 0x400, "SPRITES": 0x40, "CHARSET": 0x800, "BITMAP": 0x2000}


class Region(NamedTuple):
    name: str
    start: int
    size: int
    segments: tuple[str, ...]
    empty: bool = False  # cleared at start-up, and not in the PRG
    where: Where = Where(GAME_FILE)

    @property
    def end(self) -> int:
        return self.start + self.size

    def __str__(self) -> str:
        return f"{self.name} (${self.start:04X}-${self.end - 1:04X})"

    def is_empty(self, segment: str) -> bool:
        return self.empty or segment in BSS_SEGMENTS


DEFAULT_REGIONS = (
    Region("screens", 0xC000, 0x1000, ("SCREENS",), empty=True),
    Region("sprites", 0xD000, 0x1800, ("SPRITES",)),
    Region("charset", 0xE800, VECTORS - 0xE800, ("CHARSET",)),
)
# A bitmap takes half of the bank. Characters and screens stay where the CPU sees them.
REGIONS_WITH_BITMAP = (
    Region("screens", 0xC000, 0x0800, ("SCREENS",), empty=True),
    Region("charset", 0xC800, 0x0800, ("CHARSET",)),
    Region("sprites", 0xD000, 0x1000, ("SPRITES",)),
    Region("bitmap", 0xE000, VECTORS - 0xE000, ("BITMAP",)),
)
_SEGMENT = Converted(Name(), str.upper)


@dataclass(frozen=True, kw_only=True)
class RegionKeys:
    start: int = key(Integer(0x0200, VECTORS - 1), "Its first address.")
    size: int = key(Integer(0, 0xFE00), "Its bytes. 0 removes a standard region.")
    segments: list[str] = key(
        ListOf(_SEGMENT), "What it holds. The default is its name in capitals.", default=[]
    )
    empty: bool = key(Boolean(), "Cleared at start-up and left out of the PRG.", default=False)
    where: Where = place()

    def region(self, name: str) -> Region:
        segments = tuple(self.segments or [name.upper()])
        size = min(self.size, VECTORS - self.start) if self.start + self.size == 0x10000 else None
        empty = self.empty or segments == ("SCREENS",)
        return Region(name, self.start, size or self.size, segments, empty, self.where)


@dataclass(frozen=True)
class MemoryMap:
    """The regions with fixed addresses. The program takes the largest gap that they leave."""

    regions: tuple[Region, ...]

    @classmethod
    def of(cls, typed: dict[str, RegionKeys]) -> "MemoryMap":
        chosen = [keys.region(name) for name, keys in typed.items()]
        moved = {segment for region in chosen for segment in region.segments}
        kept = [
            region
            for region in DEFAULT_REGIONS
            if region.name not in typed and region.segments[0] not in moved
        ]
        return cls(()).plus([*kept, *chosen])

    def plus(self, more: Iterable[Region]) -> "MemoryMap":
        regions = [region for region in (*self.regions, *more) if region.size]
        memory = MemoryMap(tuple(sorted(regions, key=lambda region: region.start)))
        memory._check()
        return memory

    def with_bitmap(self, where: Where) -> "MemoryMap":
        """The map for a game that has something in the segment BITMAP."""
        if any("BITMAP" in region.segments for region in self.regions):
            return self
        if tuple(self._graphics()) != DEFAULT_REGIONS:
            raise where.error(
                "segment: BITMAP needs a place among the graphics that `memory:` has moved; "
                "add a region such as `bitmap: {start: $E000, size: 8000}` in their 16 KB bank"
            )
        others = [region for region in self.regions if region not in DEFAULT_REGIONS]
        return MemoryMap(()).plus([*others, *REGIONS_WITH_BITMAP])

    def with_room_for(self, movable: Region) -> "MemoryMap":
        """Where game.yaml puts its segment; else at its own start, unless the program would have
        more room with it on its last pages."""
        if any(movable.segments[0] in region.segments for region in self.regions):
            return self
        last = (self.program.end - movable.size) & ~0xFF
        if last < max(self.program.start, BOOT_END):
            raise movable.where.error(f"{movable.size:,} bytes do not fit in {self.program}")
        choices = [self.plus([movable._replace(start=last)])]
        if movable.start >= 0x0200 and (movable.end <= LOAD_LIMIT or movable.start >= IO_END):
            with suppress(ForgeError):
                choices.insert(0, self.plus([movable]))
        return max(choices, key=lambda memory: memory.program.size)

    @property
    def program(self) -> Region:
        gaps, start = [], LOAD_ADDRESS
        for region in self.regions:
            if region.start > LOAD_ADDRESS:
                gaps.append((min(region.start, LOAD_LIMIT) - start, start))
                start = region.end
        size, start = max([*gaps, (LOAD_LIMIT - start, start)])
        moved = {segment for region in self.regions for segment in region.segments}
        segments = tuple(name for name in PROGRAM_SEGMENTS if name not in moved)
        return Region("program", start, size, segments)

    @property
    def vic_bank(self) -> int:
        return next((region.start // BANK_SIZE for region in self._graphics()), 0)

    def constants(self) -> dict[str, int]:
        constants = {"VIC_BANK": self.vic_bank}
        for region in self.regions:
            constants[f"{region.name.upper()}_START"] = region.start
        return constants

    def _graphics(self) -> list[Region]:
        return [region for region in self.regions if VIC_ALIGNMENT.keys() & region.segments]

    def _check(self) -> None:
        seen = {"BOOT", "LOADADDR", "ZEROPAGE"}
        for region in self.regions:
            if region.name in ("program", "zeropage"):
                raise region.where.error(f"{region.name} takes the room that other regions leave")
            if region.end > VECTORS:
                raise region.where.error(f"{region} runs into the vectors at $FFFA")
            if region.start < BOOT_END and region.end > LOAD_ADDRESS - 1:
                raise region.where.error(f"{region} overlaps the start-up code ($0800-$09FF)")
            for segment in region.segments:
                if segment in seen:
                    raise region.where.error(f"the segment {segment} is already placed elsewhere")
                seen.add(segment)
        for lower, upper in pairwise(self.regions):
            if lower.end > upper.start:
                where = max(lower.where, upper.where, key=lambda where: where.line)
                raise where.error(f"{lower} overlaps {upper}; move one under `memory:`")
        for region in self._graphics():
            self._check_visible(region)

    def _check_visible(self, region: Region) -> None:
        alignment = VIC_ALIGNMENT.get(region.segments[0], 1)
        if region.start % alignment:
            raise region.where.error(f"{region} must start at a multiple of ${alignment:X}")
        if {region.start // BANK_SIZE, (region.end - 1) // BANK_SIZE} != {self.vic_bank}:
            first = self._graphics()[0]
            raise (region.where if region.where.line else first.where).error(
                "the VIC-II sees one 16 KB bank, so these must share one: "
                + ", ".join(map(str, self._graphics()))
            )
        for rom in (0x1000, 0x9000):
            if region.start < rom + 0x1000 and region.end > rom:
                raise region.where.error(
                    f"{region} is hidden from the VIC-II by the character ROM at ${rom:04X}"
                )


MEMORY = Converted(
    MapOf(Record(RegionKeys), keys=Converted(Name(), str.lower), most=MAX_REGIONS), MemoryMap.of
)
