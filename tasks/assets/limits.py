"""Holds each level of a map to the asset's `limits:`."""

import numpy as np

from ...common.errors import suggestion
from .art import Level, Levels, Tile
from .job import AssetError, Job

UNITS = {"width": "is {} tiles wide", "height": "is {} tiles high"}
UNITS |= {"tiles": "has {} tiles", "objects": "has {} objects"}


def check_limits(job: Job, art: Levels, tiles: list[Tile]) -> None:
    known = [*UNITS, *art.object_types, *(tile.name for tile in tiles if tile.name)]
    for typed, limit in (job.settings.limits or {}).items():
        what = " ".join(typed.lower().split())
        names = what.split(" or ")
        for name in names:
            if name not in known:
                hint = suggestion(name, known) or f"; it also takes {', '.join(UNITS)}"
                raise job.error(f"limits: {name} is no object or tile{hint}")
        least, most = _number(job, limit.min), _number(job, limit.max)
        for level in art.levels:
            if level.name.lower() in map(str.lower, limit.except_):
                continue
            found = sum(_count(name, level, art, tiles) for name in names)
            if least is not None and found < least:
                rule = f"at least {least:,}{_source(limit.min)}"
            elif most is not None and found > most:
                rule = f"at most {most:,}{_source(limit.max)}"
            else:
                continue
            shown = " or ".join(_with_key(name, art, tiles) for name in names)
            fact = UNITS[what].format(f"{found:,}") if what in UNITS else f"has {found} of {shown}"
            raise AssetError(
                f"{level.place}: the level {level.name} {fact}; the limit is {rule}\n"
                f"  see limits: of the asset {job.name}, {job.settings.where}"
            )


def _number(job: Job, bound: int | str | None) -> int | None:
    if not isinstance(bound, str):
        return bound
    if bound not in job.options:
        hint = suggestion(bound, job.options)
        raise job.error(f"limits: {bound} is no option of this game's techniques{hint}")
    return job.options[bound]


def _source(bound: int | str | None) -> str:
    technique, _, option = str(bound).partition(".")
    return f", the option {option} of {technique}" if option else ""


def _count(name: str, level: Level, art: Levels, tiles: list[Tile]) -> int:
    height, width = level.grid.shape
    sizes = {"width": width, "height": height, "tiles": width * height}
    sizes["objects"] = len(level.markers)
    if name in sizes:
        return int(sizes[name])
    if name in art.object_types:
        return sum(marker.type == name for marker in level.markers)
    numbers = [at for at, tile in enumerate(tiles) if tile.name == name]
    return int(np.isin(level.grid, numbers).sum())


def _with_key(name: str, art: Levels, tiles: list[Tile]) -> str:
    key = ({tile.name: tile.key for tile in tiles} | art.object_keys).get(name)
    return f"{name} ({key})" if key else name
