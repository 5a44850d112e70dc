"""Makes sprites, characters, tiles and maps of a PNG."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ..art import (
    SPRITE_HEIGHT,
    SPRITE_WIDTH,
    Char,
    CharRange,
    Charset,
    Frame,
    Shape,
    SharedColours,
    Sprites,
    Tile,
)
from ..colours import NAMES
from ..job import AssetError, Job
from ..pixels import TRANSPARENT, Pixels, join, pens_of, split
from .fitting import (
    Flags,
    Grid,
    Masks,
    at_most,
    fits_hires_text,
    fits_multicolour_text,
    mask_of,
    multicolour_rule,
    own_colour,
    require_whole,
)
from .png import read_png
from .screenshot import HEIGHT, WIDTH, Display, display_of, sheet_of

CELL = (8, 8)
MAX_BLOCKS = 256


def _widened(job: Job, picture: Pixels, single_wide: bool = False) -> tuple[Pixels, int]:
    """The picture in screen pixels, and how many of them each of the file's became."""
    scale = 2 if (job.settings.pixel_width or 2 - single_wide) == 1 else 1
    return picture.repeat(2, axis=1) if scale == 2 else picture, scale


def _on_background(picture: Pixels, background: int) -> Pixels:
    if picture.max() < TRANSPARENT:
        return picture
    return np.where(picture == TRANSPARENT, np.uint8(background), picture)


def is_multicolour(job: Job, grid: Grid, fits_hires: Flags, liked: Sequence[Shape] = ()) -> bool:
    if job.settings.mode:
        return job.settings.mode == "multicolour"
    if grid.scale == 2 or (grid.paired.all() and any(shape.multicolour for shape in liked)):
        return True
    # Hires art with a colour clash is better told so than that its pixels are narrow.
    return bool(grid.paired[~fits_hires].any())


def _usual(colours: Sequence[int | None], default: int) -> int:
    return (Counter(c for c in colours if c is not None).most_common(1) or [(default, 0)])[0][0]


def read_png_sprites(job: Job, like: Sprites | None) -> Sprites:
    settings = job.settings
    picture = read_png(job, job.file)
    if settings.background is not None or not (picture == TRANSPARENT).any():
        clear = int(picture[0, 0]) if settings.background is None else settings.background
        picture = np.where(picture == clear, np.uint8(TRANSPARENT), picture)
        if settings.background is None:
            job.notes.append(f"{NAMES[clear]}, the top left pixel, is taken as transparent")
    single_wide = not settings.frame_size and picture.shape[1] % SPRITE_WIDTH == SPRITE_WIDTH // 2
    picture, scale = _widened(job, picture, single_wide)
    width, height = settings.frame_size or (SPRITE_WIDTH // scale, SPRITE_HEIGHT)
    if width * scale > SPRITE_WIDTH or height > SPRITE_HEIGHT:
        raise job.error(f"frame_size: is at most {SPRITE_WIDTH // scale}x{SPRITE_HEIGHT}")
    grid = Grid(job.file, picture, (width * scale, height), "frame", scale)
    if len(grid.blocks) > MAX_BLOCKS:
        raise AssetError(f"{job.file}: {len(grid.blocks)} frames; a video bank holds {MAX_BLOCKS}")
    fits_hires = at_most(1, grid.masks)
    multicolour = is_multicolour(job, grid, fits_hires, like.frames if like else ())
    colours = like.colours if like else SharedColours()

    def fits(shared: tuple[int, ...], masks: Masks, paired: Flags) -> Flags:
        return paired & at_most(1, masks & ~mask_of(shared)) | at_most(1, masks)

    if multicolour:
        given = settings.multicolour1, settings.multicolour2
        shared = grid.best_shared(given, like.colours[1:] if like else (), fits)
        rule = multicolour_rule(shared, "one colour of a frame's own")
        grid.refuse_unless(fits(shared, grid.masks, grid.paired), rule)
        colours = SharedColours(colours.background, *shared)
    else:
        grid.refuse_unless(fits_hires, "a hires sprite has one, and multicolour is double-wide")
    modes = (grid.paired & multicolour).tolist()
    owns = [own_colour(m, colours[1:] * wide) for m, wide in zip(grid.masks, modes, strict=True)]
    usual = _usual(owns, 1)
    frames = []
    for block, wide, own in zip(grid.blocks, modes, owns, strict=True):
        own = usual if own is None else own
        inks = (colours.multicolour1, own, colours.multicolour2) if wide else (own,)
        pens = pens_of(block, (TRANSPARENT, *inks))
        padding = (0, SPRITE_HEIGHT - height), (0, SPRITE_WIDTH - width * scale)
        frames.append(Frame(np.pad(pens, padding), own, wide))
    if not like:
        colours = colours._replace(
            background=next(c for c in range(16) if c not in grid.by_use[:15])
        )
    return Sprites(frames, colours)


def read_png_charset(job: Job, like: Charset | None) -> Charset:
    settings = job.settings
    picture, scale = _widened(job, sheet_of(job, read_png(job, job.file)))
    background = settings.background
    if (picture == TRANSPARENT).any():
        if background is None:
            background = like.colours.background if like else 0
        picture = _on_background(picture, background)
    old_tiles = like.tiles if like else []
    size = settings.tile_size or ((old_tiles[0].width, old_tiles[0].height) if old_tiles else None)
    width, height = size or ((2, 2) if settings.kind == "tiles" else (1, 1))
    if max(width, height) > 10:
        raise job.error("tile_size: is in cells, and at most 10x10")
    require_whole(job.file, picture, (width * 8, height * 8), "tile" if size else "cell", scale)
    grid = Grid(job.file, picture, CELL, "cell", scale)
    colours, multicolour = fit_chars(job, grid, background, like)
    blocks = list(split(picture, width * 8, height * 8))
    repeats = None
    if settings.unique:
        number_of: dict[bytes, int] = {}
        repeats = [number_of.setdefault(block.tobytes(), len(number_of)) for block in blocks]
        blocks = list(dict(zip(repeats, blocks, strict=True)).values())
    tiled = settings.kind == "tiles" or bool(old_tiles)
    if len(blocks) > MAX_BLOCKS:
        what = "tiles" if tiled else "characters"
        hint = "" if settings.unique else "; unique: true stores equal ones once"
        if not tiled and picture.shape == (HEIGHT, WIDTH):
            hint = "; kind: screen gives each cell a colour, and so needs fewer"
        raise AssetError(f"{job.file}: {len(blocks):,} {what}; the most is {MAX_BLOCKS}{hint}")
    cells = Grid(job.file, join(blocks, 1), CELL, "cell", scale)
    chars = _chars(cells, colours, multicolour, like)
    if not tiled:
        return Charset(colours, runs=[CharRange(chars)], repeats=repeats)
    starts = range(0, len(chars), width * height)
    tiles = [Tile(chars[n : n + width * height], width) for n in starts]
    return Charset(colours, tiles=tiles, repeats=repeats)


def fit_chars(
    job: Job, grid: Grid, background: int | None, like: Charset | None
) -> tuple[SharedColours, bool]:
    fits_hires, fits = fits_hires_text, fits_multicolour_text
    preferred = like.colours if like else ()
    shared = grid.best_shared([background], preferred[:1], fits_hires)
    hires = fits_hires(shared, grid.masks, grid.paired)
    liked = [char for tile in like.map_entries() for char in tile.cells] if like else []
    mode_kept = not job.settings.mode and any(char.multicolour for char in liked)
    if not (mode_kept or is_multicolour(job, grid, hires)):
        rule = f"hires allows {NAMES[shared[0]]} (shared by all) and one more"
        grid.refuse_unless(hires, f"{rule}, and multicolour is double-wide")
        return SharedColours(shared[0], *preferred[1:]), False
    given = background, job.settings.multicolour1, job.settings.multicolour2
    shared = grid.best_shared(given, preferred, fits)
    rule = multicolour_rule(shared, "one of black to yellow (0-7) in each cell")
    grid.refuse_unless(fits(shared, grid.masks, grid.paired), rule)
    return SharedColours(*shared), True


def _chars(
    grid: Grid, colours: SharedColours, multicolour: bool, like: Charset | None
) -> list[Char]:
    modes = (grid.paired & multicolour).tolist()
    shared = [colours if wide else colours[:1] for wide in modes]
    owns = [own_colour(mask, inks) for mask, inks in zip(grid.masks.tolist(), shared, strict=True)]
    # A cell with no colour of its own takes the usual one, so colour RAM can be filled once.
    liked = [char.colour & 7 for tile in like.map_entries() for char in tile.cells] if like else []
    usual = _usual(owns, _usual(liked, 1))
    chars = []
    for block, wide, inks, own in zip(grid.blocks, modes, shared, owns, strict=True):
        own = usual if own is None else own
        chars.append(Char(pens_of(block, (*inks, own)), own, wide))
    return chars


def read_png_map(job: Job, file: str, tiles: Charset) -> NDArray[np.intp]:
    """Which tile each block of the picture shows: of equal tiles, the first."""
    picture, scale = _widened(job, sheet_of(job, read_png(job, file)))
    picture = _on_background(picture, tiles.colours.background)
    drawn = [tiles.draw_tile(tile) for tile in tiles.map_entries()]
    index_of = {art.tobytes(): index for index, art in reversed(list(enumerate(drawn)))}
    height, width = drawn[0].shape
    require_whole(file, picture, (width, height), "tile", scale)
    blocks = split(picture, width, height).reshape(-1, width * height).view(f"V{width * height}")
    indexes = np.array([index_of.get(block, -1) for block in blocks.ravel().tolist()])
    if (indexes < 0).any():
        grid = Grid(file, picture, (width, height), "tile", scale)
        raise grid.error(np.flatnonzero(indexes < 0), f"is not a tile of {job.settings.tiles}")
    return indexes.reshape(len(picture) // height, -1)


def read_display(job: Job) -> tuple[Display, int]:
    """A picture of at most one screen, and the screen pixels across to each of the file's."""
    picture = read_png(job, job.file)
    size = f"{picture.shape[1]} x {len(picture)}"
    picture, scale = _widened(job, picture, single_wide=picture.shape == (HEIGHT, WIDTH // 2))
    picture, border = display_of(job, picture)
    if len(picture) > HEIGHT or picture.shape[1] > WIDTH:
        raise AssetError(
            f"{job.file}: {size} pixels; a {job.settings.kind} is up to {WIDTH // scale} x {HEIGHT}"
            ", which may have a plain border and be enlarged a whole number of times"
        )
    return Display(_on_background(picture, job.settings.background or 0), border), scale
