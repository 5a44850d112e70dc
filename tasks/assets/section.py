"""The `assets:` section of game.yaml."""

from dataclasses import dataclass
from typing import NamedTuple

from ...common.documents import (
    Boolean,
    ByForm,
    Choice,
    Converted,
    Integer,
    ListOf,
    MapOf,
    Name,
    Record,
    RelativePath,
    Shape,
    Text,
    Where,
    key,
    place,
)
from ...common.errors import suggestion
from ...common.numbers import INTEGER, parse_integer
from .colours import COLOURS, PALETTES


class Kind(NamedTuple):
    module: str  # under tasks.assets; it has convert(job, out)
    segment: str
    keys: tuple[str, ...] = ()


PNG_KEYS = ("mode", "pixel_width", "palette", "background")
SHEET_KEYS = (*PNG_KEYS, "multicolour1", "multicolour2", "like", "names", "compress")
MAP_KEYS = ("tiles", "order", "compress", "like", "palette", "pixel_width", "most_objects")
KINDS = {
    "sprites": Kind("sprites", "SPRITES", (*SHEET_KEYS, "frame_size")),
    "charset": Kind("charset", "CHARSET", (*SHEET_KEYS, "base", "unique")),
    "tiles": Kind("charset", "CHARSET", (*SHEET_KEYS, "base", "unique", "tile_size", "colour_by")),
    "map": Kind(
        "maps",
        "RODATA",
        (*MAP_KEYS, "limits"),
    ),
    "bitmap": Kind("bitmap", "RODATA", (*PNG_KEYS, "compress", "splits")),
    "screen": Kind(
        "screen", "CHARSET", (*PNG_KEYS, "multicolour1", "multicolour2", "base", "compress")
    ),
    "music": Kind("music.kind", "RODATA", ("psid", "songs", "multiplier")),
    "story": Kind("story.kind", "RODATA"),
}


ONLY_FOR_PNG = {*PNG_KEYS, "multicolour1", "multicolour2", "frame_size", "tile_size", "unique"}
ONLY_FOR_PNG |= {"splits"}


def _colour(text: str) -> int:
    name = text.lower().replace("-", "_").replace(" ", "_")
    if name[:1].isalpha() and name not in COLOURS:
        raise ValueError(f"unknown colour {text!r}{suggestion(name, COLOURS)}")
    number = COLOURS[name] if name in COLOURS else parse_integer(name)
    if not 0 <= number <= 15:
        raise ValueError(f"colours are numbered 0 to 15, not {text}")
    return number


def _size(text: str) -> tuple[int, int]:
    width, height = text.lower().split("x")
    return int(width), int(height)


COLOUR = Converted(Text(), _colour)
SIZE = Converted(Text(r"[1-9][0-9]? ?[xX] ?[1-9][0-9]?", "a size such as 2x2"), _size)
MODE = Converted(
    Choice(("hires", "multicolour", "multicolor"), "mode"), lambda mode: mode.replace("lor", "lour")
)
COLOUR_BY = Choice(("character", "tile"))
SEGMENT = Converted(Name(), str.upper)
FILES: Shape[str | list[str]] = ByForm(RelativePath(), ListOf(RelativePath(), 1, 255))


def _bound(text: str) -> int | str:
    return text if "." in text else parse_integer(text)


BOUND = Converted(
    Text(rf"{INTEGER}|[a-z]\w*\.\w+", "a number, or an option such as world_map.size"), _bound
)


@dataclass(frozen=True)
class Limit:
    min: int | str | None = key(BOUND, "The least: a number, or technique.option.", None)
    max: int | str | None = key(BOUND, "The most: a number, or technique.option.", None)
    except_: list[str] = key(ListOf(Name()), "Levels that need not keep to it.", [])


LIMITS = MapOf(ByForm(Converted(BOUND, lambda n: Limit(n, n)), mapping=Record(Limit)))


@dataclass(frozen=True, kw_only=True)
class Asset:
    kind: str = key(Choice(KINDS, "kind"), "What to make of the file.")
    file: str | list[str] = key(FILES, "The source, or a list of text files or maps.")
    segment: str | None = key(SEGMENT, "The linker segment of the main data.", None)
    base: str | None = key(RelativePath(), "A font whose characters keep their codes.", None)
    tiles: str | None = key(Name(), "The asset that a map is made of.", None)
    order: str | None = key(Choice(("rows", "columns")), "How a map is stored.", None)
    compress: str | None = key(Choice(("none", "rle", "packed")), "How it is stored.", None)
    like: str | None = key(RelativePath(), "A text asset whose names and tables to keep.", None)
    names: list[str] | None = key(ListOf(Name()), "The file's pictures in order; _ for none.", None)
    mode: str | None = key(MODE, "hires or multicolour, where a PNG could be either.", None)
    pixel_width: int | None = key(Integer(1, 2), "PNG pixels to a multicolour pixel.", None)
    palette: str | None = key(Choice(PALETTES, "palette"), "Instead of the best fit.", None)
    background: int | None = key(COLOUR, "$D021, or a sprite sheet's clear colour.", None)
    multicolour1: int | None = key(COLOUR, "$D022 or $D025.", None, ["multicolor1"])
    multicolour2: int | None = key(COLOUR, "$D023 or $D026.", None, ["multicolor2"])
    tile_size: tuple[int, int] | None = key(SIZE, "A tile's size in cells.", None)
    frame_size: tuple[int, int] | None = key(SIZE, "A frame's size in PNG pixels.", None)
    unique: bool | None = key(Boolean(), "Store equal tiles or characters once.", None)
    splits: bool | None = key(Boolean(), "Give each row its own mode and background.", None)
    colour_by: str | None = key(COLOUR_BY, "What has a colour of its own.", None, ["color_by"])
    most_objects: int | None = key(Integer(1, 8192), "Of a map; 255 by default.", None)
    limits: dict[str, Limit] | None = key(LIMITS, "What each level must keep to.", None)
    psid: str | None = key(RelativePath(), "A .sid or .sng to play in place of the tunes.", None)
    songs: dict[str, int] | None = key(MapOf(Integer(1, 256)), "Its song for each tune.", None)
    multiplier: int | None = key(Integer(1, 16), "The speed multiplier of a .sng.", None)
    where: Where = place()

    def __post_init__(self) -> None:
        if len(self.files) > 1 and self.kind != "map":
            for file in self.files:
                if not file.lower().endswith(".txt"):
                    raise ValueError(f"{self.kind} takes one file or a list of .txt, not {file}")
        given = {name for name, value in vars(self).items() if value is not None}
        given -= {"kind", "file", "segment", "where"}
        for name in sorted(given - set(KINDS[self.kind].keys)):
            raise ValueError(f"{name}: does not apply to {self.kind}")
        if not any(file.lower().endswith((".png", ".gif", ".bmp")) for file in self.files):
            for name in sorted(given & ONLY_FOR_PNG):
                raise ValueError(f"{name}: is for PNG files; {self.files[0]} holds its own")
        if self.splits and self.mode == "hires":
            raise ValueError("splits: gains nothing with mode: hires")
        if self.compress == "rle" and self.kind != "map":
            raise ValueError(f"compress: rle is for maps; {self.kind} takes packed")
        if self.multiplier and not (self.psid or "").lower().endswith(".sng"):
            raise ValueError("multiplier: is for a GoatTracker song; a PSID file holds its own")
        if self.like and not self.like.lower().endswith(".txt"):
            raise ValueError("like: names a text asset, ending .txt")

    @property
    def files(self) -> list[str]:
        return [self.file] if isinstance(self.file, str) else self.file


ASSET = Record(Asset)
ASSETS = MapOf(ASSET, keys=Name())
