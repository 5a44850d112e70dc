"""The one cache. An entry is a key, the digests of the files that it rests on, and content."""

import json
import os
import stat
import sys
from collections.abc import Callable, Iterator, Mapping
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from .errors import ForgeError
from .files import bookkeeping, replace_file, this_thread

KEPT_ENTRIES = 8
READ_LIMIT = 4_000_000  # a larger file is known by its size and times
ABSENT, NOT_A_FILE = "absent", "not a file"
_CHECKSUM_BYTES = sha256().digest_size


def digest(*parts: object) -> str:
    """A key for plain values."""
    return sha256(ascii(parts).encode()).hexdigest()


def content_digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def file_digest(path: Path | str, whole: bool = False) -> str:
    before, this_thread.keeping_books = this_thread.keeping_books, True  # bookkeeping(), but faster
    try:
        status = os.stat(path)  # noqa: PTH116
        if not stat.S_ISREG(status.st_mode):
            return NOT_A_FILE
        if status.st_size > READ_LIMIT and not whole:
            return digest(status.st_size, status.st_mtime_ns, status.st_ctime_ns)
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            return content_digest(file.read())
    except (OSError, ValueError):
        return ABSENT
    finally:
        this_thread.keeping_books = before


class Entry(NamedTuple):
    content: bytes
    rests_on: Mapping[str, str]  # the digest of each file, by its name


def load(path: Path, key: str, digest_of: Callable[[str], str] = file_digest) -> Entry | None:
    """The entry, if it is whole, has this key, and rests on files that have not changed."""
    try:
        with bookkeeping():
            stored = path.read_bytes()
    except OSError:
        return None
    checksum, body = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    if sha256(body).digest() != checksum:
        return None
    header, _, content = body.partition(b"\n")
    stored_key, rests_on = json.loads(header)
    if stored_key != key or any(digest_of(name) != was for name, was in rests_on.items()):
        return None
    return Entry(content, rests_on)


def store(path: Path, key: str, rests_on: Mapping[str, str], content: bytes = b"") -> None:
    body = json.dumps([key, dict(rests_on)]).encode() + b"\n" + content
    with bookkeeping():
        replace_file(path, sha256(body).digest() + body)


def folders() -> Iterator[Path]:
    """Where the cache may live, best first."""
    if chosen := os.environ.get("C64FORGE_CACHE"):
        yield Path(chosen)
        return
    import platformdirs

    yield platformdirs.user_cache_path("c64forge", appauthor=False)
    import getpass
    import tempfile

    yield Path(tempfile.gettempdir()) / f"c64forge-{getpass.getuser()}"


def is_ours(folder: Path) -> bool:
    """The cache holds machine code, so a folder that someone else made is not to be trusted."""
    return sys.platform == "win32" or folder.stat().st_uid in (os.getuid(), 0)


def read_entry(path: Path) -> bytes | None:
    entry = load(path, path.name)
    return entry.content if entry and is_ours(path.parent) else None


def make_entry(path: Path, make: Callable[[], bytes], kept: int = KEPT_ENTRIES) -> bytes:
    from filelock import FileLock

    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    if not is_ours(path.parent):
        raise PermissionError(f"{path.parent} belongs to another user")
    with bookkeeping(), FileLock(path.with_suffix(".lock")):
        content = read_entry(path)  # another process may have made it meanwhile
        if content is None:
            content = make()
            store(path, path.name, {}, content)
            by_age = sorted(path.parent.glob(f"*{path.suffix}"), key=os.path.getmtime)
            for stale in by_age[:-kept]:
                stale.unlink(missing_ok=True)
                stale.with_suffix(".lock").unlink(missing_ok=True)
    return content


def cached(
    suffix: str, inputs: list[bytes], make: Callable[[], bytes], kept: int = KEPT_ENTRIES
) -> bytes:
    """What `make` returns, calling it only if the user's cache has no entry for these inputs."""
    name = sha256(b"\0".join([b"entry", *inputs])).hexdigest()[:24] + suffix
    for folder in folders():
        if (content := read_entry(folder / name)) is not None:
            return content
    problems = []
    for folder in folders():
        try:
            return make_entry(folder / name, make, kept)
        except OSError as problem:
            problems.append(str(problem))
    raise ForgeError(
        f"cannot write the emulator's cache ({'; '.join(problems)}): "
        "set C64FORGE_CACHE to a folder that you can write to"
    )
