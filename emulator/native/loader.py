"""Loads compiled code into this process: the core, and parts that are compiled when needed."""

import os
import sys
import threading
from collections.abc import Callable
from ctypes import CFUNCTYPE, PYFUNCTYPE, c_int64, c_void_p, cast
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import llvmlite
import llvmlite.binding as llvm

from ...common.cache import cached
from ...common.errors import ForgeError

ENTRY = "c64forge_obey"
EMULATOR = Path(__file__).parent.parent
WASM = "wasm32-unknown-unknown"
SELF_TEST_SECONDS = 60  # it needs a fraction of one

Core = Callable[[int, int, int, int], int]
_SIGNATURE = c_int64, c_void_p, c_int64, c_int64, c_int64
_linking = threading.Lock()
_linked: dict["Part", tuple[Core, Any]] = {}


class Part(NamedTuple):
    """Code with one entry point, `function(state, int, int, int) -> int`."""

    name: str
    title: str
    function: str  # "module:name", as is the state's structure
    state: str
    sources: tuple[str | Path, ...]  # files and folders, from emulator/, that it is made of
    first: tuple[str, ...] = ()  # a function of one argument and its structure, compiled before
    self_test: str = ""  # a module of the emulator, which must pass the object file
    without: str = ""  # a folder among the sources that is another part's
    for_browser: bool = False  # it becomes WebAssembly


CORE = Part(
    "core",
    "the emulator",
    "c64forge.emulator.core.machine:obey",
    "c64forge.emulator.core.state:Machine",
    ("core", "opcodes.py"),
    # Or numba would take the opcode code that both processors share for a recursion.
    first=("c64forge.emulator.core.drive.execute:run_drive", "c64forge.emulator.core.state:Drive"),
    self_test="self_test",
    without="shadow",
)


def target_machine(triple: str = "") -> Any:
    if triple:
        llvm.initialize_all_targets()
        llvm.initialize_all_asmprinters()
        return llvm.Target.from_triple(triple).create_target_machine(opt=2, reloc="static")
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    return llvm.Target.from_triple(llvm.get_process_triple()).create_target_machine(
        cpu=llvm.get_host_cpu_name(),
        features=llvm.get_host_cpu_features().flatten(),
        opt=2,
        jit=True,
    )


def checks_bounds() -> bool:
    return os.environ.get("C64FORGE_BOUNDS_CHECK") == "1"


def compiler_inputs(part: Part = CORE) -> list[bytes]:
    paths = [EMULATOR / source for source in part.sources]
    sources = [file for path in paths for file in sorted(path.glob("**/*.py")) or [path]]
    sources = [file for file in sources if file.parent.name != part.without]
    sources += [EMULATOR / "native" / name for name in ("compiler.py", "loader.py", "patches.py")]
    numba = find_spec("numba")  # importing it would take longer than most runs
    assert numba and numba.origin
    sources.append(Path(numba.origin).with_name("_version.py"))
    host = [llvm.get_process_triple(), llvm.get_host_cpu_name(), llvmlite.__version__]
    host += [llvm.get_host_cpu_features().flatten(), str(checks_bounds())]
    return [*(source.read_bytes() for source in sources), *(fact.encode() for fact in host)]


def run_module(module: str, file: Path, *words: str, seconds: float | None = None) -> str:
    """Runs a module of the emulator in a process of its own, and says what went wrong, if any."""
    import subprocess

    environment = {name: v for name, v in os.environ.items() if not name.startswith("NUMBA_")}
    environment["NUMBA_BOUNDSCHECK"] = str(int(checks_bounds()))
    command = [sys.executable, "-P", "-m", f"c64forge.emulator.{module}", str(file), *words]
    try:
        run = subprocess.run(
            command, env=environment, capture_output=True, text=True, timeout=seconds, check=False
        )
    except subprocess.TimeoutExpired:
        return f"it was still running after {seconds} seconds"
    if not run.returncode:
        return ""
    return run.stderr.strip() or f"it crashed with status {run.returncode}"


def unusable(what: str, problem: str) -> ForgeError:
    from importlib.metadata import version
    from platform import python_version

    return ForgeError(
        f"{what} with numba {version('numba')}, llvmlite {llvmlite.__version__} and "
        f"Python {python_version()} on {llvm.get_process_triple()} ({llvm.get_host_cpu_name()}):\n"
        f"{problem}\nNothing was cached. `pip check` says if c64forge supports these versions."
    )


def compile_part(part: Part) -> bytes:
    import tempfile

    sys.stderr.write(f"c64forge: compiling {part.title}, once; this takes under a minute\n")
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / f"{part.name}{'.wasm' if part.for_browser else '.o'}"
        if problem := run_module("native.compiler", output, part.function, part.state, *part.first):
            raise unusable(f"{part.title} did not compile", problem)
        if problem := part.self_test and run_module(
            part.self_test, output, seconds=SELF_TEST_SECONDS
        ):
            raise unusable(f"{part.title} failed its self-test when compiled", problem)
        return output.read_bytes()


def link(code: bytes) -> tuple[Core, Any]:
    """An object file's entry point, and what must be kept for as long as that is called."""
    engine = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
    engine.add_object_file(llvm.ObjectFileRef.from_data(code))
    engine.finalize_object()
    return CFUNCTYPE(*_SIGNATURE)(engine.get_function_address(ENTRY)), engine


def keeping_the_gil(entry: Core) -> Core:
    """For a call that takes less time than getting the GIL back from another thread."""
    return cast(entry, PYFUNCTYPE(*_SIGNATURE))  # type: ignore[arg-type]


def object_code(part: Part) -> bytes:
    return cached(f".{part.name}", compiler_inputs(part), partial(compile_part, part))


def load_part(part: Part) -> Core:
    """`function(address of the state, int, int, int)`, which frees the GIL."""
    if part not in _linked:  # the cache's own lock keeps threads from compiling it twice
        code = object_code(part)
        with _linking:
            _linked[part] = _linked.get(part) or link(code)
    return _linked[part][0]


def load_core() -> Core:
    """`core(address of a Machine, command, address, value)`."""
    return load_part(CORE)
