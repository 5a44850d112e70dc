"""Packs text by byte pairs: each code that no character needs stands for two other codes."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

DEEPEST = 8  # pairs within pairs, which the runner follows on its stack
LEAST_USES = 3  # a pair takes two bytes itself


class PackedTexts(NamedTuple):
    texts: dict[str, bytes]  # each ends with 0
    first: bytes  # by code: its character, or the first of its pair
    second: bytes  # 0 for a character


def pack_texts(texts: Iterable[str]) -> PackedTexts:
    unique = list(dict.fromkeys(texts))
    plain = "".join(f"{text}\0" for text in unique).encode("ascii")
    first = bytearray(sorted({0, *plain}))
    second, depth = bytearray(len(first)), np.zeros(256, int)
    data = plain.translate(bytes.maketrans(first, bytes(range(len(first)))))
    while len(first) < 256:
        codes = np.frombuffer(data, np.uint8).astype(int)
        usable = (codes != 0) & (depth[codes] < DEEPEST)
        uses = np.bincount((codes[:-1] << 8 | codes[1:])[usable[:-1] & usable[1:]], minlength=1)
        if uses.max() < LEAST_USES:
            break
        pair = divmod(int(uses.argmax()), 256)
        data = data.replace(bytes(pair), bytes([len(first)]))
        depth[len(first)] = 1 + depth[list(pair)].max()
        first.append(pair[0])
        second.append(pair[1])
    packed = [piece + b"\0" for piece in data.split(b"\0")]
    return PackedTexts(dict(zip(unique, packed, strict=False)), bytes(first), bytes(second))
