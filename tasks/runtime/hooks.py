"""Functions in a project's own Python files, named as in invariants.py:name."""

import sys
import traceback
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from ...common.documents import Placed
from ...common.documents.shape import unknown
from ...emulator import C64

Hook = Callable[[C64], Any]
MODULE = "<run_path>"


@lru_cache(maxsize=16)
def _compiled(source: bytes, file: str) -> CodeType:
    return compile(source, file, "exec")


def _run(path: Path) -> dict[str, Any]:
    """As `runpy.run_path`, which would compile the file again for each run."""
    module = sys.modules[MODULE] = ModuleType(MODULE)  # where a dataclass looks for its module
    module.__file__ = str(path)
    exec(_compiled(path.read_bytes(), str(path)), vars(module))
    return vars(module)


def load_hook(folder: Path, named: Placed[str]) -> Hook:
    """Each run loads its own copy, so a hook may keep state in its module."""
    file, _, name = named.value.rpartition(":")
    try:
        functions = {n: f for n, f in _run(folder / file).items() if callable(f)}
    except Exception as error:
        raise named.where.error(f"{file} cannot be loaded: {explained(error, file)}") from None
    if name not in functions:
        raise named.where.error(unknown("function", name, functions))
    hook: Hook = functions[name]
    return hook


def explained(error: Exception, file: str) -> str:
    stack = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in stack if Path(frame.filename).name == Path(file).name]
    return f"{type(error).__name__}: {error}" + (f" ({file}:{lines[-1]})" if lines else "")
