"""c64forge doctor: what is installed, and how to get what is missing."""

import platform
import re
import subprocess
from argparse import ArgumentParser, Namespace
from importlib import metadata
from typing import NamedTuple

from ..toolchains import tools
from ..toolchains.tools import BuildError, Tool

_VERSION_SECONDS = 10


class Wanted(NamedTuple):
    tool: Tool
    purpose: str
    version_option: str = "--version"
    required: bool = False


WANTED = (
    Wanted(tools.CC65, "the starters' C", required=True),
    Wanted(tools.CA65, "the starters' assembly", required=True),
    Wanted(tools.LD65, "linking the starters", required=True),
    Wanted(tools.OSCAR64, "toolchain: oscar64", "-v"),
    Wanted(tools.ACME, "toolchain: acme"),
    Wanted(tools.TASS, "toolchain: 64tass"),
    Wanted(tools.KICKASS, "toolchain: kickassembler", ""),
    Wanted(tools.JAVA, "toolchain: kickassembler", "-version"),
    Wanted(tools.VICE, "doit play --vice", ""),
)
_PLAY_PACKAGES = {"pygame-ce": "doit play", "pyresidfp": "sound, and doit listen"}


def add_arguments(parser: ArgumentParser) -> None:
    parser.epilog = "Exits with 2 if cc65, which the starters need, is missing."


def run(args: Namespace) -> int:
    _found("c64forge", metadata.version("c64forge"), f"Python {platform.python_version()}")
    code = 0
    for wanted in WANTED:
        try:
            path = wanted.tool.require()
            _found(wanted.tool.name, _version(path, wanted.version_option), path)
        except BuildError as error:
            _missing(wanted.tool.name, wanted.purpose, str(error))
            code = max(code, BuildError.exit_code * wanted.required)
    for package, purpose in _PLAY_PACKAGES.items():
        try:
            _found(package, metadata.version(package), purpose)
        except metadata.PackageNotFoundError:
            _missing(package, purpose, f"Install it beside c64forge: `pip install {package}`")
    return code


def _found(name: str, version: str, detail: str) -> None:
    print(f"found    {name:13}{version:10}{detail}")


def _missing(name: str, purpose: str, advice: str) -> None:
    print(f"missing  {name:13}for {purpose}\n{'':22}{advice}")


def _version(path: str, option: str) -> str:
    if not option:
        return ""
    try:
        done = subprocess.run(
            [path, option], capture_output=True, stdin=subprocess.DEVNULL, timeout=_VERSION_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise BuildError(f"{path} is there, but cannot be run: {error}") from None
    # Debian's cc65 2.19 calls itself "V2.18 - Debian 2.19-1".
    first_line = (done.stdout + done.stderr).decode("latin-1").strip().partition("\n")[0]
    return next(reversed(re.findall(r"\d+(?:\.\d+)+", first_line.replace(path, ""))), "")
