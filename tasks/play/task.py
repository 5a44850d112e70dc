"""`doit play`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...common.errors import ForgeError
from ...common.files import replace_file
from ..disk.section import DISK
from ..folder.game_folder import GameFolder
from ..options import PlayOptions
from ..project.sections import AS_SHIPPED, declared_at
from .launch import Game, launch

if TYPE_CHECKING:
    from ..build import Build
    from ..runtime.playthrough import Subject


def play(build: "Build", **given: Any) -> None:
    options, project = PlayOptions(**given), build.project
    if options.keep_saves and Path(options.disk).resolve().is_relative_to(project.build_dir):
        raise ForgeError("tasks overwrite what is in build/: copy the disk elsewhere to keep saves")
    folder = GameFolder(project.root)
    disk = Path(options.disk) if options.disk else None
    file = _with_parts(build, options) if build.has_parts else build.prg
    has_files = not build.has_parts and project.section("disk", DISK).files
    own_disk = not disk and not options.keep_saves and not options.route and has_files
    if own_disk:
        disk = build.file(".d64").relative_to(project.root)
        _write_disk(build)

    def load() -> "Subject":
        from ..runtime.executable import Executable
        from ..runtime.playthrough import Subject
        from ..runtime.sections import ProofSections

        current = folder.current_build() if options.watch else build
        if own_disk and options.watch:
            _write_disk(current)
        sections = current.project.sections(ProofSections)
        return Subject(Executable.of(current), sections, project.root)

    launch(Game(project.title, file, disk, load, folder.version), options)


def _with_parts(build: "Build", options: PlayOptions) -> Path:
    """The cartridge or disk that the game is played from. Only VICE needs it written."""
    if options.keep_saves:
        raise ForgeError(
            "a game with parts saves to its own cartridge or disk: copy that from build/release/, "
            "and give it to `c64forge play --keep-saves`"
        )
    file = build.file(".d64" if build.medium == "disk" else ".crt")
    if options.vice:
        replace_file(file, declared_at(AS_SHIPPED)(build, build.medium).content)
    return file


def _write_disk(build: "Build") -> None:
    from ..disk.task import make_disk

    make_disk(build, build.prg.read_bytes()).write(build.file(".d64"))
