"""Builds the built-in ROM images from kernal.s and font.txt."""

from pathlib import Path

from ..assembler import assemble_memory
from ..controls import MATRIX_KEYS, SHIFTED

HERE = Path(__file__).parent
JAM = 0x02
MODIFIERS = {"shift": 1, "rshift": 1, "commodore": 2, "ctrl": 4}
PETSCII = {
    "delete": 20,
    "return": 13,
    "right": 29,
    "down": 17,
    "home": 19,
    "space": 32,
    "stop": 3,
    "insert": 148,
    "left": 157,
    "up": 145,
    "clear": 147,
    "run": 131,
    "£": 92,
    "↑": 94,
    "←": 95,
    **{f"f{number}": code for number, code in enumerate((133, 137, 134, 138, 135, 139), 1)},
    "f7": 136,
    "f8": 140,
    **MODIFIERS,
}
GLYPHS_PER_BLOCK = 8


def petscii(key: str) -> int:
    return PETSCII.get(key) or ord(key.upper())


def shifted_petscii(key: str) -> int:
    symbols = {base: symbol for symbol, base in SHIFTED.items()}
    if key in symbols:
        return petscii(symbols[key])
    return petscii(key) | (0x80 if key.isalpha() and key not in MODIFIERS else 0)


def read_glyphs() -> bytes:
    """font.txt draws eight glyphs side by side, in blocks of eight rows."""
    lines = (HERE / "font.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split() for line in lines if line and not line.startswith(";")]
    return bytes(
        int(row[glyph].replace(".", "0").replace("#", "1"), 2)
        for block in range(0, len(rows), 8)
        for glyph in range(GLYPHS_PER_BLOCK)
        for row in rows[block : block + 8]
    )


def build_character_sets() -> bytes:
    glyphs = read_glyphs()
    upper_case, small_letters = glyphs[: 128 * 8], glyphs[129 * 8 : 155 * 8]
    letters, shifted_letters = slice(1 * 8, 27 * 8), slice(65 * 8, 91 * 8)
    mixed_case = bytearray(upper_case)
    mixed_case[shifted_letters], mixed_case[letters] = upper_case[letters], small_letters
    return b"".join(
        bytes(row ^ reverse for row in half)
        for half in (upper_case, mixed_case)
        for reverse in (0, 0xFF)
    )


def build_images() -> bytes:
    """BASIC, KERNAL and the character sets, one after another."""
    tables = {
        "PLAIN_KEYS": [petscii(key) for key in MATRIX_KEYS],
        "SHIFTED_KEYS": [shifted_petscii(key) for key in MATRIX_KEYS],
        "MODIFIERS": [MODIFIERS.get(key, 0) for key in MATRIX_KEYS],
        "ROW_LOW": [row * 40 & 0xFF for row in range(25)],
        "ROW_PAGE": [row * 40 >> 8 for row in range(25)],
    }
    source = (HERE / "kernal.s").read_text(encoding="utf-8")
    for name, values in tables.items():
        source = source.replace(name, ", ".join(map(str, values)))
    memory, _ = assemble_memory(source)
    addresses = [*range(0xA000, 0xC000), *range(0xE000, 0x10000)]
    return bytes(memory.get(address, JAM) for address in addresses) + build_character_sets()
