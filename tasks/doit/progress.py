"""Shows on a terminal that a long step is still running."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

QUIET_SECONDS = 1


@contextmanager
def counting_seconds(doing: str) -> Iterator[None]:
    finished = threading.Event()

    def count() -> None:
        seconds, shown = 0, ""
        while not finished.wait(QUIET_SECONDS):
            seconds += QUIET_SECONDS
            shown = f"{doing}: {seconds} s"
            print(shown, end="\r", file=sys.stderr, flush=True)
        if shown:
            print(" " * len(shown), end="\r", file=sys.stderr, flush=True)

    counter = threading.Thread(target=count if sys.stderr.isatty() else None)
    counter.start()
    try:
        yield
    finally:
        finished.set()
        counter.join()
