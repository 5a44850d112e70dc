"""A .d64 or .g64 as the flux of each half track, and back."""

import struct
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from ...common.errors import ForgeError
from ..core.state import HALF_TRACKS, TRACK_BYTES
from . import gcr
from .gcr import SECTOR_BYTES, Fault, Sector

Tracks = list[bytes]  # for each half track from track 1; empty where nothing is recorded

FIRST_SECTOR = [0, *accumulate(map(gcr.sectors_on, range(1, 43)), initial=0)]  # by track
TRACKS_BY_SIZE = {
    FIRST_SECTOR[tracks + 1] * (SECTOR_BYTES + error_byte): tracks
    for tracks in (35, 40, 42)
    for error_byte in (0, 1)
}
DIRECTORY_TRACK, ID_OFFSET = 18, 0xA2
G64_SIGNATURE = b"GCR-1541"
G64_HEADER = struct.Struct("<8sBBH")  # signature, version, half tracks, room for each
G64_ROOM = 7928
MAX_IMAGE_BYTES = 4 << 20


class D64:
    """Sectors, and perhaps an error byte for each."""

    def __init__(self, data: bytes, source: str) -> None:
        if len(data) not in TRACKS_BY_SIZE:
            raise ForgeError(
                f"{source} is not a .d64 or .g64, or is cut short: it has {len(data):,} bytes, "
                f"and a .d64 of 35 tracks has {min(TRACKS_BY_SIZE):,}"
            )
        self.data = data
        self.track_count = TRACKS_BY_SIZE[len(data)]
        count = FIRST_SECTOR[self.track_count + 1]
        faults = data[count * SECTOR_BYTES :]
        self._has_faults = bool(faults)
        self._sectors = [
            Sector(data[number * SECTOR_BYTES : (number + 1) * SECTOR_BYTES], fault)
            for number, fault in enumerate(faults or [Fault.NONE] * count)
        ]
        self._id = self._sectors[FIRST_SECTOR[DIRECTORY_TRACK]].data[ID_OFFSET : ID_OFFSET + 2]
        self.tracks: Tracks = [b""] * HALF_TRACKS
        for track in range(1, self.track_count + 1):
            self.tracks[2 * track - 2] = gcr.record_track(track, self._on(track), self._id)

    def _on(self, track: int) -> list[Sector]:
        return self._sectors[FIRST_SECTOR[track] : FIRST_SECTOR[track + 1]]

    def holding(self, tracks: Tracks) -> bytes:
        """The image with these tracks on it. It grows more tracks or error bytes if it must."""
        sectors: list[Sector] = []
        track_count = self.track_count
        disk_id = _id_on(tracks)
        for track in range(1, max(TRACKS_BY_SIZE.values()) + 1):
            flux, old = tracks[2 * track - 2], self._on(track)
            if old and flux == self.tracks[2 * track - 2]:
                sectors += old
                continue
            read = _sectors_on(track, flux, disk_id)
            if any(sector.data for sector in read):
                track_count = max(track_count, min(n for n in (35, 40, 42) if n >= track))
            sectors += self._merged(track, read) if old else read
        sectors = sectors[: FIRST_SECTOR[track_count + 1]]
        faults = bytes(sector.fault for sector in sectors)
        if not self._has_faults and set(faults) == {Fault.NONE}:
            faults = b""
        return b"".join(sector.data or bytes(SECTOR_BYTES) for sector in sectors) + faults

    def _merged(self, track: int, read: list[Sector]) -> list[Sector]:
        """A sector that reads as it did keeps its bytes, even those that no drive could read."""
        before = _sectors_on(track, self.tracks[2 * track - 2], self._id)
        return [
            old if new == was else new._replace(data=new.data or old.data)
            for old, was, new in zip(self._on(track), before, read, strict=True)
        ]

    def sectors(self, tracks: Tracks) -> bytes:
        """The tracks on which files can lie."""
        data = self.holding(tracks)
        return data[: FIRST_SECTOR[min(TRACKS_BY_SIZE[len(data)], 40) + 1] * SECTOR_BYTES]


class G64:
    """Flux. The tracks' offsets follow the header, and then their speed zones."""

    def __init__(self, data: bytes, source: str) -> None:
        self.data = data
        try:
            self.tracks = self._parse(data)
        except struct.error:
            raise ForgeError(f"{source} is cut short: it ends within its track tables") from None
        except ValueError as error:
            raise ForgeError(f"{source} is not a usable .g64: {error}") from None

    @staticmethod
    def _parse(data: bytes) -> Tracks:
        _, version, count, _ = G64_HEADER.unpack_from(data)
        if version or not count:
            raise ValueError(f"it is of version {version}" if version else "it has no tracks")
        table = struct.unpack_from(f"<{2 * count}I", data, G64_HEADER.size)
        tracks = [b""] * HALF_TRACKS
        for index, (offset, zone) in enumerate(zip(table[:count], table[count:], strict=True)):
            if not offset:
                continue
            name = f"track {index / 2 + 1:g}"
            length = int.from_bytes(data[offset : offset + 2], "little")
            if offset + 2 + length > len(data):
                raise ValueError(f"it is cut short, and {name} lies beyond its end")
            if offset < G64_HEADER.size + 8 * count:
                raise ValueError(f"{name} lies within its header")
            if index >= HALF_TRACKS:
                raise ValueError(f"it has a {name}, and a 1541's head stops at 42.5")
            if length > TRACK_BYTES:
                raise ValueError(f"{name} has {length:,} bytes, more than one turn can hold")
            if zone > 3:
                raise ValueError(f"{name} changes its density on the way round")
            tracks[index] = data[offset + 2 : offset + 2 + length]
        return tracks

    def holding(self, tracks: Tracks) -> bytes:
        if tracks == self.tracks:
            return self.data
        room = max(G64_ROOM, *map(len, tracks))
        offsets, zones, body = [], [], b""
        for flux in tracks:
            offsets.append(G64_HEADER.size + 8 * HALF_TRACKS + len(body) if flux else 0)
            zones.append(min(range(4), key=lambda zone: abs(gcr.turn_bytes(zone) - len(flux))))
            if flux:
                body += struct.pack(f"<H{room}s", len(flux), flux)
        tables = struct.pack(f"<{2 * HALF_TRACKS}I", *offsets, *zones)
        return G64_HEADER.pack(G64_SIGNATURE, 0, HALF_TRACKS, room) + tables + body

    def sectors(self, tracks: Tracks) -> bytes:
        return D64(bytes(min(TRACKS_BY_SIZE)), "").sectors(tracks)


def _id_on(tracks: Tracks) -> bytes:
    return gcr.read_track(DIRECTORY_TRACK, tracks[2 * DIRECTORY_TRACK - 2])[0][1]


def _sectors_on(track: int, flux: bytes, disk_id: bytes) -> list[Sector]:
    return [
        sector._replace(fault=Fault.WRONG_ID)
        if disk_id and found != disk_id and sector.fault == Fault.NONE
        else sector
        for sector, found in gcr.read_track(track, flux)
    ]


@lru_cache(maxsize=4)  # each run of a proof mounts the same disk
def parse_image(data: bytes, source: str) -> D64 | G64:
    return (G64 if data.startswith(G64_SIGNATURE) else D64)(data, source)


def read_image(path: Path) -> D64 | G64:
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_IMAGE_BYTES + 1)
    except OSError as error:
        raise ForgeError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > MAX_IMAGE_BYTES:
        raise ForgeError(f"{path} is not a .d64 or .g64: it has over {MAX_IMAGE_BYTES:,} bytes")
    return parse_image(data, str(path))
