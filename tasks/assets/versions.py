"""An asset of which each part has its own version, under one set of names.

A table that several versions have lies at the same address in each. A constant that differs becomes
a variable in the part, unless it only says how much room to keep.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ...scaffold.memory import SHARED_TABLE
from .job import AssetError

Record = Mapping[str, Any]

_SEGMENT_START = re.compile(r"(?m)^(?=\.segment )")
_TABLE = re.compile(r'\.segment "(\w+)"\n(?:\.align \d+\n)?\.export (\w+)\n\2:\n')
_EXPORT = re.compile(r"(?m)^\.export(?:zp)? (\w+).*\n")
_CONSTANT = re.compile(r"(?:#define )?(\w+)(?: =)? \(?-?\d+\)?")


class Merged(NamedTuple):
    sources: list[str]  # by version
    header: list[str]
    include: list[str]


def merged(records: Sequence[Record], sources: Sequence[str]) -> Merged:
    values: dict[str, set[int]] = {}
    sizes: dict[str, int] = {}
    for record in records:
        for symbol, value in record["values"].items():
            values.setdefault(symbol, set()).add(value)
        sizes |= {label: max(size, sizes.get(label, 0)) for label, size in record["sizes"].items()}
    holders = Counter(label for record in records for label in record["sizes"])
    shared = {label: size for label, size in sizes.items() if holders[label] > 1}
    bounds = {symbol for record in records for symbol in record["bounds"]}
    differing = {symbol: found for symbol, found in values.items() if len(found) > 1}
    variables = {s: _type_for(s, found) for s, found in differing.items() if s not in bounds}

    def declared(kind: str, as_bound: str, as_variable: str) -> list[str]:
        lines = []
        for line in (line for record in records for line in record[kind]):
            symbol = match[1] if (match := _CONSTANT.fullmatch(line)) else ""
            if symbol in variables:
                line = as_variable.format(symbol, variables[symbol][0])
            elif symbol in differing:
                line = as_bound.format(symbol, max(differing[symbol]))
            lines.append(line)
        return list(dict.fromkeys(lines))

    exported: set[str] = set()
    texts = []
    for record, source in zip(records, sources, strict=True):
        text = "".join(_padded(one, record, shared) for one in _SEGMENT_START.split(source))
        for symbol, (_, directive) in variables.items():
            if symbol in record["values"]:
                text += f'.segment "RODATA{SHARED_TABLE}_{symbol}"\n.export _{symbol}\n'
                text += f"_{symbol}: {directive} {record['values'][symbol] & 0xFFFF}\n"
        texts.append(_EXPORT.sub(lambda line: "" if line[1] in exported else line[0], text))
        exported.update(_EXPORT.findall(text))
    header = declared("header", "#define {} {}", "extern const {1} {0}; /* differs by part */")
    return Merged(texts, header, declared("include", "{} = {}", ".global _{} ; differs by part"))


def _type_for(symbol: str, values: set[int]) -> tuple[str, str]:
    """In C and in assembly."""
    for kind, directive, least, most in (
        ("unsigned char", ".byte", 0, 0xFF),
        ("int", ".word", -0x8000, 0x7FFF),
        ("unsigned int", ".word", 0, 0xFFFF),
    ):
        if least <= min(values) and max(values) <= most:
            return kind, directive
    raise AssetError(f"{symbol} differs between parts, and does not fit 16 bits")


def _padded(text: str, record: Record, shared: Mapping[str, int]) -> str:
    """A table that other versions have too gets a segment of its own, and their largest size."""
    table = _TABLE.match(text)
    if not table or table[2] not in shared:
        return text
    segment, label = table.groups()
    text = text.replace(f'"{segment}"', f'"{segment}{SHARED_TABLE}{label}"', 1)
    return f"{text}    .res {shared[label] - record['sizes'][label]}, 0\n"
