"""Converts the assets whose files, settings or converter have changed."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple

from ...common.cache import content_digest, digest, file_digest, load, store
from ...common.documents import Where
from ...common.files import bookkeeping, remove_output, replace_files, writing
from ..inputs import PRIVATE
from .job import AssetError, Job
from .output import Output
from .section import KINDS, Asset
from .versions import merged

Record = dict[str, Any]


class Converted(NamedTuple):
    sources: list[Path]
    include_dir: Path
    inputs: list[Path]
    notes: list[str]
    fixed: dict[tuple[str, str], tuple[int, int]]  # by source's name and segment: start and size
    in_parts: dict[str, list[str]]  # the names of each part's sources
    rewritten: dict[str, str]  # by name, the text to build in place of a version's source
    movable: dict[str, tuple[int, int]]  # by segment: the first choice of page, and the size


class Holding(NamedTuple):
    """The assets that a part holds, and the settings of all assets as that part has them."""

    names: list[str]
    assets: Mapping[str, Asset]


def convert_assets(
    root: Path,
    assets: Mapping[str, Asset],
    out_dir: Path,
    parts: Mapping[str, Holding] | None = None,
    options: Mapping[str, int] | None = None,
) -> Converted:
    """Bring NAME.s and NAME.png of each asset, assets.h and assets.inc up to date in `out_dir`."""
    notice = "Made from the assets in game.yaml. Edit those, not this."
    header = [f"/* {notice} */", "#ifndef ASSETS_H", "#define ASSETS_H"]
    include = [f"; {notice}", ".ifndef ASSETS_INC", "ASSETS_INC = 1"]
    made = Converted([], out_dir, [], [], {}, {part: [] for part in parts or {}}, {}, {})
    symbols: dict[str, set[str]] = {}
    for name in assets:
        versions = _versions(Job(name, root, assets, options or {}), parts or {})
        records = {stem: _up_to_date(job, stem, out_dir) for stem, (job, _) in versions.items()}
        for stem, record in records.items():
            made.sources.append(out_dir / f"{stem}.s")
            made.inputs.extend(root / file for file in record["inputs"])
            made.notes.extend(f"{stem}: {note}" for note in record["notes"])
            made.fixed.update(
                {(f"{stem}.s", k): (at[0], at[1]) for k, at in record["fixed"].items()}
            )
            for segment, (start, size) in record["movable"].items():
                made.movable[segment] = (start, max(size, made.movable.get(segment, (0, 0))[1]))
            symbols.setdefault(name, set()).update(record["symbols"])
            for part in versions[stem][1]:
                made.in_parts[part].append(f"{stem}.s")
        in_c, in_assembly = record["header"], record["include"]
        if len(records) > 1:
            paths = made.sources[-len(records) :]
            with bookkeeping():
                texts = [path.read_text(encoding="utf-8") for path in paths]
            texts, in_c, in_assembly = merged(list(records.values()), texts)
            made.rewritten.update(zip((path.name for path in paths), texts, strict=True))
        header += ["", *in_c]
        include += ["", *in_assembly]
    _refuse_shared_symbols(symbols)
    shared = {"assets.h": [*header, "", "#endif"], "assets.inc": [*include, "", ".endif"]}
    replace_files({out_dir / name: _joined(lines) for name, lines in shared.items()})
    return made._replace(inputs=sorted(set(made.inputs)))


def _versions(usual: Job, parts: Mapping[str, Holding]) -> dict[str, tuple[Job, list[str]]]:
    """By the stem of its files, each version of an asset and the parts that hold it."""
    found: dict[str, tuple[Job, list[str]]] = {}
    for part, holding in parts.items():
        if usual.name in holding.names:
            job = Job(usual.name, usual.root, holding.assets, usual.options)
            found.setdefault(_key(job), (job, []))[1].append(part)
    if len(found) < 2:
        return {usual.name: next(iter(found.values()), (usual, []))}
    return {f"{usual.name}.{holders[0]}": (job, holders) for job, holders in found.values()}


def convert(job: Job) -> Output:
    kind = KINDS[job.settings.kind]
    packs = job.settings.compress == "packed"
    out = Output(job.name, job.settings.segment or ("RODATA" if packs else kind.segment), packs)
    job.read(job.file)
    import_module(f".{kind.module}", __package__).convert(job, out)
    out.notes += job.notes
    return out


def _key(job: Job) -> str:
    entries = (job.settings, job.assets.get(job.settings.tiles or "", job.settings))
    settings = [replace(entry, where=Where()) for entry in entries]
    return digest(settings, job.settings.limits and job.options, _converter_version())


def _up_to_date(job: Job, stem: str, out_dir: Path) -> Record:
    path, key = out_dir / PRIVATE / f"{stem}.entry", _key(job)
    places = {"in": job.root, "out": out_dir}

    def digest_of(name: str) -> str:
        place, _, file = name.partition(":")
        return file_digest(places[place] / file)

    if found := load(path, key, digest_of):
        return dict(json.loads(found.content))
    record = _convert_and_save(job, stem, out_dir)
    rests_on = {f"in:{file}": was for file, was in job.inputs.items()}
    rests_on |= {f"out:{file}": was for file, was in record["outputs"].items()}
    store(path, key, rests_on, json.dumps(record).encode())
    return record


def _convert_and_save(job: Job, stem: str, out_dir: Path) -> Record:
    marked = out_dir / f"{stem}.error.png"
    remove_output(marked)
    try:
        out = convert(job)
    except AssetError as error:
        if error.marked is None:
            raise
        with writing(marked) as stream:
            error.marked.save(stream, "png", compress_level=1)
        shown = marked.relative_to(job.root) if marked.is_relative_to(job.root) else marked
        raise AssetError(f"{error}\n  see {shown}") from None
    files = {f"{stem}.s": _joined([f"; Made from the asset {job.name}.", *out.source])}
    files |= {stem + suffix: data for suffix, data in out.files.items()}
    for suffix, picture in ((".png", out.preview), (".sheet.png", out.sheet)):
        if picture is not None:
            buffer = BytesIO()
            picture.save(buffer, "png", compress_level=1)
            files[stem + suffix] = buffer.getvalue()
    replace_files({out_dir / file: data for file, data in files.items()})
    return {
        "inputs": job.inputs,
        "outputs": {file: content_digest(data) for file, data in files.items()},
        "header": out.header,
        "include": out.include,
        "symbols": sorted(out.symbols),
        "notes": out.notes,
        "fixed": out.fixed,
        "movable": out.movable,
        "values": out.values,
        "bounds": out.bounds,
        "sizes": out.sizes,
    }


@cache
def _converter_version() -> str:
    here = Path(__file__).parent
    sources = [*here.rglob("*.py"), *here.rglob("*.s"), *here.with_name("packing").glob("*.py")]
    stats = (path.stat() for path in sorted(sources))
    return digest([(stat.st_size, stat.st_mtime_ns) for stat in stats])


def _refuse_shared_symbols(symbols: Mapping[str, set[str]]) -> None:
    owners: dict[str, str] = {}
    for name, own in symbols.items():
        for symbol in sorted(own):
            if owners.setdefault(symbol, name) != name:
                raise AssetError(f"assets {owners[symbol]} and {name} both give {symbol}")


def _joined(lines: list[str]) -> bytes:
    return "\n".join([*lines, ""]).encode()
