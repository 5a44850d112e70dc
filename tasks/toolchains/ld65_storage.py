"""Reads from ld65's debug file the room that each label has, and where routines keep variables."""

import re
from bisect import bisect_right
from typing import NamedTuple

from .debug import Span, Storage, covering

_MODULE = re.compile(r'\nmod\tid=(\d+),name="(.*?)"')
_SCOPE = re.compile(r'\nscope\tid=(\d+),name="([^"]*)",mod=(\d+)(?:.*,sym=(\d+))?')
_LABEL = re.compile(
    r'\nsym\tid=(\d+),name="(\w+)",addrsize=\w+(?:,size=(\d+))?,scope=(\d+),'
    r"def=[\d+]+(?:,ref=[\d+]+)?,val=(\w+),seg=(\d+),type=lab"
)
_LOCAL = re.compile(
    r'\ncsym\tid=\d+,name="(\w+)",scope=(\d+),type=\d+,sc=(auto|reg)(?:,offs=(-?\d+))?'
)
_REGISTERS = re.compile(r'\nsym\tid=\d+,name="regbank",[^\n]*?val=(\w+)')
_NUMBERED = re.compile(r"[LM][0-9A-F]{4}")


class _Label(NamedTuple):
    name: str
    size: int  # of what its own line reserves
    scope: str
    address: int
    segment: str


def read_storage(debug: str, sources: dict[str, str], spans: list[Span]) -> list[Storage]:
    """`sources` gives the source file of each object file's name."""
    modules = {number: sources.get(name, "") for number, name in _MODULE.findall(debug)}
    labels = {
        number: _Label(name, int(size or 0), scope, int(value, 16), segment)
        for number, name, size, scope, value, segment in _LABEL.findall(debug)
    }
    scopes = {
        number: (modules[module], name.removeprefix("_"), labels.get(symbol))
        for number, name, module, symbol in _SCOPE.findall(debug)
    }
    procedures = {label for _, _, label in scopes.values()}
    edges = sorted({label.address for label in labels.values()})
    edges_for_c = sorted({label.address for label in labels.values() if label.name[0] == "_"})
    storage = []
    for label in sorted(labels.values()):
        file, routine, procedure = scopes[label.scope]
        in_c, span = file.lower().endswith(".c"), covering(spans, label.address)
        if not (file and span) or label in procedures:
            continue
        # A table that assembly gives to C may have labels of its own within it.
        is_table = not in_c and label.name[0] == "_" and span.kind in ("data", "code")
        following = edges_for_c if is_table else edges
        after = bisect_right(following, label.address)
        end = max(min([span.end, *following[after : after + 1]]), label.address + label.size)
        if not _NUMBERED.fullmatch(label.name):
            if not routine:
                storage.append(Storage(label.name, label.address, end, file))
        elif in_c and procedure and label.segment != procedure.segment:
            storage.append(Storage("", label.address, end, file, routine))
    registers = _REGISTERS.search(debug)
    for name, scope, kind, offset in _LOCAL.findall(debug):
        file, routine, _ = scopes[scope]
        home, base = ("register", registers[1]) if kind == "reg" and registers else ("stack", "0")
        start = int(base, 16) + int(offset or 0)
        if file:
            storage.append(Storage(name, start, start, file, routine, home))
    return storage
