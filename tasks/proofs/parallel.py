"""Runs machines side by side. The emulator frees the GIL, so threads are enough."""

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from threading import Event, current_thread, main_thread
from time import monotonic
from typing import TypeVar

Item = TypeVar("Item")
T = TypeVar("T")

PROGRESS_EVERY = 1.0  # seconds
cancelled = Event()  # sessions look at it, so that Ctrl-C need not wait for a long run


def each(function: Callable[[Item], T], items: Sequence[Item], doing: str = "playing") -> list[T]:
    """`map`, with progress on a terminal. Inside another `each`, the cores are already busy."""
    if current_thread() is not main_thread():
        return [function(item) for item in items]
    cancelled.clear()
    with ThreadPoolExecutor(os.cpu_count()) as pool, status_line() as show:
        futures = [pool.submit(function, item) for item in items]
        try:
            while pending := wait(futures, PROGRESS_EVERY).not_done:
                show(f"{doing}: {len(items) - len(pending)} of {len(items)} done")
        except KeyboardInterrupt:
            cancelled.set()
            pool.shutdown(cancel_futures=True)
            cancelled.clear()
            raise
    return [future.result() for future in futures]


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """A line on a terminal that is rewritten now and then, and wiped at the end."""
    start = last = monotonic()
    width = 0

    def show(text: str) -> None:
        nonlocal last, width
        if monotonic() - last >= PROGRESS_EVERY and sys.stderr.isatty():
            last = monotonic()
            text = f"{text}, {last - start:.0f} s".ljust(width)
            width = len(text)
            print(text, end="\r", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if width:
            print(" " * width, end="\r", file=sys.stderr, flush=True)
