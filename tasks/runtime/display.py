"""Reads the emulator's record of what the VIC-II did on each raster line."""

import numpy as np

from .session import Observer, Records, Session

ROWS, COLUMNS = 25, 40
COLOUR_RAM = range(0xD800, 0xDC00)


def page_address(line: np.void) -> int:
    """The screen memory that a line shows."""
    return int(line["bank"]) * 0x4000 + (int(line["memory"]) >> 4) * 0x400


def page_cells(line: np.void) -> range:
    return range(page_address(line), page_address(line) + ROWS * COLUMNS)


def charset_address(line: np.void) -> int:
    return int(line["bank"]) * 0x4000 + (int(line["memory"]) & 0x0E) * 0x400


def row_addresses(lines: Records) -> list[int]:
    """Where each text row of a frame was fetched from."""
    return [page_address(line) + int(line["vc"]) for line in lines[lines["badline"] != 0]]


class Reel(Observer):
    """Collects frames' line records, so that numpy can go through many frames at once."""

    FRAMES = 128

    def on_start(self, session: Session) -> None:
        lines = session.c64.screen.lines
        self.reel = np.zeros((self.FRAMES + 1, len(lines)), lines.dtype)
        # Copying records field by field is far slower.
        self.raw = [frame.view(np.uint8).data for frame in self.reel]
        self.filled = 1
        self.last_frame = -1

    def on_frame(self, session: Session) -> None:
        self.raw[self.filled][:] = session.c64.screen.line_bytes()
        self.filled += 1
        self.last_frame = session.frame - 1
        if self.filled > self.FRAMES:
            self.wind()

    def wind(self) -> None:
        """Hands over the frames so far."""
        if self.filled > 1:
            self.on_reel(self.reel[: self.filled], self.last_frame - self.filled + 1)
            self.raw[0][:] = self.raw[self.filled - 1]
            self.filled = 1

    def on_reel(self, frames: Records, first: int) -> None:
        """Consecutive frames from number `first`, which was also the last of the call before."""
        raise NotImplementedError
