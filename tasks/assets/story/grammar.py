"""Reads the ways to type a verb, and finds the words by which each thing goes."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ....common.errors import quoted
from .model import Line, Pattern, Slot, Story, Thing
from .names import unknown

# As story_parser numbers them, from 1.
SPECIAL = ("ignore", "then", "it", "all", "again", "abbreviations")
ARTICLES = ("", "a", "an", "some", "the")  # as story_runner does, from 0
SLOTS = {"thing": Slot(0), "held": Slot(0, held=True), "things": Slot(0, takes_all=True)}
SLOTS |= {"held things": Slot(0, held=True, takes_all=True), "words": Slot(None)}
LONGEST_WORD = 31
MOST_WORDS = 12  # in one command


def typable(words: Sequence[str], line: Line) -> list[str]:
    """As the parser sees them, which leaves apostrophes out."""
    plain = [word.replace("'", "") for word in words if word != ","]
    for word in plain:
        if not re.fullmatch(rf"[a-z0-9]{{1,{LONGEST_WORD}}}", word):
            raise line.error(
                f"{quoted(word)} is no word: use 1 to {LONGEST_WORD} letters or digits"
            )
    return plain


def read_pattern(line: Line, synonyms: Mapping[str, list[str]], story: Story) -> Pattern:
    if line.text is not None:
        raise line.error("a verb has only the ways to type it; its text belongs under on")
    parts = re.findall(r"\[[^\]]*\]|\S+", " ".join(line.words))
    is_reversed = len(parts) > 1 and parts[-1] == "reversed"
    positions = [1, 0] if is_reversed else [0, 1]
    pattern: Pattern = []
    for part in parts[: -1 if is_reversed else None]:
        if not part.startswith("["):
            words = typable(part.split("/"), line)
            pattern.append(tuple(dict.fromkeys(s for w in words for s in synonyms.get(w, [w]))))
        elif (slot := SLOTS.get(part.strip("[] "))) is None:
            raise unknown(line, "slot", part, (f"[{name}]" for name in SLOTS))
        elif slot.position is None:
            pattern.append(slot)
        elif positions:
            pattern.append(slot._replace(position=positions.pop(0)))
        else:
            raise line.error("a verb takes two things at most")
    _check(pattern, 2 - len(positions), is_reversed, line, story)
    return pattern


def _check(pattern: Pattern, things: int, is_reversed: bool, line: Line, story: Story) -> None:
    if isinstance(pattern[0], Slot):
        raise line.error("a way to type a verb starts with a word")
    if len(pattern) > MOST_WORDS:
        raise line.error(f"a command has {MOST_WORDS} words at most")
    if is_reversed and things < 2:
        raise line.error("reversed needs two things to swap")
    if things > 1 and any(isinstance(part, Slot) and part.takes_all for part in pattern):
        raise line.error("only a verb with one thing can take all")
    if Slot(None) in pattern[:-1]:
        raise line.error("[words] takes the rest of the command, so it must come last")
    for kind in ("ignore", "then"):
        for part in pattern:
            for word in set(story.special_words.get(kind, [])).intersection(map(str, part)):
                raise line.error(f"{word} is listed under {kind}, so no command can hold it")


def article_of(name: str) -> tuple[int, str]:
    """Its number, and the rest of the name."""
    first, _, rest = name.partition(" ")
    return (
        (ARTICLES.index(first.lower()), rest) if rest and first.lower() in ARTICLES else (0, name)
    )


class Naming(NamedTuple):
    name: list[str]  # the words of its name, up to its noun
    words: set[str]
    nouns: set[str]  # of those; the others only describe it


def naming_of(thing: Thing, story: Story) -> Naming:
    """A name's noun is its last word, or the last before `of`."""
    name = article_of(thing.name)[1].lower().replace("'", "")
    dropped = {word for kind in ("ignore", "then") for word in story.special_words.get(kind, [])}
    head, every = (
        typable([w for w in re.findall(r"[a-z0-9]+", text) if w not in dropped], thing.line)
        for text in (name.partition(" of ")[0], name)
    )
    for word in dropped.intersection(thing.words):
        raise thing.line.error(f"{word} is listed under ignore or then, so it cannot name a thing")
    if not (nouns := {*head[-1:], *thing.words}):
        raise thing.line.error(f"{thing.id} has no word by which to type it; add some with words")
    return Naming(head, {*every, *nouns}, nouns)
