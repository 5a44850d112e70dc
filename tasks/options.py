"""Options, declared once for doit and for the command line. Light: every `doit` imports it."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from ..emulator.models import ALL_MODELS

if TYPE_CHECKING:
    from argparse import ArgumentParser


class Option(NamedTuple):
    """`--name VALUE`, which reaches its task as a keyword. A default of False makes a switch."""

    name: str
    default: object
    help: str
    metavar: str | None = None
    convert: Callable[[str], object] | None = None  # by default, to the type of the default
    choices: Sequence[str] | None = None

    @property
    def long(self) -> str:
        return self.name.replace("_", "-")

    @property
    def type(self) -> Callable[[str], object]:
        return self.convert or (str if self.default is None else type(self.default))

    def for_doit(self) -> dict[str, Any]:
        """The task itself refuses a wrong choice, because doit would exit with another code."""
        return {key: getattr(self, key) for key in ("name", "default", "help", "long", "type")}


def add_options(parser: "ArgumentParser", options: Iterable[Option]) -> None:
    for option in options:
        takes: dict[str, Any] = {"action": "store_true"}
        if option.default is not False:
            takes = {key: getattr(option, key) for key in ("default", "type", "choices", "metavar")}
        parser.add_argument(f"--{option.long}", help=option.help, **takes)


def add_program(parser: "ArgumentParser") -> None:
    """What every command that starts a program takes, besides a model and a disk."""
    parser.add_argument("program", type=Path, metavar="FILE", help="a .prg, .d64, .g64 or .crt")
    add_options(parser, [LABELS, ROMS])


MODEL = Option("model", "pal", ", ".join(ALL_MODELS), convert=str.lower, choices=tuple(ALL_MODELS))
ONLY_MODEL = MODEL._replace(default=None, help="run this model only")
ROMS = Option("roms", None, "a folder of Commodore's ROMs (or set C64FORGE_ROMS)", "DIR", Path)
LABELS = Option("labels", None, "the program's label file", "FILE", Path)
DISK = Option("disk", None, "put a copy of this .d64 or .g64 in drive 8", "FILE", Path)
WAIT = Option("wait", None, "where the program waits for a frame", "LABEL")
PLAYING = Option("playing", None, "true during play", "CONDITION")
OUT = Option("out", None, "a folder for results and marked pictures", "DIR", Path)
RUNS = Option("runs", -1, "random runs on each model")
AUTOPILOT = Option("autopilot", "", "which one to play; by default the first")
MACHINE = Option(
    "machine", None, "how the machine differs, as in line:260,ram:noise,restore", "HOW"
)
ONLY_AUTOPILOT = Option("autopilot", None, "play this one only, or this file of steps", "NAME")
NARROWING = (ONLY_MODEL, ONLY_AUTOPILOT)
ONLY = (*NARROWING, MACHINE)
JSON = Option("json", False, "print each step's answer as one line of JSON")
AT = Option("at", None, "where to open: a mark, end, FRAME[:LINE[:CYCLE]] or cycle:COUNT", "MOMENT")
STAGE = Option("stage", None, "play this stage, with its build", "NAME")
DEBUG = (
    MODEL._replace(default=None),
    ONLY_AUTOPILOT._replace(help="which one to play, or a file of steps"),
    MACHINE,
    STAGE,
    Option("toolchain", None, "build with the other compiler: cc65 or oscar64", "NAME"),
    Option("form", None, "start it as released: prg, disk, cartridge or web", "NAME"),
    AT,
    JSON,
)
SECONDS = Option("seconds", 0, "stop after this long; by default the whole run")


class PlayOptions(NamedTuple):
    model: str = "pal"
    port: Annotated[int, "the first player's joystick port, 1 or 2"] = 2
    players: Annotated[int, "2 makes W, A, S, D and F the other port's joystick"] = 1
    scale: Annotated[int, "the window's size, in times 384 pixels; 0 fits the screen"] = 0
    mute: Annotated[bool, "play without sound"] = False
    record: Annotated[str, "save what is played to this new file, as autopilot steps", "FILE"] = ""
    route: Annotated[str, "play this route of proofs.yaml yourself, and keep it", "NAME"] = ""
    watch: Annotated[bool, "start again whenever a file is saved"] = False
    disk: Annotated[str, DISK.help, "FILE"] = ""
    keep_saves: Annotated[bool, "write what the game saves into the disk or .crt itself"] = False
    vice: Annotated[bool, "hand the game to VICE"] = False


PLAY = (
    MODEL,
    *(
        Option(name, default, *PlayOptions.__annotations__[name].__metadata__)
        for name, default in PlayOptions._field_defaults.items()
        if name != MODEL.name
    ),
)
