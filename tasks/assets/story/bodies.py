"""Reads what stands under a rule, a room or a thing: text, actions and conditions."""

from collections import deque
from collections.abc import Sequence
from itertools import groupby

from .lines import NEW_LINE, path_in
from .model import (
    CHANGES,
    HAND,
    HERE,
    LOST,
    MOST,
    NOWHERE,
    SECOND,
    THING,
    WON,
    Action,
    Body,
    Branch,
    Line,
    Op,
    Story,
    Test,
    parts_of,
)
from .names import Names, misshapen, unknown

PLACES = {"hand": HAND, "here": HERE, "nowhere": NOWHERE}
NAMED = {"thing": THING, "second": SECOND}
BARE = {"look": Op.LOOK, "inventory": Op.INVENTORY, "describe": Op.DESCRIBE}
BARE |= {"continue": Op.CONTINUE, "win": Op.FINISH, "lose": Op.FINISH}
FORMS = {"set": "set FLAG", "clear": "clear FLAG", "move": "move THING to PLACE", "go": "go ROOM"}
FORMS |= {"score": "score POINTS", "show": "show FILE", "signal": "signal NAME"}
FORMS |= {word: word for word in (*BARE, "else", "end")} | {"if": "if CONDITION"}
CONDITIONS = ("FLAG", "have THING", "here THING", "in ROOM", "THING in PLACE", "THING is TRAIT")
DEEPEST = 100  # counting each `else if`


def split_at(word: str, words: Sequence[str]) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    for each in words:
        if each == word:
            parts.append([])
        else:
            parts[-1].append(each)
    return parts


def joined(lines: Sequence[Line]) -> str:
    """Lines of text run on, and an empty one starts a new line."""
    runs = groupby((line.text or "" for line in lines), bool)
    return "".join(" ".join(run) if has_text else NEW_LINE for has_text, run in runs)


class BodyReader:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.rooms, self.things, self.flags = Names("room"), Names("thing"), Names("flag", 0)
        self.traits, self.signals = Names("trait", 0, 8), Names("signal")
        for trait in story.traits:
            self.traits.add(trait, Line(story.file, 1))

    def thing(self, name: str, line: Line) -> int:
        return NAMED.get(name) or self.things.find(name, line)

    def place(self, name: str, line: Line) -> int:
        return PLACES[name] if name in PLACES else self.rooms.find(name, line)

    def picture(self, line: Line) -> int:
        pictures = self.story.pictures
        pictures.setdefault(path := path_in(line), line)
        if len(pictures) > MOST:
            raise line.error(f"a story may have {MOST} pictures at most")
        return list(pictures).index(path) + 1

    def tests(self, words: Sequence[str], line: Line) -> list[Test]:
        return [self._test(part, line) for part in split_at("and", words)]

    def _test(self, words: list[str], line: Line) -> Test:
        match [word for word in words if word != "not"]:
            case ["have", thing]:
                test = Test(Op.IF_PLACE, self.thing(thing, line), HAND)
            case ["here", thing]:
                test = Test(Op.IF_PRESENT, self.thing(thing, line))
            case ["in", room]:
                test = Test(Op.IF_ROOM, self.rooms.find(room, line))
            case [thing, "in", place]:
                test = Test(Op.IF_PLACE, self.thing(thing, line), self.place(place, line))
            case [thing, "is", trait]:
                test = Test(
                    Op.IF_TRAIT, self.thing(thing, line), 1 << self.traits.find(trait, line)
                )
            case [flag]:
                test = Test(Op.IF_FLAG, self.flags.find(flag, line))
            case _:
                forms = ", ".join(f"`{form}`" for form in CONDITIONS)
                raise line.error(f"a condition is one of {forms}; join them with and, or use not")
        return test._replace(wanted=words.count("not") % 2 == 0)

    def body(self, lines: Sequence[Line]) -> Body:
        waiting = deque(lines)
        body = self._steps(waiting, 0)
        if waiting:
            raise waiting[0].error(f"this {waiting[0].words[0]} has no if before it")
        return body

    def description(self, lines: Sequence[Line]) -> Body:
        body = self.body(lines)
        for part in parts_of(body):
            if isinstance(part, Action) and part.op in (*CHANGES, *BARE.values()):
                word = part.line.words[0]
                raise part.line.error(f"a description cannot {word}; put that in a rule, under on")
        return body

    def _steps(self, lines: deque[Line], depth: int) -> Body:
        """Up to an else or an end."""
        body: Body = []
        while lines and lines[0].words[:1] not in (("else",), ("end",)):
            if lines[0].text is not None:
                body.append(self.say(lines))
            elif (line := lines.popleft()).words[0] == "if":
                body.append(self._branch(line, line.words[1:], lines, depth + 1))
            else:
                body += self._actions(line)
        return body

    def say(self, lines: deque[Line]) -> Action:
        text = []
        while lines and lines[0].text is not None:
            text.append(lines.popleft())
        return Action(Op.SAY, text[0], text=joined(text))

    def _branch(self, line: Line, words: Sequence[str], lines: deque[Line], depth: int) -> Branch:
        if depth > DEEPEST:
            raise line.error(f"if and else if may go {DEEPEST} deep at most")
        branch = Branch(self.tests(words, line), self._steps(lines, depth), [])
        if lines and lines[0].words[:2] == ("else", "if"):
            line = lines.popleft()
            return branch._replace(otherwise=[self._branch(line, line.words[2:], lines, depth + 1)])
        if lines and lines[0].words == ("else",):
            lines.popleft()
            branch.otherwise.extend(self._steps(lines, depth))
        if not lines:
            raise line.error("this if has no end")
        if (last := lines.popleft()).words not in (("end",), ("end", "if")):
            raise last.error(f"the if at line {line.number} needs its end here")
        return branch

    def _actions(self, line: Line) -> list[Action]:
        match line.words:
            case ["set" | "clear" as word, *flags] if flags:
                op = Op.SET if word == "set" else Op.CLEAR
                return [Action(op, line, self.flags.find(f, line)) for f in flags if f != ","]
            case ["move", thing, "to", place]:
                return [Action(Op.MOVE, line, self.thing(thing, line), self.place(place, line))]
            case ["go", room]:
                return [Action(Op.GO, line, self.rooms.find(room, line))]
            case ["score", points]:
                return [self._score(points, line)]
            case ["show", *_]:
                return [Action(Op.SHOW, line, self.picture(line))]
            case ["signal", name]:
                return [Action(Op.SIGNAL, line, self.signals.find_or_add(name, line))]
            case [word] if word in BARE:
                return [Action(BARE[word], line, {"win": WON, "lose": LOST}.get(word, 0))]
            case [word, *_] if word in FORMS:
                raise misshapen(line, FORMS[word])
        error = unknown(line, "action", line.words[0], FORMS)
        raise type(error)(f"{error}\n  text needs > before it")

    def _score(self, points: str, line: Line) -> Action:
        if not (points.isdecimal() and len(points) < 9 and 1 <= int(points) <= 255):
            raise line.error("score gives 1 to 255 points")
        flag = len(self.flags.numbers) + len(self.story.scores)
        if flag >= MOST:
            raise line.error(f"a story may have {MOST} flags and scores together")
        self.story.scores.append(Action(Op.SCORE, line, flag, int(points)))
        return self.story.scores[-1]
