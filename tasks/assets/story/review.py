"""Reports what is amiss in a story. One that cannot be won, or can be spoiled, is refused."""

from collections.abc import Iterator
from textwrap import fill

from ..job import AssetError
from .model import EVERY_TURN, WON, Action, Op, Story, parts_of
from .search import Search, TooWide

ADVICE = "add a line `unproved` to build it anyway"


def review(story: Story) -> tuple[list[str], list[str]]:
    """Its notes and its solution."""
    notes = [*_idle_flags(story), *_idle_rules(story)]
    if not story.is_proved:
        return [*notes, "it says `unproved`, so it may be impossible to win"], []
    try:
        return _searched(story, notes)
    except TooWide:
        raise AssetError(
            f"{story.file}: it has too many states to play every way; "
            f"make more of its puzzles wait for each other, or {ADVICE}"
        ) from None


def _searched(story: Story, notes: list[str]) -> tuple[list[str], list[str]]:
    search = Search(story)
    missed = list(_missed(story, search))
    actions = [part for rule in story.rules for part in parts_of(rule.body)]
    wins = [a for a in actions if isinstance(a, Action) and (a.op, a.a) == (Op.FINISH, WON)]
    if not wins:
        return [*notes, *missed, "no rule says `win` yet"], []
    if (solution := search.solution) is None:
        problem = f"the story cannot be won, as no play comes to this line; mend it, or {ADVICE}"
        raise wins[0].line.error("\n  ".join([problem, *notes, *missed]))
    if spoiling := search.spoiling:
        way = fill(". ".join(spoiling), 96, initial_indent="  ", subsequent_indent="  ")
        advice = f"Refuse the step that spoils it, end the game there with `lose`, or {ADVICE}"
        raise AssetError(f"{story.file}: the story can no longer be won after:\n{way}\n  {advice}")
    return [*notes, *missed], solution


def _idle_flags(story: Story) -> Iterator[str]:
    uses = {(part.op, part.a) for body in story.bodies for part in parts_of(body)}
    for number, (name, line) in enumerate(story.flags.items()):
        for op, lack in ((Op.SET, "set"), (Op.IF_FLAG, "tested")):
            if (op, number) not in uses:
                yield f"{line}: the flag {name} is never {lack}"


def _idle_rules(story: Story) -> Iterator[str]:
    """A rule may stand in for one of a later file, but not for one of its own."""
    final: dict[int, list[int]] = {}
    for index, rule in enumerate(story.rules):
        verb = rule.command.verb
        for earlier in (story.rules[at] for at in final.get(verb, [])):
            is_own = earlier.line.file == rule.line.file and earlier.line != rule.line
            if is_own and earlier.fits(rule.command, rule.room):
                name, number = story.verbs[verb].id, earlier.line.number
                yield f"{rule.line}: {name} never gets here, as line {number} answers it"
                break
        if verb != EVERY_TURN and all(part.op != Op.CONTINUE for part in parts_of(rule.body)):
            final.setdefault(verb, []).append(index)


def _missed(story: Story, search: Search) -> Iterator[str]:
    for number, room in story.rooms.items():
        if number not in search.entered:
            yield f"{room.line}: the room {room.id} cannot be reached"
    for number, thing in story.things.items():
        if not any(search.game.is_present(state, number) for state in search.droppable):
            yield f"{thing.line}: the thing {thing.id} is never met"
    for action in story.scores:
        if action.a not in search.scores:
            yield f"{action.line}: these points cannot be earned"
