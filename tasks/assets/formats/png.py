"""Reads a PNG as C64 colours, in whichever palette fits the whole picture best."""

import struct
import zlib
from io import BytesIO
from itertools import count

import numpy as np
from numpy.typing import NDArray
from PIL import Image, PngImagePlugin

from .. import previews
from ..colours import NAMES, PALETTES
from ..job import AssetError, Job
from ..pixels import TRANSPARENT, Pixels

MAX_PIXELS, MAX_COLOURS = 1 << 24, 256
STRIP_ROWS = 32  # few enough to stay in the cache
SAME_SHADE = 12  # RGB distance within which two colours count as one
Colours = NDArray[np.int64]  # rows of red, green and blue


def read_png(job: Job, file: str) -> Pixels:
    indexes, rgba = _indexed(file, _decode(job, file))
    opaque = rgba[:, 3] == 255
    colours = np.full(len(rgba), TRANSPARENT, np.uint8)
    clash = None
    if opaque.any():
        colours[opaque] = _fit(job, rgba[opaque, :3])
        clash = _merged_shades(rgba, colours)
    picture = _looked_up(indexes, colours)

    def refuse(entry: int, problem: str) -> AssetError:
        y, x = divmod(int((indexes == entry).argmax()), indexes.shape[1])
        marked = previews.marked(picture, [(x - 1, y - 1, 3, 3)])
        return AssetError(f"{file}: the pixel at {x}, {y} {problem}", marked)

    for entry in np.flatnonzero(~opaque & (rgba[:, 3] > 0)):
        raise refuse(int(entry), "is partly transparent, which a C64 cannot show")
    if clash:
        first, second = sorted(clash, key=lambda entry: np.count_nonzero(indexes == entry))
        raise refuse(
            first,
            f"is {_hex(rgba[first])}; it and {_hex(rgba[second])} would both become "
            f"{NAMES[colours[first]]}. Draw in one C64 palette",
        )
    return picture


def _looked_up(indexes: Pixels, table: Pixels) -> Pixels:
    translated = indexes.tobytes().translate(table.tobytes().ljust(256))
    return np.frombuffer(translated, np.uint8).reshape(indexes.shape)


def _decode(job: Job, file: str) -> Image.Image:
    try:
        # Image.open would warn about, or refuse, a huge picture in its own words.
        image: Image.Image = PngImagePlugin.PngImageFile(BytesIO(job.read(file)))
        if image.width * image.height > MAX_PIXELS:
            size = f"{image.width:,} x {image.height:,}"
            raise AssetError(f"{file}: {size} pixels; a PNG may have at most {MAX_PIXELS:,}")
        if getattr(image, "n_frames", 1) > 1:
            raise AssetError(f"{file}: this PNG is animated; export its frames as a sheet")
        image.load()
    except (OSError, SyntaxError, ValueError, EOFError, struct.error, zlib.error) as error:
        raise AssetError(f"{file}: this PNG is truncated or damaged ({error})") from None
    if image.mode.startswith("I"):  # Pillow would clip 16-bit greys
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return image


def _indexed(file: str, image: Image.Image) -> tuple[Pixels, Colours]:
    """Each pixel's index into the picture's distinct RGBA colours, and those colours."""
    if image.mode == "P":
        used = np.flatnonzero(image.histogram())
        swatch = image.crop((0, 0, len(used), 1))
        swatch.putdata(used.tolist())
        index_of = np.zeros(256, np.uint8)
        index_of[used] = np.arange(len(used))
        return _looked_up(np.asarray(image), index_of), np.asarray(swatch.convert("RGBA"))[
            0
        ].astype(np.int64)
    if image.mode != "RGB" or "transparency" in image.info:
        image = image.convert("RGBA")
    counted = image.getcolors(MAX_COLOURS)
    if counted is None and image.mode == "RGBA":  # editors leave any colour under a clear pixel
        image.paste((0, 0, 0, 0), mask=image.getchannel("A").point([255] + [0] * 255))
        counted = image.getcolors(MAX_COLOURS)
    if counted is None:
        raise AssetError(
            f"{file}: this picture has over {MAX_COLOURS} colours and a C64 has 16; "
            "was it scaled smoothly, or once a JPEG?"
        )
    shades = np.array([shade for _, shade in counted], np.uint8)
    distinct = np.pad(shades, ((0, 0), (0, 4 - shades.shape[1])), constant_values=255)
    words = distinct.view("<u4")[:, 0]
    # A table by remainder is several times faster than a search, on a map of millions of pixels.
    divisor = next(n for n in count(len(words) ** 2) if len(set(words % n)) == len(words))
    index_of = np.zeros(divisor, np.uint8)
    index_of[words % divisor] = np.arange(len(words))
    indexes = np.empty((image.height, image.width), np.uint8)
    for top in range(0, image.height, STRIP_ROWS):
        strip = image.crop((0, top, image.width, min(top + STRIP_ROWS, image.height)))
        pixels = np.asarray(strip.convert("RGBA")).view("<u4")[..., 0]
        indexes[top : top + STRIP_ROWS] = index_of.take(pixels - pixels // divisor * divisor)
    return indexes, distinct.astype(np.int64)


def _fit(job: Job, shades: Colours) -> Pixels:
    names = [job.settings.palette] if job.settings.palette else list(PALETTES)
    palettes = np.array([list(PALETTES[name]) for name in names]).reshape(-1, 1, 16, 3)
    distances = np.linalg.norm(palettes - shades[:, None], axis=-1)  # by palette, shade, colour
    best = int(distances.min(axis=2).sum(axis=1).argmin())
    nearest, misses = distances[best].argmin(axis=1), distances[best].min(axis=1)
    guesses = [
        f"{_hex(shade)} as {NAMES[colour]}"
        for shade, colour, miss in zip(shades, nearest, misses, strict=True)
        if miss > SAME_SHADE
    ]
    if guesses:
        job.notes.append(f"the nearest palette, {names[best]}, takes {', '.join(guesses[:16])}")
    return np.asarray(nearest, np.uint8)


def _merged_shades(rgba: Colours, colours: Pixels) -> tuple[int, int] | None:
    """Two colours that look different in the picture and would not on the C64."""
    apart = np.linalg.norm(rgba[:, None, :3] - rgba[:, :3], axis=-1) > SAME_SHADE
    merged = np.argwhere(apart & (colours[:, None] == colours) & (colours != TRANSPARENT))
    return (int(merged[0, 0]), int(merged[0, 1])) if len(merged) else None


def _hex(shade: Colours) -> str:
    return "#" + bytes(shade[:3].tolist()).hex()
