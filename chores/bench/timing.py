"""Wall time, as the best of a few runs, and the rows that the benchmark prints."""

import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

RUNS = 3


class Row(NamedTuple):
    case: str
    figures: str
    met: bool | None = None  # None where there is no target


def best_seconds(action: Callable[[], object], runs: int = RUNS) -> float:
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        action()
        times.append(time.perf_counter() - start)
    return min(times)


def script(name: str) -> str:
    """A command that is installed with this Python."""
    return str(Path(sysconfig.get_path("scripts"), name))


def command_seconds(
    words: Sequence[str],
    folder: Path,
    exits: Sequence[int] = (0,),
    runs: int = RUNS,
    environment: Mapping[str, str] | None = None,
) -> float:
    """The whole process, which must end with one of the exit codes."""

    def run() -> None:
        done = subprocess.run(words, cwd=folder, env=environment, capture_output=True, text=True)
        if done.returncode not in exits:
            sys.exit(f"{' '.join(words)} exited {done.returncode}:\n{done.stdout}{done.stderr}")

    return best_seconds(run, runs)
