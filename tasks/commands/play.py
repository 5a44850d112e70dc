"""Play a PRG or a .d64 in a window."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from ...emulator.errors import ForgeError
from ..play.launch import Game, launch
from ..play.options import OPTIONS, Options

if TYPE_CHECKING:
    from ..proofs.playthrough import Subject


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a PRG, or a .d64 to start its first program")
    parser.add_argument("--labels", type=Path, metavar="FILE", help="the program's symbols")
    parser.add_argument("--wait", metavar="LABEL", help="where the program waits for a frame")
    parser.add_argument("--roms", type=Path, metavar="DIR", help="a folder of Commodore's ROMs")
    for name, default, description in OPTIONS:
        flag = "--" + name.replace("_", "-")
        if default is False:
            parser.add_argument(flag, action="store_true", help=description)
        else:
            parser.add_argument(flag, type=type(default), default=default, help=description)


def run(args: Namespace) -> int:
    options = Options(*(getattr(args, name) for name in Options._fields))
    file: Path = args.file
    is_disk = file.suffix.lower() == ".d64"
    if not file.is_file():
        raise ForgeError(f"there is no file {file}")

    def load() -> "Subject":
        from ..proofs.bare import bare_subject

        with TemporaryDirectory() as folder:
            prg = Path(folder, "first.prg") if is_disk else file
            if is_disk:
                prg.write_bytes(_first_program(file))
            return bare_subject(Namespace(**vars(args), prg=prg, steps=[], playing=None))

    def version() -> object:
        return _first_program(file) if is_disk else file.stat().st_mtime_ns

    disk = Path(options.disk) if options.disk else file if is_disk else None
    launch(Game(file.stem, file, disk, load, version), options)
    return 0


def _first_program(path: Path) -> bytes:
    from ...emulator.disk import Disk

    disk = Disk.read(path)
    for entry in disk.entries:
        if entry.type == "PRG":
            return disk.file(entry.name).data
    raise ForgeError(f"{path} holds no program")
