"""A story as it was read, with its names turned into numbers."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from ..job import AssetError

MOST = 250  # rooms, things, verbs, and so on: each has a number of one byte

# Rooms and things are numbered from 1. These are the other places, and the other things.
NOWHERE, HERE, SEVERAL, EVERYWHERE, HAND = 0, 252, 253, 254, 255
THING, SECOND = 254, 255
SCENERY, UNLISTED = 1, 2
WON, LOST = 1, 2
EVERY_TURN = 0  # in place of a verb


class Op(IntEnum):
    """As story_runner has them."""

    END = 0
    SAY_LAST = 1
    CONTINUE = 2
    JUMP = 3
    SAY = 4
    SET = 5
    CLEAR = 6
    MOVE = 7
    GO = 8
    SCORE = 9
    SHOW = 10
    SIGNAL = 11
    LOOK = 12
    INVENTORY = 13
    DESCRIBE = 14
    FINISH = 15
    IF_FLAG = 16
    IF_ROOM = 17
    IF_PLACE = 18
    IF_PRESENT = 19
    IF_TRAIT = 20


CHANGES = (Op.SET, Op.CLEAR, Op.MOVE, Op.GO, Op.SCORE, Op.FINISH)


class Line(NamedTuple):
    file: str
    number: int
    words: tuple[str, ...] = ()  # in lower case
    text: str | None = None  # of a line that starts with >
    quoted: str | None = None
    rest: str = ""  # all after the first word, as it was typed

    def __str__(self) -> str:
        return f"{self.file}:{self.number}"

    def error(self, message: str) -> AssetError:
        return AssetError(f"{self}: {message}")


class Test(NamedTuple):
    op: Op
    a: int
    b: int = 0
    wanted: bool = True


class Action(NamedTuple):
    op: Op
    line: Line
    a: int = 0
    b: int = 0
    text: str = ""


class Branch(NamedTuple):
    tests: list[Test]
    then: "Body"
    otherwise: "Body"


Body = list[Action | Branch]


def parts_of(body: Body) -> list[Action | Test]:
    """All its actions and tests, at any depth."""
    parts: list[Action | Test] = []
    for step in body:
        if isinstance(step, Branch):
            parts += [*step.tests, *parts_of(step.then), *parts_of(step.otherwise)]
        else:
            parts.append(step)
    return parts


@dataclass
class Room:
    id: str
    line: Line
    name: str
    picture: int = 0
    exits: int = 0  # a bit for each direction
    body: Body = field(default_factory=list)


@dataclass
class Thing:
    id: str
    line: Line
    name: str
    places: list[int]
    traits: int = 0
    words: list[str] = field(default_factory=list)  # besides those of its name
    body: Body = field(default_factory=list)

    @property
    def start(self) -> int:
        return self.places[0] if len(self.places) == 1 else SEVERAL


class Slot(NamedTuple):
    """Where a pattern takes a thing. One that takes any words has no `position`."""

    position: int | None  # 0 for the thing, 1 for the second
    held: bool = False
    takes_all: bool = False


Pattern = list[Slot | tuple[str, ...]]  # each tuple has the words that may stand there


def slots_of(pattern: Pattern) -> dict[int, Slot]:
    return {p.position: p for p in pattern if isinstance(p, Slot) and p.position is not None}


@dataclass
class Verb:
    id: str
    line: Line
    is_free: bool = False  # it takes no turn
    patterns: list[Pattern] = field(default_factory=list)


class Command(NamedTuple):
    verb: int
    thing: int = 0  # 0 is none; in a rule it is any
    second: int = 0


class Rule(NamedTuple):
    command: Command
    room: int  # 0 for any
    body: Body
    line: Line

    def fits(self, command: Command, room: int) -> bool:
        own = self.command
        things_fit = own.thing in (0, command.thing) and own.second in (0, command.second)
        return own.verb == command.verb and things_fit and self.room in (0, room)


@dataclass
class Story:
    file: str
    start: int = 0
    opening: Body = field(default_factory=list)
    cover: int = 0
    is_proved: bool = True
    rooms: dict[int, Room] = field(default_factory=dict)
    things: dict[int, Thing] = field(default_factory=dict)
    verbs: dict[int, Verb] = field(default_factory=dict)
    directions: list[int] = field(default_factory=list)  # verbs
    rules: list[Rule] = field(default_factory=list)  # in the order in which they are tried
    flags: dict[str, Line] = field(default_factory=dict)
    scores: list[Action] = field(default_factory=list)  # each has a flag, after the named ones
    traits: list[str] = field(default_factory=lambda: ["scenery", "unlisted"])
    signals: list[str] = field(default_factory=list)
    pictures: dict[str, Line] = field(default_factory=dict)  # numbered from 1
    messages: dict[str, str] = field(default_factory=dict)
    special_words: dict[str, list[str]] = field(default_factory=dict)

    @property
    def top_score(self) -> int:
        return sum(action.b for action in self.scores)

    @property
    def bodies(self) -> list[Body]:
        owners: list[Room | Thing] = [*self.rooms.values(), *self.things.values()]
        return [self.opening, *(owner.body for owner in owners), *(r.body for r in self.rules)]
