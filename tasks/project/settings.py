"""The keys of game.yaml that say what the game is called and how it is built."""

from dataclasses import dataclass

from ...common.documents import (
    ByForm,
    Choice,
    Converted,
    Integer,
    ListOf,
    MapOf,
    Name,
    Record,
    RelativePath,
    Text,
    Where,
    key,
    place,
)
from ...common.words import split_words
from ...scaffold.memory import MEMORY, MemoryMap
from ...scaffold.names import NAME_MEANING, NAME_PATTERN, TOOLCHAINS

DEFINES = MapOf(Integer(-0x8000, 0xFFFFFF), keys=Name(), most=1000)
_WORD = Text(r"[^\x00]*")
ARGUMENTS = ByForm(scalar=Converted(_WORD, split_words), sequence=ListOf(_WORD))


@dataclass(frozen=True, kw_only=True)
class Settings:
    name: str = key(Text(NAME_PATTERN, NAME_MEANING), "The program is build/NAME.prg.")
    title: str = key(Text(), "The game's name as people read it.", default="")
    toolchain: str = key(Choice(TOOLCHAINS, "toolchain"), "What builds the game.", default="cc65")
    sources: list[str] = key(
        ListOf(RelativePath(upwards=True), least=1),
        "Source files, and folders to take them from. An assembler needs its main file.",
        default=["src"],
    )
    include: list[str] = key(
        ListOf(RelativePath(upwards=True)), "More folders to search for included files.", default=[]
    )
    defines: dict[str, int] = key(DEFINES, "Constants for C and assembly.", default={})
    flags: dict[str, list[str]] = key(
        MapOf(ARGUMENTS, keys=Choice(("ca65", "ld65", *TOOLCHAINS), "tool")),
        "More arguments for each tool.",
        default={},
    )
    memory: MemoryMap = key(MEMORY, "Moves or adds regions of memory.", default=MemoryMap.of({}))
    command: list[str] = key(
        ARGUMENTS, "For `toolchain: command`: what to run. No shell reads it.", default=[]
    )
    prg: str = key(RelativePath(), "For `toolchain: command`: the program it makes.", default="")
    labels: str = key(RelativePath(), "For `toolchain: command`: its label file.", default="")
    where: Where = place()

    def __post_init__(self) -> None:
        if self.toolchain == "command" and not self.prg:
            raise ValueError("`toolchain: command` needs `prg:`, the program that it makes")
        if self.toolchain == "command" and self.defines:
            raise ValueError("`defines:` cannot reach a command; put them among its arguments")
        if self.toolchain != "command" and (self.command or self.prg or self.labels):
            raise ValueError("`command:`, `prg:` and `labels:` need `toolchain: command`")


SETTINGS = Record(Settings)
