"""Reads Tiled's maps, tilesets and templates, as XML or JSON of any version, into one form."""

import base64
import json
import math
import posixpath
import zlib
from dataclasses import dataclass, replace
from typing import Any
from xml.etree import ElementTree

import numpy as np
from numpy.typing import NDArray

from ..job import AssetError, Job

ZLIB_OR_GZIP = 47
MAX_DEPTH, MAX_NUMBER = 64, 1 << 32
LAYER_TYPES = {"layer": "tilelayer"} | {tag: tag for tag in ("objectgroup", "imagelayer", "group")}
LISTS = {"tileset": "tilesets", "object": "objects", "tile": "tiles", "chunk": "chunks"}
LISTS |= dict.fromkeys(LAYER_TYPES, "layers")


@dataclass(frozen=True)
class Entry:
    """A map or a part of one, with the keys of Tiled's JSON. It checks each value asked for."""

    file: str
    what: str
    values: dict[str, Any]

    def damaged(self, problem: str) -> AssetError:
        name = self.values.get("name") or self.values.get("id")
        what = f"the {self.what} {name}" if isinstance(name, str | int) else f"the {self.what}"
        return AssetError(f"{self.file}: this Tiled file is damaged: {what} {problem}")

    def text(self, key: str) -> str:
        value = self.values.get(key)
        if isinstance(value, list | dict):
            raise self.damaged(f"has a {key} that is not text")
        return "" if value is None else str(value)

    def number(self, key: str, default: float | None = None) -> float:
        if self.values.get(key) in (None, ""):
            if default is None:
                raise self.damaged(f"has no {key}")
            return default
        number = as_number(self.values[key])
        if number is None:
            raise self.damaged(f"has a {key} that is not a number")
        return number

    def whole(self, key: str, default: int | None = None) -> int:
        return int(self.number(key, default))

    def size(self, prefix: str = "") -> tuple[int, int]:
        width, height = self.whole(f"{prefix}width"), self.whole(f"{prefix}height")
        if min(width, height) < 1:
            raise self.damaged(f"has a {prefix}width and {prefix}height of {width} x {height}")
        return width, height

    def part(self, key: str) -> "Entry":
        return self._entry(key, self.values.get(key) or {})

    def parts(self, key: str) -> list["Entry"]:
        items = self.values.get(key) or []
        if isinstance(items, dict) and key == "properties":  # JSON before Tiled 1.2
            types = self.part("propertytypes")
            items = [{"name": k, "value": v, "type": types.text(k)} for k, v in items.items()]
        elif isinstance(items, dict) and key == "tiles":
            items = [self._entry("tile", v).values | {"id": k} for k, v in items.items()]
        if not isinstance(items, list):
            raise self.damaged(f"has {key} that are not a list")
        return [self._entry(key.replace("ies", "y").removesuffix("s"), item) for item in items]

    def _entry(self, what: str, values: object) -> "Entry":
        if not isinstance(values, dict):
            raise self.damaged(f"has a {what} with no keys")
        return Entry(self.file, what, values)

    def linked_file(self, key: str) -> str:
        path = posixpath.join(posixpath.dirname(self.file), self.text(key).replace("\\", "/"))
        return posixpath.normpath(path)

    def over(self, defaults: "Entry") -> "Entry":
        return replace(self, values=defaults.values | self.values)


def as_number(value: Any) -> float | None:
    try:
        number = float({"true": 1, "false": 0}.get(str(value).lower(), value))
    except (TypeError, ValueError, OverflowError):
        return None
    return number if math.isfinite(number) and abs(number) < MAX_NUMBER else None


def read_file(job: Job, file: str, what: str) -> Entry:
    text = job.read_text(file).lstrip()
    unreadable = "this Tiled file is truncated or damaged"
    if not text.startswith(("{", "<")):
        raise AssetError(f"{file}:1: {unreadable}: it starts as neither XML nor JSON")
    try:
        if text.startswith("{"):
            values = json.loads(text)
            found = values.get("type", what)
        else:
            root = ElementTree.XML(text)
            values, found = _as_json(root), root.tag
    except json.JSONDecodeError as error:
        raise AssetError(f"{file}:{error.lineno}: {unreadable}: it is not JSON here") from None
    except ElementTree.ParseError as error:
        raise AssetError(f"{file}:{error.position[0]}: {unreadable}: it is not XML here") from None
    except (RecursionError, ValueError):
        raise AssetError(
            f"{file}: {unreadable}: it nests too deeply or has a huge number"
        ) from None
    if found != what:
        raise AssetError(f"{file}: this is not a Tiled {what}")
    return Entry(file, what, values)


def _as_json(element: ElementTree.Element) -> dict[str, Any]:
    values: dict[str, Any] = dict(element.attrib)
    lists: dict[str, list[dict[str, Any]]] = {}
    if element.tag in LAYER_TYPES:
        values["type"] = LAYER_TYPES[element.tag]
    if element.tag in ("data", "chunk"):
        gids = [tile.get("gid", "0") for tile in element.iterfind("tile")]
        chunks = [_as_json(chunk) for chunk in element.iterfind("chunk")]
        return values | {"data": gids or element.text or "", "chunks": chunks}
    for child in element:
        if child.tag == "data":
            values |= _as_json(child)
        elif child.tag == "properties":
            lists["properties"] = [{"value": item.text, **item.attrib} for item in child]
        elif child.tag == "image":
            values |= {f"image{key}": child.get(key) for key in ("width", "height")}
        elif child.tag in LISTS and element.tag != "template":
            lists.setdefault(LISTS[child.tag], []).append(_as_json(child))
        else:
            values[child.tag] = _as_json(child)
    return values | lists


def tile_ids(layer: Entry, chunk: Entry) -> NDArray[np.int64]:
    """The global tile IDs of a layer, or of one chunk of it, by row and column."""
    width, height = chunk.size()
    data: Any = chunk.values.get("data")
    compression = layer.text("compression")
    if compression not in ("", "zlib", "gzip", "zstd"):
        raise layer.damaged(f"is compressed with {compression}, which Tiled does not write")
    try:
        if isinstance(data, str) and layer.text("encoding") == "base64":
            data = _unpacked(base64.b64decode(data), compression, 4 * width * height + 4)
            data = np.frombuffer(data, "<u4")
        elif isinstance(data, str):
            data = data.replace(",", " ").split()
        ids = np.array(data, np.int64).reshape(height, width)
    except (ValueError, TypeError, OverflowError, zlib.error):
        ids = None
    if ids is None or ids.min() < 0 or ids.max() >= MAX_NUMBER:
        raise layer.damaged(f"is truncated, or not a tile for each of {width} x {height} cells")
    return ids


def _unpacked(data: bytes, compression: str, most_bytes: int) -> bytes:
    if compression == "zstd":
        from zstandard import ZstdDecompressor, ZstdError

        try:
            return ZstdDecompressor().stream_reader(data).read(most_bytes)
        except ZstdError:
            return b""
    return zlib.decompressobj(ZLIB_OR_GZIP).decompress(data, most_bytes) if compression else data


class Tileset:
    def __init__(self, entry: Entry) -> None:
        self.entry = entry
        self.tiles = {tile.whole("id"): tile for tile in entry.parts("tiles")}

    def tile(self, number: int) -> Entry:
        return self.tiles.get(number) or Entry(self.entry.file, "tile", {})

    def size_of(self, number: int) -> tuple[float, float]:
        """In a collection of images, each tile has a size of its own."""
        tile = self.tile(number)
        width, height = (
            tile.number(side, tile.number(f"image{side}", self.entry.number(f"tile{side}", 0)))
            for side in ("width", "height")
        )
        return width, height

    @property
    def count(self) -> int:
        """How many numbers its tiles take, or 0 where an old file does not say."""
        entry = self.entry
        if count := entry.whole("tilecount", 0):
            return max(count, max(self.tiles, default=0) + 1)
        margin, spacing = entry.whole("margin", 0), entry.whole("spacing", 0)
        across, down = (
            (entry.whole(f"image{side}", 0) - margin + spacing) // max(1, size + spacing)
            for side, size in zip(("width", "height"), entry.size("tile"), strict=True)
        )
        return max(across, 0) * max(down, 0)


class Links:
    """The tilesets and templates that a map names, each read once."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.tilesets: dict[str, Tileset] = {}
        self.templates: dict[str, Entry] = {}

    def tileset(self, entry: Entry) -> Tileset:
        if not entry.text("source"):
            return Tileset(entry)
        if (file := entry.linked_file("source")) not in self.tilesets:
            self.tilesets[file] = Tileset(read_file(self.job, file, "tileset"))
        return self.tilesets[file]

    def template(self, item: Entry) -> Entry:
        if (file := item.linked_file("template")) not in self.templates:
            self.templates[file] = read_file(self.job, file, "template")
        return self.templates[file]
