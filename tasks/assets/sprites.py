"""The `sprites` kind."""

from . import likeness, previews
from .art import Sprites
from .job import AssetError, Job
from .output import Output
from .pixels import pack
from .text.sprites import MAX_FRAMES, read_sprites


def convert(job: Job, out: Output) -> None:
    art = load(job)
    frames = art.frames
    data = b"".join(pack(frame.pens, frame.multicolour) + b"\0" for frame in frames)
    label = out.graphics("data", data, align=64)
    if not out.packs:  # else only the game knows where they will lie
        out.linked_byte("pointer", f"{label} / 64")
        out.array("pointer", (f"<({label} / 64 + {index})" for index in range(len(frames))))
    out.array("colour", (frame.colour for frame in frames))
    out.array("multicolour", (frame.multicolour for frame in frames))
    for table, default in art.tables.items():
        out.array(table, (frame.values.get(table, default) for frame in frames))
    out.constant("count", len(frames))
    out.constant("multicolour1", art.colours.multicolour1)
    out.constant("multicolour2", art.colours.multicolour2)
    out.constants(art.defines)
    for index, frame in enumerate(frames):
        if frame.name:
            out.constant(frame.name, index)
    backdrop = art.colours.background
    out.preview = previews.catalogue(
        [(f"{index} {frame.name}", art.draw(frame, backdrop)) for index, frame in enumerate(frames)]
    )
    out.sheet = previews.sheet([art.draw(frame) for frame in frames if not frame.derivation])


def load(job: Job) -> Sprites:
    like = read_sprites(job, job.settings.like) if job.settings.like else None
    art = _read(job, like)
    if len(art.frames) > MAX_FRAMES:
        count = len(art.frames)
        raise AssetError(f"{job.file}: {count} frames; a video bank holds at most {MAX_FRAMES}")
    if like:
        return _redrawn(job, like, art)
    for name, frame in likeness.named(job, art.frames):
        frame.name = name
    return art


def _read(job: Job, like: Sprites | None) -> Sprites:
    match job.format_of(job.file, ".txt", ".png", ".spd", ".spr", ".spm"):
        case ".png":
            from .formats.png_art import read_png_sprites

            return read_png_sprites(job, like)
        case ".spd" | ".spr":
            from .formats.spritepad import read_spritepad

            return read_spritepad(job)
        case ".spm":
            from .formats.spritemate import read_spritemate

            return read_spritemate(job)
    return read_sprites(job, *job.settings.files)


def _redrawn(job: Job, like: Sprites, new: Sprites) -> Sprites:
    replaced = dict(likeness.paired(job, like.frames, new.frames))
    by_name = {frame.name: frame for frame in like.frames}
    old_colours = {frame: frame.colour for frame in like.frames}
    for frame in like.frames:
        if frame in replaced:
            if frame.multicolour != replaced[frame].multicolour:
                job.notes.append(f"{frame.name} changes between hires and multicolour")
            frame.take_art(replaced[frame])
        elif frame.derivation:
            source = by_name[frame.derivation.source]
            frame.pens, frame.multicolour = frame.derivation.apply(source.pens), source.multicolour
            if frame.colour == old_colours[source]:
                frame.colour = source.colour
    if any(frame.multicolour for frame in replaced.values()):
        likeness.note_new_colours(job, like.colours, new.colours, first=1)
        like.colours = new.colours._replace(background=like.colours.background)
    return like
