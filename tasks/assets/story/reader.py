"""Reads a story's blocks. Names are gathered first, so blocks may come in any order."""

from collections import deque
from collections.abc import Sequence

from ..job import AssetError, Job
from .bodies import BodyReader, joined, split_at
from .grammar import SPECIAL, read_pattern, typable
from .lines import Block, printable, read_blocks, refuse_stray_blanks
from .messages import MESSAGES
from .model import (
    EVERY_TURN,
    EVERYWHERE,
    HAND,
    NOWHERE,
    SCENERY,
    Action,
    Body,
    Branch,
    Command,
    Line,
    Op,
    Room,
    Rule,
    Slot,
    Story,
    Test,
    Thing,
    Verb,
    slots_of,
)
from .names import Names, misshapen, unknown

# By its first word: how a block's first line is written, and whether any may stand under it.
FORMS = {
    "start": ("start ROOM", True),
    "room": ('room NAME "What It Is Called"', True),
    "thing": ('thing NAME "a thing"', True),
    "on": ("on VERB THING if CONDITION", True),
    "every": ("every turn if CONDITION", True),
    "verb": ("verb NAME", True),
    "direction": ("direction NAME", True),
    "message": ("message NAME", True),
    "flag": ("flag NAME NAME", False),
    "trait": ("trait NAME NAME", False),
    "synonyms": ("synonyms WORD WORD", False),
    "cover": ("cover FILE", False),
    "unproved": ("unproved", False),
} | {kind: (f"{kind} WORD WORD", False) for kind in SPECIAL}
STARTING_PLACES = {"hand": HAND, "nowhere": NOWHERE, "everywhere": EVERYWHERE}
MOST_DIRECTIONS = 16
LONGEST_NAME = 38
NAMED, EXIT, GENERAL = range(3)  # the order in which rules are tried


def read_story(job: Job) -> Story:
    return _Reader(job.file).read(read_blocks(job))


def _name(line: Line) -> str:
    if not (name := " ".join((line.quoted or "").split())):
        raise misshapen(line, FORMS[line.words[0]][0])
    if "{" in name or len(name) > LONGEST_NAME:
        raise line.error(f"a name has up to {LONGEST_NAME} characters, and no {{blanks}}")
    return printable(name, line)


class _Reader(BodyReader):
    def __init__(self, file: str) -> None:
        super().__init__(Story(file))
        self.verbs, self.messages = Names("verb"), Names("message", most=200)
        self.synonyms: dict[str, list[str]] = {}
        self.ranked: list[tuple[int, Rule]] = []
        self.last_room = NOWHERE

    def read(self, blocks: list[Block]) -> Story:
        story = self.story
        for block in blocks:
            self._declare(block)
        for first_words in (("verb", "direction"), ("room", "thing", "start", "on", "every")):
            for block in blocks:
                if block.head.words[0] in first_words:
                    self._fill(block)
        if not story.start:
            raise AssetError(f"{story.file}: say where the story begins, with `start ROOM`")
        story.rules = [rule for _, rule in sorted(self.ranked, key=lambda pair: pair[0])]
        for name, text in MESSAGES.items():
            story.messages.setdefault(name, printable(text, Line(story.file, 1)))
        story.flags = self.flags.lines
        story.traits, story.signals = list(self.traits.numbers), list(self.signals.numbers)
        return story

    def _declare(self, block: Block) -> None:
        story, (head, lines) = self.story, block
        if (first := head.words[0]) not in FORMS:
            error = unknown(head, "word", first, FORMS)
            raise AssetError(f"{error}\n  a line that belongs to the block above is indented")
        if lines and not FORMS[first][1]:
            raise lines[0].error(f"nothing belongs under {first}")
        refuse_stray_blanks(lines, MESSAGES.get(head.words[-1], "") * (first == "message"))
        match head.words:
            case ["room", name]:
                self.last_room = self.rooms.add(name, head)
                story.rooms[self.last_room] = Room(name, head, _name(head))
            case ["thing", name]:
                number = self.things.add(name, head)
                story.things[number] = Thing(name, head, _name(head), [self.last_room])
            case ["verb" | "direction", name] | ["verb", name, "free"]:
                self._declare_verb(name, head)
            case ["flag", *names] if names:
                for name in (name for name in names if name != ","):
                    self.flags.add(name, head)
            case ["trait", *names] if names:
                for name in (name for name in names if name != ","):
                    self.traits.find_or_add(name, head)
            case ["synonyms", _, _, *_]:
                word, *others = typable(head.words[1:], head)
                self.synonyms.setdefault(word, [word]).extend(others)
            case [kind, _, *_] if kind in SPECIAL:
                story.special_words.setdefault(kind, []).extend(typable(head.words[1:], head))
            case ["message", name]:
                if not lines or any(line.text is None for line in lines):
                    raise head.error("a message is only text, in lines that start with >")
                self.messages.find_or_add(name, head)
                story.messages.setdefault(name, joined(lines))
            case ["cover", *_]:
                story.cover = self.picture(head)
            case ["unproved"]:
                story.is_proved = False
            case ["start", _] | ["on", _, *_] | ["every", "turn"] | ["every", "turn", "if", *_]:
                pass
            case _:
                raise misshapen(head, FORMS[first][0])

    def _declare_verb(self, name: str, head: Line) -> None:
        """A second block of one name adds ways to type it."""
        number, directions = self.verbs.find_or_add(name, head), self.story.directions
        self.story.verbs.setdefault(number, Verb(name, head)).is_free |= len(head.words) == 3
        if head.words[0] == "direction" and number not in directions:
            directions.append(number)
            if len(directions) > MOST_DIRECTIONS:
                raise head.error(f"a story may have {MOST_DIRECTIONS} directions at most")

    def _fill(self, block: Block) -> None:
        story, (head, lines) = self.story, block
        match head.words:
            case ["verb" | "direction", name, *_]:
                if not lines:
                    raise head.error(f"list the ways to type {name} under it, indented")
                patterns = [read_pattern(line, self.synonyms, story) for line in lines]
                story.verbs[self.verbs.numbers[name]].patterns += patterns
            case ["room", name]:
                self._fill_room(self.rooms.numbers[name], deque(lines))
            case ["thing", name]:
                self._fill_thing(story.things[self.things.numbers[name]], lines)
            case ["start", room]:
                if story.start:
                    raise head.error("the story has a start already")
                story.start, story.opening = self.rooms.find(room, head), self.description(lines)
            case _:
                self._add_rules(head, lines)

    def _fill_room(self, number: int, lines: deque[Line]) -> None:
        room, description = self.story.rooms[number], []
        while lines:
            match (line := lines.popleft()).words:
                case ["picture", *_]:
                    room.picture = self.picture(line)
                case [way, to] | [way, to, "if", *_] if way in self.verbs.numbers and way != "show":
                    self._add_exit(number, self.verbs.numbers[way], to, line, lines)
                case [way, to, *_] if to in self.rooms.numbers and way not in (
                    "go",
                    "if",
                    "signal",
                ):
                    raise unknown(line, "direction", way, self.verbs.numbers)
                case _:
                    description.append(line)
        room.body = self.description(description)

    def _add_exit(self, room: int, verb: int, to: str, line: Line, lines: deque[Line]) -> None:
        """Text under an exit that has a condition is its refusal."""
        body: Body = [Action(Op.GO, line, self.rooms.find(to, line))]
        if len(line.words) > 2:
            has_refusal = lines and lines[0].text is not None
            refusal = self.say(lines) if has_refusal else Action(Op.CONTINUE, line)
            body = [Branch(self.tests(line.words[3:], line), body, [refusal])]
        self._require_pattern(Command(verb), line, exactly=True)
        if verb in self.story.directions:
            self.story.rooms[room].exits |= 1 << self.story.directions.index(verb)
        self.ranked.append((EXIT, Rule(Command(verb), room, body, line)))

    def _fill_thing(self, thing: Thing, lines: Sequence[Line]) -> None:
        description = []
        for line in lines:
            match [word for word in line.words if word != ","]:
                case ["in", place] if place in STARTING_PLACES:
                    thing.places = [STARTING_PLACES[place]]
                case ["in", *rooms] if rooms:
                    thing.places = [self.rooms.find(room, line) for room in rooms]
                case ["words", *words]:
                    thing.words += typable(words, line)
                case ["is", *traits]:
                    for trait in traits:
                        thing.traits |= 1 << self.traits.find(trait, line)
                case _:
                    description.append(line)
        if (len(thing.places) > 1 or thing.start == EVERYWHERE) and not thing.traits & SCENERY:
            raise thing.line.error(f"{thing.id} is in more than one room, so add `is scenery`")
        thing.body = self.description(description)

    def _add_rules(self, head: Line, lines: Sequence[Line]) -> None:
        what, *conditions = split_at("if", head.words[1:])
        if len(conditions) > 1:
            raise head.error("a rule has one if; join its conditions with and")
        if not lines:
            raise head.error("this rule does nothing; indent its text and actions under it")
        tests = self.tests(conditions[0], head) if conditions else []
        room = next((test.a for test in tests if test.op == Op.IF_ROOM and test.wanted), 0)
        body = self.body(lines)
        if others := [test for test in tests if test != Test(Op.IF_ROOM, room)]:
            body = [Branch(others, body, [Action(Op.CONTINUE, head)])]
        if head.words[0] == "every":
            self.ranked.append((GENERAL, Rule(Command(EVERY_TURN), room, body, head)))
            return
        for words in split_at(",", what):
            command = self._command(words, head)
            rank = NAMED if tests or command.thing or command.second else GENERAL
            self.ranked.append((rank, Rule(command, room, body, head)))

    def _command(self, words: list[str], line: Line) -> Command:
        if not words or len(words) > 4:
            raise misshapen(line, "on VERB", "on VERB THING", "on VERB THING with THING")
        verb, names = self.verbs.find(words[0], line), words[1:]
        if len(names) == 3:
            patterns = self.story.verbs[verb].patterns
            joining = {
                w for p in patterns for part in p[1:] if not isinstance(part, Slot) for w in part
            }
            if (word := names.pop(1)) not in joining:
                raise line.error(f"no way to type {words[0]} has the word {word}")
        command = Command(verb, *(0 if n == "any" else self.things.find(n, line) for n in names))
        self._require_pattern(command, line)
        return command

    def _require_pattern(self, command: Command, line: Line, exactly: bool = False) -> None:
        verb = self.story.verbs[command.verb]
        things = 2 if command.second else int(bool(command.thing))
        counts = {len(slots_of(pattern)) for pattern in verb.patterns}
        if things > max(counts) or (exactly and things not in counts):
            how = ("alone", "with a thing", "with two things")[things]
            raise line.error(f"{verb.id} cannot be typed {how}; add a way at {verb.line}")
