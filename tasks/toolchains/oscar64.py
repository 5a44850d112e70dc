"""Oscar64: compiles the C, and fits it between the assembly that ca65 and ld65 make.

The assembly is linked first, with its variables at the top of the program's region and of zero
page, so that no address depends on the size of the C.
"""

import json
import re
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from ...emulator.banks import BANKED
from ...scaffold.memory import BSS_SEGMENTS
from ..inputs import input_files
from . import cc65
from .c_binding import Binding
from .c_dialect import for_oscar64
from .c_pasting import with_pastes_expanded
from .debug import DebugInfo, Segment, Span
from .job import ASSEMBLY, Job, Program
from .layout import Placement
from .ld65 import link
from .ld65_references import LISTING
from .objects import Object, compile_objects
from .oscar64_debug import from_the_game, plain_variables, read_debug_info
from .oscar64_parts import Overlays
from .oscar64_sources import c_sources, copy_sources
from .part_layout import PARTS_IMAGE
from .tools import OSCAR64, BuildError, run_tool

OUT = "build/out"
STATE_SUFFIX = ".state.json"  # the variables that `doit compare` compares, with their sizes
STARTUP_BYTES = 0x60
BASIC_LINE_BYTES = 12  # Oscar64's start-up code follows a SYS line, wherever it is put
STACK_BYTES = 0x300
PARAMETERS = range(0x0D, 0x19)  # a function's first ones, whose address it may take
REGISTERS_END = 0x53  # functions that need more zero page take it from here upwards
LONGJMP_END = 0x73  # longjmp puts back 32 of those bytes, whether or not any function uses them
JMP = 0x4C
STUB_PREFIX = "call "  # in the name of a routine that leads to assembly


class Room(NamedTuple):
    start: int
    end: int


def build(job: Job) -> Program:
    OSCAR64.require()
    if not job.has_base:
        prg = _compile(job, job.sources(".c", ".cpp"))
        copy_sources(job)
        debug = read_debug_info(prg, job.folder)
        debug.c_sources = c_sources(job, debug)
        return Program(prg.read_bytes(), debug, _listings(prg))
    if all(source.startswith("src/base/") for source in job.sources(".c")):
        return cc65.build(job)
    objects = compile_objects(job, [*job.sources(*ASSEMBLY), *job.generated])
    placement = _at_the_top(job, _link(job, objects, b"", Placement()).debug)
    exports = _link(job, objects, b"", placement).debug.symbols
    room = Room(exports["oscar64_code"], placement.bss_start or job.memory.program.end)
    copy_sources(job)  # before they are rewritten
    binding = _bind(job, {name: address & 0xFFFF for name, address in exports.items()})
    overlays = Overlays(job, job.parts) if job.parts else None
    prg = _compile_into(job, room, overlays)
    in_parts = overlays.image(prg) if overlays else b""
    compiled = read_debug_info(prg, job.folder, overlays)
    code = bytearray(prg.read_bytes()[2:])
    for name, address in binding.routines.items():
        if name in compiled.symbols:  # a stub's body is only for the optimiser to read
            at = compiled.symbols.pop(name) - room.start
            code[at : at + 3] = bytes([JMP, address & 0xFF, address >> 8])
    registers = _registers(prg, placement)
    linked = _link(job, objects, bytes(code), placement)
    sizes = _variable_sizes(linked.debug) | plain_variables(prg)
    state = {name: size for name, size in sizes.items() if name in binding.state}
    listings = _listings(prg) | {
        ".assembly.map": linked.listings[".map"],
        LISTING: linked.listings[LISTING],
        STATE_SUFFIX: json.dumps(state).encode(),
    }
    if job.parts:
        listings[PARTS_IMAGE] = linked.listings[PARTS_IMAGE] + in_parts
    debug = _merged(linked.debug, compiled, registers, set(binding.routines))
    debug.c_sources = c_sources(job, compiled)
    return Program(linked.prg, debug, listings)


def _variable_sizes(linked: DebugInfo) -> dict[str, int]:
    """What assembly exports to C reaches to the next label."""
    edges = sorted({*linked.symbols.values(), *(span.end for span in linked.spans)})
    following = dict(pairwise(edges))
    return {
        name[1:]: following[address] - address
        for name, address in linked.symbols.items()
        if name.startswith("_") and linked.owner_at(address) and address < BANKED
    }


def _listings(prg: Path) -> dict[str, bytes]:
    return {suffix: prg.with_suffix(suffix).read_bytes() for suffix in (".map", ".asm")}


def _link(job: Job, objects: list[Object], code: bytes, placement: Placement) -> Program:
    (job.folder / OUT / "oscar64.bin").write_bytes(code)
    (job.folder / OUT / "oscar64.s").write_text(
        f'.export oscar64_code\n.segment "STARTUP"\njmp oscar64_code + {BASIC_LINE_BYTES}\n'
        f'.segment "COMPILED"\noscar64_code: .incbin "{OUT}/oscar64.bin"\n',
        encoding="utf-8",
    )
    try:
        return link(job, objects + compile_objects(job, [f"{OUT}/oscar64.s"]), [], placement)
    except BuildError as error:
        if "Unresolved external" not in str(error):
            raise
        hint = "With Oscar64, assembly cannot use what C or cc65's runtime defines."
        raise BuildError(f"{error}\n{hint}") from None


def _at_the_top(job: Job, linked: DebugInfo) -> Placement:
    program = job.memory.program
    top = job.parts.floor if job.parts else program.end
    sizes = {one.name: one.end - one.start for one in linked.segments if one.start < BANKED}
    below, aligned = (
        sum(sizes.get(name, 0) for name in names if name in program.segments)
        for names in (BSS_SEGMENTS[:-1], BSS_SEGMENTS[-1:])
    )
    bss_start = (((top - aligned) & ~0xFF) - below) & ~0xFF
    return Placement(0x100 - max(sizes.get("ZEROPAGE", 0), 1), bss_start)


def _bind(job: Job, exports: dict[str, int]) -> Binding:
    headers = [path for path in job.files if path.endswith(".h")]
    headers += [path.relative_to(job.folder).as_posix() for path in job.folder.glob("build/*/*.h")]
    sources = {
        path: (job.folder / path).read_bytes().decode("latin-1")
        for path in (*headers, *job.sources(".c"))
    }
    expanded = with_pastes_expanded(sources)
    binding = Binding({path: for_oscar64(text) for path, text in expanded.items()}, exports)
    for path in sources:
        (job.folder / path).write_bytes(binding.rewritten(path).encode("latin-1"))
    (job.folder / OUT / "stubs.c").write_text(binding.stubs(), encoding="utf-8")
    return binding


def _compile_into(job: Job, room: Room, overlays: Overlays | None) -> Path:
    sources = overlays.wrapped(OUT) if overlays else job.sources(".c")

    def attempt(end: int) -> Path:
        main = room.start + STARTUP_BYTES
        (job.folder / OUT / "regions.c").write_text(
            f"#pragma region(startup, {room.start}, {main}, , , {{}})\n"
            f"#pragma region(main, {main}, {end}, , , {{code, data, bss, heap, stack}})\n"
            f"#pragma stacksize({STACK_BYTES})\n#pragma heapsize(0)\n",
            encoding="utf-8",
        )
        return _compile(job, [f"{OUT}/regions.c", f"{OUT}/stubs.c", *sources])

    try:
        return attempt(0xFFF0 if overlays and overlays.is_measuring else room.end)
    except BuildError as error:
        if "place" not in str(error).lower():
            raise
    segments = read_debug_info(attempt(0xFFF0), job.folder, overlays).segments
    used = max(one.end for one in segments if "stack" not in one.name and one.start < BANKED)
    excess = max(used + STACK_BYTES - room.end, 1)
    if job.parts:
        raise BuildError(job.parts.refusal(job.memory.program, excess))
    raise BuildError(
        f"the region {job.memory.program} is {excess:,} bytes over\n"
        "  make the program smaller, or change `memory:` in game.yaml"
    )


def _compile(job: Job, sources: list[str]) -> Path:
    if not sources:
        raise BuildError("game.yaml: `sources:` holds no C file")
    flags = job.flags("oscar64")
    for folder in (Path(flag[3:]) for flag in flags if flag.startswith("-i=")):
        if folder.is_absolute():
            job.also_read.update(str(folder / path) for path in input_files(folder))
    optimise = [] if any(re.fullmatch("-O[0-3s]?", flag) for flag in flags) else ["-O2"]
    defines = [] if job.has_base else [f"-d{name}={value}" for name, value in job.defines.items()]
    folders = [f"-i={folder}" for folder in job.include]
    command = [OSCAR64.require(), "-g", *optimise, *folders, *defines, *flags, f"-o={OUT}/c.prg"]
    try:
        job.warn(
            _as_in_game(run_tool([*command, *(f"./{path}" for path in sources)], job.folder), job)
        )
    except BuildError as error:
        raise BuildError(_as_in_game(str(error), job)) from None
    return job.folder / OUT / "c.prg"


def _as_in_game(messages: str, job: Job) -> str:
    messages = from_the_game(messages, job.folder)
    return re.sub(r"(?m)^(.+?)\((\d+), (\d+)\) :", r"\1:\2:\3:", messages)


def _registers(prg: Path, placement: Placement) -> Segment:
    """The zero page that the compiled code uses, from its listing."""
    listing = prg.with_suffix(".asm").read_text(encoding="latin-1")
    temporaries = re.findall(r"(?m)^\w{4} : \w\w (\w\w) __ \w{3} \(?T\d+ ", listing)
    end = max([REGISTERS_END, *(int(address, 16) + 1 for address in temporaries)])
    if re.search(r"(?m)^setjmp(sp)?:", listing):
        end = max(end, LONGJMP_END)
    if end > placement.zero_page_start:
        raise BuildError(
            f"the region zeropage is {end - placement.zero_page_start} bytes over: "
            f"Oscar64 takes $02-${end - 1:02X}, and assembly ${placement.zero_page_start:02X}-$FF"
        )
    return Segment("registers", 2, end, "zeropage")


def _merged(
    linked: DebugInfo, compiled: DebugInfo, registers: Segment, stubs: set[str]
) -> DebugInfo:
    del linked.symbols["oscar64_code"]
    private = {name for name in linked.symbols if name in compiled.symbols}
    symbols = {name: linked.symbols[name] for name in linked.symbols.keys() - private}
    symbols |= {
        f"_{name}": at for name, at in compiled.symbols.items() if f"_{name}" not in symbols
    }
    routines = [
        routine._replace(name=STUB_PREFIX + routine.name) if routine.name in stubs else routine
        for routine in compiled.routines
    ]
    own_zero_page = Span(registers.start, registers.end, registers.name, registers.kind, "runtime")
    return DebugInfo(
        dict(sorted(symbols.items())),
        linked.routines + routines,
        [one for one in linked.segments if one.name != "COMPILED"]
        + compiled.segments
        + [registers],
        [one for one in linked.spans if one.segment != "COMPILED"]
        + compiled.spans
        + [own_zero_page],
        linked.lines + compiled.lines,
        linked.storage + compiled.storage,
        compiled.types,
        parts=linked.parts,
    )
