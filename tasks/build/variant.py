"""How a mutant's or a stage's build differs from the game's."""

from collections.abc import Mapping
from dataclasses import dataclass, fields

from ...common.documents import (
    ListOf,
    Located,
    MapOf,
    Node,
    Placed,
    Raw,
    Record,
    RelativePath,
    Text,
    Where,
    key,
    place,
)
from ...common.errors import suggestion
from ...scaffold.library.declaration import OPTION_VALUES, TECHNIQUE_NAME
from ...scaffold.names import MANAGED
from ..project.settings import ARGUMENTS, DEFINES

MEDIA = ("disk", "cartridge")
SOURCE_CHANGES = ("constants", "skip", "returns", "edits")
_SOURCE_NAME = Text(r"([\w-]+\.)?[A-Za-z_]\w*", "a name, or FILE.NAME")
_ASSET_NAME = Text(r"[A-Za-z_]\w{0,63}(\.[\w-]{1,64})?", "an asset's name, or ASSET.PART")
_NAMED_VALUES = MapOf(Located(Text(r"[^\n;#]+", "one expression")), keys=_SOURCE_NAME)


@dataclass(frozen=True, kw_only=True)
class Edit:
    file: str = key(RelativePath(), "The file to change.")
    find: str = key(Text(), "Text that occurs exactly once in it.")
    replace: str = key(Text(), "What takes its place.", default="")
    where: Where = place()

    def applied(self, files: Mapping[str, bytes]) -> bytes:
        if self.file not in files:
            raise self.where.error(f"there is no file {self.file}{suggestion(self.file, files)}")
        content = files[self.file].replace(b"\r\n", b"\n")
        count = content.count(self.find.encode())
        if count != 1:
            raise self.where.error(
                f"{self.find!r} must occur once in {self.file}, not {count} times"
            )
        return content.replace(self.find.encode(), self.replace.encode())


@dataclass(frozen=True, kw_only=True)
class Variant:
    constants: dict[str, Placed[str]] = key(
        _NAMED_VALUES, "New values for constants that the sources define.", default={}
    )
    skip: list[Placed[str]] = key(
        ListOf(Located(_SOURCE_NAME)), "Routines that are to do nothing.", default=[]
    )
    returns: dict[str, Placed[str]] = key(
        _NAMED_VALUES, "C functions that are only to return a value.", default={}
    )
    edits: list[Edit] = key(ListOf(Record(Edit)), "Changes to a copy of the files.", default=[])
    defines: dict[str, int] = key(DEFINES, "Constants for C and assembly.", default={})
    options: dict[str, dict[str, Node]] = key(
        MapOf(OPTION_VALUES, keys=TECHNIQUE_NAME),
        "For each technique, another count or other options.",
        default={},
    )
    assets: dict[str, Node] = key(
        MapOf(Raw(), keys=_ASSET_NAME), "For each asset, another file or other keys.", default={}
    )
    command: list[str] = key(ARGUMENTS, "For `toolchain: command`: another command.", default=[])
    prg: str = key(RelativePath(), "The program that this command makes.", default="")
    labels: str = key(RelativePath(), "Its label file.", default="")
    where: Where = place()
    medium: str = ""  # of a release: one of MEDIA

    @property
    def changes_build(self) -> bool:
        return bool(self._changes())

    @property
    def changes_sources(self) -> bool:
        return any(getattr(self, name) for name in SOURCE_CHANGES)

    def refuse_unless_for(self, toolchain: str) -> None:
        """A change that a toolchain ignored would make a stage prove nothing."""
        if toolchain == "command":
            possible = [*SOURCE_CHANGES, "command", "prg", "labels"]
        else:
            possible = [
                *SOURCE_CHANGES,
                "defines",
                *(["options", "assets", "medium"] if toolchain in MANAGED else []),
            ]
        for name in self._changes():
            if name not in possible:
                usable = ", ".join(name for name in possible if name != "medium")
                raise self.where.error(f"`{name}:` cannot change a {toolchain} build; use {usable}")

    def _changes(self) -> list[str]:
        names = (field.name for field in fields(Variant) if field.name != "where")
        return [name for name in names if getattr(self, name)]
