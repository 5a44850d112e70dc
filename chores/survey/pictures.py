"""Shows a converted picture on x64sc, and compares that with the file as another tool reads it.

RECOIL (`pip install pyrecoil`) reads the paint programs' files. Pillow reads the others, and
png2prg (set PNG2PRG) says which colour each of their shades is.
"""

import os
import re
import shutil
import subprocess
from importlib import import_module
from pathlib import Path

import numpy as np
from c64forge.common.errors import ForgeError
from c64forge.tasks.assets.colours import NAMES, PALETTES
from c64forge.tasks.assets.formats.png import SUFFIXES
from PIL import Image

from .. import vice
from .limits import Shades, mode_of, shades_of, windows
from .run import convert

VIEWER = Path(__file__).with_name("viewer.s")
VIEWER_CYCLES = 300_000
TRIES: list[dict[str, object]] = [
    {"kind": "bitmap"},
    {"kind": "screen"},
    {"kind": "bitmap", "splits": True},
]


def judge(file: Path, folder: Path) -> tuple[str, str]:
    source = shutil.copy(file, folder / f"a{file.suffix}")
    is_native = file.suffix.lower() not in SUFFIXES
    try:
        image = import_module("recoil").RecoilImage(str(source)).to_pil() if is_native else None
        image = image or Image.open(source)
        picture = shades_of(image)
    except (OSError, ValueError):
        return "unreadable by the other tool", ""
    if getattr(image, "is_animated", False):
        return "animated", ""
    mode = next(filter(None, map(mode_of, windows(picture))), None)
    refusals = []
    for keys in TRIES[:1] if is_native else TRIES:
        kind = " ".join(f"{key}={value}" for key, value in keys.items())
        try:
            out = convert(folder, a={"file": source.name, **keys})
            break
        except ForgeError as error:
            refusals.append(str(error).splitlines()[0])
    else:
        return "WRONG, refused" if mode else "in no standard mode", f"{mode or ''} {refusals}"
    ours = colours_by_shade(picture, _shown(out))
    if ours is None:
        return "WRONG, other pixels", kind
    theirs = _recoil_colours() if is_native else _png2prg_colours(source)
    if not theirs.keys() >= ours.keys():
        return "same pixels, colours not judged", kind
    differences = [
        f"#{shade:06x} is {NAMES[colour]}, not {NAMES[theirs[shade]]}"
        for shade, colour in ours.items()
        if theirs[shade] != colour
    ]
    return "WRONG, other colours" if differences else "agrees", f"{kind} {'; '.join(differences)}"


def _shown(out: Path) -> Shades:
    source = (out / "a.s").read_text()
    (out / "a.s").write_text(re.sub(r"^\.(segment|align|assert).*", "", source, flags=re.M))
    shutil.copy(VIEWER, out)
    link = "cl65 -t none --start-addr 0x8000 -Wl -D,__STACKSTART__=0xd000 -o a.bin viewer.s"
    subprocess.run(link.split(), cwd=out, check=True)
    screen = vice.cartridge_picture((out / "a.bin").read_bytes(), VIEWER_CYCLES)
    return np.frombuffer(screen, np.uint8).reshape(272, 384)[35:235, 32:352].astype(np.int64)


def colours_by_shade(picture: Shades, shown: Shades) -> dict[int, int] | None:
    """Where the screen is the picture, each shade has one colour and each colour one shade."""
    for window in windows(picture):
        for rolled in _slid(window, shown):
            pairs = [divmod(pair, 16) for pair in np.unique(rolled * 16 + shown).tolist()]
            if len(pairs) == len(dict(pairs)) == len({colour for _, colour in pairs}):
                return dict(pairs)
    return None


def _slid(window: Shades, shown: Shades) -> list[Shades]:
    """Art on a ground of the border's colour may stand anywhere, so line up its first pixels."""
    firsts = [np.argwhere(art != art[0, 0])[:1].sum(axis=0) for art in (shown, window)]
    return [window, np.roll(window, tuple(firsts[0] - firsts[1]), (0, 1))]


def _recoil_colours() -> dict[int, int]:
    pepto = PALETTES["pepto"]
    return {int.from_bytes(pepto[3 * n : 3 * n + 3], "big"): n for n in range(16)}


def _png2prg_colours(file: Path) -> dict[int, int]:
    if not os.environ.get("PNG2PRG"):
        return {}
    if file.suffix.lower() == ".bmp":  # which png2prg does not read
        Image.open(file).save(file := file.with_suffix(".png"))
    words = [os.environ["PNG2PRG"], "-v", "-o", str(file.with_suffix(".prg")), str(file)]
    said = subprocess.run(words, capture_output=True, text=True, check=False)
    found = "".join(re.findall("palette found.*", said.stderr)[:1])
    pairs = re.findall(r"(\d+),#([0-9a-f]{6})", found)
    return {int(shade, 16): int(colour) for colour, shade in pairs}
