"""A game's tasks and plan-budget, as whole processes."""

import json
import subprocess
from collections.abc import Iterator
from pathlib import Path
from time import process_time, time_ns

import yaml
from c64forge.scaffold.generator.generate import generate
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project
from c64forge.tasks.proofs.memory.watch import MemoryWatch
from c64forge.tasks.runtime.playthrough import Subject

from .emulator import vice_seconds
from .timing import Row, command_seconds, script

SKETCHED_PLAN = Path(__file__).parents[2] / "docs" / "blind-plans" / "squad.yaml"


def proof(task: str, game: Path, target: int) -> Row:
    """Against x64sc running the program for as many cycles on each model, one after the other."""
    ours = command_seconds([script("doit"), "-a", task], game)
    models = json.loads((game / "build" / "results" / f"{task}.json").read_text())["models"]
    prg = game / "build" / f"{game.name}.prg"
    theirs = sum(
        vice_seconds(prg, run["cycles"], game.parent, name) for name, run in models.items()
    )
    frames = sum(run["frames"] for run in models.values())
    figures = f"{ours:.2f} s for {frames:,} frames, x64sc {theirs:.1f} s: {theirs / ours:.1f}x"
    return Row(f"doit {task} of the platformer", figures, theirs / ours >= target)


def memory_row(game: Path) -> Row:
    """The CPU time that the memory checks add to the runs that `doit check` judges."""
    subject = Subject.of(build_project(load_project(game)))
    plain = watched = 0.0
    for playthrough in subject.playthroughs():
        playthrough.play()
        start = process_time()
        playthrough.play()
        middle = process_time()
        watch = MemoryWatch(playthrough)
        watch.findings(playthrough.play([watch]))
        plain, watched = plain + middle - start, watched + process_time() - middle
    figures = f"{watched:.2f} s of CPU time with them, {plain:.2f} s without"
    return Row("memory checks of the platformer", figures, watched <= 2 * plain)


def task_rows(folder: Path) -> Iterator[Row]:
    game = generate("platformer", folder / "platformer")
    yield proof("check", game, 6)
    yield memory_row(game)
    yield proof("tearcheck", game, 1)
    (folder / "dodo.py").touch()
    empty = command_seconds([script("doit"), "list"], folder, runs=10)
    idle = command_seconds([script("doit"), "build"], game, runs=10)
    figures = f"{idle:.3f} s, `doit list` of an empty dodo.py {empty:.3f} s"
    yield Row("doit build with nothing to do", figures, idle <= 1.5 * empty + 0.05)


def plan_rows(folder: Path) -> Iterator[Row]:
    listed = subprocess.check_output([script("plan-budget"), "--list", "--json"])
    names = [technique["name"] for technique in json.loads(listed)]
    for chosen in (names[:5], names):
        seconds = command_seconds([script("plan-budget"), *chosen], folder, exits=[0, 1])
        yield Row(f"plan-budget of {len(chosen)} techniques", f"{seconds:.2f} s", seconds < 0.3)
    seconds = command_seconds([script("plan-budget"), "--from", "platformer"], folder)
    yield Row("plan-budget from the platformer", f"{seconds:.2f} s", seconds < 0.2)
    yield _sketch_row(folder)


def _sketch_row(folder: Path) -> Row:
    """Ten sketches of a real plan. A new comment defeats the cache."""
    plan = yaml.safe_load(SKETCHED_PLAN.read_bytes())
    sketched = [rule for rule in plan["plan"]["rules"] if {"sketch", "assembly"} & rule.keys()]
    plan["plan"]["rules"] = sketched[:10]
    file, declarations = folder / "sketches.yaml", plan["plan"]["declarations"]
    command = [script("plan-budget"), "--plan", file]
    times = []
    for _ in range(3):
        plan["plan"]["declarations"] = f"{declarations}/* {time_ns()} */"
        file.write_text(yaml.safe_dump(plan), encoding="utf-8")
        times.append(command_seconds(command, folder, runs=1, exits=[0, 1]))
    unchanged = command_seconds(command, folder, exits=[0, 1])
    figures = f"{min(times):.2f} s, and {unchanged:.2f} s when unchanged"
    return Row(f"plan-budget of {len(sketched[:10])} sketches", figures, min(times) < 2)
