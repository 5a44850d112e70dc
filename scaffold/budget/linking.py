"""What would stop a plan's techniques from being assembled and linked."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from ..library import BUNDLED
from ..library.modules import Module
from ..library.outline import Outline, outline_of
from ..memory import PROGRAM_SEGMENTS, VIC_ALIGNMENT, MemoryMap
from .costs import Memory
from .lines import PlanLine

BASE_SOURCES = BUNDLED.parent / "base" / "src" / "base"
BASE_BYTES = 0x400  # the start-up code and C's stack
ZERO_PAGE_BYTES = 254 - 26  # all but the processor port and cc65's registers


class Linking:
    def __init__(self, lines: Sequence[PlanLine]) -> None:
        self.modules = {line.name: line.module for line in lines if line.module}
        self.constants = {n: v for one in self.modules.values() for n, v in one.constants.items()}
        folders = [BASE_SOURCES, *(module.folder for module in self.modules.values())]
        self.includes = {file.name: file for folder in folders for file in folder.glob("*.inc")}
        self.outlines = {
            name: outline_of(module.folder, self.constants, self.includes)
            for name, module in self.modules.items()
        }
        self.lines = lines

    @cached_property
    def memory(self) -> Memory:
        """As measured, with the tables that the plan's options make larger or smaller."""
        known = [line.memory for line in self.lines if line.memory]
        measured = {line.name for line in self.lines if line.source == "measured"}
        more = sum(self._beyond_benchmark(m) for m in self.modules.values() if m.name in measured)
        return Memory(*map(sum, zip(Memory(data=more), *known, strict=True)))

    def _beyond_benchmark(self, module: Module) -> int:
        technique = module.technique
        options = technique.option_values(technique.benchmark.options)
        if options == module.options:
            return 0
        benchmark = Module(module.name, module.folder, technique, module.count, options)
        as_measured = outline_of(module.folder, self.constants | benchmark.constants, self.includes)
        return _tables(self.outlines[module.name]) - _tables(as_measured)

    def faults(self, memory_map: MemoryMap, built: set[str]) -> Iterator[str]:
        outlines = {name: one for name, one in self.outlines.items() if name in built}
        yield from dict.fromkeys(text for one in outlines.values() for text in one.refusals)
        yield from _shared_names(outlines)
        for region in memory_map.regions:
            sizes = {
                name: size
                for name, outline in outlines.items()
                if (size := sum(outline.reserved[segment] for segment in region.segments))
            }
            if (excess := sum(sizes.values()) - region.size) > 0:
                takers = ", ".join(f"{name} takes {size:,}" for name, size in sizes.items())
                yield (
                    f"the region {region} is {excess:,} bytes over: {takers}. "
                    "Drop one, or change `memory:`"
                )

    def overflows(self, memory_map: MemoryMap) -> Iterator[str]:
        memory = self.memory
        reserved = sum((one.reserved for one in self.outlines.values()), Counter[str]())
        in_program = memory.code + memory.data - sum(reserved[name] for name in VIC_ALIGNMENT)
        regions = [memory_map.program, *memory_map.regions]
        room = sum(one.size for one in regions if set(one.segments) & set(PROGRAM_SEGMENTS))
        for name, used, free in (
            ("zero page", memory.zero_page, ZERO_PAGE_BYTES),
            ("memory", in_program, room - BASE_BYTES),
        ):
            if used > free:
                yield f"{used:,} bytes of {name} are needed; there are {free:,}"


def _tables(outline: Outline) -> int:
    return outline.reserved.total() - outline.reserved["ZEROPAGE"]


def _shared_names(outlines: dict[str, Outline]) -> Iterator[str]:
    owners: dict[str, list[str]] = {}
    for technique, outline in outlines.items():
        for name in sorted(outline.exports):
            owners.setdefault(name, []).append(technique)
    clashes = {tuple(both): name for name, both in reversed(owners.items()) if len(both) > 1}
    for techniques, name in clashes.items():
        yield f"{' and '.join(techniques)} cannot be linked together: each has {name.lstrip('_')}"
