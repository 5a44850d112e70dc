"""Follows docs/tutorial.md: runs each command, and makes each change in the file last named."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from support.doit import edit

TUTORIAL = Path(__file__).parents[1] / "docs/tutorial.md"
PARTS = re.compile(r"`([\w/]+\.\w+)`:\n|```(sh|diff)\n(.*?)```", re.DOTALL)


def side(diff, without):
    return "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] != without)


def test_the_tutorial_leads_to_a_proved_game_on_a_disk(tmp_path):
    environment = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    }
    folder, file, said = tmp_path, None, ""
    for named, kind, block in PARTS.findall(TUTORIAL.read_text(encoding="utf-8")):
        file = named or file
        if kind == "diff":
            edit(folder / file, side(block, "+"), side(block, "-"))
        for line in block.splitlines() if kind == "sh" else ():
            command = shlex.split(line, comments=True)
            if command[0] == "cd":
                folder /= command[1]
                continue
            done = subprocess.run(
                command, cwd=folder, env=environment, capture_output=True, text=True
            )
            assert done.returncode == line.endswith("# fails"), line + done.stdout + done.stderr
            said += done.stdout
    assert all(words in said for words in ("fits", "000010", "PASS selftest", "PASS claims"))
    assert (folder / "build/coins.d64").stat().st_size == 174_848
    assert all((folder / "build" / name).exists() for name in ("report.html", "coin.png"))
