"""The commands that can change something in each room, and how a player would type them."""

from collections.abc import Callable, Iterator
from itertools import product

from .grammar import naming_of
from .model import (
    CHANGES,
    EVERY_TURN,
    HAND,
    NOWHERE,
    SECOND,
    THING,
    Command,
    Op,
    Pattern,
    Rule,
    Slot,
    Story,
    parts_of,
    slots_of,
)
from .playing import Game, place_of

ABOUT_A_THING = (Op.MOVE, Op.IF_PLACE, Op.IF_PRESENT, Op.IF_TRAIT)


def _moves(game: Game, rule: Rule) -> Iterator[tuple[int, int]]:
    """Each thing that a rule may move, and where to. One that it needs in hand is no news."""
    story, parts = game.story, parts_of(rule.body)
    moves = [part for part in parts if part.op == Op.MOVE]
    yield from ((part.a, part.b) for part in moves if part.a not in (THING, SECOND))
    verb = story.verbs.get(rule.command.verb)
    slots = [slots_of(pattern) for pattern in verb.patterns] if verb else [{0: Slot(0), 1: Slot(1)}]
    by_traits = {0: 0} | {thing.traits: number for number, thing in story.things.items()}
    for position, name in enumerate((THING, SECOND)):
        may_lie = any(position in each and not each[position].held for each in slots)
        if may_lie and any(part.a == name for part in moves):
            given = rule.command[1 + position]
            for thing, other in product([given] if given else story.things, by_traits.values()):
                command = Command(0, *((thing, other), (other, thing))[position])
                for part in game.possible_parts(rule.body, command):
                    if part.op == Op.MOVE and part.a == name:
                        yield thing, part.b


def rooms_of_things(story: Story) -> dict[int, set[int]]:
    """Where each thing may come to be."""
    game, rooms = Game(story), {n: set(thing.places) for n, thing in story.things.items()}
    for rule in story.rules:
        for thing, place in _moves(game, rule):
            rooms[thing].add(place)
    for places in rooms.values():
        if max(places) not in (NOWHERE, *story.rooms):
            places.update(story.rooms)
    return {number: places & set(story.rooms) for number, places in rooms.items()}


def phrases_of_things(story: Story) -> dict[int, str]:
    """For each thing, words that the parser cannot take for another that may be with it."""
    namings = {number: naming_of(thing, story) for number, thing in story.things.items()}
    rooms, phrases = rooms_of_things(story), {}
    for number, own in namings.items():
        others = [n for n in namings if n != number and rooms[n] & rooms[number]]
        nouns = [*own.nouns & {story.things[number].id}, *own.name[-1:], *sorted(own.nouns)]
        tries = [[noun] for noun in nouns[:1]] + [own.name] * bool(own.name)
        tries += [[word, noun] for noun in nouns for word in sorted(own.words)]
        for words in tries:
            rivals = [n for n in others if words[-1] in namings[n].nouns]
            if not (rivals := [n for n in rivals if namings[n].words.issuperset(words)]):
                phrases[number] = " ".join(dict.fromkeys(words))
                break
        else:
            thing, rival = story.things[number], story.things[rivals[0]]
            raise thing.line.error(
                f"no words tell {thing.id} from {rival.id} ({rival.line}); add one with words"
            )
    return phrases


class Choice:
    """A command in one room."""

    def __init__(self, game: Game, command: Command, patterns: list[Pattern], bits: int) -> None:
        self.game, self.command, self.patterns, self.bits = game, command, patterns, bits
        self.things = [thing for thing in command[1:] if thing]
        self.reached = [thing for thing in game.story.things if place_of(bits, thing)]

    def pattern_in(self, state: int) -> Pattern | None:
        """The first way to type it that the parser would accept."""
        if all(self.game.is_present(state, thing) for thing in self.things):
            for pattern in self.patterns:
                held = [self.things[at] for at, slot in slots_of(pattern).items() if slot.held]
                if all(place_of(state, thing) == HAND for thing in held):
                    return pattern
        return None

    def typed(self, state: int, phrases: dict[int, str]) -> str:
        words = []
        for part in self.pattern_in(state) or []:
            if not isinstance(part, Slot):
                words.append(part[0])
            elif part.position is not None:
                words.append(phrases[self.things[part.position]])
        return " ".join(words)


def _seconds(game: Game, verb: int, things: list[int]) -> list[int]:
    """Those that can make a difference to a verb that also works without one."""
    rules = [*game.rules[verb], *game.rules[EVERY_TURN]]
    parts = [part for rule in rules for part in parts_of(rule.body)]
    slots = [slots_of(pattern) for pattern in game.story.verbs[verb].patterns]
    alone, paired = ({s[0].held for s in slots if len(s) == count} for count in (1, 2))
    is_needed = not alone or min(alone) > min(paired, default=True)
    if is_needed or any(part.op in ABOUT_A_THING and part.a == SECOND for part in parts):
        return things
    return [thing for thing in things if any(rule.command.second == thing for rule in rules)]


def _commands(game: Game, room: int, things: list[int]) -> Iterator[Command]:
    for rule in game.story.rules:
        verb, thing, second = rule.command
        if verb == EVERY_TURN or rule.room not in (0, room):
            continue
        if any(part.op in CHANGES for part in parts_of(rule.body)):
            firsts = [t for t in (0, *things) if thing in (0, t)]
            seconds = [t for t in (0, *_seconds(game, verb, things)) if second in (0, t)]
            yield from (
                Command(verb, *pair) for pair in product(firsts, seconds) if pair[0] or not pair[1]
            )


def choices_in(
    game: Game, room: int, rooms: dict[int, set[int]], count_one: Callable[[], None]
) -> list[Choice]:
    story, choices = game.story, []
    things = [thing for thing in story.things if room in rooms[thing]]
    bare = [Command(number) for number, verb in story.verbs.items() if not verb.is_free]
    needs_idling = bool(game.rules[EVERY_TURN])
    for command in dict.fromkeys([*_commands(game, room, things), *bare * needs_idling]):
        count_one()
        count = bool(command.thing) + bool(command.second)
        patterns = [p for p in story.verbs[command.verb].patterns if len(slots_of(p)) == count]
        bits, acts = game.reach(command, room)
        if patterns and (acts or (needs_idling and not count)):
            choices.append(Choice(game, command, patterns, bits))
            needs_idling &= acts
    return choices
