"""Forked copies of this process, for work whose results are plain data."""

import ctypes
import gc
import os
import signal
import sys
import warnings
from collections.abc import Callable, Generator
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection, Pipe, wait
from typing import Any, NoReturn, TypeVar

from ...common.files import forbid_writes
from ...common.reads import add_reads, reads_so_far

T = TypeVar("T")

PR_SET_PDEATHSIG = 1


def _serve(work: Callable[[int], object], parent: "Connection[Any, Any]") -> NoReturn:
    """Answers each number with its result and what was read for it. None or an error ends it."""
    try:
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        gc.freeze()  # or a collection would copy all the pages that the processes share
        forbid_writes()
        while (number := parent.recv()) is not None:
            modules = set(sys.modules)
            result = work(number)
            _flush()
            parent.send((number, result, reads_so_far(modules)))
    finally:
        os._exit(0)


def _flush() -> None:
    sys.stdout.flush()
    sys.stderr.flush()


def _fork(work: Callable[[int], object], cleanup: ExitStack) -> "Connection[Any, Any]":
    ours, theirs = Pipe()
    _flush()
    # Python warns of other threads. The status line's is the only one, and is ready for a fork.
    with theirs, warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        if not (pid := os.fork()):
            _serve(work, theirs)
    cleanup.callback(os.waitpid, pid, 0)
    cleanup.callback(os.kill, pid, signal.SIGKILL)
    return cleanup.enter_context(ours)


def results_of(work: Callable[[int], T], count: int, workers: int) -> Generator[tuple[int, T]]:
    """Each number below `count` with its result, as they come. Those that fail are left out."""
    numbers = iter(range(count))
    with ExitStack() as cleanup:
        busy = []

        def hand_out(worker: "Connection[Any, Any]") -> None:
            with suppress(ConnectionError):
                worker.send(number := next(numbers, None))
                busy.extend([worker] * (number is not None))

        for _ in range(workers):
            hand_out(_fork(work, cleanup))
        while busy:
            worker: Any = wait(busy)[0]
            busy.remove(worker)
            try:
                number, result, reads = worker.recv()
            except (EOFError, OSError):
                continue
            hand_out(worker)
            add_reads(reads)
            yield number, result
