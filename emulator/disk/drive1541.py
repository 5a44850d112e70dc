"""The drive as Python sees it: the core's 1541, and the disk in it."""

from ctypes import addressof, memmove, memset, string_at
from functools import cache
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from ...common.errors import ForgeError
from ...common.files import Role, replace_file
from ..core import state
from ..core.state import DRIVE_RAM, HALF_TRACKS, SLIDE_TIME, TRACK_BYTES, Command, offset_of
from ..engine import Engine
from ..errors import Crash, MissingRom
from ..rom.dos import FAULTS, what_is_lacking
from .formats import D64, G64, Tracks, parse_image, read_image
from .image import Disk

Image = str | PathLike[str] | bytes | None
FIRMWARE_BYTES, ROM_START = 0x4000, 0x8000
CIRCUITS = offset_of(state.Drive, "memory") + DRIVE_RAM  # all but the ROM and the disk
FIRST_HALF_TRACK = 36  # track 19: beside the directory, and on the coil that a reset leaves on
MOTOR, LED = 0x04, 0x08
JAM_REPORTED = 2
DEVICES = range(8, 12)


class Floppy(NamedTuple):
    """A disk at one moment. Snapshots share it for as long as nothing is written."""

    origin: D64 | G64
    tracks: Tracks
    source: str
    write_back: Path | None


class DriveState(NamedTuple):
    circuits: bytes
    firmware: bytes
    floppy: Floppy | None


@cache
def _blank() -> bytes:
    return Disk.blank().data


def floppy_from(image: Image, write_back: bool) -> Floppy:
    if image is None or isinstance(image, bytes):
        if write_back:
            raise ForgeError("write_back needs the path of a .d64 or .g64")
        origin = parse_image(_blank() if image is None else image, "the disk")
        return Floppy(origin, origin.tracks, "the disk", None)
    origin, path = read_image(Path(image)), Path(image)
    return Floppy(origin, origin.tracks, str(path), path.resolve() if write_back else None)


class Drive1541:
    def __init__(self, engine: Engine, firmware: bytes, device: int) -> None:
        if device not in DEVICES:
            raise ForgeError(f"a 1541 can be device 8, 9, 10 or 11, but not {device}")
        self._engine, self._state = engine, engine.state.drive
        self._surface = self._state.surface
        self._ram = memoryview(self._state.memory).cast("B")[:DRIVE_RAM]
        self._floppy: Floppy | None = None
        self._stored: Floppy | None = None  # as its file has it
        self._install(firmware)
        self._lay(None)
        self._state.head.half_track = FIRST_HALF_TRACK
        self._state.slot.protected, self._state.jumpers = False, DEVICES.index(device)
        self.power_cycle()

    # The disk

    def start_with(self, floppy: Floppy | None) -> None:
        """For a drive that has yet to run: the disk was in it when it was switched on."""
        self._lay(floppy)
        self._stored = floppy

    def insert(self, image: Image = None, write_back: bool = False) -> None:
        """Changes the disk for a copy of an image, or a blank one. A hand needs 0.45 s for it."""
        self._change(floppy_from(image, write_back))

    def eject(self) -> None:
        self._change(None)

    @property
    def has_disk(self) -> bool:
        return self._floppy is not None

    def image(self) -> bytes:
        """The disk as it is now, in the format that it came in."""
        floppy = self._present()
        return floppy.origin.holding(floppy.tracks)

    @property
    def disk(self) -> Disk:
        """The files on the disk as it is now."""
        floppy = self._present()
        return Disk(floppy.origin.sectors(floppy.tracks), floppy.source)

    @property
    def write_protected(self) -> bool:
        return bool(self._state.slot.protected)

    @write_protected.setter
    def write_protected(self, covered: bool) -> None:
        self._wake()
        self._state.slot.protected = bool(covered)

    def write_back(self) -> None:
        """Brings the disk's file up to date if that was asked for, but never in mid-sector."""
        wanted = self._floppy and self._floppy.write_back
        if wanted and not (self._state.head.writing and self.motor):
            self._store()

    def _store(self) -> None:
        if self._floppy and self._floppy.write_back:
            floppy = self._current()
            if floppy is not self._stored:
                replace_file(self._floppy.write_back, self.image(), Role.REVISED)
                self._stored = floppy

    def _change(self, floppy: Floppy | None) -> None:
        now, slot = self._wake(), self._state.slot
        self._store()
        slot.was_loaded, slot.protected = self.has_disk, False
        slot.out_at = now + SLIDE_TIME * self.has_disk
        slot.in_at = slot.out_at + SLIDE_TIME * (1 + self.has_disk)
        self.start_with(floppy)

    def _lay(self, floppy: Floppy | None) -> None:
        surface = self._surface
        for index, flux in enumerate(floppy.tracks if floppy else [b""] * HALF_TRACKS):
            surface.lengths[index] = len(flux)
            start = addressof(surface.tracks) + index * TRACK_BYTES
            memmove(start, flux.ljust(TRACK_BYTES, b"\0"), TRACK_BYTES)
        surface.written, self._state.slot.loaded = False, floppy is not None
        self._floppy = floppy

    def _current(self) -> Floppy | None:
        surface = self._surface
        if self._floppy and surface.written:
            tracks = [
                string_at(addressof(surface.tracks) + index * TRACK_BYTES, length)
                for index, length in enumerate(surface.lengths)
            ]
            self._floppy, surface.written = self._floppy._replace(tracks=tracks), False
        return self._floppy

    def _present(self) -> Floppy:
        floppy = self._current()
        if floppy is None:
            raise ForgeError("there is no disk in the drive")
        return floppy

    # The machine

    @property
    def device(self) -> int:
        return DEVICES[self._state.jumpers]

    @property
    def ram(self) -> memoryview:
        """Its 2 KB. Ask again after each run."""
        self._wake()
        return self._ram

    @property
    def pc(self) -> int:
        self._wake()
        return self._state.cpu.pc

    @property
    def track(self) -> float:
        return self._state.head.half_track / 2 + 1

    @property
    def motor(self) -> bool:
        return bool(self._state.head.controls & MOTOR)

    @property
    def led(self) -> bool:
        self._wake()
        return bool(self._state.head.controls & LED)

    def power_cycle(self) -> None:
        """Off, and on again long enough ago to be ready. The disk and the head stay as they are."""
        drive = self._state
        half_track, protected, jumpers = drive.head.half_track, drive.slot.protected, drive.jumpers
        memset(addressof(drive), 0, CIRCUITS)
        drive.head.half_track, drive.jumpers = half_track, jumpers
        drive.slot.loaded, drive.slot.protected = self.has_disk, protected
        self._engine.obey(Command.DRIVE_POWER_ON)

    def unplug(self) -> None:
        self._store()
        self._state.attached = False

    def jam_error(self) -> ForgeError:
        """Our own firmware is filled with JAM wherever it has no code."""
        drive = self._state
        drive.jammed, pc = JAM_REPORTED, drive.cpu.pc
        built_in = len(self.firmware) > FIRMWARE_BYTES
        if built_in and pc in FAULTS:
            return Crash(f"the program meets a fault of Commodore's DOS: it {FAULTS[pc]}")
        if drive.missed or (built_in and pc >= ROM_START):
            return MissingRom(
                f"{what_is_lacking(drive.missed, pc)}, which the built-in drive firmware lacks. "
                "Put a dos1541* image in the folder of --roms or C64FORGE_ROMS"
            )
        return Crash(f"the drive's CPU jammed on opcode ${drive.memory[pc]:02X} at ${pc:04X}")

    def _wake(self) -> int:
        return self._engine.obey(Command.DRIVE_WAKE)

    def _install(self, firmware: bytes) -> None:
        if len(firmware) not in (FIRMWARE_BYTES, 3 * FIRMWARE_BYTES):
            raise ForgeError(
                f"a 1541's firmware has {FIRMWARE_BYTES:,} bytes, not {len(firmware):,}"
            )
        self.firmware = firmware
        if len(firmware) == FIRMWARE_BYTES:  # ours is longer: it says what it lacks
            firmware = firmware * 2 + bytes(FIRMWARE_BYTES)
        memmove(addressof(self._state.memory) + ROM_START, firmware, 2 * FIRMWARE_BYTES)
        memmove(addressof(self._state.lacking), firmware[-FIRMWARE_BYTES:], FIRMWARE_BYTES)

    def snapshot(self) -> DriveState:
        floppy = self._current()
        return DriveState(string_at(addressof(self._state), CIRCUITS), self.firmware, floppy)

    def restore(self, saved: DriveState, keep_disk: bool = False) -> None:
        slot = self._state.slot
        protected = slot.protected
        if not keep_disk and self._current() is not saved.floppy:
            self._lay(saved.floppy)
        if self.firmware is not saved.firmware:
            self._install(saved.firmware)
        memmove(addressof(self._state), saved.circuits, CIRCUITS)
        if keep_disk:
            slot.loaded, slot.protected = self.has_disk, protected
