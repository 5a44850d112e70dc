"""SpritePad projects: versions 1 to 5, and the first format, which has no header."""

from ..art import SPRITE_WIDTH, Frame, SharedColours, Sprites
from ..job import Job
from ..pixels import unpack
from .binary import Reader

MULTICOLOUR = 0x80
FLAGS = {"overlay": 0x10, "double_x": 0x20, "double_y": 0x40}


def read_spritepad(job: Job) -> Sprites:
    reader = Reader(job.file, job.read(job.file), "SpritePad")
    tiles = 0
    if not reader.data.startswith(b"SPD"):
        version, count = 0, -(-(len(reader.data) - 3) // 64)
    elif (version := reader.take(4, "header")[3]) == 1:
        count = reader.take(2, "header")[0] + 1
    elif 2 <= version <= 5:
        reader.take(1, "header")
        count, tiles = reader.word("header"), reader.word("header")
        reader.take(4, "header")  # counts of animations, and the size of a tile
    else:
        raise reader.error(f"is version {version}; versions 1 to 5 can be read")
    colours = reader.take(3, "colours")
    if max(colours) > 15:
        raise reader.error("does not start as one: it has neither a header nor three colours")
    if version >= 4:
        reader.take(4, "header")  # overlay distances
    data = reader.take(count * 64, "sprites")
    if not count:
        raise reader.error("holds no sprites")
    frames = [_frame(data[start : start + 64]) for start in range(0, len(data), 64)]
    if tiles or len(reader.data) - reader.position > 4:
        job.notes.append("the sprites are converted; SpritePad's tiles and animations are not")
    return Sprites(frames, SharedColours(*colours), tables=dict.fromkeys(FLAGS, 0))


def _frame(data: bytes) -> Frame:
    flags = data[63]
    multicolour = bool(flags & MULTICOLOUR)
    pens = unpack(data[:63], SPRITE_WIDTH, multicolour)
    values = {name: int(bool(flags & bit)) for name, bit in FLAGS.items()}
    return Frame(pens, flags & 15, multicolour, values)
