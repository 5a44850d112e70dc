"""cc65: C and ca65 assembly, linked to the game's memory map, or else as cc65's `c64` target."""

from .debug import CSources
from .job import ASSEMBLY, Job, Program
from .layout import Placement
from .ld65 import link
from .objects import c_flags, compile_objects
from .tools import CC65, BuildError

# Linked first, C's stack pointer is never among the bytes that file_storage lends the KERNAL.
_RUNTIME_ZERO_PAGE = ("--force-import", "sreg:zp", "none.lib")


def build(job: Job) -> Program:
    CC65.require()
    program = _linked(job)
    program.debug.c_sources = CSources("cc65", job.sources(".c"), c_flags(job))
    return program


def _linked(job: Job) -> Program:
    objects = compile_objects(job, [*job.sources(".c", *ASSEMBLY), *job.generated])
    if not objects:
        raise BuildError("game.yaml: `sources:` holds no C or assembly")
    if job.has_base:
        saves = any("/file_storage/" in path for path in job.files)
        first = _RUNTIME_ZERO_PAGE if saves else ()
        return link(job, objects, ["--force-import", "__STARTUP__", "none.lib"], Placement(), first)
    chosen = any(
        flag.startswith(("-C", "-t", "--config", "--target")) for flag in job.flags("ld65")
    )
    only_assembly = not job.sources(".c")
    usual = ["-C", "c64-asm.cfg", "-u", "__EXEHDR__"] if only_assembly else ["-t", "c64"]
    return link(job, objects, [*([] if chosen else usual), "c64.lib"], None)
