"""Sprites, characters, tiles and levels, whatever file they came from."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .job import AssetError
from .pixels import TRANSPARENT, Pixels, join, pack, paint, unpack

SPRITE_WIDTH, SPRITE_HEIGHT = 24, 21
MAX_MAP_TILES = 1 << 18
MULTICOLOUR_FLAG = 8  # in colour RAM


class Derivation(NamedTuple):
    how: str  # mirror, flip or copy
    source: str

    def apply(self, pens: Pixels) -> Pixels:
        return {"mirror": pens[:, ::-1], "flip": pens[::-1], "copy": pens}[self.how]


class SharedColours(NamedTuple):
    background: int = 0
    multicolour1: int = 11
    multicolour2: int = 12


@dataclass(kw_only=True)
class Annotated:
    """The user's own constants, and tables with their defaults."""

    defines: dict[str, int] = field(default_factory=dict)
    tables: dict[str, int] = field(default_factory=dict)


@dataclass(eq=False)
class Shape:
    """A sprite frame or a character. `pens` has a bit or bit pair for every screen pixel."""

    pens: Pixels
    colour: int
    multicolour: bool
    values: dict[str, int] = field(default_factory=dict)
    name: str = ""

    def take_art(self, other: "Shape") -> None:
        self.pens, self.colour, self.multicolour = other.pens, other.colour, other.multicolour

    def look(self) -> tuple[bytes, int, bool]:
        return self.pens.tobytes(), self.colour, self.multicolour


@dataclass(eq=False)
class Frame(Shape):
    derivation: Derivation | None = None


@dataclass
class Sprites(Annotated):
    frames: list[Frame]
    colours: SharedColours

    def draw(self, frame: Frame, backdrop: int = TRANSPARENT) -> Pixels:
        _, first, second = self.colours
        inks = (first, frame.colour, second) if frame.multicolour else (frame.colour,)
        return paint(frame.pens, (backdrop, *inks))


@dataclass(eq=False)
class Char(Shape):
    key: str = ""
    code: int = -1  # until the characters are laid out
    paper: int | None = None  # in extended background mode

    @property
    def colour_ram(self) -> int:
        return self.colour | MULTICOLOUR_FLAG if self.multicolour else self.colour


class CharRange(NamedTuple):
    """Characters that need consecutive codes of their own."""

    chars: list[Char]
    at: int | None = None


@dataclass
class Tile:
    cells: list[Char]
    width: int  # in cells
    name: str = ""
    key: str = ""
    values: dict[str, int] = field(default_factory=dict)
    colour: int | None = None  # for colour RAM, where colour goes by tile and not by character
    derivation: Derivation | None = None

    @property
    def height(self) -> int:
        return len(self.cells) // self.width


@dataclass
class Charset(Annotated):
    """Cells of tiles and pictures that are in no run share a character with their equals."""

    colours: SharedColours
    runs: list[CharRange] = field(default_factory=list)
    tiles: list[Tile] = field(default_factory=list)
    pictures: list[Tile] = field(default_factory=list)
    char_tables: dict[str, int] = field(default_factory=dict)
    fourth_background: int | None = None  # set in extended background mode
    multicolour_screen: bool = False  # if so, a tile's colour chooses the mode of its cells
    file_order: list[Tile] | None = None  # where a file's own numbering differs from ours
    repeats: list[int] | None = None  # with unique: the number that each block of the file got

    @property
    def run_chars(self) -> list[Char]:
        return [char for run in self.runs for char in run.chars]

    def map_entries(self) -> list[Tile]:
        """What a map can be made of: the tiles, or without any, each character."""
        return self.tiles or [Tile([char], 1, char.name, char.key) for char in self.run_chars]

    def positions_of(self, file: str, grid: NDArray[np.intp]) -> NDArray[np.intp]:
        """Turn an editor's tile numbers, which follow the tile file, into map_entries'."""

        def identity(tile: Tile) -> int:
            return id(tile if self.tiles else tile.cells[0])

        entries = self.map_entries()
        position = {identity(tile): n for n, tile in enumerate(entries)}
        in_file = (position.get(identity(tile), -1) for tile in self.file_order or entries)
        lookup = np.array([*in_file, -1], np.intp)
        positions = lookup[np.clip(grid, -1, len(lookup) - 1)]
        if not grid.size:
            raise AssetError(f"{file}: the map is empty")
        if (positions < 0).any():
            y, x = np.argwhere(positions < 0)[0]
            place = f"column {x}, row {y}"
            raise AssetError(f"{file}: {place} is tile {grid[y, x]}, which the tiles lack")
        return positions

    def cells_as_shown(self, tile: Tile) -> list[Char]:
        if tile.colour is None:
            return tile.cells
        multicolour = self.multicolour_screen and tile.colour >= MULTICOLOUR_FLAG
        colour = tile.colour & 7 if multicolour else tile.colour
        shapes = (unpack(pack(char.pens, char.multicolour), 8, multicolour) for char in tile.cells)
        return [
            replace(char, pens=pens, colour=colour, multicolour=multicolour)
            for char, pens in zip(tile.cells, shapes, strict=True)
        ]

    def draw(self, char: Char) -> Pixels:
        paper = self.colours.background if char.paper is None else char.paper
        shared = self.colours[1:] if char.multicolour else ()
        return paint(char.pens, (paper, *shared, char.colour))

    def draw_tile(self, tile: Tile) -> Pixels:
        return join([self.draw(char) for char in self.cells_as_shown(tile)], tile.width)


class Marker(NamedTuple):
    type: str
    x: int
    y: int


@dataclass
class Level:
    name: str
    grid: NDArray[np.intp]  # positions in the charset's map_entries
    markers: list[Marker] = field(default_factory=list)
    values: dict[str, int] = field(default_factory=dict)
    place: str = ""  # its file, and in a text file its line


@dataclass
class Levels(Annotated):
    levels: list[Level] = field(default_factory=list)
    object_types: list[str] = field(default_factory=list)
    object_keys: dict[str, str] = field(default_factory=dict)
    types_are_fixed: bool = False  # by like:, so that a mistyped one is refused


@dataclass
class Bitmap:
    pens: Pixels  # by cell
    colours: Pixels  # by cell and pen
    width: int  # in cells
    multicolour: bool
    border: int | None = None  # of a screenshot
    splits: list[int | None] | None = None  # by row: its background in multicolour; None in hires

    def draw(self) -> Pixels:
        return join(self.colours[np.arange(len(self.pens))[:, None, None], self.pens], self.width)
