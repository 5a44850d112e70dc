"""Follows docs/tutorial.md: runs each command, and makes each change in the file last named."""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

DOCS = Path(__file__).parents[1] / "docs"
PARTS = re.compile(r"`([\w/]+\.\w+)`:\n|```(sh|diff|text)\n(.*?)```", re.DOTALL)
PATH = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"


class Moment(NamedTuple):
    """After a command, or at the output that the page shows for it."""

    folder: Path
    printed: str
    shown: str = ""


def _side(diff: str, without: str) -> str:
    return "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] != without)


def follow(folder: Path) -> Iterator[Moment]:
    file, printed = "", ""
    for named, kind, block in PARTS.findall((DOCS / "tutorial.md").read_text("utf-8")):
        file = named or file
        if kind == "diff":
            text = (folder / file).read_text("utf-8")
            assert _side(block, "+") in text, f"{file} lacks what this changes:\n{block}"
            (folder / file).write_text(text.replace(_side(block, "+"), _side(block, "-")), "utf-8")
        if kind == "text":
            yield Moment(folder, printed, block)
        for line in block.splitlines() if kind == "sh" else ():
            command = shlex.split(line, comments=True)
            if command[0] == "cd":
                folder /= command[1]
                continue
            environment = os.environ | {"PATH": PATH}
            done = subprocess.run(
                command, cwd=folder, env=environment, capture_output=True, text=True
            )
            assert done.returncode == line.endswith("# fails"), line + done.stdout + done.stderr
            yield Moment(folder, printed := done.stdout)
