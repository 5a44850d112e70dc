"""The one way to write a file: whole or not at all, whatever ends the process."""

import errno
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from io import BytesIO
from pathlib import Path

DRAFT = ".c64forge-draft-"


class Role(Enum):
    OUTPUT = auto()  # c64forge chose its name
    NAMED = auto()  # the user named it as the output
    REVISED = auto()  # the user's own, which the command is there to change


class Guard:
    """Has a say in every write and removal while it is in force."""

    def admit(self, path: Path, data: bytes, role: Role) -> None:
        """Raises an error to refuse."""

    def wrote(self, path: Path) -> None:
        pass

    def spares(self, path: Path) -> bool:
        return False

    def removed(self, path: Path) -> None:
        pass


class _Thread(threading.local):
    keeping_books = False


this_thread = _Thread()
_guards: list[Guard] = []
_swept: set[Path] = set()


@contextmanager
def bookkeeping() -> Iterator[None]:
    """What is read meanwhile is no input, and what is written no output."""
    before, this_thread.keeping_books = this_thread.keeping_books, True
    try:
        yield
    finally:
        this_thread.keeping_books = before


@contextmanager
def guarded_by(guard: Guard) -> Iterator[None]:
    """For all threads. It takes the place of an outer guard of its class."""
    _guards.append(guard)
    try:
        yield
    finally:
        _guards.remove(guard)


class _NoWrites(Guard):
    def admit(self, path: Path, data: bytes, role: Role) -> None:
        raise SystemExit(f"only the parent process may write {path}")

    def spares(self, path: Path) -> bool:
        raise SystemExit(f"only the parent process may remove {path}")


def forbid_writes() -> None:
    """For a forked process, whose guards could not tell its parent's what they had allowed."""
    _guards[:] = [_NoWrites()]


def _in_force() -> list[Guard]:
    return [] if this_thread.keeping_books else [*{type(one): one for one in _guards}.values()]


def replace_file(path: Path, content: bytes | str, role: Role = Role.OUTPUT) -> None:
    """Makes its folder, follows a symbolic link, and keeps the old file's permissions."""
    data = content.encode(errors="backslashreplace") if isinstance(content, str) else content
    replace_files({path: data}, role)


def replace_files(files: dict[Path, bytes], role: Role = Role.OUTPUT) -> None:
    """In their order. If one is refused, none is written."""
    guards = _in_force()
    with bookkeeping():
        for guard in guards:
            for path, data in files.items():
                guard.admit(path, data, role)
        for path, data in files.items():
            try:
                if path.exists() and not path.is_file():  # such as /dev/stdout
                    path.write_bytes(data)
                else:
                    _swap_in(Path(os.path.realpath(path)), data, durable=role is Role.REVISED)
            except OSError as error:
                raise OSError(error.errno, error.strerror, os.fspath(path)) from None
            for guard in guards:
                guard.wrote(path)


def create_file(path: Path, content: bytes | str) -> bool:
    """A new file for the user to keep. False if the name is taken."""
    if os.path.lexists(path):
        return False
    replace_file(path, content, Role.REVISED)
    return True


@contextmanager
def writing(path: Path, role: Role = Role.OUTPUT) -> Iterator[BytesIO]:
    """A stream for a library to write to. The file appears when the block ends well."""
    stream = BytesIO()
    yield stream
    replace_file(path, stream.getvalue(), role)


def remove_output(path: Path) -> None:
    """Leaves an input, and a file that c64forge did not write."""
    guards = _in_force()
    with bookkeeping():
        if os.path.lexists(path) and not any(guard.spares(path) for guard in guards):
            path.unlink(missing_ok=True)
            for guard in guards:
                guard.removed(path)


def clear_drafts(folder: Path) -> None:
    """Removes what a killed process left half written."""
    with suppress(OSError):
        for name in os.listdir(folder):  # noqa: PTH208
            if name.startswith(DRAFT):
                (folder / name).unlink(missing_ok=True)


def _swap_in(path: Path, data: bytes, durable: bool) -> None:
    if path.parent not in _swept:
        _swept.add(path.parent)
        clear_drafts(path.parent)
    mode = path.stat().st_mode if path.exists() else None
    if mode is not None and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    while True:
        if not path.parent.is_dir():
            path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(DRAFT + os.urandom(6).hex())
        try:
            with draft.open("xb") as file:
                file.write(data)
                if durable and mode is not None:  # the old contents must outlast a power cut
                    file.flush()
                    os.fsync(file.fileno())
            with suppress(FileNotFoundError):  # another run cleared the draft: write it again
                if mode is not None:
                    draft.chmod(mode)
                draft.replace(path)
                return
        except BaseException:
            draft.unlink(missing_ok=True)
            raise
