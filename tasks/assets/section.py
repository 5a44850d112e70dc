"""The `assets:` section of game.yaml."""

from dataclasses import dataclass
from typing import NamedTuple


class Kind(NamedTuple):
    module: str  # under tasks.assets; it has convert(job, out)
    segment: str
    keys: tuple[str, ...] = ()


PNG_KEYS = ("mode", "pixel_width", "palette", "background")
SHEET_KEYS = (*PNG_KEYS, "multicolour1", "multicolour2", "like", "names")
KINDS = {
    "sprites": Kind("sprites", "SPRITES", (*SHEET_KEYS, "frame_size")),
    "charset": Kind("charset", "CHARSET", (*SHEET_KEYS, "base", "unique")),
    "tiles": Kind("charset", "CHARSET", (*SHEET_KEYS, "base", "unique", "tile_size")),
    "map": Kind("maps", "RODATA", ("tiles", "order", "compress", "like", "palette", "pixel_width")),
    "bitmap": Kind("bitmap", "RODATA", PNG_KEYS),
}


@dataclass(frozen=True)
class Asset:
    kind: str
    file: str | list[str]
    segment: str | None = None
    base: str | None = None
    tiles: str | None = None
    order: str | None = None
    compress: str | None = None
    like: str | None = None
    names: list[str] | None = None
    mode: str | None = None
    pixel_width: int | None = None
    palette: str | None = None
    background: int | None = None
    multicolour1: int | None = None
    multicolour2: int | None = None
    tile_size: tuple[int, int] | None = None
    frame_size: tuple[int, int] | None = None
    unique: bool | None = None

    @property
    def files(self) -> list[str]:
        return [self.file] if isinstance(self.file, str) else list(self.file)
