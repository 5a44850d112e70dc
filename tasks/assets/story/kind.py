"""The `story` kind of asset."""

from itertools import accumulate
from zlib import crc32

from .. import previews
from ..job import AssetError, Job
from ..output import Output
from .code import MOST_BYTES, Code, words
from .dictionary import dictionary_of
from .grammar import article_of
from .model import SEVERAL, Action, Body, Branch, Op, Slot, Story, parts_of
from .pictures import packed_picture, read_picture
from .reader import read_story
from .review import review
from .texts import pack_texts


def convert(job: Job, out: Output) -> None:
    story = read_story(job)
    out.name = "story"  # the techniques know one story, by this name
    _write_names(story, out)
    _write_tables(story, out)
    _write_pictures(job, story, out)
    notes, solution = review(story)
    out.notes += notes
    steps = (f"type:{command}\nuntil:window_waiting != 0\n" for command in solution)
    out.files[".solution.txt"] = "".join(steps).encode()


def _shape(body: Body) -> list[object]:
    """What it does, without what it says."""
    return [
        ([tuple(map(int, test)) for test in step.tests], _shape(step.then), _shape(step.otherwise))
        if isinstance(step, Branch)
        else (int(step.op), step.a, step.b)
        for step in body
        if isinstance(step, Branch) or step.op not in (Op.SAY, Op.SIGNAL)
    ]


def edition_of(story: Story) -> int:
    """It changes with all that could make a saved game mean something else, and not with text."""
    things = [(thing.id, thing.places, thing.traits) for thing in story.things.values()]
    rooms = [(room.id, room.picture) for room in story.rooms.values()]
    rules = [
        (tuple(r.command[1:]), r.room, shape) for r in story.rules if (shape := _shape(r.body))
    ]
    return crc32(repr((story.start, rooms, things, list(story.flags), rules)).encode())


def _write_names(story: Story, out: Output) -> None:
    out.constants({"rooms": len(story.rooms), "things": len(story.things)})
    out.constant("flags", len(story.flags) + len(story.scores))
    out.constants({"start": story.start, "top_score": story.top_score, "cover": story.cover})
    for sort, items in (("room", story.rooms), ("thing", story.things), ("verb", story.verbs)):
        out.constants({f"{sort}_{item.id}": number for number, item in items.items()})
    for sort, names, first in (
        ("flag", list(story.flags), 0),
        ("says", list(story.messages), 0),
        ("signal", story.signals, 1),
    ):
        out.constants({f"{sort}_{name}": number for number, name in enumerate(names, first)})
    out.constants({f"trait_{name}": 1 << bit for bit, name in enumerate(story.traits)})
    out.array("edition", edition_of(story).to_bytes(4, "little"))


def _direction_names(story: Story) -> list[str]:
    """The shortest word of each."""
    firsts = (story.verbs[verb].patterns[0][0] for verb in story.directions)
    return [min(first, key=len).upper() for first in firsts if not isinstance(first, Slot)]


def _write_tables(story: Story, out: Output) -> None:
    """Tables by room and by thing have an entry 0, for none."""
    rooms, things = story.rooms.values(), story.things.values()
    names = {
        "room_name": ["", *(room.name for room in rooms)],
        "thing_name": ["", *(article_of(thing.name)[1] for thing in things)],
        "message": list(story.messages.values()),
        "direction_name": [*_direction_names(story), ""],
    }
    parts = (part for body in story.bodies for part in parts_of(body))
    said = [part.text for part in parts if isinstance(part, Action) and part.op == Op.SAY]
    packed = pack_texts([*said, *(text for texts in names.values() for text in texts)])
    out.array("pair_first", packed.first)
    out.array("pair_second", packed.second)
    code = Code(story.file, packed.texts)
    for name, texts in names.items():
        out.array(name, words(code.texts[text] for text in texts))
    line = story.rooms[story.start].line
    plain: Body = [Action(Op.SAY, line, text=story.messages["nothing_special"])]
    out.constant("opening", code.body(story.opening))
    out.array("room_body", words([0, *(code.body(room.body) for room in rooms)]))
    out.array("room_exits", words([0, *(room.exits for room in rooms)]))
    out.array("room_picture", [0, *(room.picture for room in rooms)])
    out.array("thing_body", words([0, *(code.body(t.body or plain) for t in things)]))
    out.array("thing_start", [0, *(thing.start for thing in things)])
    out.array("thing_traits", [0, *(thing.traits for thing in things)])
    out.array("thing_article", [0, *(article_of(thing.name)[0] for thing in things)])
    shared = [
        [n for n, thing in story.things.items() if thing.start == SEVERAL and room in thing.places]
        for room in (0, *story.rooms)
    ]
    out.array("room_shares", words([code.add(bytes([*numbers, 0])) for numbers in shared]))

    by_verb = [b""] * (len(story.verbs) + 1)
    for rule in story.rules:
        verb, thing, second = rule.command
        by_verb[verb] += bytes([rule.room, thing, second]) + words([code.body(rule.body)])
    out.array("verb_rules", words([code.add(rules) for rules in (*by_verb, b"")]))
    out.array("verb_is_free", [0, *(verb.is_free for verb in story.verbs.values())])
    dictionary = dictionary_of(story)
    out.array("bucket", words([code.add(bucket) for bucket in (*dictionary.buckets, b"")]))
    out.constant("patterns", code.add(dictionary.patterns))
    out.array("data", code.data, main=True)


def _write_pictures(job: Job, story: Story, out: Output) -> None:
    pictures = {file: read_picture(job, file, line) for file, line in story.pictures.items()}
    rows = max((len(picture) // 8 for picture in pictures.values()), default=0)
    packed = [packed_picture(picture, rows) for picture in pictures.values()]
    if sum(map(len, packed)) > MOST_BYTES:
        raise AssetError(f"{job.file}: packed, its pictures have over {MOST_BYTES:,} bytes")
    out.constants({"picture_count": len(packed), "picture_rows": rows})
    out.array("picture_at", words([0, *accumulate(map(len, packed[:-1]), initial=0)]))
    out.array("pictures", b"".join(packed) or b"\0", main=True)
    labels = (f"{file}: {len(data):,} bytes" for file, data in zip(pictures, packed, strict=True))
    if pictures:
        out.preview = previews.catalogue(list(zip(labels, pictures.values(), strict=True)))
