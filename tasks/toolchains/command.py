"""Any other build: a command that leaves a PRG, and perhaps a label file."""

import os
import shutil
import threading
from collections import defaultdict
from pathlib import Path

from .assemblers import program_from
from .job import Job, Program
from .tools import BuildError, run_tool

# Stages build side by side, but two commands in one folder would tread on each other.
_IN_FOLDER: defaultdict[Path, threading.Lock] = defaultdict(threading.Lock)


def build(job: Job) -> Program:
    settings = job.settings
    prg, labels = (
        job.folder / settings.prg,
        [job.folder / settings.labels] if settings.labels else [],
    )
    with _IN_FOLDER[job.folder]:
        if settings.command:
            _run(job, prg)
        for file in (prg, *labels):
            if not file.is_file():
                raise BuildError(
                    f"game.yaml names {file.relative_to(job.folder)}, which is not there"
                )
        return program_from(prg, labels)


def _run(job: Job, prg: Path) -> None:
    """An older PRG is dated 1970 meanwhile: make rebuilds it, and one left untouched shows."""
    name, *arguments = job.settings.command
    program = shutil.which(str(job.folder / name) if os.path.dirname(name) else name)  # noqa: PTH120
    if program is None:
        raise BuildError(f"game.yaml: the command {name!r} is not installed, or cannot be run")
    prg.parent.mkdir(parents=True, exist_ok=True)
    before = prg.stat() if prg.is_file() else None
    if before:
        os.utime(prg, (0, 0))
    try:
        run_tool([program, *arguments], job.folder)
    finally:
        untouched = prg.is_file() and prg.stat().st_mtime == 0
        if before and untouched:
            os.utime(prg, ns=(before.st_atime_ns, before.st_mtime_ns))
    if untouched or not prg.is_file():
        raise BuildError(f"{name} ended without an error, but did not write {job.settings.prg}")
