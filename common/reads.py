"""Notes all that a piece of work reads, by listening to Python's audit events.

Of c64forge's own code it notes the files opened. Of a user's code it also notes the modules
imported, the folders listed and the files looked for. Each is a fact: "KIND:PATH", with a digest.
"""

# This runs for every audit event, where pathlib would be too slow.
# ruff: noqa: PTH109, PTH112, PTH116, PTH117, PTH118, PTH120, PTH208

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache, wraps
from pathlib import Path
from types import FrameType
from typing import Any

from .cache import ABSENT, digest, file_digest
from .errors import ForgeError
from .files import Guard, Role, bookkeeping, guarded_by, this_thread
from .outputs import PRIVATE

CHANGED = "changed while in use"

_PACKAGE = os.path.dirname(os.path.dirname(__file__))
_OWN = tuple(
    os.path.join(_PACKAGE, part, "")
    for part in ("common", "emulator", "scaffold", "tasks", os.path.join("templates", "library"))
)
_PYTHON = os.path.join(os.path.dirname(os.__file__), "")
_NO_FILES = ("/dev/", "/proc/", "/sys/")
_CODE = (".py", ".pyc", ".so", ".pyd")
_LOOKS = {os: ("stat", "lstat", "access"), os.path: ("exists", "isfile", "isdir")}  # not audited
_BEYOND_SIGHT = ("subprocess.Popen", "os.system", "os.posix_spawn", "os.fork", "socket.connect")

Identity = tuple[int, ...]  # of one version of one file, by whatever name


def identity(path: Path | str) -> Identity | None:
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    if status.st_mode & 0o170000 == 0o040000:
        return ()  # a folder's times change with every file made in it
    return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def fact_digest(fact: str) -> str:
    kind, _, path = fact.partition(":")
    if kind == "file":
        return file_digest(path)
    with bookkeeping():
        if kind == "times":
            return digest(identity(path))
        try:
            names = sorted(os.listdir(path))
        except OSError:
            return ABSENT
        if kind == "modules":
            packages = [name for name in names if name.isidentifier() and name != "__pycache__"]
            return digest(packages, [name for name in names if name.endswith(_CODE)])
        return digest([(name, identity(os.path.join(path, name))) for name in names])


class Reads(Guard):
    """As a guard, it refuses to replace or remove a file that was read."""

    def __init__(self) -> None:
        self.files: dict[str, Identity | None] = {}  # as they were when first read
        self.folders: dict[str, str] = {}  # facts, with their digests
        self.by_hooks: set[str] = set()  # keys of those two
        self.ran_hooks = False
        self.complete = True  # false if a hook ran a program or used the network
        self._opened: set[Identity] = set()
        self._written: set[Identity | str | None] = set()
        self._scratch: tuple[str, ...] = ()

    def facts(self, known: Mapping[str, object] = {}) -> dict[str, str]:
        """All that was read, but for the files whose absolute paths are `known`."""
        facts = dict(self.folders)
        with bookkeeping():
            for path, was in list(self.files.items()):
                if path not in known:
                    fact = f"{'times' if _is_installed(path) else 'file'}:{path}"
                    found = fact_digest(fact)
                    facts[fact] = found if identity(path) == was else CHANGED
        return facts

    def inherit(self, earlier: "Reads") -> None:
        """A module is imported once in a process, so what it read then still counts."""
        if self.ran_hooks:
            self.files |= {k: was for k, was in earlier.files.items() if k in earlier.by_hooks}
            self.folders |= {k: was for k, was in earlier.folders.items() if k in earlier.by_hooks}
            self.by_hooks |= earlier.by_hooks
            self.complete &= earlier.complete

    def admit(self, path: Path, data: bytes, role: Role) -> None:
        if role is not Role.REVISED and self.spares(path):
            raise is_an_input(path)

    def spares(self, path: Path) -> bool:
        return identity(path) in self._opened

    def wrote(self, path: Path) -> None:
        self._written.add(identity(path))

    def _file(self, path: str, opened: bool, by_hook: bool) -> None:
        if path in self._written or (path + os.sep).startswith(self._scratch):
            return
        found = identity(path)
        if (found and found in self._written) or (found == () and not by_hook):
            return
        self.files.setdefault(path, found)
        if found and opened:
            self._opened.add(found)
        if by_hook:
            self.by_hooks.add(path)

    def _folder(self, kind: str, path: str, by_hook: bool) -> None:
        fact = f"{kind}:{path}"
        if fact not in self.folders and not (path + os.sep).startswith(self._scratch):
            self.folders[fact] = fact_digest(fact)
        if by_hook:
            self.by_hooks.add(fact)

    def _add(self, other: "Reads") -> None:
        self.files, self.folders = other.files | self.files, other.folders | self.folders
        self.by_hooks |= other.by_hooks
        self.ran_hooks |= other.ran_hooks
        self.complete &= other.complete
        self._opened |= other._opened
        self._written |= other._written

    def _modules(self, modules: Iterable[object]) -> None:
        """Those imported before, and those in site-packages, raised no event that was kept."""
        for module in list(modules):
            file = getattr(module, "__dict__", {}).get("__file__")
            if isinstance(file, str) and not (file.startswith(_OWN) or _is_python(file)):
                self._file(file, False, True)
        for entry in sys.path:
            self._folder("modules", _absolute(entry), True)


def is_an_input(path: Path) -> ForgeError:
    return ForgeError(
        f"{os.path.relpath(path)} is an input, so c64forge will not overwrite it: "
        "give the output another name"
    )


_active: list[Reads] = []
_unwatched: dict[tuple[Any, str], Any] = {}


@contextmanager
def noting_reads() -> Iterator[Reads]:
    _listen()
    reads = Reads()
    _active.append(reads)
    try:
        with guarded_by(reads):
            yield reads
    finally:
        _active.remove(reads)
        while _unwatched and not _active:
            (module, name), function = _unwatched.popitem()
            setattr(module, name, function)
        if reads.ran_hooks:
            with bookkeeping():
                reads._modules(sys.modules.values())


def reads_so_far(old_modules: set[str]) -> list[Reads]:
    """For a forked process to send to its parent, which gives them to `add_reads`."""
    new = [sys.modules[name] for name in sys.modules.keys() - old_modules]
    with bookkeeping():
        for reads in _active:
            if reads.ran_hooks and new:
                reads._modules(new)
    return _active


def add_reads(copies: list[Reads]) -> None:
    for reads, copy in zip(_active, copies, strict=True):
        reads._add(copy)


def note_read(path: Path | str) -> None:
    """For a file, or the files of a folder, that another program reads."""
    place = _absolute(path)
    with bookkeeping():
        for reads in _active:
            if os.path.isdir(place):
                reads._folder("list", place, False)
            else:
                reads._file(place, True, False)


@cache
def _listen() -> None:
    sys.addaudithook(_hear)


def _hear(event: str, arguments: tuple[Any, ...]) -> None:
    if event in _HANDLERS and _active and not this_thread.keeping_books:
        this_thread.keeping_books = True
        try:
            _HANDLERS[event](*arguments)
        finally:
            this_thread.keeping_books = False


def _on_open(file: Any, mode: str | None = None, flags: int = 0, opened: bool = True) -> None:
    path = _watched(file)
    if path is None:
        return
    by_hook = _by_hook()
    if by_hook and (sys.pycache_prefix or f"{os.sep}__pycache__{os.sep}") in path:
        # A .pyc goes by its source's size and whole seconds. Without one, Python reads the source.
        if _importing():
            raise FileNotFoundError(path)
    elif flags & (os.O_WRONLY | os.O_TRUNC | os.O_EXCL):
        for reads in _active:
            reads._written.add(path)
    elif by_hook or (opened and not _is_installed(path) and not _importing()):
        for reads in _active:
            reads._file(path, opened, by_hook)


def _on_list(folder: Any) -> None:
    path = _watched("." if folder is None else folder)
    if path and not _is_installed(path) and _by_hook():
        kind = "modules" if _importing() else "list"
        for reads in _active:
            reads._folder(kind, path, True)


def _on_exec(code: Any) -> None:
    if _is_users(getattr(code, "co_filename", "<")):
        for reads in _active:
            reads.ran_hooks = True
        if not _unwatched:
            for module, names in _LOOKS.items():
                for name in names:
                    function = _unwatched.setdefault((module, name), getattr(module, name))
                    setattr(module, name, _noting_look(function))


def _on_scratch(folder: Any) -> None:
    for reads in _active:
        reads._scratch += (_absolute(folder) + os.sep,)


def _on_unseen(*_: Any) -> None:
    if _by_hook():
        for reads in _active:
            reads.complete = False


_HANDLERS: dict[str, Callable[..., None]] = {
    "open": _on_open,
    "sqlite3.connect": _on_open,
    "look": lambda path: _on_open(path, opened=False),
    "os.listdir": _on_list,
    "os.scandir": _on_list,
    "exec": _on_exec,
    "tempfile.mkdtemp": _on_scratch,
    **dict.fromkeys(_BEYOND_SIGHT, _on_unseen),
}


def _noting_look(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def look(path: Any, *arguments: Any, **keywords: Any) -> Any:
        _hear("look", (path,))
        return function(path, *arguments, **keywords)

    return look


def _absolute(path: Any) -> str:
    """`..` stays, as it may lead back through a symbolic link."""
    name = os.fsdecode(path)
    return name if os.path.isabs(name) else os.path.join(os.getcwd(), name)


def _watched(file: Any) -> str | None:
    with suppress(TypeError, OSError):  # a file descriptor
        path = _absolute(file)
        if not (
            path.startswith(_OWN + _NO_FILES)
            or _is_python(path)
            or (path.endswith(_CODE) and _is_installed(path))
            or f"{os.sep}{PRIVATE}{os.sep}" in path
        ):
            return path
    return None


def _is_installed(path: str) -> bool:
    return "site-packages" in path or "dist-packages" in path


def _is_python(path: str) -> bool:
    return path.startswith(_PYTHON) and not _is_installed(path)


def _is_users(file: str) -> bool:
    return not (file.startswith(("<", _PYTHON, *_OWN)) or _is_installed(file))


def _callers() -> Iterator[str]:
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_code.co_filename != __file__:
            yield frame.f_code.co_filename
        frame = frame.f_back


def _by_hook() -> bool:
    """Whether the nearest caller that is no library is a user's code."""
    nearest = (file for file in _callers() if file.startswith(_OWN) or _is_users(file))
    return any(reads.ran_hooks for reads in _active) and _is_users(next(nearest, "<"))


def _importing() -> bool:
    return next(_callers(), "").startswith("<frozen importlib")
