"""One line on a terminal that says what a long task is doing, and for how long."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from threading import Event, RLock, Thread, current_thread, main_thread
from time import monotonic
from typing import Any, TextIO, cast

EVERY = 1.0  # seconds

_doing: list[str] = []  # from the task to its innermost step
_lock = RLock()
if sys.platform == "linux":  # a fork must not catch the counter's thread in mid-line
    os.register_at_fork(
        before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
    )


@contextmanager
def progress(doing: str) -> Iterator[Callable[[str], None]]:
    """Gives a function that rewords `doing`. Steps may nest; those of other threads say nothing."""
    if current_thread() is not main_thread() or not (_doing or sys.stderr.isatty()):
        yield lambda _: None
        return
    depth = len(_doing)

    def reword(text: str) -> None:
        _doing[depth] = text

    _doing.append(doing)
    try:
        if depth:
            yield reword
        else:
            with _StatusLine(sys.stderr).kept_up():
                yield reword
    finally:
        _doing.pop()


class _StatusLine:
    def __init__(self, terminal: TextIO) -> None:
        self.terminal = terminal
        self.width = 0
        self.mid_line = False  # other output has not ended its line yet

    def show(self, text: str) -> None:
        with _lock:
            if (text or self.width) and not self.mid_line:
                print(text.ljust(self.width), end="\r", file=self.terminal, flush=True)
                self.width = len(text)

    @contextmanager
    def kept_up(self) -> Iterator[None]:
        start, finished = monotonic(), Event()

        def count() -> None:
            while not finished.wait(EVERY):
                self.show(f"{': '.join(_doing)}, {monotonic() - start:.0f} s")

        counter = Thread(target=count)
        out, errors = (cast(TextIO, _Wiping(s, self)) for s in (sys.stdout, sys.stderr))
        counter.start()
        try:
            with redirect_stdout(out), redirect_stderr(errors):
                yield
        finally:
            finished.set()
            counter.join()
            self.show("")


class _Wiping:
    """A stream that wipes the status line before it writes."""

    def __init__(self, stream: TextIO, line: _StatusLine) -> None:
        self.stream = stream
        self.line = line

    def write(self, text: str) -> int:
        with _lock:
            if text:
                self.line.show("")
                self.line.mid_line = not text.endswith("\n")
            return self.stream.write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)
