"""How every command ends: a message and an exit code, with no traceback for a user's mistake."""

import atexit
import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from io import TextIOWrapper
from threading import current_thread, main_thread

from .errors import ForgeError

INTERRUPTED = 130
OBJECTS_BETWEEN_COLLECTIONS = 20_000
_ENDINGS = [getattr(signal, name) for name in ("SIGHUP", "SIGTERM") if hasattr(signal, name)]


class Terminated(KeyboardInterrupt):
    """A closed terminal or a `kill` unwinds as Ctrl-C does, so that what must be saved is."""

    def __init__(self, number: int) -> None:
        self.exit_code = 128 + number


def reporting_errors(action: Callable[[], int]) -> int:
    if isinstance(sys.stdout, TextIOWrapper):  # a path may not fit the terminal's encoding
        sys.stdout.reconfigure(errors="backslashreplace")
    _collect_garbage_seldom()
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # or numpy starts threads that only spin
    try:
        with _unwinding_on_signals():
            return action()
    except ForgeError as error:
        message, code = str(error), error.exit_code
    except BrokenPipeError:
        return INTERRUPTED
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        message, code = f"{place}{error.strerror or error}", ForgeError.exit_code
    except KeyboardInterrupt as stop:
        with suppress(OSError):  # the terminal may be gone
            print("interrupted", file=sys.stderr)
        raise SystemExit(stop.exit_code if isinstance(stop, Terminated) else INTERRUPTED) from None
    with suppress(OSError):
        sys.stdout.flush()
        print(f"error: {message}", file=sys.stderr)
    return code


@cache
def _collect_garbage_seldom() -> None:
    """A short command's objects are mostly its modules: no garbage is to be found there."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


@contextmanager
def _unwinding_on_signals() -> Iterator[None]:
    """Under nohup a signal is ignored, and stays so."""
    in_main = current_thread() is main_thread()
    ours = [one for one in _ENDINGS if in_main and signal.getsignal(one) == signal.SIG_DFL]

    def unwind(number: int, _: object) -> None:
        for one in ours:  # a shell sends a second hang-up
            signal.signal(one, signal.SIG_IGN)
        raise Terminated(number)

    for one in ours:
        signal.signal(one, unwind)
    try:
        yield
    finally:
        for one in ours:
            signal.signal(one, signal.SIG_DFL)
