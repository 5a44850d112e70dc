"""Makes a game's folder from a starter: all of it, or nothing."""

import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from ...common.documents import Node, parse_document
from ...common.errors import ForgeError, MissingTool
from ..budget import write_plan
from ..names import GAME_FILE, MAX_TITLE, PROOFS_FILE, name_for
from .originals import add_originals
from .render import rendered
from .starters import BASE, TEMPLATES, starter_named, template_files
from .techniques import copy_techniques, with_techniques

# Each proof that the game's CI runs, if the game has the section that it needs.
_PROOFS = {
    "check": "autopilot",
    "selftest": "mutations",
    "stage": "stages",
    "tearcheck": "tearcheck",
    "claims": "claims",
}


def generate(
    starter: str,
    folder: Path,
    title: str | None = None,
    toolchain: str | None = None,
    techniques: Sequence[str] = (),
) -> Path:
    folder = folder.resolve()
    declared = starter_named(starter)
    toolchain = toolchain or declared.toolchains[0]
    if toolchain not in declared.toolchains:
        raise ForgeError(
            f"{starter} builds with {' or '.join(declared.toolchains)}, not {toolchain}"
        )
    if techniques and "src" in declared.without:
        raise ForgeError(f"techniques are ca65 assembly, which {starter} does not use")
    values: dict[str, object] = {
        "name": name_for(folder.name),
        "title": title_for(folder) if title is None else _checked_title(title),
        "toolchain": toolchain,
    }
    templates = template_files(starter)
    head = rendered(TEMPLATES / "parts" / "game-head.yaml.jinja", values).decode()
    body = rendered(templates.pop(GAME_FILE), values).decode()
    game = with_techniques(f"{head}\n{body}", techniques)
    proofs = rendered(templates[PROOFS_FILE], values).decode() if PROOFS_FILE in templates else ""
    values["proofs"] = proofs_of(parse_document(f"{game}\n{proofs}"))
    files = {path: rendered(template, values) for path, template in templates.items()}
    files[GAME_FILE] = game.encode()
    with _drafting(folder) as draft:
        for path, content in files.items():
            (draft / path).parent.mkdir(parents=True, exist_ok=True)
            (draft / path).write_bytes(content)
        from_base = [path for path, file in templates.items() if file.is_relative_to(BASE)]
        add_originals(draft, {path: files[path] for path in from_base if is_kept_up_to_date(path)})
        if "src" not in declared.without:
            copy_techniques(draft, parse_document(game, GAME_FILE))
        with suppress(MissingTool):  # sketches need the compiler; the build says how to get it
            write_plan(draft)
    return folder


def proofs_of(game: Node) -> list[str]:
    sections = game.entries()
    return [task for task, section in _PROOFS.items() if section in sections]


def is_kept_up_to_date(path: str) -> bool:
    """Of the base's files. Its art is the game's own from the start."""
    return not path.startswith("assets/")


def title_for(folder: Path) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in folder.name)
    words = re.sub("[-_]", " ", printable).split()
    return " ".join(word[0].upper() + word[1:] for word in words)[:MAX_TITLE].strip() or "Game"


def _checked_title(title: str) -> str:
    title = " ".join(title.split())
    if not title or len(title) > MAX_TITLE or not title.isprintable():
        raise ForgeError(f"the title {title!r} must be 1 to {MAX_TITLE} printable characters")
    return title


@contextmanager
def _drafting(folder: Path) -> Iterator[Path]:
    """A hidden folder to fill, which then becomes `folder`. After a failure, all is as it was."""
    from filelock import FileLock

    # An existing folder may be where the user's shell stands, so it is filled, not replaced.
    place = (folder if folder.is_dir() else folder.parent) / f".{folder.name[:50]}.c64forge-new"

    def refuse_unless_free() -> None:
        if folder.exists() and (not folder.is_dir() or set(folder.iterdir()) - {place}):
            raise ForgeError(
                f"{folder} already exists and is not an empty folder: choose another name, "
                "or adopt what is there with `c64forge init`"
            )

    refuse_unless_free()
    created = [path for path in folder.parents if not path.exists()]
    place.mkdir(parents=True, exist_ok=True)
    draft = place / "game"
    try:
        with FileLock(place / "lock"):
            try:
                shutil.rmtree(draft, ignore_errors=True)  # that of a run that was killed
                refuse_unless_free()
                yield draft
                refuse_unless_free()
                if folder.exists():
                    for child in sorted(draft.iterdir(), key=lambda one: one.name == GAME_FILE):
                        child.rename(folder / child.name)
                else:
                    draft.rename(folder)
            finally:
                shutil.rmtree(draft, ignore_errors=True)
    finally:
        for remove in ((place / "lock").unlink, place.rmdir, *(path.rmdir for path in created)):
            with suppress(OSError):
                remove()
