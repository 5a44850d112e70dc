"""Runs machines side by side, in threads or in processes."""

import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing
from threading import Event, current_thread, main_thread
from typing import TypeVar

from ...common.progress import progress

Item = TypeVar("Item")
T = TypeVar("T")

LOOK_EVERY = 0.2  # seconds
cancelled = Event()  # sessions look at it, so that Ctrl-C need not wait for a long run
_FIRST_PROCESS = os.getpid()


def _is_inside() -> bool:
    """Of another `each` or `apart`, so that the cores are already busy."""
    return current_thread() is not main_thread() or os.getpid() != _FIRST_PROCESS


def each(function: Callable[[Item], T], items: Sequence[Item], doing: str = "playing") -> list[T]:
    """`map`, with progress on a terminal. The emulator frees the GIL, but the judges share it."""
    if _is_inside():
        return [function(item) for item in items]
    cancelled.clear()
    with ThreadPoolExecutor(os.cpu_count()) as pool, progress(doing) as show:
        futures = [pool.submit(function, item) for item in items]
        try:
            while pending := wait(futures, LOOK_EVERY).not_done:
                show(f"{doing}: {len(items) - len(pending)} of {len(items)} done")
        except KeyboardInterrupt:
            cancelled.set()
            pool.shutdown(cancel_futures=True)
            cancelled.clear()
            raise
    return [future.result() for future in futures]


def apart(function: Callable[[Item], T], items: Sequence[Item], doing: str = "playing") -> list[T]:
    """`each`, for a function that changes nothing and returns plain data: it needs no GIL.

    Only Linux can fork safely. Runs repeat, so one that raises an error in its worker is done again
    here, and raises it with all that it carries. So is one that writes a file.
    """
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else 1
    if (workers := min(cores, len(items))) < 2 or _is_inside():
        return each(function, items, doing)
    from .workers import results_of

    done: dict[int, T] = {}
    coming = results_of(lambda number: function(items[number]), len(items), workers)
    with progress(doing) as show, closing(coming):
        for number, result in coming:
            done[number] = result
            show(f"{doing}: {len(done)} of {len(items)} done")
    if left := [number for number in range(len(items)) if number not in done]:
        done |= zip(left, each(function, [items[number] for number in left], doing), strict=True)
    return [done[number] for number in range(len(items))]
