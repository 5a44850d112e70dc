"""What a toolchain is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...common.errors import suggestion
from ...scaffold.memory import MemoryMap
from ...scaffold.names import GAME_LIBRARY
from ..project.settings import Settings
from .debug import DebugInfo
from .part_layout import PartLayout
from .tools import BuildError

ASSEMBLY = (".s", ".asm", ".a65")
GENERATED = "build/generated"
STARTUP = "src/base/startup.s"


@dataclass(frozen=True)
class Job:
    settings: Settings
    folder: Path  # where the tools run; every other path is relative to it
    files: list[str]  # all that may be built
    include: list[str]
    defines: dict[str, int]
    memory: MemoryMap
    out: Path  # an empty folder for the tools' output
    cache: Path  # kept between builds
    keep_in_cache: bool = True
    generated: list[str] = field(default_factory=list)  # assembly made from assets
    warnings: list[str] = field(default_factory=list)
    also_read: set[str] = field(default_factory=set)  # absolute paths
    parts: PartLayout | None = None

    @property
    def has_base(self) -> bool:
        """An adopted project has its own start-up code and memory map, or its compiler's."""
        return STARTUP in self.files

    def flags(self, tool: str) -> list[str]:
        return self.settings.flags.get(tool, [])

    def sources(self, *suffixes: str, within: Sequence[str] = ()) -> list[str]:
        """The files of these kinds that `sources:` names, or that lie in the folders it names."""
        found: list[str] = []
        for source in within or self.settings.sources:
            prefix = "" if source == "." else source + "/"
            inside = [path for path in self.files if path == source or path.startswith(prefix)]
            if not inside:
                hint = suggestion(source, self.files)
                raise BuildError(f"game.yaml: `sources:` names {source}, which is not there{hint}")
            found += [path for path in inside if PurePosixPath(path).suffix.lower() in suffixes]
        if self.parts and not within:
            held = [path for member in self.parts.members for path in member.sources]
            own = [path for path in held if path not in self.generated]
            found += [path for path in own if PurePosixPath(path).suffix.lower() in suffixes]
        return list(dict.fromkeys(found))

    def warn(self, output: str) -> None:
        self.warnings.extend(output.splitlines())


class Program(NamedTuple):
    prg: bytes
    debug: DebugInfo
    listings: dict[str, bytes]  # more files to keep beside the PRG, by suffix


def owner_of(path: str) -> str:
    """Whose code a source file is: a technique's, or else the base's, assets' or game's."""
    if path.startswith(GAME_LIBRARY + "/") and path.count("/") > 2:
        return path.split("/")[2]
    if path.startswith("src/base/"):
        return "base"
    if path.startswith("build/out/"):
        return "runtime"
    return "assets" if path.startswith("build/") else "game"
