"""The search's short cuts, against playing every command in every state."""

from random import Random

import pytest
from c64forge.tasks.assets.job import AssetError
from c64forge.tasks.assets.story import search
from c64forge.tasks.assets.story.model import HAND, LOST, WON, Command
from c64forge.tasks.assets.story.playing import Game, place_of
from c64forge.tasks.assets.story.reader import read_story
from c64forge.tasks.assets.story.review import review
from support.stories import story_job

VERBS = """
direction east
  east
direction west
  west
verb take
  take [thing]
verb drop
  drop [held]
verb use
  use [thing]
on take
  move thing to hand
on drop
  move thing to here
"""
PIT = """
start ledge
room ledge "Ledge"
  east pit
thing key "a key"
room pit "Pit"
on west if in pit and have key
  win
"""


def story_of(folder, text):
    (folder / "story.txt").write_text(text + VERBS)
    return read_story(story_job(folder, "story.txt"))


def random_story(seed):
    chance = Random(seed)
    rooms, things = ["r0", "r1", "r2"], ["t0", "t1"]

    def condition():
        thing = chance.choice(things)
        return chance.choice([f"have {thing}", f"not have {thing}", "f", "not f", f"here {thing}"])

    def action():
        thing, room = chance.choice(things), chance.choice(rooms)
        places = [f"move {thing} to {place}" for place in ("nowhere", "hand", room)]
        return chance.choice(["set f", "set f", "clear f", f"go {room}", "lose", *places])

    lines = ["flag f", "start r0"]
    for at, room in enumerate(rooms):
        lines.append(f'room {room} "R"')
        for way, to in (("east", at + 1), ("west", at - 1)):
            guard = f" if {condition()}" * (chance.random() < 0.3)
            lines += [f"  {way} {rooms[to % 3]}{guard}"] * (chance.random() < 0.8)
    for thing in things:
        lines += [f'thing {thing} "a {thing}"', f"  in {chance.choice(rooms)}"]
        lines += ["  is scenery"] * (seed % 2)
        lines += [f"on use {thing} if in {chance.choice(rooms)}", f"  {action()}"]
    return "\n".join([*lines, f"on east if in r2 and {condition()}", "  win"])


def by_brute_force(story):
    """Whether it can be won, and whether it can be spoiled."""
    game, before = Game(story), {}
    east, west, take, drop, use = story.verbs
    waiting, seen = [game.start], {game.start}
    while waiting:
        state = waiting.pop()
        commands = [Command(east), Command(west)]
        for thing in (thing for thing in story.things if game.is_present(state, thing)):
            commands += [Command(take, thing), Command(use, thing)]
            commands += [Command(drop, thing)] * (place_of(state, thing) == HAND)
        for outcome in (game.play(state, command) for command in commands):
            before.setdefault(after := -outcome.ending or outcome.state, set()).add(state)
            waiting += [after] * (after > 0 and after not in seen)
            seen.add(after)
    winnable = {-WON}
    while more := {state for later in winnable for state in before.get(later, ())} - winnable:
        winnable |= more
    return -WON in seen, bool(seen - winnable - {-LOST})


def test_random_stories_are_judged_as_by_brute_force(tmp_path):
    verdicts = set()
    for seed in (*range(80), 277, 300, 1045, 2545):
        story = story_of(tmp_path, random_story(seed))
        found, (can_win, can_spoil) = search.Search(story), by_brute_force(story)
        assert (found.solution is not None) == can_win, seed
        assert not can_win or (found.spoiling is not None) == can_spoil, seed
        verdicts.add((can_win, can_spoil))
    assert len(verdicts) == 3


def test_a_thing_left_above_a_one_way_drop_spoils_the_story(tmp_path):
    with pytest.raises(AssetError, match=r"can no longer be won after:\n  east\n"):
        review(story_of(tmp_path, PIT))
    assert review(story_of(tmp_path, PIT.replace("east pit", "east pit if have key"))) == (
        [],
        ["take key", "east", "west"],
    )


def test_a_story_that_cannot_be_won_is_refused_unless_it_says_so(tmp_path):
    text = PIT.replace("  east pit\n", "")
    with pytest.raises(
        AssetError, match=r"(?s)story.txt:7: .*cannot be won.*pit cannot be reached"
    ):
        review(story_of(tmp_path, text))
    assert "may be impossible" in review(story_of(tmp_path, text + "unproved\n"))[0][0]


def test_a_story_too_wide_to_search_is_not_passed(tmp_path, monkeypatch):
    monkeypatch.setattr(search, "MOST_TRIES", 10)
    with pytest.raises(AssetError, match="too many states to play every way"):
        review(story_of(tmp_path, PIT))
