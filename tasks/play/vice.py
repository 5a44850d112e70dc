"""Hands a game to VICE."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from ...emulator.errors import ForgeError
from .options import Options

INJECT_INTO_RAM = "1"


def play_in_vice(program: Path, disk: Path | None, options: Options) -> None:
    vice = shutil.which(os.environ.get("X64SC") or "x64sc")
    if not vice:
        raise ForgeError("VICE's x64sc was not found: put it on PATH, or name it in X64SC")
    command = [vice, "-model", "ntsc" if options.model.lower() == "ntsc" else "c64c"]
    command += ["+sound"] * options.mute
    with TemporaryDirectory() as folder:
        if disk and not options.keep_saves:
            copy = Path(shutil.copyfile(disk, Path(folder, "copy.d64")))
            program, disk = copy if program == disk else program, copy
        if disk and disk != program:
            command += ["-8", str(disk.resolve())]
        command += ["-autostartprgmode", INJECT_INTO_RAM, "-autostart", str(program.resolve())]
        if code := subprocess.run(command, check=False).returncode:
            raise ForgeError(f"{vice} ended with exit code {code}")
