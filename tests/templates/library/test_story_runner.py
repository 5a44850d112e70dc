"""The runner against the model by which the build searches a story."""

from random import Random

from c64forge.tasks.assets.story.commands import phrases_of_things
from c64forge.tasks.assets.story.model import HAND, Command
from c64forge.tasks.assets.story.playing import Game, place_of
from c64forge.tasks.assets.story.reader import read_story
from support.proofs import PROGRAMS
from support.stories import console, story_job

PLACES = 7  # where they start in StoryState


def test_random_commands_change_the_state_as_the_model_does():
    story = read_story(story_job(PROGRAMS, "story_console.txt"))
    game, phrases, chance, reader = Game(story), phrases_of_things(story), Random(1), console()
    verbs = {verb.id: number for number, verb in story.verbs.items()}
    count, start = len(story.things), reader.c64.symbols["story"]
    state, seen = game.start, set()
    for _ in range(120):
        present = [thing for thing in story.things if game.is_present(state, thing)]
        held = [thing for thing in present if place_of(state, thing) == HAND]
        options = [("north",), ("south",), ("push", 6), ("take", chance.choice(present))]
        for thing in held[:1]:
            options += [("drop", thing), ("give", thing, chance.choice(present))]
        verb, *things = chance.choice(options)
        reader.ask(f"{verb} " + " to ".join(phrases[thing] for thing in things))
        state, ending, _ = game.play(state, Command(verbs[verb], *things))
        found = reader.c64.memory[start : start + PLACES + 2 * (count + 1) + 2]
        places = [place_of(state, thing) for thing in range(count + 1)]
        assert [found[0], *found[PLACES + 1 : PLACES + 1 + count]] == places
        assert (found[2], found[-2] + 2 * found[-1]) == (ending, state >> game.first_flag)
        seen.add(state)
        if ending:
            break
    assert len(seen) > 20


def test_it_describes_lists_scores_once_and_ends():
    reader = console()
    for line, answer in [
        ("look", "Hall You can see a red ball, a blue ball and some eggs."),
        ("i.x gate.n", "Your hands are empty. You see nothing special about the gate. Shut."),
        ("push dog", "Nothing comes of it."),
        (
            "take lead.drop it.take eggs.take red",
            "Got the dog lead. Got the eggs. Got the red ball.",
        ),
        ("look", "Hall You can see a blue ball and a dog lead."),
        ("push gate.g.g", " ".join(f"The gate moves; 3/3, turn {n}." for n in (11, 12, 13))),
        ("n.drop red.look", "Yard Red. Yard Warm. You can see a red ball."),
        ("give sun eggs.look", ""),
    ]:
        assert reader.ask(line) == answer
    assert reader.c64.memory["story+2"] == 1
