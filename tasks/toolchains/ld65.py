"""Links ca65 objects, and words the linker's failures in terms of the memory map."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from ...scaffold.memory import LOAD_ADDRESS, LOAD_LIMIT, MemoryMap
from .job import Job, Program
from .layout import Placement, in_file_order, linker_config
from .ld65_debug import read_debug_info, segment_extents
from .ld65_references import LISTING
from .objects import Object, with_colons
from .part_layout import PARTS_IMAGE
from .part_linking import banked_listing, placed_objects
from .tools import LD65, BuildError, run_tool


def link(
    job: Job,
    objects: list[Object],
    arguments: list[str],
    placement: Placement | None,
    first: Sequence[str] = (),
) -> Program:
    """With no placement, the arguments choose the configuration instead of the memory map.

    `first` are arguments that go before the objects.
    """
    config, prg, debug, map_ = (job.out / f"game.{kind}" for kind in ("cfg", "prg", "dbg", "map"))
    map_.unlink(missing_ok=True)
    parts, image = job.parts, prg.with_name(prg.name + PARTS_IMAGE)
    given = objects
    if parts:
        objects = placed_objects(parts, objects)
        image.write_bytes(b"")

    def near(path: Path) -> str:
        return os.path.relpath(path, job.folder)

    command = [LD65.require(), "--large-alignment", "-o", near(prg), "--dbgfile", near(debug)]
    if placement:
        config.write_text(linker_config(job.memory, placement, parts), encoding="utf-8")
        command += ["-C", near(config)]
    command += ["-vm", "-m", near(map_), *first, *(near(made.path) for made in objects)]
    failure = ""
    try:
        job.warn(with_colons(run_tool([*command, *job.flags("ld65"), *arguments], job.folder)))
    except BuildError as error:
        failure = _explained(str(error), objects)
    if parts and map_.exists() and parts.follow(segment_extents(_text(map_))):
        return link(job, given, arguments, placement, first)
    overflows = list(parts.overflows()) if parts else []
    if failure and placement and map_.exists():
        overflows = overflows or _overflows(job.memory, _text(map_))
    if overflows or failure:
        raise BuildError("\n".join(overflows) or failure)
    sources = {made.path.name: made.source for made in objects}
    listings = {".map": map_.read_bytes(), LISTING: debug.read_bytes()}
    if not parts:
        info = read_debug_info(_text(debug), _text(map_), sources, job.memory)
        return Program(prg.read_bytes(), info, listings)
    listing = banked_listing(parts, _text(debug))
    info = read_debug_info(listing, _text(map_), sources, job.memory, dict(parts.linked()))
    info.parts = parts.overlays()
    listings |= {LISTING: listing.encode(), PARTS_IMAGE: image.read_bytes()}
    return Program(prg.read_bytes(), info, listings)


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _explained(message: str, objects: list[Object]) -> str:
    for made in objects:
        message = re.sub(
            rf"[^\s'`\u2018]*{re.escape(made.path.name)}", made.source.replace("\\", "/"), message
        )
    if "Missing memory area assignment" in message:
        message += "\nGive that segment a region under `memory:` in game.yaml."
    if owed := dict.fromkeys(re.findall(r"Unresolved external ._(game_\w+)", message)):
        message += f"\nThe game must define {', '.join(owed)}: see the headers in src/lib/."
    return with_colons(message)


def _overflows(memory: MemoryMap, map_text: str) -> list[str]:
    """ld65 names only the first segment that does not fit; the whole excess is of more use."""
    extents = segment_extents(map_text)
    messages = []
    file_end = LOAD_ADDRESS + len(extents.get("BOOT", ()))
    for region in in_file_order(memory):
        used = {name: extents[name] for name in region.segments if extents.get(name)}
        for name, extent in used.items():
            if not region.is_empty(name):
                file_end = extent.stop if region.start == LOAD_ADDRESS else file_end + len(extent)
        excess = max((extent.stop for extent in used.values()), default=0) - region.end
        if excess > 0:
            above = [f" and would run into {up}" for up in memory.regions if up.start == region.end]
            sizes = ", ".join(f"{name} {len(extent):,}" for name, extent in used.items())
            messages.append(
                f"the region {region} is {excess:,} bytes over{''.join(above)}\n"
                f"  it holds {sizes}; make that smaller, or change `memory:` in game.yaml"
            )
    if not messages and file_end > LOAD_LIMIT:
        messages.append(
            f"the PRG is {file_end - LOAD_LIMIT:,} bytes too long for LOAD ($0801-$CFFF)"
        )
    zero_page = extents.get("ZEROPAGE", range(0))
    if zero_page.stop > 0x100:
        messages.append(
            f"the region zeropage (${zero_page.start:02X}-$FF) "
            f"is {zero_page.stop - 0x100} bytes over"
        )
    return messages
