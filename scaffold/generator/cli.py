"""The new-project command."""

import argparse
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from ...common.exits import reporting_errors
from ...common.words import quoted_word
from .starters import starter_named, starter_names


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        "new-project", description="Make a C64 game from a starter, then build and check it."
    )
    parser.add_argument("starter", nargs="?", type=str.lower, metavar="STARTER", help="see --list")
    parser.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="a new or empty folder")
    parser.add_argument("--title", help="the game's title (default: from the folder's name)")
    parser.add_argument("--toolchain", type=str.lower, help="cc65 (default) or oscar64")
    parser.add_argument(
        "--with",
        dest="techniques",
        nargs="+",
        action="extend",
        default=[],
        metavar="TECHNIQUE",
        help="more techniques, with their prerequisites; `plan-budget --list` names them",
    )
    parser.add_argument("--no-check", action="store_true", help="do not build and check the game")
    parser.add_argument("--list", action="store_true", help="list the starters")
    args = parser.parse_args(arguments)
    if not args.list and args.folder is None:
        parser.error("give a starter and a folder, as in: new-project platformer mygame")
    return reporting_errors(_list if args.list else lambda: _create(args))


def _list() -> int:
    width = max(map(len, starter_names())) + 2
    for name in starter_names():
        print(f"{name:{width}}{starter_named(name).summary}")
    return 0


def _create(args: argparse.Namespace) -> int:
    from .generate import generate

    techniques = [word for words in args.techniques for word in words.split(",") if word]
    folder = generate(args.starter, args.folder, args.title, args.toolchain, techniques)
    shown = quoted_word(str(args.folder)).encode(errors="replace").decode()
    print(f"Made {shown} from the {args.starter} starter.", flush=True)
    if not args.no_check:
        print("Building it, and checking it on PAL and NTSC:", flush=True)
        # -P keeps the game's folder, whose files a user may name freely, off the import path.
        code = subprocess.run([sys.executable, "-P", "-m", "doit", "check"], cwd=folder).returncode
        if code:
            print(f"\nThe game is in {shown}. Mend the above, then run `doit check` there.")
            return min(abs(code), 2)
    print(f"\nNext:\n{_path_advice()}  cd {shown}")
    print("  doit play     # play it in a window")
    print("  doit check    # prove it after each change")
    print("  doit list     # every task; README.md says what is where")
    return 0


def _path_advice() -> str:
    """A game's tasks need the doit that is installed with c64forge."""
    scripts = Path(sys.executable).parent
    users_path = os.environ.get("C64FORGE_USER_PATH")  # as it was before bootstrap added to it
    found, own = shutil.which("doit", path=users_path), shutil.which("doit", path=scripts)
    if own is None or (found and Path(found).resolve() == Path(own).resolve()):
        return ""
    if sys.platform == "win32":
        return f"  add {scripts} to PATH\n"
    return f'  export PATH={quoted_word(str(scripts))}:"$PATH"\n'
