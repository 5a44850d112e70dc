"""Gives the commands files past their limits, and the slowest files within them.

Run as a program in a folder of its own: it caps itself, and prints a line of JSON for each case.
"""

import base64
import io
import json
import resource
import sys
import time
import zlib
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

MEMORY, SECONDS = 1 << 30, 90

PRG = bytes.fromhex("0108 0b08 0a00 9e32303631 000000 4c0d08")  # 10 SYS2061, and a jump to itself
TILES = "tile_size: 1x1\ntile: a key=a\n" + "#.......\n" * 8
SPRITE = ("#" * 24 + "\n") * 21
ENTITIES = "".join(f'<!ENTITY e{n + 1} "&e{n};&e{n};&e{n};&e{n};">' for n in range(30))
TUNE = "instrument a\n  wave saw\n"

CHECK = "check a.prg --expect f.yaml wait:1"
LABELS = "drive a.prg --labels f.lbl peek:scoer"
STEPS = "drive a.prg replay:f.txt"
LEVEL = "convert map f.txt tiles=tiles.txt"
TILED = "convert map f.tmx tiles=tiles.txt"
MUSIC = "convert music f.txt"


def holds(expression):
    return json.dumps({"checks": [{"type": "value", "of": expression}]})


def packed_map():
    packer, zeros = zlib.compressobj(1), bytes(1 << 20)
    data = packer.compress(zeros) + packer.flush(zlib.Z_FULL_FLUSH)
    data += (packer.compress(zeros) + packer.flush(zlib.Z_FULL_FLUSH)) * 2000
    return (
        '<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">'
        '<layer name="a" width="2" height="2"><data encoding="base64" compression="zlib">'
        f"{base64.b64encode(data).decode()}</data></layer></map>"
    )


def doubling(depth):
    """Files of steps, each of which plays the next one twice."""
    for n in range(depth):
        Path(f"{n}.txt").write_text(f"replay:{n + 1}.txt\n" * 2 + "# a comment\n" * 1000)
    Path(f"{depth}.txt").write_text("wait:0\n")
    return "replay:0.txt\n"


# The command, a function that makes its file or else the file's size, and words of the refusal.
CASES = {
    "huge expectations": (CHECK, 1 << 32, "4,000,000"),
    "huge plan": ("plan --plan f.yaml", 1 << 32, "4,000,000"),
    "aliases": (
        CHECK,
        lambda: "a: &a0 []\n" + "".join(f"a{n}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60)),
        "400,000",
    ),
    "deep YAML": (CHECK, lambda: "[" * 3_000_000, "nest"),
    "long key": (CHECK, lambda: "? " + "checks" * 500_000 + "\n: 1", "unknown key"),
    "long expression": (CHECK, lambda: holds("1+" * 1_000_000), "2,000"),
    "nested ranges": (
        CHECK,
        lambda: holds("sum(sum(i + j for j in range(65536)) for i in range(65536))"),
        "1,000,000 turns",
    ),
    "huge program": ("drive f.prg wait:1", 1 << 32, "not a PRG"),
    "huge labels": (LABELS, 1 << 32, "16 MB"),
    "long label": (LABELS, lambda: "a" * 4_000_000 + " " * 4_000_000 + ".", "no labels"),
    "many labels": (
        LABELS,
        lambda: "".join(f"al C:{n:04x} .score{n}\n" for n in range(20_000)),
        "scoer",
    ),
    "huge steps": (STEPS, 1 << 32, "4,000,000"),
    "doubling steps": (STEPS, lambda: doubling(17) * 4, "1,000,000"),
    "many models": (STEPS, lambda: "pal:" * 900 + "wait:1", "one model"),
    "many commas": (STEPS, lambda: "peek:" + "," * 1_000_000, "f.txt:1"),
    "many spaces": (STEPS, lambda: "key:a" + " " * 1_000_000 + "a", "f.txt:1"),
    "huge level": (LEVEL, 1 << 32, "16 MB"),
    "wide level": (LEVEL, lambda: "level: a\n" + "a" * 2_000_000, "262,144"),
    "tall level": (LEVEL, lambda: "level: a\n" + "a\n" * 263_000, "262,144"),
    "ragged level": (LEVEL, lambda: "level: a\n" + "a" * 200_000 + "\na" * 200_000, "f.txt"),
    "many levels": (LEVEL, lambda: "".join(f"level: a{n}\na\n" for n in range(50_000)), "f.txt"),
    "many frames": (
        "convert sprites f.txt",
        lambda: "".join(f"frame: a{n}\n{SPRITE}" for n in range(3000)),
        "256",
    ),
    "deep JSON": ("convert sprites f.spm", lambda: "[" * 8_000_000, "f.spm"),
    "entities": (TILED, lambda: f'<!DOCTYPE m [<!ENTITY e0 "a">{ENTITIES}]><m>&e30;</m>', "f.tmx"),
    "packed map": (TILED, packed_map, "each of 2 x 2 cells"),
    "huge tune": (MUSIC, lambda: TUNE * 20_000, "256 KB"),
    "long word": (MUSIC, lambda: "instrument" * 25_000, "f.txt:1"),
    "huge disk": ("drive a.prg disk:f.d64", 1 << 32, "f.d64"),
}


def attempt(command, content):
    from c64forge.scaffold.budget.cli import main as plan_budget
    from c64forge.tasks.cli import main as c64forge

    words = command.split()
    path = next(Path(w.rpartition(":")[2]) for w in words if w.rpartition(":")[2].startswith("f."))
    with path.open("w") as file:
        file.write(content()) if callable(content) else file.truncate(content)
    said, start = io.StringIO(), time.process_time()
    with redirect_stderr(said), redirect_stdout(said):
        try:
            code = plan_budget(words[1:]) if words[0] == "plan" else c64forge(words)
        except Exception as error:
            code = repr(error)[:200]
    path.unlink()
    return {"code": code, "said": said.getvalue(), "seconds": time.process_time() - start}


if __name__ == "__main__":
    Path("a.prg").write_bytes(PRG)
    Path("tiles.txt").write_text(TILES)
    attempt(STEPS, lambda: "wait:1")  # the emulator may have to be compiled first
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
    seconds = int(time.process_time()) + SECONDS
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    for name in sys.argv[1:] or CASES:
        print(json.dumps({"name": name, **attempt(*CASES[name][:2])}), flush=True)
