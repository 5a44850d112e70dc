"""KickAssembler, run by Java from the jar that KICKASS_JAR names."""

from .assemblers import main_files, program_from, search_path
from .job import Job, Program
from .tools import JAVA, KICKASS, BuildError, run_tool


def build(job: Job) -> Program:
    jar, sources = KICKASS.require(), main_files(job)
    if len(sources) > 1:
        raise BuildError("game.yaml: KickAssembler takes one file in `sources:`")
    prg = job.out / "game.prg"
    command = [JAVA.require(), "-jar", jar, *sources, "-odir", str(job.out), "-o", str(prg)]
    command += ["-vicesymbols", *search_path(job, "-libdir")]
    for name, value in job.defines.items():
        # #if only asks whether a name is defined; cmdLineVars has the value.
        command += ["-define", name] if value else []
        command.append(f":{name}={value}")
    run_tool([*command, *job.flags("kickassembler")], job.folder)
    return program_from(prg, sorted(job.out.glob("*.vs")))
