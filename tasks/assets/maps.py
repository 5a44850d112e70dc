"""The `map` kind."""

import re
from itertools import accumulate, groupby
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from . import charset, previews
from .art import MAX_MAP_TILES, Charset, Level, Levels, Marker
from .job import AssetError, Job
from .limits import check_limits
from .output import Output
from .pixels import Pixels, join
from .text.levels import LevelReader

MAX_OBJECTS = 255
MAX_PACKET, RUN_FLAG, SHORTEST_RUN = 127, 128, 3
MAX_PREVIEW_PIXELS = 1 << 22


def convert(job: Job, out: Output) -> None:
    tiles = _tiles(job)
    art = load(job, tiles)
    levels, by_columns = art.levels, job.settings.order == "columns"
    entries = tiles.map_entries()
    numbers = np.array(
        range(len(entries)) if tiles.tiles else [tile.cells[0].code for tile in entries], np.uint8
    )
    labels = []
    for index, level in enumerate(levels):
        data = numbers[level.grid].tobytes("F" if by_columns else "C")
        data = run_length(data) if job.settings.compress == "rle" else data
        labels.append(out.bulk(f"{level.name}_map", data))
        out.constant(level.name, index)
        out.constant(f"{level.name}_width", level.grid.shape[1])
        out.constant(f"{level.name}_height", level.grid.shape[0])
    out.array("map_lo", (f"<{label}" for label in labels))
    out.array("map_hi", (f">{label}" for label in labels))
    for axis, size in enumerate(("height", "width")):
        _emit_words(out, size, [level.grid.shape[axis] for level in levels])
        out.constant(size, max(level.grid.shape[axis] for level in levels), is_bound=True)
    for method in ("rle", "packed"):
        out.constant(f"is_{method}", int(job.settings.compress == method))
    out.constant("max_tiles", max(level.grid.size for level in levels), is_bound=True)
    for table, default in art.tables.items():
        out.array(table, (level.values.get(table, default) for level in levels))
    out.constant("count", len(levels))
    out.constants(art.defines)
    _emit_objects(art, by_columns, out)
    out.preview = _preview(art, tiles)


def _emit_words(out: Output, name: str, values: list[int]) -> None:
    out.array(name, (value & 255 for value in values))
    out.array(f"{name}_hi", (value >> 8 for value in values))


def _emit_objects(art: Levels, by_columns: bool, out: Output) -> None:
    def place(marker: Marker) -> tuple[int, int]:
        return (marker.x, marker.y) if by_columns else (marker.y, marker.x)

    markers = [marker for level in art.levels for marker in sorted(level.markers, key=place)]
    counts = [len(level.markers) for level in art.levels]
    _emit_words(out, "first_object", list(accumulate(counts, initial=0)))
    out.array("object_type", (art.object_types.index(marker.type) for marker in markers))
    _emit_words(out, "object_x", [marker.x for marker in markers])
    _emit_words(out, "object_y", [marker.y for marker in markers])
    out.constant("max_objects", max(counts), is_bound=True)
    out.constants({name: index for index, name in enumerate(art.object_types)})


def run_length(data: bytes) -> bytes:
    packed, literal = bytearray(), bytearray()

    def flush() -> None:
        for start in range(0, len(literal), MAX_PACKET):
            packet = literal[start : start + MAX_PACKET]
            packed.extend((len(packet), *packet))
        literal.clear()

    for value, group in groupby(data):
        count = len(list(group))
        while count >= SHORTEST_RUN:
            flush()
            packed.extend((RUN_FLAG + min(count, MAX_PACKET), value))
            count -= min(count, MAX_PACKET)
        literal.extend([value] * count)
    flush()
    return bytes(packed) + b"\0"


def _tiles(job: Job) -> Charset:
    if not job.settings.tiles:
        raise job.error("a map needs tiles:, the name of the asset that it is made of")
    tiles = job.asset(job.settings.tiles)
    if tiles.settings.kind not in ("tiles", "charset"):
        raise job.error(f"{tiles.name} is of kind {tiles.settings.kind}, not tiles or charset")
    art, _ = charset.load(tiles)
    if not art.map_entries():
        raise job.error(f"{tiles.name} has neither tiles nor characters of its own")
    return art


def load(job: Job, tiles: Charset) -> Levels:
    reader = LevelReader(job, tiles.map_entries())
    art = reader.art
    if job.settings.like:
        reader.read(job.settings.like)
        art.types_are_fixed = True
    originals, art.levels = art.levels, []
    for file in job.settings.files:
        if job.format_of(file, ".txt", ".png", ".ctm", ".tmx", ".tmj", ".json") == ".txt":
            reader.read(file)
        else:
            art.levels.append(_read_drawn(job, file, tiles, art))
            art.levels[-1].place = file
    if not art.levels:
        raise AssetError(f"{job.file}: there is no level: in this file")
    for level, original in zip(art.levels, originals, strict=False):
        level.name, level.values = original.name, original.values | level.values
        if not level.markers and level.grid.shape == original.grid.shape:
            level.markers = original.markers
        elif original.markers and not level.markers:
            raise job.error(f"the new {level.name} has no objects, nor the size to keep the old")
    art.levels += originals[len(art.levels) :]
    check_limits(job, art, tiles.map_entries())
    _check_size(job, art)
    return art


def _check_size(job: Job, art: Levels) -> None:
    objects = sum(len(level.markers) for level in art.levels)
    most = job.settings.most_objects or MAX_OBJECTS
    if objects > most:
        raise job.error(f"{objects} objects; one asset can list {most}, or raise most_objects:")
    size = sum(level.grid.size for level in art.levels)
    if size > MAX_MAP_TILES or any(max(level.grid.shape) > 0xFFFF for level in art.levels):
        raise job.error(f"{size:,} tiles; the most is {MAX_MAP_TILES:,}, and 65,535 along a side")


def _read_drawn(job: Job, file: str, tiles: Charset, art: Levels) -> Level:
    name = re.sub(r"[^a-z0-9]+", "_", Path(file).stem.lower())
    match Path(file).suffix.lower():
        case ".png":
            from .formats.png_art import read_png_map

            return Level(name, read_png_map(job, file, tiles))
        case ".ctm":
            from .formats.charpad import read_charpad

            return Level(name, tiles.positions_of(file, read_charpad(job, file).grid))
        case _:
            from .formats.tiled import read_tiled

            return read_tiled(job, file, name, tiles, art)


def draw_level(level: Level, pictures: Pixels) -> Pixels:
    return join(pictures[level.grid.ravel()], level.grid.shape[1])


def _preview(art: Levels, tiles: Charset) -> Image.Image:
    """The levels one under another, with their objects marked; very large ones are reduced."""
    pictures = np.array([tiles.draw_tile(tile) for tile in tiles.map_entries()])
    rows = sum(len(level.grid) + 1 for level in art.levels)
    columns = max(level.grid.shape[1] for level in art.levels)
    while pictures[0].size > 1 and pictures[0].size * rows * columns > MAX_PREVIEW_PIXELS:
        pictures = pictures[:, ::2, ::2]
    _, height, width = pictures.shape
    page = previews.image(np.full(((rows - 1) * height, columns * width), previews.PAPER, np.uint8))
    draw, top = ImageDraw.Draw(page), 0
    for level in art.levels:
        page.paste(previews.image(draw_level(level, pictures)), (0, top))
        for name, column, row in level.markers:
            x, y = column * width, top + row * height
            draw.rectangle((x, y, x + width - 1, y + height - 1), outline=previews.MARK)
            draw.text((x, y - previews.LABEL_HEIGHT), name, previews.INK, previews.font())
        top += (len(level.grid) + 1) * height
    return page
