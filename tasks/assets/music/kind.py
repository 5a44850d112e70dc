"""The `music` kind of asset."""

from ..job import AssetError, Job
from ..output import Output
from .assembly import labelled
from .parser import parse
from .preview import piano_rolls
from .score import Tune
from .tables import Tables

MAX_TEXT = 256 << 10


def convert(job: Job, out: Output) -> None:
    if job.file.lower().endswith(".sid"):
        raise job.error(f"keep the game's text as `file`, and add `psid: {job.file}`")
    job.format_of(job.file, ".txt")
    texts = {file: job.read_text(file) for file in job.settings.files}
    if sum(map(len, texts.values())) > MAX_TEXT:
        raise AssetError(f"{', '.join(texts)}: the music's text may be at most {MAX_TEXT >> 10} KB")
    score = parse(texts)
    songs: dict[str, int] = {}
    shares = 1
    if job.settings.psid:
        from .psid.stand_in import stand_in

        songs, shares = stand_in(job, job.settings.psid, score, out)
        score.tunes.update({name: Tune(score.tunes[name].line, song=songs[name]) for name in songs})
    elif job.settings.songs:
        raise job.error("songs: chooses from the file that psid: names")
    tables = Tables(score)

    # The player leaves out the code for what the music does not use.
    has_cutoff = any(instrument.cutoff for instrument in score.instruments.values())
    features = {"PRESENT": True, "HAS_PSID": bool(songs), "HAS_CUTOFF": has_cutoff}
    features["HAS_PRIORITY"] = any(one.priority for one in score.instruments.values())
    for name, used in features.items():
        out.feature(f"MUSIC_{name}", used)
    out.named_constant("MUSIC_PSID_SHARES", shares, is_bound=True)
    out.symbols.add("the music player its tunes; for more, give parts their own versions of one")
    for prefix, numbers in (("tune", tables.tunes), ("sfx", tables.effects)):
        for name, number in numbers.items():
            out.named_constant(f"{prefix}_{name}".upper(), number)

    for name, column in tables.columns.items():
        out.table(f"music_{name}", column, out.segment)
    out.assembly(f'.segment "{out.segment}"')
    for blob, label in tables.blobs.items():
        out.assembly(labelled(label, blob))
    out.preview = piano_rolls({name: tracks for name, tracks in tables.tracks.items() if tracks})
