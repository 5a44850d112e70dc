"""A build's assets, with a variant's swaps, as files for the toolchain."""

from collections.abc import Iterable, Mapping
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from ...common.documents import Node, Where
from ...common.documents.nodes import folded
from ...common.documents.shape import unknown
from ...common.files import bookkeeping
from ...scaffold.library import Module
from ...scaffold.memory import MemoryMap, Region
from ..project import Project
from ..project.parts import Part
from .part_swaps import keys_of, sorted_swaps
from .variant import Variant

FOLDER = "build/assets"


class Assets(NamedTuple):
    files: dict[str, bytes]
    include: list[str]
    regions: list[Region]  # for data that must lie at its own address
    notes: list[str]
    inputs: list[Path]
    in_parts: dict[str, list[str]]  # each part's files
    fixed: dict[tuple[str, str], int]  # the address of such data, by file and segment
    with_music: list[str]  # parts
    bitmap: Where | None = None  # the first asset in the segment BITMAP
    movable: tuple[Region, ...] = ()  # for data that may start on any page

    def placed_in(self, memory: MemoryMap) -> MemoryMap:
        memory = (memory.with_bitmap(self.bitmap) if self.bitmap else memory).plus(self.regions)
        return reduce(MemoryMap.with_room_for, self.movable, memory)


def convert(
    project: Project,
    variant: Variant,
    parts: Mapping[str, Part],
    root: Path,
    out: Path,
    modules: Iterable[Module] = (),
) -> Assets:
    for_all, for_one = sorted_swaps(variant.assets, parts)
    section = _swapped(project.document.get("assets"), for_all)
    by_part = {
        name: _swapped(_swapped(section, part.assets), for_one[name])
        for name, part in parts.items()
        if part.assets
    }
    if not section.value:
        return Assets({}, [], [], [], [], {}, {}, [])
    from ..assets.pipeline import Holding, convert_assets
    from ..assets.section import ASSET, ASSETS

    assets, holdings = ASSETS.read(section), {}
    for name, swapped in by_part.items():
        own = {asset: ASSET.read(swapped.entries()[asset]) for asset in parts[name].assets}
        for asset in (asset for asset in own if own[asset].kind != assets[asset].kind):
            raise own[asset].where.error(f"a part cannot change the kind of {asset}")
        holdings[name] = Holding(list(own), assets | own)
    options = {f"{m.name}.{name}": value for m in modules for name, value in m.options.items()}
    made = convert_assets(root, assets, out / "assets", holdings, options)
    bitmap = next((asset.where for asset in assets.values() if asset.segment == "BITMAP"), None)
    paths = [*made.sources, made.include_dir / "assets.h", made.include_dir / "assets.inc"]
    regions = []
    for segment in dict.fromkeys(segment for _, segment in made.fixed):
        places = [place for key, place in made.fixed.items() if key[1] == segment]
        start, end = min(place[0] for place in places), max(map(sum, places))
        regions.append(
            Region(segment.lower(), start, end - start, (segment,), where=section.key_where)
        )
    with bookkeeping():
        files = {f"{FOLDER}/{path.name}": path.read_bytes() for path in paths}
    files |= {f"{FOLDER}/{name}": text.encode() for name, text in made.rewritten.items()}
    return Assets(
        files,
        [FOLDER],
        regions,
        made.notes,
        made.inputs,
        {part: [f"{FOLDER}/{name}" for name in names] for part, names in made.in_parts.items()},
        {(f"{FOLDER}/{name}", segment): at[0] for (name, segment), at in made.fixed.items()},
        [part for part in holdings if any(assets[n].kind == "music" for n in holdings[part].names)],
        bitmap,
        tuple(
            Region(segment.lower(), start, size, (segment,), where=section.key_where)
            for segment, (start, size) in made.movable.items()
        ),
    )


def _swapped(section: Node, swaps: dict[str, Node]) -> Node:
    entries = dict(section.entries())
    for name, swap in swaps.items():
        if name not in entries:
            raise swap.key_where.error(unknown("asset", name, entries))
        if swap.value is None:
            continue
        merged = {folded(key): node for key, node in entries[name].entries().items()}
        merged |= keys_of(swap)
        entries[name] = swap._replace(value=merged)
    return section._replace(value=entries)
