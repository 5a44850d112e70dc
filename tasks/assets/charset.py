"""The `charset` and `tiles` kinds."""

from dataclasses import replace

import numpy as np

from . import likeness, previews
from .art import Char, Charset, Tile
from .formats.charpad_writer import charpad_project
from .job import AssetError, Job
from .layout import CODES, lay_out
from .output import Output
from .pixels import pack
from .section import Asset
from .text.charset import derived_cells, read_charset
from .tile_colours import colour_by_tile, own_colour

EXTENDED_MODE_SHAPES = 64


def convert(job: Job, out: Output) -> None:
    art, by_code = load(job)
    blank = Char(np.zeros((8, 8), np.uint8), 0, False)
    chars = [by_code.get(code, blank) for code in range(max(by_code) + 1)]
    _emit_chars(art, chars, out)
    if art.tiles:
        _emit_tiles(art, out)
    for picture in art.pictures:
        out.array(picture.name, (char.code for char in picture.cells))
        out.constant(f"{picture.name}_width", picture.width)
        out.constant(f"{picture.name}_height", picture.height)
    out.constants(art.colours._asdict())
    if art.fourth_background is not None:
        out.constant("background3", art.fourth_background)
    out.constants(art.defines)
    out.preview = previews.catalogue(
        [(f"{n} {tile.name} {tile.key}", art.draw_tile(tile)) for n, tile in enumerate(art.tiles)],
        [(picture.name, art.draw_tile(picture)) for picture in art.pictures],
        [(f"{code} {char.name}", art.draw(char)) for code, char in sorted(by_code.items())],
    )
    if entries := art.map_entries():
        out.sheet = previews.sheet([art.draw_tile(tile) for tile in entries])
        if job.path.suffix.lower() != ".ctm":
            out.files[".sheet.ctm"] = charpad_project(art)


def _emit_chars(art: Charset, chars: list[Char], out: Output) -> None:
    shapes = chars if art.fourth_background is None else chars[:EXTENDED_MODE_SHAPES]
    data = b"".join(pack(char.pens, char.multicolour) for char in shapes)
    out.graphics("chars", data, align=2048)
    out.array("colour", (char.colour_ram for char in chars))
    for table, default in art.char_tables.items():
        out.array(table, (char.values.get(table, default) for char in chars))
    out.constant("char_count", len(chars), is_bound=True)
    out.constant("multicolour", int(any(char.multicolour for char in chars)))
    for char in art.run_chars:
        if char.name:
            out.constant(char.name, char.code)


def _emit_tiles(art: Charset, out: Output) -> None:
    tiles = art.tiles
    out.array("cells", ())
    for cell in range(len(tiles[0].cells)):
        out.array(f"cell{cell}", (tile.cells[cell].code for tile in tiles))
    if tiles[0].colour is not None:
        out.array("tile_colour", (tile.colour or 0 for tile in tiles))
    for table, default in art.tables.items():
        out.array(table, (tile.values.get(table, default) for tile in tiles))
    out.constant("tile_count", len(tiles), is_bound=True)
    out.constant("tile_width", tiles[0].width)
    out.constant("tile_height", tiles[0].height)
    for index, tile in enumerate(tiles):
        if tile.name:
            out.constant(tile.name, index)


def load(job: Job) -> tuple[Charset, dict[int, Char]]:
    """The asset's art, and its characters by code."""
    settings = job.settings
    like = read_charset(job, settings.like) if settings.like else None
    art = _read(job, like)
    if len(art.tiles) > CODES:
        hint = "; unique: true stores equal ones once" if job.path.suffix.lower() == ".png" else ""
        raise AssetError(f"{job.file}: {len(art.tiles)} tiles; a map can name {CODES}{hint}")
    if like:
        art = _redrawn(job, like, art)
    else:
        for name, tile in likeness.named(job, art.map_entries()):
            (tile if art.tiles else tile.cells[0]).name = name
    if settings.colour_by == "tile":
        colour_by_tile(job, art)
    if settings.base and art.fourth_background is not None:
        raise job.error("base: does not go with extended background mode")
    return art, lay_out(job, art, base_of(job))


def base_of(job: Job) -> dict[int, Char]:
    """The characters of the asset's `base`, by code."""
    if not job.settings.base:
        return {}
    font = Asset(kind="charset", file=job.settings.base, where=job.settings.where)
    return load(replace(job, assets={job.name: font}))[1]


def _read(job: Job, like: Charset | None) -> Charset:
    match job.format_of(job.file, ".txt", ".png", ".ctm"):
        case ".png":
            from .formats.png_art import read_png_charset

            return read_png_charset(job, like)
        case ".ctm":
            from .formats.charpad import read_charpad

            return read_charpad(job, job.file).charset()
    return read_charset(job, *job.settings.files)


def _redrawn(job: Job, like: Charset, new: Charset) -> Charset:
    old_tiles, new_tiles = like.map_entries(), new.map_entries()
    if not old_tiles or not new_tiles or new.fourth_background is not None:
        raise job.error("like: needs tiles or characters in both files, hires or multicolour")
    sizes = [f"{tiles[0].width}x{tiles[0].height}" for tiles in (new_tiles, old_tiles)]
    if sizes[0] != sizes[1]:
        raise job.error(f"{job.file} has tiles of {sizes[0]} cells, {job.settings.like} {sizes[1]}")
    pairs = likeness.paired(job, old_tiles, new_tiles)
    replacements = {id(old): tile for old, tile in pairs}
    by_name = {tile.name: tile for tile in old_tiles}
    redrawn: set[Char] = set()
    for old in old_tiles:
        if tile := replacements.get(id(old)):
            cells = new.cells_as_shown(tile)
            if job.settings.colour_by == "tile":
                old.colour = own_colour(job, like, old, cells)
                cells = [replace(char, colour=0) for char in cells]
            _redraw_cells(job, old, cells, redrawn)
        elif old.derivation and redrawn.intersection(by_name[old.derivation.source].cells):
            cells = derived_cells(by_name[old.derivation.source], old.derivation)
            if job.settings.colour_by == "tile" and old.colour is None:
                old.colour = own_colour(job, like, old, old.cells)
            _redraw_cells(job, old, cells, redrawn)
    likeness.note_new_colours(job, like.colours, new.colours)
    like.colours, like.repeats = new.colours, new.repeats
    replaced = {id(tile): old for old, tile in pairs}
    like.file_order = [replaced.get(id(tile), tile) for tile in new_tiles]
    return like


def _redraw_cells(job: Job, tile: Tile, cells: list[Char], redrawn: set[Char]) -> None:
    for old, new in zip(tile.cells, cells, strict=True):
        if old in redrawn and old.look() != new.look():
            raise job.error(
                f"{job.settings.like} uses the character {old.name} in several cells, "
                f"but {job.file} draws it differently in the tile {tile.name}"
            )
        old.take_art(new)
        redrawn.add(old)
