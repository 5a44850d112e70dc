"""What story_runner and story_parser say, unless the story words it otherwise."""

MESSAGES = {
    "unknown_word": 'I don\'t know the word "{word}".',
    "no_verb": "Start with something to do, such as LOOK, TAKE or NORTH.",
    "not_understood": 'I followed you as far as "{word}".',
    "not_here": "You can't see any {word} here.",
    "not_held": "You aren't holding {the thing}.",
    "what": "{Word} what?",
    "which": "Do you mean {the thing} or {the second}?",
    "no_it": 'I\'m not sure what "{word}" means just now.',
    "nothing_for_all": "There is nothing here for that.",
    "nothing_to_repeat": "There is nothing to do again.",
    "nothing_special": "You see nothing special about {the thing}.",
    "nothing_happens": "Nothing comes of it.",
    "you_see": "You can see {list}.",
    "you_carry": "You are carrying {list}.",
    "empty_handed": "Your hands are empty.",
    "list_and": "and",
}
