"""`doit play`."""

from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...emulator.errors import ForgeError
from ..disk.section import DISK
from ..doit.folder import GameFolder
from .launch import Game, launch
from .options import Options

if TYPE_CHECKING:
    from ..build import Build
    from ..proofs.playthrough import Subject


def play(build: "Build", **given: Any) -> None:
    options, project = Options(**given), build.project
    if options.keep_saves and Path(options.disk).resolve().is_relative_to(project.build_dir):
        raise ForgeError("tasks overwrite what is in build/: copy the disk elsewhere to keep saves")
    folder = GameFolder(project.root)
    disk = Path(options.disk) if options.disk else None
    own_disk = not disk and not options.keep_saves and project.section("disk", DISK).files
    if own_disk:
        disk = build.file(".d64").relative_to(project.root)
        _write_disk(build)

    def load() -> "Subject":
        from ..proofs.playthrough import Subject
        from ..proofs.program import Program
        from ..proofs.sections import ProofSections

        current = folder.current_build() if options.watch else build
        if own_disk and options.watch:
            _write_disk(current)
        sections = current.project.sections(ProofSections)
        return Subject(Program.of(current), sections, project.root)

    launch(Game(project.title, build.prg, disk, load, lambda: folder.inputs().digest), options)


def _write_disk(build: "Build") -> None:
    from ..disk.task import make_disk

    make_disk(build.project, build.prg).write(build.file(".d64"))
