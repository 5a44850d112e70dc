"""A .d64 in drive 8, served at the KERNAL's entry points. It is not a 1541: no drive code runs."""

from .drive import Drive, NotA1541
from .image import Disk, DiskFull
from .kernal import mount

__all__ = ["Disk", "DiskFull", "Drive", "NotA1541", "mount"]
