"""Characters, fonts, tiles and pictures typed as text."""

import re
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from ....common.errors import suggestion
from ..art import MULTICOLOUR_FLAG, Char, CharRange, Charset, Derivation, SharedColours, Tile
from ..colours import NAMES
from ..job import AssetError, Job
from ..pixels import Pixels, split
from . import drawing
from .blocks import Block, read_blocks

SCREEN_CODES = "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[£]↑← !\"#$%&'()*+,-./0123456789:;<=>?"
ASCII_STAND_INS = str.maketrans("\\^_", "£↑←")
SETTINGS = ("tile_size", "char_tables", *drawing.PEN_SETTINGS, *drawing.ANNOTATIONS)
MAX_CELLS = 1 << 16


def read_charset(job: Job, *files: str) -> Charset:
    reader = _Reader(job.settings.colour_by == "tile")
    for block in read_blocks(job, files, ("char", "letters", "tile", "picture", *SETTINGS)):
        reader.read(block)
    art = reader.art
    if not (art.runs or art.tiles or art.pictures):
        raise AssetError(f"{files[-1]}: this file has no char:, letters:, tile: or picture:")
    art.colours = reader.pens.shared_colours
    return art


def derived_cells(source: Tile, derivation: Derivation) -> list[Char]:
    if derivation.how == "copy":
        return [replace(char, name="", key="") if not char.name else char for char in source.cells]
    order = derivation.apply(np.arange(len(source.cells), dtype=np.uint8).reshape(-1, source.width))
    cells = (source.cells[index] for index in order.flat)
    return [replace(char, pens=derivation.apply(char.pens), name="", key="") for char in cells]


class _Reader:
    def __init__(self, colour_by_tile: bool) -> None:
        self.colour_by_tile = colour_by_tile
        self.art = Charset(SharedColours())
        self.pens = drawing.Pens(own_pen=3)
        self.tile_size = (2, 2)
        self.chars: dict[str, Char] = {}
        self.tiles: dict[str, Tile] = {}
        self.names: set[str] = set()
        self.fixed_codes: set[int] = set()
        self.cell_count = 0

    def read(self, block: Block) -> None:
        if block.word in drawing.ANNOTATIONS:
            drawing.annotate(block, self.art)
        elif block.word in drawing.PEN_SETTINGS:
            self.pens.set(block)
        elif block.word == "char_tables":
            drawing.declare_tables(block, self.art, self.art.char_tables)
        else:
            getattr(self, f"read_{block.word}")(block)

    def read_tile_size(self, block: Block) -> None:
        block.allow()
        size = re.fullmatch(r"(10|[1-9])[x\u00d7](10|[1-9])", "".join(block.arguments).lower())
        if not size or self.tiles:
            raise block.error("tile_size: is from 1x1 to 10x10 cells, and stands before the tiles")
        self.tile_size = int(size[1]), int(size[2])

    def read_char(self, block: Block) -> None:
        block.allow("colour", "key", "at", "count", *self.art.char_tables, rows=True)
        names = self.new_names(block)
        count = len(names)
        if "count" in block.options:
            count = block.number(block.options["count"], self.art.defines, count, 256)
        chars = [cells[0] for cells in self.drawn(block, count, (1, 1))]
        keys = block.keys(len(names), {char.key for char in self.chars.values()})
        for char, name, key in zip(chars, names, keys, strict=False):
            char.name, char.key = name, key
            self.chars[name] = char
        at = None
        if "at" in block.options:
            at = block.number(block.options["at"], self.art.defines, 0, 256 - count)
        self.add_run(block, CharRange(chars, at))

    def read_letters(self, block: Block) -> None:
        block.allow(rows=True)
        letters = "".join(block.arguments).upper().translate(ASCII_STAND_INS)
        if not letters or not block.rows:
            raise block.error("letters: needs some letters, and their rows of art")
        for letter, cells in zip(letters, self.drawn(block, len(letters), (1, 1)), strict=True):
            if letter not in SCREEN_CODES:
                raise block.error(f"{letter} has no screen code; use char: with at=")
            self.add_run(block, CharRange(cells, SCREEN_CODES.index(letter)))

    def read_tile(self, block: Block) -> None:
        tables = (*self.art.tables, *self.art.char_tables)
        block.allow("colour", "key", "share", "chars", *drawing.DERIVATIONS, *tables, rows=True)
        names = self.new_names(block)
        if len(self.tiles) + len(names) > 256:
            raise block.error("there may be at most 256 tiles")
        keys = block.keys(len(names), {tile.key for tile in self.art.tiles})
        share = block.options.get("share", "yes").lower()
        if share not in ("yes", "no", "true", "false"):
            raise block.error(f"share= is yes or no, not {share}")
        for tile, name, key in zip(self.new_tiles(block, len(names)), names, keys, strict=True):
            tile.name, tile.key = name, key
            tile.values = tile.values | drawing.table_values(block, self.art)
            if share in ("no", "false"):
                self.add_run(block, CharRange([char for char in tile.cells if not char.name]))
            self.tiles[name] = tile
            self.art.tiles.append(tile)

    def read_picture(self, block: Block) -> None:
        block.allow("colour", *self.art.char_tables, rows=True)
        names = self.new_names(block)
        for name, pens in zip(names, self.pens.read(block, len(names)), strict=True):
            height, width = pens.shape
            if height % 8 or width % 8:
                found, cell = self.pens.describe(width, height), self.pens.describe(8, 8)
                raise block.error(f"{name} is {found}, which is not whole cells of {cell}")
            self.art.pictures.append(Tile(self.cells(block, pens), width // 8, name))

    def new_names(self, block: Block) -> list[str]:
        names = block.names(self.names)
        self.names.update(names)
        return names

    def add_run(self, block: Block, run: CharRange) -> None:
        if run.at is not None:
            codes = set(range(run.at, run.at + len(run.chars)))
            if codes & self.fixed_codes:
                raise block.error(f"character {min(codes & self.fixed_codes)} is drawn twice")
            self.fixed_codes |= codes
        self.art.runs.append(run)

    def new_tiles(self, block: Block, count: int) -> list[Tile]:
        width, height = self.tile_size
        derivations = drawing.derivations(block, count, self.tiles)
        if "chars" in block.options:
            chars = self.named_chars(block, count * width * height, bool(derivations))
            starts = range(0, len(chars), width * height)
            tiles = [Tile(chars[start : start + width * height], width) for start in starts]
            return [self.in_own_colour(block, tile) for tile in tiles]
        tiles = []
        for derivation in derivations:
            source = self.tiles[derivation.source]
            cells = derived_cells(source, derivation)
            tile = Tile(cells, width, values=source.values, derivation=derivation)
            tile.colour, options = source.colour, block.options
            if self.colour_by_tile and (tile.colour is not None or any(c.name for c in cells)):
                self.in_own_colour(block, tile)
                options = {name: value for name, value in options.items() if name != "colour"}
            self.with_options(replace(block, options=options), cells)
            tiles.append(tile)
        return tiles or [Tile(cells, width) for cells in self.drawn(block, count, self.tile_size)]

    def in_own_colour(self, block: Block, tile: Tile) -> Tile:
        """`colour=` is the tile's, and leaves its characters alone."""
        if "colour" in block.options:
            only = replace(block, options={"colour": block.options["colour"]})
            (own,) = self.with_options(only, [replace(tile.cells[0], name="")])
            tile.colour = own.colour_ram
        return tile

    def named_chars(self, block: Block, count: int, derived: bool) -> list[Char]:
        names = block.options["chars"].lower().split(",")
        of_chars = {*self.art.char_tables, *([] if self.colour_by_tile else ["colour"])}
        if block.rows or derived or block.options.keys() & of_chars:
            raise block.error("with chars=, the art, colour and char_tables come from each char:")
        if len(names) != count:
            raise block.error(f"chars= needs {count} names, one for each cell, not {len(names)}")
        for name in names:
            if name not in self.chars:
                raise block.error(f"no earlier char is {name}{suggestion(name, self.chars)}")
        return [self.chars[name] for name in names]

    def drawn(self, block: Block, count: int, size: tuple[int, int]) -> list[list[Char]]:
        """The cells of each of the block's pictures, blank if it has no rows."""
        width, height = size[0] * 8, size[1] * 8
        blank = np.zeros((height, width), np.uint8)
        pictures = self.pens.read(block, count) if block.rows else [blank] * count
        for pens in pictures:
            if pens.shape != blank.shape:
                found, wanted = (self.pens.describe(*art.shape[::-1]) for art in (pens, blank))
                raise block.error(f"this {block.word} is {found} pixels, not {wanted}")
        return [self.cells(block, pens) for pens in pictures]

    def cells(self, block: Block, pens: Pixels) -> list[Char]:
        self.cell_count += pens.size // 64
        if self.cell_count > MAX_CELLS:
            raise block.error(f"a file may hold at most {MAX_CELLS:,} cells")
        colour, multicolour = self.pens.own_colour, self.pens.multicolour
        cells = [Char(cell, colour, multicolour) for cell in split(pens, 8, 8)]
        return self.with_options(block, cells)

    def with_options(self, block: Block, cells: list[Char]) -> list[Char]:
        def per_cell(option: str, read: Callable[[str], int]) -> list[tuple[Char, int]]:
            values = [read(text) for text in block.options[option].split(",")]
            if len(values) not in (1, len(cells)):
                raise block.error(f"{option}= takes 1 value or {len(cells)}, not {len(values)}")
            if any(char.name for char in cells):
                raise block.error(f"{option}= would change a named char; give it on the char:")
            return list(zip(cells, values * (len(cells) // len(values)), strict=True))

        if "colour" in block.options:
            for char, colour in per_cell("colour", block.colour):
                char.colour = colour
        for table in self.art.char_tables.keys() & block.options.keys():
            for char, value in per_cell(table, lambda t: drawing.table_value(block, t, self.art)):
                char.values = char.values | {table: value}
        for char in cells:
            if char.multicolour and char.colour >= MULTICOLOUR_FLAG:
                message = "a multicolour character's own colour is one of black to yellow (0-7)"
                raise block.error(f"{message}, not {NAMES[char.colour]}")
        return cells
