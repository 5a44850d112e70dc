"""Builds the sketches into as few programs as they can share, and times each."""

import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from ....common.errors import ForgeError
from ....common.files import bookkeeping
from ....emulator import C64
from ....scaffold.budget.sketches import Sketches, SketchTime
from ....scaffold.generator.starters import BASE
from ...build import Build
from ...build.generated import config_header, config_include
from ...build.scratch import build_program
from ...build.snapshot import write_files
from ...toolchains.tools import BuildError
from . import in_assembly, in_c
from .drafts import ARRAY_BYTES, ROOM, Draft
from .trials import Place, Trials

# The table tells the trials where each variable and routine is. It also keeps Oscar64 from proving
# that a variable never changes, or that a routine does nothing.
_MAIN = """
volatile unsigned sketch_places[{words}];
volatile unsigned char sketch_turn; /* stays 0: the trials make the calls */
void sketch_ready(void);
int main(void)
{{
{lines}
    sketch_ready();
    while (!sketch_turn)
        ;
{calls}
    return 0;
}}
"""
_READY = ".export _sketch_ready\n_sketch_ready: rts\n"
_GRAPHICS = {name: {"start": 0xC000, "size": 0} for name in ("screens", "sprites", "charset")}


def times_of(sketches: Sketches) -> list[SketchTime]:
    drafts = [Draft(rule, f"sketch_{number}") for number, rule in enumerate(sketches.rules, 1)]
    files = {f"src/{path.name}": path.read_bytes() for path in sketches.headers}
    files["src/assets.h"] = b""  # some headers include it, and a plan has no assets
    files[in_c.DECLARATIONS] = f"{sketches.declarations}\n".encode()
    files |= {path: text.encode() for draft in drafts for path, text in draft.files.items()}
    # A technique's other headers are for its own code.
    head = in_c.prelude([path.name for path in sketches.headers if path.stem == path.parent.name])
    times: dict[str, SketchTime] = {}
    with bookkeeping(), tempfile.TemporaryDirectory() as scratch:
        try:
            _complete(drafts, head, files, sketches, Path(scratch, "drafts"))
            for number, group in enumerate(_groups(drafts)):
                build = _build(group, head, files, sketches, Path(scratch, str(number)))
                times |= dict(_timed(group, build))
        except BuildError as error:
            raise _in_users_words(error, drafts) from None
    return [times[draft.name] for draft in drafts]


def _complete(
    drafts: list[Draft], head: str, files: dict[str, bytes], sketches: Sketches, folder: Path
) -> None:
    shutil.copytree(BASE / "src", folder / "src")
    configs = {"config.h": config_header, "config.inc": config_include}
    constants = {"VIC_BANK": 0, **sketches.constants}
    write_files(folder, files)
    write_files(folder, {name: make("", constants).encode() for name, make in configs.items()})
    if written_in_c := [draft for draft in drafts if draft.rule.sketch]:
        in_c.complete(written_in_c, head, folder)
    for draft in drafts:
        if draft.rule.assembly:
            in_assembly.complete(draft, folder)


def _groups(drafts: list[Draft]) -> list[list[Draft]]:
    """Sketches share a program unless one has `x[i]` where another has `x`."""
    groups: list[list[Draft]] = []
    for draft in drafts:
        for group in groups:
            supplied = _supplied(group)
            if all(supplied.get(name, text) == text for name, text in draft.supplied.items()):
                group.append(draft)
                break
        else:
            groups.append([draft])
    return groups


def _supplied(group: Sequence[Draft]) -> dict[str, str]:
    return {name: text for draft in group for name, text in draft.supplied.items()}


def _c_inputs(group: Sequence[Draft]) -> dict[str, bool]:
    """Whether each is an array."""
    inputs = [one for draft in group if not draft.assembly for one in draft.inputs]
    return {ROOM: True} | {one.name: one.is_array for one in inputs}


def _c_routines(group: Sequence[Draft]) -> list[str]:
    return [name for draft in group if not draft.assembly for name in (draft.name, draft.before)]


def _build(
    group: list[Draft], head: str, files: dict[str, bytes], sketches: Sketches, folder: Path
) -> Build:
    words = []
    for name, is_array in _c_inputs(group).items():
        element = f"{name}[0]" if is_array else name
        words += [f"(unsigned)&{element}", f"sizeof({name})", f"sizeof({element})"]
    words += [f"(unsigned){name}" for name in _c_routines(group)]
    main = _MAIN.format(
        words=len(words),
        lines="\n".join(f"    sketch_places[{at}] = {word};" for at, word in enumerate(words)),
        calls="\n".join(f"{one.before}(); sketch_ready(); {one.name}();" for one in group),
    )
    supplied = _supplied(group).values()
    # The declarations' own functions may use what nobody declared.
    early, declarations, _ = head.rpartition('#include "declarations.h"\n')
    guessed = [text for name, text in _supplied(group).items() if _is_guessed(name, group)]
    rest = [text for text in supplied if text not in guessed]
    source = "\n".join([early, *guessed, declarations, *rest, *map(in_c.routines, group), main])
    in_asm = {f"src/{draft.name}.s": draft.assembly for draft in group if draft.assembly}
    own = {path for draft in group for path in draft.files}
    shared = {p: text for p, text in files.items() if p in own or not p.startswith("src/sketch_")}
    return build_program(
        folder,
        source,
        files={**shared, **in_asm, "src/ready.s": _READY},
        toolchain=sketches.toolchain,
        defines=sketches.constants,
        memory=_GRAPHICS,
    )


def _is_guessed(name: str, group: Sequence[Draft]) -> bool:
    return any(name in draft.guessed for draft in group)


def _timed(group: list[Draft], build: Build) -> Iterator[tuple[str, SketchTime]]:
    c64 = C64(build.prg, symbols=build.symbols, draw=False)
    c64.run_until("sketch_ready")
    table = c64.symbols.address("sketch_places")
    known = {
        name: [c64.memory.word(table + 6 * row + 2 * column) for column in range(3)]
        for row, name in enumerate(_c_inputs(group))
    }
    routines = {
        name: c64.memory.word(table + 6 * len(known) + 2 * row)
        for row, name in enumerate(_c_routines(group))
    }
    trials = Trials(c64, build.debug, known[ROOM][0])
    for draft in group:
        places = []
        for one in draft.inputs:
            if draft.assembly and one.name != ROOM:
                address = c64.symbols.address(f"{draft.name}_{one.name}")
                size, element = (ARRAY_BYTES, 1) if one.is_array else (2, 2)
                places.append(Place(one, address, size, element))
            else:
                places.append(Place(one, *known[one.name]))
        entries = [
            routines.get(name) or c64.symbols.address(name) for name in (draft.before, draft.name)
        ]
        yield draft.name, trials.time(draft, places, *entries)


def _in_users_words(error: BuildError, drafts: list[Draft]) -> ForgeError:
    """The tools name files that the user has never seen."""
    rules = {draft.name: draft.rule for draft in drafts}

    def named(found: re.Match[str]) -> str:
        if found["sketch"] not in rules:
            return f"line {found['line']} of the plan's `declarations`:"
        rule = rules[found["sketch"]]
        part = "`before`" if found["before"] else "the sketch"
        return f"{rule.where}: line {found['line']} of {part} of {rule.name!r}:"

    file = r"\S*(?:(?P<sketch>sketch_\d+)(?P<before>_before)?|declarations)\.(?:h|inc)"
    return BuildError(re.sub(rf"{file}:(?P<line>\d+):(\d+:)?", named, str(error)))
