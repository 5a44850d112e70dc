"""Reads the files in which assemblers and linkers name addresses, and perhaps their banks."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..common.errors import ForgeError
from ..common.numbers import UNSIGNED, integer_or_none
from .banks import banked, in_window
from .core.state import SLOT

if TYPE_CHECKING:
    from .cartridge.image import Crt

SUFFIXES = (".lbl", ".vs", ".sym")
MAX_LABEL_FILE_BYTES = 16 << 20
VICE_LABEL = re.compile(r"al\s+(?:c:|(\d+):)?\$?([0-9a-f]{1,8})\s+\.?(\S+)", re.I)
ASSIGNMENT = re.compile(
    rf"(?:\.label\s+|\.const\s+)?([\w.@]+)\s*:?=\s*(?:(\d+):)?({UNSIGNED})(?!\w)", re.I
)
OSCAR64_OBJECT = re.compile(r"(--|[0-9a-f]{2}):([0-9a-f]{4}) - [0-9a-f]{4} : ([A-Za-z_]\w*),")
LD65_SEGMENT = re.compile(r"seg\tid=(\d+),.*?start=(\w+),size=(\w+)")
LD65_OUTPUT = re.compile(r'oname="(.*)",ooffs=(\d+)')
LD65_SYMBOL = re.compile(r'sym\tid=\d+,name="(\w+)",.*?val=(\w+)(?:,seg=(\d+))?,type=(?:lab|equ)')


class Labels(NamedTuple):
    addresses: dict[str, int]
    tells_ram: bool  # whether a label without a bank is known not to be in bank 0


def labels_beside(program: Path) -> Path | None:
    beside = (program.with_suffix(suffix) for suffix in SUFFIXES if program.name)
    return next(filter(Path.is_file, beside), None)


def read_labels(file: Path, cartridge: "Crt | None" = None) -> Labels:
    text = _read(file).decode("utf-8-sig", errors="replace")
    lines = [line.strip() for line in text.splitlines()]
    try:
        if text.startswith("version\tmajor="):
            labels = Labels(_ld65_labels(lines, file, cartridge), True)
        else:
            labels = _listed_labels(lines, cartridge)
    except (ForgeError, ValueError) as error:
        raise ForgeError(f"{file}: {error}") from None
    if not labels.addresses:
        raise ForgeError(f"{file}: no labels such as `al C:0810 .start` or `start = $0810`")
    return labels


def _read(file: Path) -> bytes:
    try:
        if file.stat().st_size > MAX_LABEL_FILE_BYTES:
            raise ForgeError(f"{file}: a label file may be {MAX_LABEL_FILE_BYTES >> 20} MB")
        return file.read_bytes()
    except OSError as error:
        raise ForgeError(f"{file}: {error.strerror}") from None


def _listed_labels(lines: list[str], cartridge: "Crt | None") -> Labels:
    """For a cartridge, the third byte of an address is a bank."""
    addresses, tells_ram = {}, True
    for name, bank, address in filter(None, map(_label, lines)):
        if bank is not None and in_window(address):
            addresses[name] = banked(bank, address)
        elif address <= 0xFFFF:
            addresses[name] = address
        elif cartridge and address >> 16 < cartridge.banks and in_window(address):
            addresses[name], tells_ram = banked(address >> 16, address & 0xFFFF), False
    return Labels(addresses, tells_ram)


def _label(line: str) -> tuple[str, int | None, int] | None:
    if match := VICE_LABEL.match(line):
        return match[3], int(match[1]) if match[1] else None, int(match[2], 16)
    if match := ASSIGNMENT.match(line):
        return match[1], int(match[2]) if match[2] else None, integer_or_none(match[3]) or 0
    if match := OSCAR64_OBJECT.match(line):
        return match[3], None if match[1] == "--" else int(match[1], 16), int(match[2], 16)
    return None


def _ld65_labels(lines: list[str], file: Path, cartridge: "Crt | None") -> dict[str, int]:
    banks = {}
    outputs: dict[str, bytes] = {}
    for segment in filter(None, map(LD65_SEGMENT.match, lines)):
        start, size = int(segment[2], 16), int(segment[3], 16)
        output = LD65_OUTPUT.search(segment.string)
        if cartridge and output and size and start <= 0xFFFF and in_window(start):
            if output[1] not in outputs:
                outputs[output[1]] = _linked_file(file, output[1])
            banks[segment[1]] = _bank(cartridge, start, size, outputs[output[1]], int(output[2]))
    addresses: dict[str, int] = {}
    for symbol in filter(None, map(LD65_SYMBOL.match, lines)):
        address, bank = int(symbol[2], 16), banks.get(symbol[3])
        if address <= 0xFFFF:
            in_bank = bank is not None and in_window(address)
            addresses[symbol[1]] = banked(bank or 0, address) if in_bank else address
    return addresses


def _linked_file(debug_file: Path, name: str) -> bytes:
    """ld65 names it from the folder in which it ran."""
    folders = debug_file.resolve().parents
    places = [folders[0] / Path(name).name, *(folder / name for folder in folders), Path(name)]
    places.append(debug_file.with_suffix(".prg"))  # where a game's build keeps it
    if found := next(filter(Path.is_file, places), None):
        return _read(found)
    raise ForgeError(f"the banks cannot be told without {name}, which ld65 wrote with it")


def _bank(cartridge: "Crt", start: int, size: int, linked: bytes, offset: int) -> int | None:
    """The bank that has a segment's bytes at its address; of several, the one most like the file.

    There is none for a segment that is copied to RAM.
    """
    before = start % SLOT
    content = linked[offset : offset + min(size, SLOT - before)]
    around = linked[max(offset - before, 0) : offset - before + SLOT]
    windows = {bank: cartridge.window(bank, start) for bank in range(cartridge.banks)}
    holders = [bank for bank, window in windows.items() if window.startswith(content, before)]
    return max(holders, key=lambda bank: windows[bank] == around, default=None)
