"""Reads ld65's debug file and map."""

import re
from collections import Counter, defaultdict
from pathlib import PurePosixPath
from typing import NamedTuple

from ...emulator.banks import BANKED, is_in_part
from ...scaffold.memory import BSS_SEGMENTS, CODE_SEGMENTS, MemoryMap
from .debug import DebugInfo, Routine, Segment, SourceLine, Span, covering
from .job import owner_of
from .ld65_storage import read_storage
from .part_layout import Placed

_SEGMENT = re.compile(r"(?m)^(\w+) +([0-9A-F]{6})  [0-9A-F]{6}  ([0-9A-F]{6})  [0-9A-F]{5}$")
_MODULE_PART = re.compile(r"(?m)^(\S.*):$|^ +(\w+) +Offs=([0-9A-F]+) +Size=([0-9A-F]+)")
_EXPORT = re.compile(r"(\w+) +([0-9A-F]{6}) [R ][LE][AZ]")
# A literal \n is found far faster than a multi-line ^.
_FILE = re.compile(r'\nfile\tid=(\d+),name="(.*)",size=')
_SEG = re.compile(r'\nseg\tid=(\d+),name="\w+",start=(\w+)')
_SPAN = re.compile(r"\nspan\tid=(\d+),seg=(\d+),start=(\d+),size=(\d+)")
_LINE = re.compile(r"\nline\tid=\d+,file=(\d+),line=(\d+)(,type=1)?,span=([\d+]+)")
_SCOPE = re.compile(r'\nscope\tid=(\d+),name="(\w*)",mod=(\d+)(?:.*,sym=(\d+),span=([\d+]+))?')
_SYMBOL = re.compile(
    r'\nsym\tid=(\d+),name="(\w+)",[^\n]*?scope=(\d+),[^\n]*?val=(\w+)(,seg=\d+)?,type=(?:lab|equ)'
)
_MODULE = re.compile(r'\nmod\tid=(\d+),name="(.*?)"')
_COMPILER_LABEL = re.compile(r"[LMS][0-9A-F]{4}|__\w+__")


class _Label(NamedTuple):
    name: str
    address: int
    source: str


def segment_extents(map_text: str) -> dict[str, range]:
    return {
        name: range(int(start, 16), int(start, 16) + int(size, 16))
        for name, start, size in _SEGMENT.findall(map_text)
    }


def read_debug_info(
    debug: str,
    map_text: str,
    sources: dict[str, str],
    memory: MemoryMap,
    in_parts: dict[str, Placed] | None = None,
) -> DebugInfo:
    """`sources` gives the source file of each object file's name. `in_parts` is by segment."""
    segments = {}
    for name, extent in segment_extents(map_text).items():
        if extent and name != "LOADADDR":
            part = (in_parts or {}).get(name)
            plain, start = (part.segment, part.banked) if part else (name, extent.start)
            segments[name] = Segment(plain, start, start + len(extent), _kind(plain, memory))
    exports = {
        name: int(address, 16)
        for name, address in _EXPORT.findall(map_text.partition("Exports list by name")[2])
        if not _COMPILER_LABEL.fullmatch(name)
    }
    starts = {number: int(start, 16) for number, start in _SEG.findall(debug)}
    extents = {
        number: range(first := starts[segment] + int(start), first + int(size))
        for number, segment, start, size in _SPAN.findall(debug)
    }
    spans = _spans(map_text, segments, sources)
    info = DebugInfo(segments=[*segments.values()], spans=spans, lines=_lines(debug, extents))
    info.lines = [line for line in info.lines if info.owner_at(line.start) != "runtime"]
    labels, procedures = _labels(debug, sources, extents)
    for name, address, _ in labels if in_parts else ():
        if exports.get(name) == address & 0xFFFF:
            exports[name] = address  # the map knows no banks
    info.symbols = _symbols(exports, labels)
    # A label after a file's last byte has the address of the next file's first.
    inside = [label for label in labels if info.owner_at(label.address) == owner_of(label.source)]
    entries = [(label.name, label.address) for label in inside] + list(exports.items())
    info.routines = _routines(info, entries, procedures)
    info.storage = read_storage(debug, sources, info.spans)
    return info


def _kind(name: str, memory: MemoryMap) -> str:
    if name == "ZEROPAGE":
        return "zeropage"
    if name in BSS_SEGMENTS or any(name in up.segments for up in memory.regions if up.empty):
        return "bss"
    return "code" if name in CODE_SEGMENTS else "data"


def _spans(map_text: str, by_name: dict[str, Segment], sources: dict[str, str]) -> list[Span]:
    spans, owner = [], "runtime"
    for module, name, offset, size in _MODULE_PART.findall(map_text.partition("Segment list")[0]):
        if module:
            owner = owner_of(sources[module]) if module in sources else "runtime"
        elif name in by_name and int(size, 16):
            segment = by_name[name]
            start = segment.start + int(offset, 16)
            whose = "runtime" if name == "CSTACK" else owner
            spans.append(Span(start, start + int(size, 16), segment.name, segment.kind, whose))
    return spans


def _lines(debug: str, extents: dict[str, range]) -> list[SourceLine]:
    """Lines of C and of written assembly, but not of the assembly that the compiler made."""
    files = {
        number: PurePosixPath(name.replace("\\", "/")).as_posix()
        for number, name in _FILE.findall(debug)
    }
    lines = {}
    for file, line, _, numbers in _LINE.findall(debug):
        if not files[file].startswith(("build/", "/")):
            for extent in map(extents.__getitem__, numbers.split("+")):
                lines[extent.start] = SourceLine(extent.start, extent.stop, files[file], int(line))
    return list(lines.values())


def _labels(
    debug: str, sources: dict[str, str], extents: dict[str, range]
) -> tuple[list[_Label], dict[int, int]]:
    """The labels outside any scope, and where each `.proc` among them ends."""
    modules = {number: sources.get(name, "") for number, name in _MODULE.findall(debug)}
    scopes = _SCOPE.findall(debug)
    outermost = {number: modules[module] for number, name, module, _, _ in scopes if not name}
    labels = {
        number: _Label(name, int(value, 16), outermost[scope])
        for number, name, scope, value, segment in _SYMBOL.findall(debug)
        if segment and outermost.get(scope) and not _COMPILER_LABEL.fullmatch(name)
    }
    ends: dict[int, int] = {}
    for _, _, _, symbol, numbers in scopes:
        if symbol in labels:
            for extent in map(extents.__getitem__, numbers.split("+")):
                if extent.start == labels[symbol].address:
                    ends[extent.start] = extent.stop
    return list(labels.values()), ends


def _symbols(exports: dict[str, int], labels: list[_Label]) -> dict[str, int]:
    """A private name that means two things is given only as FILE.NAME."""
    symbols = dict(exports)
    private = [label for label in labels if (exports.get(label.name, 0) ^ label.address) & 0xFFFF]
    meanings = defaultdict(set)
    for name, address in [*exports.items(), *(label[:2] for label in private)]:
        meanings[name.removeprefix("_")].add(address)
    in_c = Counter(label.name for label in private if label.source.endswith(".c"))
    for name, address, source in private:
        bare = name.removeprefix("_")
        # The game's own static outranks a private label in assembly.
        sole_static = source.endswith(".c") and in_c[name] == 1 and name not in exports
        if len(meanings[bare]) == 1 or sole_static:
            symbols[name] = address
        if len(meanings[bare]) > 1:
            symbols[re.sub(r"\W", "_", PurePosixPath(source).stem) + "." + bare] = address
    # The runtime's own names, such as ptr1 and sp, must not hide a variable in C.
    return {
        name: address
        for name, address in symbols.items()
        if symbols.get("_" + name, address) == address
        and (address <= 0xFFFF or is_in_part(address))
    }


def _routines(
    info: DebugInfo, entries: list[tuple[str, int]], ends: dict[int, int]
) -> list[Routine]:
    """Every byte of code belongs to a `.proc`, or else to the label before it."""
    names = {
        span.start: f"{span.owner} {span.segment.lower()}"
        for span in info.spans
        if span.kind == "code"
    }
    for name, address in reversed(entries):
        span = covering(info.spans, address)
        if span and (span.kind == "code" or address in ends):
            names[address] = name.removeprefix("_")
    starts, inside_until = [], 0
    for start in sorted(names):
        if start >= inside_until:
            starts.append(start)
            inside_until = ends.get(start, 0)
    routines = []
    for start, following in zip(starts, [*starts[1:], 2 * BANKED], strict=False):
        span = covering(info.spans, start)
        assert span
        end = min(following, span.end if span.kind == "code" else ends.get(start, span.end))
        file, line = info.line_at(start) or ("", 0)
        routines.append(Routine(names[start], start, end, file, line, span.owner))
    return routines
