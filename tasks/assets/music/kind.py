"""The `music` kind of asset."""

from collections.abc import Sequence

from ..job import AssetError, Job
from ..output import BYTES_PER_LINE, Output
from .parser import parse
from .preview import piano_rolls
from .tables import Tables

MAX_TEXT = 256 << 10


def convert(job: Job, out: Output) -> None:
    job.format_of(job.file, ".txt")
    text = job.read_text(job.file)
    if len(text) > MAX_TEXT:
        raise AssetError(f"{job.file}: a music file may be at most {MAX_TEXT >> 10} KB")
    tables = Tables(parse(text, job.file))
    for prefix, numbers in (("tune", tables.tunes), ("sfx", tables.effects)):
        for name, number in numbers.items():
            symbol = f"{prefix}_{name}".upper()
            out.symbols.add(symbol)
            out.header.append(f"#define {symbol} {number}")
            out.include.append(f"{symbol} = {number}")
    out.symbols.add("the music player its tables")

    tables.columns["tune_song"] = [0] * len(tables.columns["tune_volume"])
    out.assembly(".export music_psid_init, music_psid_play")
    out.assembly(".code\nmusic_psid_init:\nmusic_psid_play:\n    rts")
    out.assembly(f'.segment "{out.segment}"')
    for name, column in tables.columns.items():
        out.assembly(f".export music_{name}")
        _emit(out, f"music_{name}", column)
    for blob, label in tables.blobs.items():
        _emit(out, label, blob)
    out.preview = piano_rolls(tables.tracks)


def _emit(out: Output, label: str, values: Sequence[int | str]) -> None:
    out.assembly(f"{label}:")
    for start in range(0, len(values), BYTES_PER_LINE):
        out.assembly("    .byte " + ",".join(map(str, values[start : start + BYTES_PER_LINE])))
