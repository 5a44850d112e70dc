"""Runs machines side by side. The emulator frees the GIL, so threads are enough."""

import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event, current_thread, main_thread
from typing import TypeVar

Item = TypeVar("Item")
T = TypeVar("T")

PROGRESS_AFTER = 1.0  # seconds
cancelled = Event()  # sessions look at it, so that Ctrl-C need not wait for a long run


def each(function: Callable[[Item], T], items: Sequence[Item], doing: str = "playing") -> list[T]:
    """`map`, with progress on a terminal. Inside another `each`, the cores are already busy."""
    if current_thread() is not main_thread():
        return [function(item) for item in items]
    cancelled.clear()
    shown = ""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        futures = [pool.submit(function, item) for item in items]
        try:
            while pending := wait(futures, PROGRESS_AFTER).not_done:
                if sys.stderr.isatty():
                    shown = f"{doing}: {len(items) - len(pending)} of {len(items)} done"
                    print(shown, end="\r", file=sys.stderr, flush=True)
        except KeyboardInterrupt:
            cancelled.set()
            pool.shutdown(cancel_futures=True)
            cancelled.clear()
            raise
        finally:
            if shown:
                print(" " * len(shown), end="\r", file=sys.stderr, flush=True)
    return [future.result() for future in futures]
