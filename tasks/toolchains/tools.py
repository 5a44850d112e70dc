"""Finds and runs the outside programs, and says how to get those that are missing."""

import os
import re
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from ...common.errors import ForgeError, MissingTool

TIME_LIMIT_SECONDS = 600
MAX_MESSAGE_LINES = 60


class BuildError(ForgeError):
    """A tool is missing or failed, or what it made does not fit."""


class _NotInstalled(BuildError, MissingTool):
    pass


class Tool(NamedTuple):
    name: str
    install: str
    variable: str = ""  # an environment variable that may give its path

    def path(self) -> str | None:
        given = os.environ.get(self.variable)
        if not given:
            return shutil.which(self.name)
        place = Path(given).expanduser().absolute()
        if self.name.endswith(".jar"):
            return str(place) if place.is_file() else None
        inside = os.pathsep.join([str(place), str(place / "bin")])
        return shutil.which(self.name, path=inside) or shutil.which(str(place))

    def require(self) -> str:
        path = self.path()
        if path is None:
            given = os.environ.get(self.variable)
            problem = f"is not at {self.variable}={given}" if given else "is not installed"
            raise _NotInstalled(f"{self.name} {problem}. {self.install}")
        return path

    def identity(self) -> str:
        """Changes when the tool is replaced, without the cost of asking for its version."""
        path = self.path()
        if path is None:
            return ""
        status = Path(path).stat()
        return f"{path} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def _packaged(apt: str, brew: str, site: str) -> str:
    return f"Install it with `sudo apt install {apt}` or `brew install {brew}`, or from {site}"


_GET_CC65 = _packaged("cc65", "cc65", "https://cc65.github.io")
CC65 = Tool("cc65", _GET_CC65)
CA65 = Tool("ca65", _GET_CC65)
LD65 = Tool("ld65", _GET_CC65)
OSCAR64 = Tool(
    "oscar64",
    "Get it from https://github.com/drmortalwombat/oscar64, and put it on PATH or in OSCAR64",
    "OSCAR64",
)
ACME = Tool("acme", _packaged("acme", "acme", "https://sourceforge.net/projects/acme-crossass"))
TASS = Tool("64tass", _packaged("64tass", "tass64", "https://tass64.sourceforge.net"))
KICKASS = Tool(
    "KickAss.jar",
    "Get it from http://theweb.dk/KickAssembler, and put the jar's path in KICKASS_JAR",
    "KICKASS_JAR",
)
JAVA = Tool("java", _packaged("default-jre", "openjdk", "https://adoptium.net"))
VICE = Tool("x64sc", _packaged("vice", "vice", "https://vice-emu.sourceforge.io"), "X64SC")
TOOLS = (CC65, CA65, LD65, OSCAR64, ACME, TASS, KICKASS, JAVA)
TOOL_VARIABLES = ("CC65_HOME", "CC65_INC", "CA65_INC", "LD65_LIB")


def path_in(flag: str) -> str:
    """What follows `-I` or `--include=`, or else the whole word."""
    return re.sub(r"^(?:--?[\w-]+=|-\w)", "", flag)


def outside_places(flags: Iterable[str]) -> list[str]:
    """The absolute paths in a tool's flags and in cc65's variables."""
    places = list(map(path_in, flags))
    for name in TOOL_VARIABLES:
        if folder := os.environ.get(name):
            places.append(f"{folder}/lib" if name == "CC65_HOME" else folder)
    return list(filter(os.path.isabs, places))


def run_tool(command: Sequence[str | Path], folder: Path) -> str:
    """Runs a tool without a shell and returns what it printed, which a failure shows."""
    import subprocess

    name = Path(command[0]).name
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=TIME_LIMIT_SECONDS,
        )
    except OSError as error:
        raise BuildError(f"{name} cannot be run: {error.strerror}") from None
    except subprocess.TimeoutExpired:
        raise BuildError(f"{name} did not finish in {TIME_LIMIT_SECONDS} seconds") from None
    if done.returncode:
        lines = done.stdout.strip().splitlines()
        half = MAX_MESSAGE_LINES // 2
        if len(lines) > MAX_MESSAGE_LINES:
            lines[half:-half] = ["..."]
        raise BuildError("\n".join([f"{name} failed with exit code {done.returncode}", *lines]))
    return done.stdout.strip()
