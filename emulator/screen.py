"""What the VIC-II displayed: as a picture, as text, and line by line."""

from codecs import charmap_decode
from ctypes import c_uint8, sizeof
from functools import lru_cache
from struct import Struct
from typing import TYPE_CHECKING, Any

from ..common.errors import ForgeError
from .core.state import MAX_LINES, MAX_ROWS, ROW_PIXELS, LineRecord, offset_of
from .engine import Engine, as_array

if TYPE_CHECKING:
    from PIL.Image import Image

    from .engine import Array

ROWS, COLUMNS = 25, 40
# Screen codes 0 to 127 of the upper-case set; the rest are the same in reverse.
CHARACTERS = (
    "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[£]↑← !\"#$%&'()*+,-./0123456789:;<=>?"
    "─♠│────││╮╰╯▒╲╱▒▒●─♥│╭╳○♣│♦┼▒│π◥ ▌▄▔▁▏▒▕▒◤▕├▗└┐▂┌┴┬┤▎▍▕▔▔▃▒▖▝┘▘▚"  # noqa: RUF001
)
UPPER_CASE = CHARACTERS * 2
MIXED_CASE = (
    2 * f"@{CHARACTERS[1:27].lower()}{CHARACTERS[27:65]}{CHARACTERS[1:27]}{CHARACTERS[91:]}"
)
MIXED_CASE_SET = 0b0110  # of $D018, where the VIC-II sees the character ROM
LINE_BYTES = sizeof(LineRecord)
_BADLINE, _MEMORY, _RC, _CHARS, _COLOURS = (
    offset_of(LineRecord, name) for name in ("badline", "memory", "rc", "chars", "colours")
)
_TEXT_FIELDS = f"{_MEMORY}xBBH{_CHARS - _RC}x{COLUMNS}s{LINE_BYTES - _COLOURS}x"
Fetched = tuple[Any, ...]  # the memory, bank, vc and chars of each badline in turn


# An autopilot may read the text in every frame, and mostly finds what it found before.
@lru_cache(maxsize=64)
def _reader_of(badlines: bytes) -> Struct:
    return Struct("=" + "".join(_TEXT_FIELDS if bad else f"{LINE_BYTES}x" for bad in badlines))


def _text_rows(fetched: Fetched) -> list[tuple[bytes, str]]:
    """Each row's screen codes, and the characters they stand for."""
    rows = [(b" " * COLUMNS, UPPER_CASE)] * ROWS
    for memory, bank, vc, chars in zip(*[iter(fetched)] * 4, strict=True):
        if (row := vc // COLUMNS) < ROWS:
            mixed = memory & 0b1110 == MIXED_CASE_SET and bank in (0, 2)
            rows[row] = chars, MIXED_CASE if mixed else UPPER_CASE
    return rows


@lru_cache(maxsize=64)
def _text_of(fetched: Fetched) -> str:
    return "\n".join([charmap_decode(codes, None, font)[0] for codes, font in _text_rows(fetched)])


class Screen:
    """Everything here describes the last whole frame."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._video = engine.state.video
        self._model = engine.model
        self._lines = memoryview(self._video.lines).cast("B")

    @property
    def show_sprites(self) -> bool:
        """Whether frames drawn from now on include sprites. They collide either way."""
        return not self._video.hide_sprites

    @show_sprites.setter
    def show_sprites(self, shown: bool) -> None:
        self._video.hide_sprites = not shown

    def _rows(self, half: int, first: int, end: int) -> bytes:
        start = half * MAX_ROWS * ROW_PIXELS
        pixels = memoryview(self._video.pixels).cast("B")
        return bytes(pixels[start + first * ROW_PIXELS : start + end * ROW_PIXELS])

    def pixels(self, beam: bool = False) -> bytes:
        """One colour number per pixel, row by row. With `beam`, rows above it are this frame's."""
        video, height = self._video, self._model.picture_height
        if not video.drawn:
            raise ForgeError("there is no picture yet: run a whole frame with drawing on")
        fresh = 0
        if beam and video.drawing:
            vic = self._engine.state.vic
            line_is_done = vic.cycle == self._model.line_cycles
            fresh = min(self._model.row_of(vic.line) + line_is_done, height)
        return self._rows(video.back, 0, fresh) + self._rows(video.back ^ 1, fresh, height)

    def array(self, beam: bool = False) -> "Array":
        """Colour numbers, indexed by row and x."""
        return as_array(bytearray(self.pixels(beam)), c_uint8).reshape(-1, ROW_PIXELS)

    def image(self, beam: bool = False) -> "Image":
        """An indexed picture whose index is the C64 colour."""
        from PIL import Image

        image = Image.frombytes("P", (ROW_PIXELS, self._model.picture_height), self.pixels(beam))
        image.putpalette(self._model.palette)
        return image

    def line_bytes(self) -> memoryview:
        """`lines` as the core holds them, until it runs again."""
        start = (self._video.back ^ 1) * MAX_LINES * LINE_BYTES
        return self._lines[start : start + self._model.lines * LINE_BYTES]

    @property
    def lines(self) -> "Array":
        """A record for each raster line; see `core.state.LineRecord`."""
        return as_array(bytearray(self.line_bytes()), LineRecord)

    def _fetched(self) -> Fetched:
        records = bytes(self.line_bytes())
        return _reader_of(records[_BADLINE::LINE_BYTES]).unpack(records)

    def codes(self) -> "Array":
        """The screen codes that the VIC-II fetched, by row and column, across raster splits."""
        codes = bytearray().join(codes for codes, _ in _text_rows(self._fetched()))
        return as_array(codes, c_uint8).reshape(ROWS, COLUMNS)

    def text(self) -> str:
        """The same as 25 lines of 40 characters, read as if in the standard font."""
        return _text_of(self._fetched())
