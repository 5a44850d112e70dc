"""Plays a story every way, to find its solution and any way to spoil it.

Leaving things about would multiply the states beyond counting. So the search at first assumes that
the player picks up whatever can be put down again, and never just drops it. That loses nothing if
a thing can always be fetched again, or done without. Where that cannot be shown, the search starts
again, and follows that thing to every room.
"""

from collections import deque
from collections.abc import Callable, Iterable
from typing import NamedTuple

from .commands import Choice, choices_in, phrases_of_things, rooms_of_things
from .effects import FAR_AWAY, Effect, effect_of
from .model import HAND, LOST, SECOND, THING, WON, Op, Story, parts_of
from .playing import ROOM, Game, moved, place_of

MOST_TRIES = 30_000_000  # of a command in a state
NEW_TRY = 200  # what one counts for that is not known from another state


class TooWide(Exception):
    pass


class Edge(NamedTuple):
    source: int
    target: int  # a state, or minus an ending
    choice: Choice
    effect: Effect


class Search:
    def __init__(self, story: Story) -> None:
        self.story, self.game = story, Game(story)
        self.phrases, self.rooms = phrases_of_things(story), rooms_of_things(story)
        self.choices: dict[int, list[Choice]] = {}
        self.tries = 0
        self.assumed = set(story.things) - self._sought_in_rooms()
        while followed := self._explore() or (set() if self._dead_ends() else self._unsafe()):
            self.assumed -= followed

    def _sought_in_rooms(self) -> set[int]:
        parts = [part for rule in self.story.rules for part in parts_of(rule.body)]
        sought = {p.a for p in parts if p.op == Op.IF_PLACE and p.b in self.story.rooms}
        return set(self.story.things) if sought & {THING, SECOND} else sought

    def _spend(self, tries: int) -> None:
        self.tries += tries
        if self.tries > MOST_TRIES:
            raise TooWide

    def _effect(self, choice: Choice, known: dict[int, Effect], bits: int) -> Effect:
        self._spend(NEW_TRY)
        known[bits] = effect_of(choice, bits, self.assumed)
        return known[bits]

    def _effects(self, state: int) -> list[tuple[Choice, Effect]]:
        if (room := place_of(state, ROOM)) not in self.choices:
            self.choices[room] = choices_in(
                self.game, room, self.rooms, lambda: self._spend(NEW_TRY)
            )
        if room not in self.known:
            self.known[room] = [(choice, {}) for choice in self.choices[room]]
        self._spend(NEW_TRY // 4 + len(self.choices[room]))
        found = []
        for choice, known in self.known[room]:
            effect = known.get(bits := state & choice.bits) or self._effect(choice, known, bits)
            if effect.outcome or effect.drops or effect.diverts:
                found.append((choice, effect))
        return found

    def _tidied(self, state: int) -> tuple[int, list[tuple[Choice, int]]]:
        """With all picked up that can be put down again; and each taking, with its state."""
        takings: list[tuple[Choice, int]] = []
        for choice, effect in self._effects(state):
            if effect.takes and (choice, effect) in self._effects(state):
                after = moved(state, effect.takes, HAND)
                if any(other.drops == effect.takes for _, other in self._effects(after)):
                    takings.append((choice, state))
                    state = after
        return state, takings

    def _explore(self) -> set[int]:
        """Returns things whose absence opens new ways, if it meets any."""
        self.known: dict[int, list[tuple[Choice, dict[int, Effect]]]] = {}
        self.scores: set[int] = set()
        self.entered: set[int] = set()
        self.edges: list[Edge] = []
        self.droppable: dict[int, set[int]] = {}  # by state
        first, _ = self._tidied(self.game.start)
        self.came_by: dict[int, Edge | None] = {first: None}
        waiting, tidied, diverting = deque([first]), {}, set[int]()
        while waiting:
            effects = self._effects(state := waiting.popleft())
            self.entered.add(place_of(state, ROOM))
            self.droppable[state] = {effect.drops for _, effect in effects if effect.drops}
            for choice, effect in effects:
                diverting |= effect.diverts
                if not (outcome := effect.outcome):
                    continue
                self.scores |= outcome.scores
                after = state & ~choice.bits | outcome.state
                if outcome.ending:
                    self.entered.add(place_of(after, ROOM))
                elif after not in tidied:
                    tidied[after] = after if after in self.came_by else self._tidied(after)[0]
                edge = Edge(state, -outcome.ending or tidied[after], choice, effect)
                self.edges.append(edge)
                if self.came_by.setdefault(edge.target, edge) is edge and edge.target > 0:
                    waiting.append(edge.target)
        return diverting & set().union(*self.droppable.values())

    def _spread(
        self, marks: dict[int, int], passing: Callable[[Effect], int], *, forwards: bool
    ) -> dict[int, int]:
        """Each state gets those of its neighbours' marks that pass the edge between them."""
        links: dict[int, list[tuple[int, int]]] = {}
        passes: dict[int, int] = {}
        for source, target, _, effect in self.edges:
            if id(effect) not in passes:
                passes[id(effect)] = passing(effect)
            here, there = (source, target) if forwards else (target, source)
            links.setdefault(here, []).append((there, passes[id(effect)]))
        order = [s for s in self.came_by if s in links][:: 1 if forwards else -1]
        changed = set(marks)
        while changed := changed & links.keys():
            self._spend(len(order))
            for state in filter(changed.__contains__, order):
                changed.remove(state)
                for other, allowed in links[state]:
                    if new := marks[state] & allowed & ~marks.get(other, 0):
                        marks[other] = marks.get(other, 0) | new
                        changed.add(other)
        return marks

    def _dead_ends(self) -> list[int]:
        winnable = self._spread({-WON: 1}, lambda _: 1, forwards=False)
        self.dead_ends = [s for s in self.came_by if s not in winnable and s != -LOST]
        return self.dead_ends

    def _marks(self, things: Iterable[int], room: int | None = None) -> int:
        """There is a bit for each thing in each room. These are those of one room, or of all."""
        size = len(self.story.rooms) + 1
        rooms = (1 << size) - 1 if room is None else 1 << room
        return sum(rooms << thing * size for thing in things)

    def _left_behind(self, effect: Effect) -> int:
        marks = ~self._marks(effect.varied)
        for thing, place in effect.leaves:
            marks |= self._marks([thing], None if place == FAR_AWAY else place)
        return marks

    def _unsafe(self) -> set[int]:
        """A thing is safe if, wherever it is left, safe ones are enough to fetch it or to win."""
        left = {s: self._marks(things, place_of(s, ROOM)) for s, things in self.droppable.items()}
        self._spread(left, self._left_behind, forwards=True)
        retakings = {state: self._retakings(state) for state in self.droppable}

        def stranded(doubtful: set[int]) -> set[int]:
            def passing(effect: Effect) -> int:
                return -1 if doubtful.isdisjoint(effect.needs) else 0

            regained = {-WON: -1}
            for state, effects in retakings.items():
                things = {thing for thing, effect in effects if passing(effect)}
                regained[state] = self._marks(things, place_of(state, ROOM))
            for source, target, _, effect in self.edges:
                if effect.fetches and target != -LOST and passing(effect):
                    regained[source] |= self._marks(effect.fetches)
            self._spread(regained, passing, forwards=False)
            lost = 0
            for state in self.droppable:
                lost |= left[state] & ~regained[state]
            return {thing for thing in doubtful if lost & self._marks([thing])}

        doubtful = set[int]().union(*self.droppable.values())
        while doubtful and (still := stranded(doubtful)) != doubtful:
            doubtful = still
        return next(({t} for t in sorted(doubtful) if stranded({t})), set(sorted(doubtful)[:1]))

    def _retakings(self, state: int) -> list[tuple[int, Effect]]:
        """The things in hand that could be picked up, if they lay in this room."""
        room, found = place_of(state, ROOM), []
        for choice, known in self.known[room]:
            if (thing := choice.command.thing) and place_of(state, thing) == HAND:
                bits = moved(state & choice.bits, thing, room)
                if (effect := known.get(bits) or self._effect(choice, known, bits)).takes:
                    found.append((thing, effect))
        return found

    def way_to(self, state: int) -> list[str]:
        """The commands from the start."""
        steps: list[tuple[Choice, int]] = []
        while edge := self.came_by[state]:
            after = self.game.play(edge.source, edge.choice.command).state
            steps[:0] = [(edge.choice, edge.source), *(self._tidied(after)[1] * (state > 0))]
            state = edge.source
        steps[:0] = self._tidied(self.game.start)[1]
        return [choice.typed(before, self.phrases) for choice, before in steps]

    @property
    def solution(self) -> list[str] | None:
        return self.way_to(-WON) if -WON in self.came_by else None

    @property
    def spoiling(self) -> list[str] | None:
        """A short way to where the story goes on, but cannot be won."""
        return self.way_to(self.dead_ends[0]) if self.dead_ends else None
