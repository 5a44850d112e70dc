"""What the VIC-II displayed: as a picture, as text, and line by line."""

from typing import TYPE_CHECKING

from .core.state import MAX_LINES, MAX_ROWS, ROW_PIXELS
from .engine import Engine, as_array
from .errors import ForgeError

if TYPE_CHECKING:
    from PIL.Image import Image

    from .engine import Array

ROWS, COLUMNS = 25, 40
# Screen codes 0 to 127 of the upper-case set; the rest are the same in reverse.
CHARACTERS = (
    "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[£]↑← !\"#$%&'()*+,-./0123456789:;<=>?"
    "─♠│────││╮╰╯▒╲╱▒▒●─♥│╭╳○♣│♦┼▒│π◥ ▌▄▔▁▏▒▕▒◤▕├▗└┐▂┌┴┬┤▎▍▕▔▔▃▒▖▝┘▘▚"  # noqa: RUF001
)
MIXED_CASE = f"@{CHARACTERS[1:27].lower()}{CHARACTERS[27:65]}{CHARACTERS[1:27]}{CHARACTERS[91:]}"
LOWER_CASE_SET = 0b0110  # of $D018, where the VIC-II sees the character ROM
FIRST_TEXT_LINE = 0x30


class Screen:
    """Everything here describes the last whole frame."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._video = engine.state.video
        self._model = engine.model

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
        import numpy as np

        return np.frombuffer(bytearray(self.pixels(beam)), np.uint8).reshape(-1, ROW_PIXELS)

    def image(self, beam: bool = False) -> "Image":
        """An indexed picture whose index is the C64 colour."""
        from PIL import Image

        image = Image.frombytes("P", (ROW_PIXELS, self._model.picture_height), self.pixels(beam))
        image.putpalette(self._model.palette)
        return image

    @property
    def lines(self) -> "Array":
        """A record for each raster line; see `core.state.Line`."""
        start = (self._video.back ^ 1) * MAX_LINES
        return as_array(self._video.lines)[start : start + self._model.lines].copy()

    def _text_rows(self) -> list[tuple[bytes, bool]]:
        """Each row's screen codes, and whether it used the ROM's lower-case set."""
        start = (self._video.back ^ 1) * MAX_LINES + FIRST_TEXT_LINE
        rows = [(b" " * COLUMNS, False)] * ROWS
        for line in self._video.lines[start : start + ROWS * 8]:
            if line.badline and (row := line.vc // COLUMNS) < ROWS:
                lower_case = line.bank in (0, 2) and line.memory & 0b1110 == LOWER_CASE_SET
                rows[row] = bytes(line.chars), lower_case
        return rows

    def codes(self) -> "Array":
        """The screen codes that the VIC-II fetched, by row and column, across raster splits."""
        import numpy as np

        return np.array([list(codes) for codes, _ in self._text_rows()], np.uint8)

    def text(self) -> str:
        """The same as 25 lines of 40 characters, read as if in the standard font."""
        return "\n".join(
            "".join([(MIXED_CASE if lower_case else CHARACTERS)[code & 0x7F] for code in codes])
            for codes, lower_case in self._text_rows()
        )
