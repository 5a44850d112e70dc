"""What a command does in a state, and which of the things in hand it depends on."""

from itertools import product
from typing import NamedTuple

from .commands import Choice
from .model import HAND, LOST, MOST
from .playing import ROOM, Outcome, field_of, moved, place_of

FAR_AWAY = MOST + 1  # a place that is no room
MOST_VARIED = 4  # things in hand for one command; each is tried in three places


class Effect(NamedTuple):
    """It covers only the bits of a state that the command reaches."""

    outcome: Outcome | None  # None if nothing happens
    takes: int = 0  # the thing, if that is all that it does
    drops: int = 0
    needs: frozenset[int] = frozenset()  # things without which it would not end as it does
    fetches: frozenset[int] = frozenset()  # things that it moves from wherever they are
    diverts: frozenset[int] = frozenset()  # things without which it would do something else
    varied: frozenset[int] = frozenset()  # the things in hand that were tried elsewhere
    leaves: frozenset[tuple[int, int]] = frozenset()  # of those, each that may stay in a place


def _outcome(choice: Choice, bits: int) -> Outcome:
    return choice.game.play(bits, choice.command) if choice.pattern_in(bits) else Outcome(bits)


def effect_of(choice: Choice, bits: int, assumed: set[int]) -> Effect:
    """`assumed` are the things that the search has in hand when they might be lying about."""
    room, thing = place_of(bits, ROOM), choice.command.thing
    outcome = _outcome(choice, bits)
    effect = Effect(None if outcome == Outcome(bits) else outcome)
    if thing in assumed and effect.outcome:
        if outcome == Outcome(moved(bits, thing, room)) and place_of(bits, thing) == HAND:
            return Effect(None, drops=thing)
        if outcome == Outcome(moved(bits, thing, HAND)) and place_of(bits, thing) == room:
            effect = effect._replace(takes=thing)
    held = [t for t in choice.reached if t in assumed and place_of(bits, t) == HAND]
    if len(held) > MOST_VARIED:
        return effect._replace(needs=frozenset(held), diverts=frozenset(held))
    needs, diverts, fetches = set[int](), set[int](), set[int]()
    leaves = set[tuple[int, int]]()
    placings = product((HAND, FAR_AWAY, room), repeat=len(held))
    for places in sorted(placings, key=lambda places: -places.count(HAND))[1:]:
        away = {t: place for t, place in zip(held, places, strict=True) if place != HAND}
        start = bits
        for absent, place in away.items():
            start = moved(start, absent, place)
        other = _outcome(choice, start)
        if other == outcome and list(away.values()) == [FAR_AWAY]:
            fetches.update(away)
        if _is_alike(other, outcome, away):
            leaves.update(
                pair for pair in away.items() if place_of(other.state, pair[0]) == pair[1]
            )
            continue
        if needs.isdisjoint(away):
            needs.update(away)
        is_idle = _is_alike(other, Outcome(bits), away) or other.ending == LOST
        if not is_idle and diverts.isdisjoint(away):
            diverts.update(away)
    effect = effect._replace(needs=frozenset(needs), fetches=frozenset(fetches))
    effect = effect._replace(diverts=frozenset(diverts), varied=frozenset(held))
    return effect._replace(leaves=frozenset(leaves))


def _is_alike(other: Outcome, usual: Outcome, away: dict[int, int]) -> bool:
    """Whether they differ only in things that are still where they were left."""
    state = other.state
    for thing, place in away.items():
        if place_of(state, thing) == place and place_of(usual.state, thing) == HAND:
            state |= field_of(thing)
    return other._replace(state=state) == usual
