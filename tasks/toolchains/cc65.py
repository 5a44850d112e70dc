"""cc65: C and ca65 assembly, linked to the game's memory map."""

from .job import Job, Program
from .ld65 import link
from .objects import ASSEMBLY, compile_objects
from .tools import CC65


def build(job: Job) -> Program:
    CC65.require()
    objects = compile_objects(job, [*job.sources(".c", *ASSEMBLY), *job.generated])
    return link(job, objects, ["--force-import", "__STARTUP__", "none.lib"])
