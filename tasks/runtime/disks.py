"""The drive as a player may have it: absent, empty, full or write-protected."""

from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from ...common.errors import ForgeError
from ...emulator import C64

if TYPE_CHECKING:
    from ...emulator.disk.drive1541 import Drive1541

LACKING = ("absent", "empty")


@lru_cache(maxsize=8)
def filled(image: bytes | None) -> bytes | None:
    from ...emulator.disk.image import BLOCK_BYTES, Disk, File

    try:
        disk = Disk(image) if image else Disk.blank()
        filler = File(b"FILLER", "SEQ", bytes(disk.free_blocks * BLOCK_BYTES))
        return disk.changed(add=[filler] if disk.free_blocks else []).data
    except ForgeError:
        return image  # a .g64, a loader's own layout or a full directory


def prepare_drive() -> None:
    """Loads what any mount needs."""
    from ...emulator.disk.drive1541 import floppy_from
    from ...emulator.rom.dos import built_in_dos

    floppy_from(None, write_back=False)
    built_in_dos()


def mount(c64: C64, image: Path | None, state: str | None) -> "Drive1541 | None":
    if state == "absent":
        return None
    if state == "empty":
        return c64.drive or c64.attach_drive()
    drive = c64.mount(filled(image.read_bytes() if image else None) if state == "full" else image)
    drive.write_protected = state == "protected"
    return drive
