"""Builds techniques of the library and runs them, to be compared with their models."""

import json
import re
import tempfile
from functools import cache
from pathlib import Path

from c64forge.emulator import C64
from c64forge.scaffold.library import Library, game_files, parse_use
from c64forge.tasks.build.scratch import build_program

IDLE = "void idle(void) { for (;;) {} }\nint main(void) { idle(); return 0; }\n"


def load(*techniques, options=None, c="", asm="", edits=None, model="pal", files=None, **keys):
    """A machine at `main`, or idling with interrupts off if the C has none.

    `files` and `keys` are more files of the game and more keys of its game.yaml.
    """
    has_main = re.search(r"\bmain\s*\(", c)
    uses = {use.name: {"name": use.name, "count": use.count} for use in map(parse_use, techniques)}
    for name, values in (options or {}).items():
        uses.setdefault(name, {"name": name})["options"] = values
    more = {**(files or {}), **({"src/more.s": asm} if asm else {})}
    for file, (old, new) in (edits or {}).items():
        more |= _with_fault(file, old, new)
    main = c if has_main else c + "\n" + IDLE
    prg, symbols = _built(main, json.dumps([list(uses.values()), keys]), tuple(more.items()))
    c64 = C64(prg, model=model, symbols=symbols, draw=False)
    c64.run_until("main" if has_main else "idle")
    return c64


@cache
def _built(main, settings, files):
    uses, keys = json.loads(settings)
    with tempfile.TemporaryDirectory() as folder:
        build = build_program(Path(folder), main, uses, dict(files), **keys)
        return build.prg.read_bytes(), build.symbols


def _with_fault(file, old, new):
    """The files of the technique that has `file`, with one place in it changed."""
    (folder,) = [folder for folder in Library().folders.values() if (folder / file).exists()]
    contents = {path.name: path.read_bytes() for path in game_files(folder)}
    if old.encode() not in contents[file]:
        # Not an assertion, which a test of a planted fault would take for the fault being caught.
        raise LookupError(f"{old!r} is not in {file}")
    contents[file] = contents[file].replace(old.encode(), new.encode(), 1)
    return {f"src/lib/{folder.name}/{name}": content for name, content in contents.items()}
