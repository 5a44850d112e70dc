import pytest
from support.stories import console

CONVERSATIONS = {
    "synonyms, articles and word order": [
        ("get the eggs", "Got the eggs."),
        ("pick a red ball up", "Got the red ball."),
        ("give mr. dog the eggs", "Mr Dog ignores the eggs."),
        ("give eggs to dog lead", "The dog lead ignores the eggs."),
        ("give ball to dog", "Mr Dog ignores the red ball."),
    ],
    "several commands, it, again and all": [
        ("x red then take it. g", "Rubber. Got the red ball. Got the red ball."),
        (
            "take eggs and blue, i",
            "Got the eggs. Got the blue ball. "
            "You are carrying a red ball, a blue ball and some eggs.",
        ),
        (
            "drop all;take all",
            "red ball: blue ball: eggs: red ball: Got the red ball. "
            "blue ball: Got the blue ball. eggs: Got the eggs.",
        ),
    ],
    "questions": [
        ("take", "Take what?"),
        ("ball", "Do you mean the red ball or the blue ball?"),
        ("the blue", "Got the blue ball."),
        ("give it to", "Give it to what?"),
        ("sun", "The sun ignores the blue ball."),
        ("sun", "Start with something to do, such as LOOK, TAKE or NORTH."),
    ],
    "refusals, which end the line": [
        ("g", "There is nothing to do again."),
        ("x it. i", 'I\'m not sure what "it" means just now.'),
        ("take frog then i", 'I don\'t know the word "frog".'),
        ("take eggs north", 'I followed you as far as "take eggs".'),
        ("drop eggs", "You aren't holding the eggs."),
        ("drop all", "There is nothing here for that."),
        (
            "push gate.n.x red ball.i",
            "The gate moves; 3/3, turn 1. Yard Cold. You can't see any red ball here.",
        ),
        ("i " * 14, 'I followed you as far as "i i i i i i i i i i i i".'),
    ],
}


@pytest.mark.parametrize("name", CONVERSATIONS)
def test_it_answers(name):
    reader = console()
    assert [(line, reader.ask(line)) for line, _ in CONVERSATIONS[name]] == CONVERSATIONS[name]
    assert reader.c64.memory["frame_late"] == 0
