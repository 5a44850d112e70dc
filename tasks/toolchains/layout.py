"""Writes a memory map as ld65's configuration, and as the tables that start-up code follows.

The PRG is the start-up code, then the bytes of every region with no gaps between them. Start-up
moves each to its address, the highest first, and then clears the empty ones.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ...scaffold.memory import LOAD_ADDRESS, LOAD_LIMIT, VIC_ALIGNMENT, MemoryMap, Region
from .part_layout import PARTS_IMAGE, PartLayout

_ALIGNMENT = {
    "PAGECODE": 0x100,
    "PAGEDATA": 0x100,
    "PAGEBSS": 0x100,
    "PSID": 0x100,
    **VIC_ALIGNMENT,
}
_CONSTRUCTORS = """FEATURES {
    CONDES: type = constructor, label = __CONSTRUCTOR_TABLE__, count = __CONSTRUCTOR_COUNT__,
            segment = ONCE;
    CONDES: type = destructor, label = __DESTRUCTOR_TABLE__, count = __DESTRUCTOR_COUNT__,
            segment = RODATA;
}
"""


class Placement(NamedTuple):
    """Where variables start, for a compiler that needs the room below them."""

    zero_page_start: int = 0x02  # after the processor port
    bss_start: int | None = None


def in_file_order(memory: MemoryMap) -> list[Region]:
    """Regions under the load address come last: moved first, they overwrite nothing."""
    regions = [memory.program, *memory.regions]
    return sorted(regions, key=lambda region: (region.start < LOAD_ADDRESS, region.start))


def _segments(region: Region) -> list[str]:
    return sorted(region.segments, key=region.is_empty)


def _placements(memory: MemoryMap) -> Iterator[tuple[Region, str]]:
    return ((region, name) for region in in_file_order(memory) for name in _segments(region))


def _is_moved(region: Region, segment: str) -> bool:
    return region.start != LOAD_ADDRESS and not region.is_empty(segment)


def linker_config(memory: MemoryMap, placement: Placement, parts: PartLayout | None = None) -> str:
    zero_page_start, bss_start = placement
    regions = in_file_order(memory)
    # A program that is not at the load address leaves only the start-up code there.
    front = regions[0] if regions[0].start == LOAD_ADDRESS else None
    areas = [
        f'zeropage: file = "", start = ${zero_page_start:X}, size = ${256 - zero_page_start:X}',
        f"header: file = %O, start = ${LOAD_ADDRESS - 2:X}, size = 2",
        f"front: file = %O, start = ${LOAD_ADDRESS:X}, size = ${front.size if front else 0x1FF:X}",
        f"images: file = %O, start = __IMAGES_RUN__, size = ${LOAD_LIMIT:X} - __IMAGES_RUN__",
        *(
            f'in_{region.name}: file = "", start = ${region.start:X}, size = ${region.size:X}'
            for region in regions
            if region is not front
        ),
    ]
    segments = ["ZEROPAGE: load = zeropage, type = zp", "LOADADDR: load = header, type = ro"]
    segments.append("BOOT: load = front, type = rw")
    marker = "IMAGES: load = front, type = rw, define = yes"
    for region, name in _placements(memory):
        area = "front" if region.start == LOAD_ADDRESS else f"in_{region.name}"
        if marker not in segments and (area != "front" or region.is_empty(name)):
            segments.append(marker)
        load = f"images, run = {area}" if _is_moved(region, name) else area
        kind = "bss" if region.is_empty(name) else "rw"
        alignment = _ALIGNMENT.get(name, 1)
        if name == _segments(region)[0] and area != "front":
            alignment = max(alignment, min(region.start & -region.start, 0x2000))
        position = f"align = ${alignment:X}"
        if bss_start and region.name == "program" and kind == "bss":
            position, bss_start = f"start = ${bss_start:X}", None
        segments.append(f"{name}: load = {load}, type = {kind}, {position}, define = yes")
    in_parts, of_parts, symbols = parts.config() if parts else ([], [], [])
    areas += [f'{area}, file = "%O{PARTS_IMAGE}"' for area in in_parts]
    blocks = {"MEMORY": areas, "SEGMENTS": segments + of_parts, "SYMBOLS": symbols}
    return "".join(_block(name, lines) for name, lines in blocks.items() if lines) + _CONSTRUCTORS


def _block(name: str, lines: list[str]) -> str:
    return name + " {\n" + "".join(f"    {line};\n" for line in lines) + "}\n"


def startup_tables(memory: MemoryMap) -> str:
    """memory.inc: macros that name each segment to move, and each to clear."""
    placed = list(_placements(memory))
    moved = [name for region, name in reversed(placed) if _is_moved(region, name)]
    cleared = [name for region, name in placed if region.is_empty(name)]
    lines = ["; Made from the memory map in game.yaml.", ".pushseg", '.segment "IMAGES"']
    for _, name in placed:
        lines += [f'.segment "{name}"', f".import __{name}_LOAD__, __{name}_RUN__, __{name}_SIZE__"]
    lines += [".popseg", ".macro segments_to_move"]
    lines += [f"    move __{name}_LOAD__, __{name}_RUN__, __{name}_SIZE__" for name in moved]
    lines += [".endmacro", ".macro segments_to_clear"]
    lines += [f"    clear __{name}_RUN__, __{name}_SIZE__" for name in cleared]
    return "\n".join([*lines, ".endmacro", ""])
