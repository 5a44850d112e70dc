"""Reads a binary file in order, and says where it fell short."""

import numpy as np
from numpy.typing import NDArray

from ..job import AssetError
from ..pixels import Pixels


class Reader:
    def __init__(self, file: str, data: bytes, format_name: str) -> None:
        self.file, self.data, self.format_name = file, data, format_name
        self.position = 0

    def error(self, message: str) -> AssetError:
        return AssetError(f"{self.file}: this {self.format_name} file {message}")

    def take(self, count: int, what: str) -> bytes:
        end = self.position + count
        if end > len(self.data):
            raise self.error(f"is truncated: it ends in its {what}, at byte {len(self.data):,}")
        start, self.position = self.position, end
        return self.data[start:end]

    def word(self, what: str) -> int:
        return int.from_bytes(self.take(2, what), "little")

    def array(self, count: int, what: str) -> Pixels:
        return np.frombuffer(self.take(count, what), np.uint8)

    def words(self, count: int, what: str) -> NDArray[np.intp]:
        return np.frombuffer(self.take(count * 2, what), "<u2").astype(np.intp)

    def skip_text(self, what: str) -> None:
        """Pass a string that ends in a zero."""
        end = self.data.find(b"\0", self.position)
        self.take((len(self.data) if end < 0 else end) + 1 - self.position, what)
