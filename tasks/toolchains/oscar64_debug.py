"""Reads the debug file that Oscar64 writes with -g."""

import json
import re
from pathlib import Path
from typing import Any

from .debug import DebugInfo, Line, Routine, Segment, Span
from .job import owner_of

_KINDS = {"NATIVE_CODE": "code", "BYTE_CODE": "code", "DATA": "data"}
_SECTION = re.compile(r"(?m)^([0-9a-f]{4}) - ([0-9a-f]{4}) : (\w+), (\w+)$")
_SECTION_KINDS = {"BSS": "bss", "STACK": "bss", "SSTACK": "bss", "HEAP": "bss"}


def read_debug_info(program: Path, folder: Path) -> DebugInfo:
    """`folder` is where the sources were; what comes from elsewhere is Oscar64's own library."""
    stored = _stored(program)
    prefix = folder.resolve().as_posix() + "/"

    def place(entry: dict[str, Any]) -> tuple[str, str]:
        source = entry.get("source", "")
        path = source.removeprefix(prefix)
        if path == source or path.startswith("build/out/"):
            return "", "runtime"
        return path, owner_of(path)

    segments = _segments(program.with_suffix(".map").read_text(encoding="latin-1"))
    symbols: dict[str, int] = {}
    routines, spans = [], []
    objects = [one for one in stored["memory"] if one["end"] > one["start"] and one["name"]]
    for entry in sorted(objects, key=lambda one: place(one)[1] == "runtime"):
        name, start, end = entry["name"], entry["start"], entry["end"]
        file, owner = place(entry)
        segment = next((one for one in segments if one.start <= start < one.end), None)
        if re.fullmatch(r"[A-Za-z_]\w*", name) and "__seen" not in name:
            symbols.setdefault(name, start)
        if segment and segment.name not in ("stack", "sstack"):
            kind = "code" if _KINDS.get(entry["type"]) == "code" else segment.kind
            spans.append(Span(start, end, segment.name, kind, owner))
            if kind == "code":
                routines.append(
                    Routine(name, start, end, file, entry["line"] if file else 0, owner)
                )
    for variable in stored["variables"]:
        if re.fullmatch(r"[A-Za-z_]\w*", variable["name"]) and "__seen" not in variable["name"]:
            symbols.setdefault(variable["name"], variable["start"])
    spans += [
        Span(*one[1:3], one.name, one.kind, "runtime") for one in segments if "stack" in one.name
    ]
    lines = [
        Line(line["start"], line["end"], place(line)[0], line["line"])
        for function in stored["functions"]
        for line in function["lines"]
        if place(line)[0]
    ]
    return DebugInfo(symbols, routines, segments, spans, lines)


def _segments(map_text: str) -> list[Segment]:
    segments = []
    for start, end, kind, name in _SECTION.findall(map_text.partition("\nregions")[0]):
        if int(end, 16) > int(start, 16) and kind != "HEAP":
            usual = "code" if name in ("code", "startup") else "data"
            kind = "zeropage" if kind == "ZEROPAGE" else _SECTION_KINDS.get(kind, usual)
            segments.append(Segment(name, int(start, 16), int(end, 16), kind))
    return segments


def plain_variables(program: Path) -> dict[str, int]:
    """The size of each variable that holds no address."""
    stored = _stored(program)
    types = {kind["typeid"]: kind for kind in stored["types"]}

    def is_plain(typeid: int) -> bool:
        kind = types.get(typeid, {})
        if kind.get("type") == "array":
            return is_plain(kind["eid"])
        if kind.get("type") in ("struct", "union"):
            return all(is_plain(member["typeid"]) for member in kind["members"])
        return kind.get("type") in ("int", "uint", "bool", "enum")

    return {
        variable["name"]: variable["end"] - variable["start"]
        for variable in stored["variables"]
        if is_plain(variable["typeid"])
    }


def _stored(program: Path) -> Any:
    text = program.with_suffix(".dbj").read_text(encoding="utf-8", errors="replace")
    # Oscar64 writes Windows paths without escaping them.
    return json.loads(text.replace("\\", "/"), strict=False)
