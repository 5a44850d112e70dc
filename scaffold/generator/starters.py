"""The starters: folders of templates/starters/, each laid over templates/base/."""

from dataclasses import dataclass
from pathlib import Path

from ...common.documents import Integer, ListOf, MapOf, Record, Text, key, read_document
from ...common.documents.shape import unknown
from ...common.errors import ForgeError

TEMPLATES = Path(__file__).parents[2] / "templates"
BASE = TEMPLATES / "base"
STARTERS = TEMPLATES / "starters"
STARTER_FILE = "starter.yaml"


@dataclass(frozen=True, kw_only=True)
class Starter:
    summary: str = key(Text(), "Its line in `new-project --list`.", default="")
    toolchains: list[str] = key(
        ListOf(Text(), least=1), "What can build it, the default first.", ["cc65", "oscar64"]
    )
    without: list[str] = key(ListOf(Text()), "Folders of the base that it leaves out.", default=[])
    worst_frame: dict[str, dict[str, int]] = key(
        MapOf(MapOf(Integer(0))), "What `doit budget` measured, by compiler and model.", default={}
    )


def starter_names() -> list[str]:
    return sorted(folder.name for folder in STARTERS.iterdir() if any(folder.glob("game.yaml*")))


def starter_named(name: str) -> Starter:
    if name not in starter_names():
        raise ForgeError(unknown("starter", name, starter_names()))
    file = STARTERS / name / STARTER_FILE
    return Record(Starter).read(read_document(file)) if file.exists() else Starter()


def template_files(name: str) -> dict[str, Path]:
    """Each file of the new game, with the template that it comes from."""
    left_out = tuple(f"{folder}/" for folder in starter_named(name).without)
    base = {path: file for path, file in files_in(BASE).items() if not path.startswith(left_out)}
    files = base | files_in(STARTERS / name)
    files.pop(STARTER_FILE, None)
    return files


def files_in(folder: Path) -> dict[str, Path]:
    return {
        file.relative_to(folder).as_posix().removesuffix(".jinja"): file
        for file in sorted(folder.rglob("*"))
        if file.is_file() and "__pycache__" not in file.parts
    }
