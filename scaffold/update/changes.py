"""Works out what an update does to each file, and writes nothing."""

from collections.abc import Iterator, Mapping
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from ...common.errors import ForgeError
from .merge import MARKER, merged, plain, saved_like

MEASURED_FILE = "measured.yaml"


class Outcome(Enum):
    ADDED = "added"
    UPDATED = "updated"
    MERGED = "merged"
    CONFLICT = "CONFLICT"
    REMOVED = "removed"
    KEPT = "kept"


class Change(NamedTuple):
    name: str
    outcome: Outcome
    before: bytes
    after: bytes
    why: str = ""


def _change(name: str, saved: bytes | None, old: bytes | None, new: bytes | None) -> Change | None:
    if saved is None:  # if it was given and is gone, the user has deleted it
        return Change(name, Outcome.ADDED, b"", new) if old is None and new is not None else None
    yours = plain(saved)
    if yours == new:
        return None
    if yours == old:
        if new is None:
            return Change(name, Outcome.REMOVED, saved, b"")
        return Change(name, Outcome.UPDATED, saved, saved_like(saved, new))
    if new is None:
        return Change(name, Outcome.KEPT, saved, saved, "edited, and no longer in the library")
    if name.endswith(MEASURED_FILE):
        again = f"your own figures; run `c64forge measure {name.rpartition('/')[0]}`"
        return Change(name, Outcome.KEPT, saved, saved, again)
    both = merged(name, yours, old or b"", new)
    outcome = Outcome.CONFLICT if MARKER.search(both) else Outcome.MERGED
    return Change(name, outcome, saved, saved_like(saved, both)) if both != yours else None


def changes(root: Path, old: Mapping[str, bytes], new: Mapping[str, bytes]) -> Iterator[Change]:
    for name in sorted({*old, *new}):
        given, wanted = (plain(files[name]) if name in files else None for files in (old, new))
        saved = (root / name).read_bytes() if (root / name).exists() else None
        if saved and MARKER.search(plain(saved)):
            raise ForgeError(
                f"{name} still has a conflict from the last update: resolve that first"
            )
        if given != wanted and (change := _change(name, saved, given, wanted)):
            yield change
