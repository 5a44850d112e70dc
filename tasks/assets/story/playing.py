"""What a command does to the state of a story, leaving out all that is only said.

A state is one number: a byte for the room, a byte for each thing's place, and a bit for each flag.
"""

from collections import defaultdict
from typing import NamedTuple

from .model import (
    CHANGES,
    EVERY_TURN,
    EVERYWHERE,
    HAND,
    HERE,
    SECOND,
    SEVERAL,
    THING,
    Action,
    Body,
    Branch,
    Command,
    Op,
    Rule,
    Story,
    Test,
    parts_of,
)

ROOM = 0  # stands in a state as if it were a thing


def place_of(state: int, thing: int) -> int:
    return state >> 8 * thing & 255


def field_of(thing: int) -> int:
    return 255 << 8 * thing


def moved(state: int, thing: int, place: int) -> int:
    return state & ~field_of(thing) | place << 8 * thing


def named(thing: int, command: Command) -> int:
    return {THING: command.thing, SECOND: command.second}.get(thing, thing)


class Outcome(NamedTuple):
    state: int
    ending: int = 0
    scores: frozenset[int] = frozenset()  # the flags of those that it came to


class Game:
    def __init__(self, story: Story) -> None:
        self.story = story
        self.first_flag = 8 * (len(story.things) + 1)
        self.start = story.start | sum(t.start << 8 * n for n, t in story.things.items())
        self.rules: dict[int, list[Rule]] = defaultdict(list)
        for rule in story.rules:
            self.rules[rule.command.verb].append(rule)

    def is_present(self, state: int, thing: int) -> bool:
        place, room = place_of(state, thing), place_of(state, ROOM)
        if thing and place == SEVERAL:
            return room in self.story.things[thing].places
        return bool(thing) and place in (room, HAND, EVERYWHERE)

    def play(self, state: int, command: Command) -> Outcome:
        """The parser has seen to it that the things are present, and held if they must be."""
        outcome = Outcome(state)
        for rule in self.rules[command.verb]:
            if rule.fits(command, place_of(outcome.state, ROOM)):
                outcome, stop = self._run(rule.body, outcome, command)
                if stop != Op.CONTINUE:
                    break
        for rule in [] if self.story.verbs[command.verb].is_free else self.rules[EVERY_TURN]:
            room = place_of(outcome.state, ROOM)
            if rule.room in (0, room) and not outcome.ending:
                outcome, _ = self._run(rule.body, outcome, command)
        return outcome

    def _run(self, body: Body, outcome: Outcome, command: Command) -> tuple[Outcome, Op | None]:
        for step in body:
            if isinstance(step, Branch):
                holds = all(self._holds(t, outcome.state, command) == t.wanted for t in step.tests)
                outcome, stop = self._run(step.then if holds else step.otherwise, outcome, command)
                if stop:
                    return outcome, stop
            elif step.op in (Op.CONTINUE, Op.FINISH):
                return outcome._replace(ending=step.a), step.op
            elif step.op == Op.SCORE:
                outcome = outcome._replace(scores=outcome.scores | {step.a})
            elif step.op in CHANGES:
                outcome = outcome._replace(state=self._changed(step, outcome.state, command))
        return outcome, None

    def _changed(self, action: Action, state: int, command: Command) -> int:
        if action.op == Op.GO:
            return moved(state, ROOM, action.a)
        if action.op == Op.MOVE:
            thing, place = named(action.a, command), action.b
            place = place_of(state, ROOM) if place == HERE else place
            return moved(state, thing, place) if thing else state
        flag = 1 << self.first_flag + action.a
        return state | flag if action.op == Op.SET else state & ~flag

    def _holds(self, test: Test, state: int, command: Command) -> bool:
        room, thing = place_of(state, ROOM), named(test.a, command)
        match test.op:
            case Op.IF_FLAG:
                return bool(state >> self.first_flag + test.a & 1)
            case Op.IF_ROOM:
                return room == test.a
            case Op.IF_PRESENT:
                return self.is_present(state, thing)
            case Op.IF_PLACE:
                return (thing and place_of(state, thing)) == (room if test.b == HERE else test.b)
        return bool(thing and self.story.things[thing].traits & test.b)

    def reach(self, command: Command, room: int) -> tuple[int, bool]:
        """The bits of a state that a command may read or change, and whether it may do anything."""
        parts: list[Action | Test] = []
        has_left = False
        for rule in self.rules[command.verb]:
            if rule.fits(command, rule.room if has_left else room):
                own = self.possible_parts(rule.body, command)
                parts += own
                has_left |= any(part.op == Op.GO for part in own)
                if rule.room in (0, room) and all(part.op != Op.CONTINUE for part in own):
                    break
        acts = any(part.op in CHANGES for part in parts)
        parts += [part for rule in self.rules[EVERY_TURN] for part in parts_of(rule.body)]
        bits = field_of(ROOM) | field_of(command.thing) | field_of(command.second)
        for part in parts:
            if part.op in (Op.SET, Op.CLEAR, Op.IF_FLAG):
                bits |= 1 << self.first_flag + part.a
            elif part.op in (Op.MOVE, Op.IF_PLACE, Op.IF_PRESENT):
                bits |= field_of(named(part.a, command))
        return bits, acts

    def possible_parts(self, body: Body, command: Command) -> list[Action | Test]:
        """Without what the things' traits rule out, since those never change."""
        parts: list[Action | Test] = []
        for step in body:
            if not isinstance(step, Branch):
                parts.append(step)
                continue
            fixed = [
                self._holds(t, 0, command) == t.wanted for t in step.tests if t.op == Op.IF_TRAIT
            ]
            if all(fixed):
                parts += [*step.tests, *self.possible_parts(step.then, command)]
            if not all(fixed) or len(fixed) < len(step.tests):
                parts += self.possible_parts(step.otherwise, command)
        return parts
