"""Runs doit in a game's folder, as a user does."""

import json
import os
import subprocess
import sys

COMMAND = [sys.executable, "-m", "doit"]


def doit(folder, *arguments, **environment):
    """The finished process, with all that it printed in .stdout."""
    return subprocess.run(
        [*COMMAND, *arguments],
        cwd=folder,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        timeout=600,
    )


def passes(folder, *arguments):
    """What doit printed, having passed."""
    run = doit(folder, *arguments)
    assert run.returncode == 0, run.stdout
    return run.stdout


def result(folder, task):
    return json.loads((folder / "build" / "results" / f"{task}.json").read_text(encoding="utf-8"))


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")
