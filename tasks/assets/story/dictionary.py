"""The words and patterns, as story_parser reads them."""

from typing import NamedTuple

from ..job import AssetError
from .grammar import SPECIAL, naming_of
from .model import Slot, Story

BUCKETS = 32  # by first character
NAMES_A_THING, IS_NOUN = 0x80, 0x40  # beside a word's length
FIRST_SLOT, SLOT_SECOND, SLOT_HELD, SLOT_ALL, ANY_WORDS = 0xF0, 1, 2, 4, 0xF8
MOST_MEANINGS = 40  # of one word


class Dictionary(NamedTuple):
    buckets: list[bytes]  # four bytes for each meaning of each word
    patterns: bytes  # each is its length, its verb and its parts; 0 follows the last
    words: int


def hash_of(word: str) -> int:
    value = 0
    for code in word.upper().encode():
        value = (value * 37 + code) & 0xFFFF
    return value


def _slot_code(slot: Slot) -> int:
    if slot.position is None:
        return ANY_WORDS
    return (
        FIRST_SLOT | slot.position * SLOT_SECOND | slot.held * SLOT_HELD | slot.takes_all * SLOT_ALL
    )


def dictionary_of(story: Story) -> Dictionary:
    groups: dict[frozenset[str], int] = {}
    patterns = bytearray()
    for number, verb in story.verbs.items():
        for pattern in verb.patterns:
            patterns += bytes([len(pattern) + 2, number])
            for part in pattern:
                if isinstance(part, Slot):
                    patterns.append(_slot_code(part))
                    continue
                group = groups.setdefault(frozenset(part), 1 + len(SPECIAL) + len(groups))
                if group >= FIRST_SLOT:
                    raise verb.line.error(
                        f"verbs may use {len(groups) - 1} sets of synonyms at most"
                    )
                patterns.append(group)
    meanings = {(word, 0, group) for words, group in groups.items() for word in words}
    for group, special in enumerate(SPECIAL, 1):
        meanings |= {(word, 0, group) for word in story.special_words.get(special, [])}
    for number, thing in story.things.items():
        naming = naming_of(thing, story)
        meanings |= {
            (w, NAMES_A_THING | IS_NOUN * (w in naming.nouns), number) for w in naming.words
        }

    buckets = [b""] * BUCKETS
    owners: dict[tuple[int, int, int], list[str]] = {}
    for word, kind, meaning in sorted(meanings):
        bucket, value = ord(word[0].upper()) % BUCKETS, hash_of(word)
        alike = owners.setdefault((bucket, value, len(word)), [])
        alike.append(word)
        if alike[0] != word:
            raise AssetError(
                f"{story.file}: the parser cannot tell {alike[0]} from {word}; drop one"
            )
        if len(alike) > MOST_MEANINGS:
            raise AssetError(f"{story.file}: {word} has over {MOST_MEANINGS} meanings")
        buckets[bucket] += bytes([value & 255, value >> 8, kind | len(word), meaning])
    return Dictionary(buckets, bytes([*patterns, 0]), len(owners))
