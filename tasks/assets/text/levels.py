"""Levels typed as text, with markers for objects."""

import numpy as np
from numpy.typing import NDArray

from ....common.errors import suggestion
from ..art import Level, Levels, Marker, Tile
from ..job import Job
from . import drawing
from .blocks import Block, read_blocks


class LevelReader:
    """Reads files into one set of levels: later files know the objects and tables of earlier."""

    def __init__(self, job: Job, entries: list[Tile]) -> None:
        self.job = job
        self.art = Levels()
        self.entry_by_name = {tile.name: index for index, tile in enumerate(entries) if tile.name}
        self.entry_by_key = {tile.key: index for index, tile in enumerate(entries) if tile.key}
        self.type_by_key: dict[str, str] = {}

    def read(self, file: str) -> None:
        parts: list[tuple[Level, list[NDArray[np.intp]]]] = []
        width = 0
        words = ("level", "more", "object", *drawing.ANNOTATIONS)
        for block in read_blocks(self.job, [file], words):
            if block.word in drawing.ANNOTATIONS:
                drawing.annotate(block, self.art)
            elif block.word == "object":
                self._read_object(block)
            else:
                if block.word == "level":
                    parts.append((self._new_level(block), []))
                    width = 0
                elif not parts or block.arguments or len(block.rows) != len(parts[-1][1][0]):
                    raise block.error("more: stands alone after a level, with as many rows as it")
                else:
                    block.allow(rows=True)
                level, grids = parts[-1]
                grids.append(self._grid(block, level.markers, width))
                width += grids[-1].shape[1]
        for level, grids in parts:
            level.grid = np.hstack(grids)

    def _read_object(self, block: Block) -> None:
        block.allow("key", "over")
        names = block.names(self.art.object_types)
        if len(self.art.object_types) + len(names) > 256:
            raise block.error("there may be at most 256 types of object")
        over = block.options.get("over")
        entry = self.entry_by_name.get(over.lower(), self.entry_by_key.get(over)) if over else 0
        if entry is None:
            raise block.error(f"no tile is {over}{suggestion(over or '', self.entry_by_name)}")
        for name, key in zip(names, block.keys(len(names), self.entry_by_key), strict=True):
            self.art.object_types.append(name)
            self.art.object_keys[name] = key
            self.type_by_key[key], self.entry_by_key[key] = name, entry

    def _new_level(self, block: Block) -> Level:
        block.allow(*self.art.tables, rows=True)
        block.only_argument()
        [name] = block.names([level.name for level in self.art.levels])
        if not block.rows:
            raise block.error(f"the level {name} has no rows")
        if len(self.art.levels) == 255:
            raise block.error("there may be at most 255 levels")
        level = Level(name, np.zeros(0, np.intp), values=drawing.table_values(block, self.art))
        level.place = f"{block.file}:{block.line}"
        self.art.levels.append(level)
        return level

    def _grid(self, block: Block, markers: list[Marker], left: int) -> NDArray[np.intp]:
        grid = []
        width = len(block.rows[0].text)
        for y, (line, text) in enumerate(block.rows):
            try:
                grid.append([self.entry_by_key[key] for key in text])
            except KeyError as unknown:
                place = f"{unknown} in column {text.index(unknown.args[0]) + 1}"
                keys = " ".join(self.entry_by_key) or "none: give the tiles key= or like:"
                message = f"{place} is the key of no tile or object; the keys are {keys}"
                raise block.error(message, line) from None
            if len(text) != width:
                raise block.error(f"this row is {len(text)} wide; the first is {width}", line)
            markers += (
                Marker(self.type_by_key[key], x, y)
                for x, key in enumerate(text, left)
                if key in self.type_by_key
            )
        return np.array(grid, np.intp)
