"""From a project to its PRG, labels and debug information."""

import shutil
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from ...common.files import remove_output, replace_files
from ...common.reads import note_read
from ...emulator.banks import is_in_part
from ...scaffold.library import Module, game_files
from ...scaffold.names import GAME_LIBRARY, MANAGED
from ..inputs import GAME_COPY, PRIVATE, WORK, input_files
from ..project import Project
from ..toolchains.job import GENERATED, Job, Program
from ..toolchains.layout import startup_tables
from ..toolchains.part_layout import PartLayout
from .assets import convert
from .generated import config_header, config_include
from .neighbours import neighbours
from .outside import note_outside_reads
from .parts import build_with_parts, members_of, part_constants, part_tables, parts_of
from .result import Build
from .snapshot import edited, emptied, is_source, read_files, write_files
from .variant import MEDIA, Variant


def build_project(
    project: Project, variant: Variant | None = None, out: Path | None = None, toolchain: str = ""
) -> Build:
    """Builds into `out`, by default build/. Builds with different `out` may run at once."""
    if toolchain:
        project = replace(project, settings=replace(project.settings, toolchain=toolchain))
    build = Build(project, (out or project.build_dir).resolve(), variant)
    settings = project.settings
    # Whatever fails, no older program is left to be taken for this one.
    if build.prg != project.root / settings.prg:
        remove_output(build.prg)
    job = _job(build, variant or Variant())
    name = settings.toolchain.removeprefix("64")  # a module's name cannot start with a digit
    module = import_module(f"..toolchains.{name}", __package__)
    if settings.toolchain in MANAGED:
        note_outside_reads(job)
    program: Program = build_with_parts(module, job) if job.parts else module.build(job)
    for path in job.also_read:
        note_read(path)
    _save(build, program)
    warnings = tuple(dict.fromkeys(job.warnings))
    return replace(build, warnings=warnings, also_read=tuple(sorted(job.also_read)))


def _job(build: Build, variant: Variant) -> Job:
    project, settings = build.project, build.project.settings
    variant.refuse_unless_for(settings.toolchain)
    if settings.toolchain == "command":
        settings = replace(
            settings,
            command=variant.command or settings.command,
            prg=variant.prg or settings.prg,
            labels=variant.labels or settings.labels,
        )
    emptied(build.folder / WORK)
    work = build.folder / GAME_COPY
    cache = project.build_dir / PRIVATE / "objects"
    cache.mkdir(parents=True, exist_ok=True)
    job = Job(
        settings=settings,
        folder=work,
        files=[],
        include=settings.include,
        defines=settings.defines | variant.defines,
        memory=settings.memory,
        out=work / "build" / "out",
        cache=cache,
        keep_in_cache=build.folder == project.build_dir,
    )
    job.out.mkdir(parents=True)
    if settings.toolchain in MANAGED:
        return _in_snapshot(job, build, variant)
    assets = project.document.get("assets")
    if assets.value:
        raise assets.key_where.error("assets become ca65 assembly, so they need cc65 or oscar64")
    if (parts := project.document.get("parts")).value:
        raise parts.key_where.error("parts are linked by ld65, so they need cc65 or oscar64")
    if variant.changes_sources:
        ignored = shutil.ignore_patterns(".git", ".venv", "build", "node_modules")
        shutil.copytree(project.root, work, ignore=ignored, dirs_exist_ok=True)
        files = read_files(work)
        outside = _beside(job, project.root, files)
        write_files(work, outside | edited(files | outside, variant))
    else:
        job = replace(job, folder=project.root)
    named = [source for source in settings.sources if (project.root / source).is_file()]
    return replace(job, files=list(dict.fromkeys([*input_files(job.folder), *named])))


def _beside(job: Job, root: Path, files: dict[str, bytes]) -> dict[str, bytes]:
    """The files outside the game's folder that these name."""
    sources = {path: content for path, content in files.items() if is_source(path)}
    outside = read_files(root, list(neighbours(root, job.settings, sources)))
    job.also_read.update(str((root / path).resolve()) for path in outside)
    return outside


def _in_snapshot(job: Job, build: Build, variant: Variant) -> Job:
    project = build.project
    files = _with_techniques(read_files(project.root), build.modules)
    files |= _beside(job, project.root, files)
    files |= edited(files, variant)
    write_files(job.folder, files)
    parts = parts_of(project)
    root = job.folder if variant.edits else project.root
    assets = convert(project, variant, parts, root, build.folder, build.modules)
    job.warnings.extend(assets.notes)
    job.also_read.update(map(str, assets.inputs))
    memory = assets.placed_in(job.memory)
    constants = memory.constants()
    constants |= {f"MEDIUM_{name.upper()}": int(name == build.medium) for name in MEDIA}
    for module in build.modules:
        constants |= module.constants
    layout = None
    if parts:
        layout = PartLayout(
            members_of(project, parts, files, assets.in_parts), memory, assets.fixed
        )
        constants |= part_constants(layout, assets.with_music)
    constants |= job.defines
    generated = {
        "config.h": config_header(project.title, constants).encode(),
        "config.inc": config_include(project.title, constants).encode(),
        "memory.inc": startup_tables(memory).encode(),
    }
    if layout:
        generated["parts.inc"] = part_tables(layout, assets.with_music).encode()
    # For editors, and for messages to name.
    replace_files({build.folder / "generated" / name: text for name, text in generated.items()})
    write_files(job.folder / GENERATED, generated)
    write_files(job.folder, assets.files)
    libraries = [f"{GAME_LIBRARY}/{module.name}" for module in build.modules]
    folders = [source for source in project.settings.sources if (job.folder / source).is_dir()]
    return replace(
        job,
        files=sorted(files),
        include=[*folders, *job.include, "src/base", *libraries, GENERATED, *assets.include],
        memory=memory,
        generated=[path for path in assets.files if path.endswith(".s")],
        parts=layout,
    )


def _with_techniques(files: dict[str, bytes], modules: list[Module]) -> dict[str, bytes]:
    """Without the techniques that game.yaml no longer names, and with any not yet copied in."""
    used = {f"{GAME_LIBRARY}/{module.name}" for module in modules}
    declared = {path.rpartition("/")[0] for path in files if path.endswith("/technique.yaml")}
    unused = tuple(f"{folder}/" for folder in declared - used if folder.startswith(GAME_LIBRARY))
    kept = {path: content for path, content in files.items() if not path.startswith(unused)}
    for module in modules:
        if f"{GAME_LIBRARY}/{module.name}" not in declared:
            for file in game_files(module.folder):
                kept.setdefault(f"{GAME_LIBRARY}/{module.name}/{file.name}", file.read_bytes())
    return kept


def _save(build: Build, program: Program) -> None:
    symbols = program.debug.symbols.items()
    plain = ((name, at & 0xFFFF if is_in_part(at) else at) for name, at in symbols)
    labels = "".join(f"al C:{at:04X} .{name}\n" for name, at in plain)
    outputs = {".lbl": labels.encode(), ".debug.json": program.debug.to_json().encode()}
    settings = build.project.settings
    theirs = (build.project.root / settings.prg, build.project.root / settings.labels)
    # The PRG comes last, so that it is only there when all the rest is.
    outputs |= {**program.listings, ".prg": program.prg}
    files = {build.file(suffix): content for suffix, content in outputs.items()}
    replace_files({path: content for path, content in files.items() if path not in theirs})
