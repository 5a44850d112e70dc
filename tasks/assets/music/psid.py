"""Reads a PSID file: a tune's own player and data, with the addresses to call."""

import struct
from typing import NamedTuple

from ..job import AssetError

HEADER = struct.Struct(">4s7HI32s32s32s")
EXTENSION = struct.Struct(">H4B")  # from version 2
SIDPLAYER_DATA = 0x01
CLOCK_BITS, NTSC_ONLY = 0x0C, 0x08


class Psid(NamedTuple):
    file: str
    title: str
    load: int
    image: bytes
    init: int
    play: int
    songs: int
    first_song: int
    timer_songs: int  # a bit for each song that a CIA timer paces
    ntsc: bool

    def uses_timer(self, song: int) -> bool:
        return bool(self.timer_songs >> min(song - 1, 31) & 1)


def read_psid(data: bytes, file: str) -> Psid:
    def refuse(reason: str) -> AssetError:
        return AssetError(f"{file}: {reason}")

    if data[:4] == b"RSID":
        raise refuse("an RSID tune takes over the whole machine, so a game cannot play it")
    if data[:4] != b"PSID":
        raise refuse("this is not a PSID file")
    if len(data) < HEADER.size + 3:
        raise refuse("this PSID file is cut short")
    _, version, offset, load, init, play, songs, first, speed, *texts = HEADER.unpack_from(data)
    if not 1 <= version <= 4:
        raise refuse(f"PSID version {version} is unknown; 1 to 4 are read")
    if not HEADER.size + (version > 1) * EXTENSION.size <= offset <= len(data) - 3:
        raise refuse("this PSID file is cut short")
    flags, _, _, second, third = (
        EXTENSION.unpack_from(data, HEADER.size) if version > 1 else [0] * 5
    )
    if flags & SIDPLAYER_DATA:
        raise refuse("this file holds Sidplayer data without a player")
    if version > 2 and (second or third):
        raise refuse("this tune needs more than one SID")
    if not play:
        raise refuse("this tune has no play address: it installs an interrupt of its own")
    image = data[offset:]
    if not load:
        load, image = int.from_bytes(image[:2], "little"), image[2:]
    if load + len(image) > 0x10000:
        raise refuse("this tune runs past the end of memory")
    name, author = (
        text.partition(b"\0")[0].decode("cp1252", "replace").strip() for text in texts[:2]
    )
    title = "".join(filter(str.isprintable, f"{name} by {author}" if author else name))
    ntsc = flags & CLOCK_BITS == NTSC_ONLY
    return Psid(file, title, load, image, init or load, play, songs or 1, first or 1, speed, ntsc)
