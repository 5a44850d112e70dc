"""Opens a run in the debugger: one that is named, or the last that failed."""

import json
import shlex
from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ...common.errors import ForgeError
from ...common.progress import progress
from ...emulator.errors import MissingRom, RunError
from ...emulator.label_files import labels_beside
from ...emulator.models import model_named
from ...scaffold.names import MANAGED
from ..options import DEBUG, add_options
from ..project.sections import AS_SHIPPED, declared_at
from ..runtime.autopilot.steps import Step, parse_steps
from ..runtime.executable import Executable
from ..runtime.playthrough import DEBUG_COMMAND, Playthrough, Subject
from .debugger import Debugger

if TYPE_CHECKING:
    from ..build import Build

FilePath = str | PathLike[str]


class Choice(NamedTuple):
    """Which run, and where in it: the options of `doit debug`."""

    model: str | None = None
    autopilot: str | None = None
    machine: str | None = None
    stage: str | None = None
    toolchain: str | None = None
    at: str | None = None
    form: str | None = None


class Opened(NamedTuple):
    debugger: Debugger
    lines: list[str]  # what it is, and what went wrong in it


def _failures(build: "Build") -> list[tuple[Choice, list[str]]]:
    """Those of the last proof that failed come first. Results of an older build are gone."""
    parser = ArgumentParser(add_help=False)
    add_options(parser, DEBUG)
    found = []
    for path in sorted(build.folder.glob("results/*.json"), key=lambda p: -p.stat().st_mtime_ns):
        try:
            causes = json.loads(path.read_bytes()).get("causes", [])
        except (ValueError, AttributeError):
            continue  # a file of the user's own
        for cause in (one for one in causes if one.get("debug", "").startswith(DEBUG_COMMAND)):
            given = parser.parse_args(shlex.split(cause["debug"].removeprefix(DEBUG_COMMAND)))
            first, *rest = cause["lines"]
            heading = f"FAIL {path.stem} ({cause['where']}): {cause['name']}: {first}"
            choice = Choice(*(getattr(given, name) for name in Choice._fields))
            found.append((choice, [heading, *(f"  {line}" for line in rest)]))
    return found


def open_build(
    build: "Build", choice: Choice, steps: Sequence[Step] = (), at_failure: bool = True
) -> Opened:
    """With nothing chosen, at the last failure; with none, at the first autopilot's start."""
    from ..build import build_project

    failures = _failures(build) if at_failure and not steps else []
    if choice == Choice() and failures:
        choice = failures[0][0]
    told = next((lines for known, lines in failures if known == choice), [])
    project = build.project
    if choice.toolchain and choice.toolchain != project.settings.toolchain:
        if not {choice.toolchain, project.settings.toolchain} <= set(MANAGED):
            raise ForgeError(f"--toolchain changes between {' and '.join(MANAGED)}")
        out = build.folder / "debug" / choice.toolchain
        build = build_project(project, out=out, toolchain=choice.toolchain)
    subject = Subject.of(build)
    if choice.stage:
        subject = subject.staged(choice.stage)[0].subject
        steps = steps or subject.sections.stages[choice.stage].autopilot
        choice = choice._replace(at=choice.at or "0")
    if choice.form:
        subject = replace(subject, program=declared_at(AS_SHIPPED)(build, choice.form))
    opened = open_subject(subject, choice, steps)
    if told:
        opened.debugger.moments["failure"] = opened.debugger.now
    return opened._replace(lines=told or opened.lines)


def open_subject(subject: Subject, choice: Choice, steps: Sequence[Step] = ()) -> Opened:
    """Steps that are given take the autopilot's place, and it opens at their end."""
    model = model_named(choice.model or subject.models[0]).name
    subject.narrowed(model, choice.autopilot, choice.machine)
    if steps:
        playthrough = subject.playthrough(choice.stage or "", list(steps), model)
    else:
        playthrough = subject.playthroughs([next(iter(subject.autopilots))])[0]
    if choice.form and getattr(subject.program, "has_medium", False):  # in place of any disk
        playthrough.script = [step for step in playthrough.script if step.verb != "disk"]
    return open_run(playthrough, choice.at or ("end" if steps else "0"))


def open_run(playthrough: Playthrough, at: str) -> Opened:
    """A run that crashes, or waits in vain, is opened all the same."""
    name = f"{playthrough.name} on " * bool(playthrough.name) + playthrough.model
    with progress("recording"):
        debugger = Debugger(playthrough)
        try:
            debugger.play_script(playthrough.script)
            trouble = []
        except (RunError, MissingRom) as error:
            debugger.moments["failure"], trouble = debugger.now, [f"it ends early: {error}"]
        frames = debugger.recording.session.frame
        debugger.atlas.prepare()
        try:
            debugger.goto(at)
        except (RunError, MissingRom) as error:
            trouble = [f"it ends early: {error}"]
    return Opened(debugger, [f"recorded {frames:,} frames of {name}", *trouble])


def open_game(
    folder: FilePath = ".",
    *,
    at: int | str = 0,
    model: str = "pal",
    autopilot: str | None = None,
    machine: str | None = None,
    stage: str | None = None,
) -> Debugger:
    """Builds a game if need be, plays an autopilot, and goes to a mark or a frame of that run."""
    from ..folder.game_folder import GameFolder

    build = GameFolder(Path(folder).resolve()).current_build()
    return open_build(build, Choice(model, autopilot, machine, stage, at=str(at))).debugger


def bare_program(file: FilePath, labels: FilePath | None, disk: FilePath | None) -> Subject:
    named = Path(labels) if labels else labels_beside(Path(file))
    return Subject(Executable.read(Path(file), named, None, Path(disk) if disk else None))


def open_program(
    file: FilePath,
    *steps: str,
    model: str = "pal",
    labels: FilePath | None = None,
    disk: FilePath | None = None,
) -> Debugger:
    """Plays steps on a .prg, .d64, .g64 or .crt, and stands at their end."""
    subject = bare_program(file, labels, disk)
    return open_subject(subject, Choice(model), parse_steps(steps or ["wait:0"])).debugger
