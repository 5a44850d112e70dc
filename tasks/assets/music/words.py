"""The words of a music file: numbers, notes and waves, each read with its line for errors."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple, TypeVar

from ....common.errors import ForgeError, suggestion
from ....common.numbers import parse_integer

SEMITONE = 3  # the player's pitches are thirds of a semitone
LOWEST_NOTE = 4  # C1
HIGHEST_NOTE = 250  # A#7
HIGHEST_PITCH = 251
MIDDLE_C = LOWEST_NOTE + 36 * SEMITONE

GATE = 0x01
PULSE_WAVE = 0x40
WAVES = {"triangle": 0x10, "saw": 0x20, "pulse": PULSE_WAVE, "noise": 0x80, "ring": 4, "sync": 2}

NOTE = re.compile(r"([a-g])([#♯b♭]?)([0-9])")
LINE_END = re.compile(r"\r\n?|\n")
COMMENT = re.compile(r";|(?<!\S)#")
LETTERS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
ACCIDENTALS = {"": 0, "#": 1, "♯": 1, "b": -1, "♭": -1}

Value = TypeVar("Value")


class ScoreLine(NamedTuple):
    file: str
    number: int
    words: tuple[str, ...]

    def error(self, message: str) -> ForgeError:
        return ForgeError(f"{self.file}:{self.number}: {message}")

    def seen_from(self, other: "ScoreLine") -> str:
        return f"line {self.number}" + f" of {self.file}" * (self.file != other.file)

    def integer(self, word: str, low: int, high: int, what: str) -> int:
        with suppress(ValueError):
            if low <= (value := parse_integer(word)) <= high:
                return value
        raise self.error(f"{what} must be a number from {low} to {high}, not {word!r}")

    def percentage(self, word: str, low: int, high: int) -> int:
        return self.integer(word.removesuffix("%"), low, high, "a percentage")

    def pitch(self, word: str) -> int:
        match = NOTE.fullmatch(word)
        if not match:
            raise self.error(f"{word!r} is not a note such as C4, F#3 or Bb5")
        semitones = LETTERS[match[1]] + ACCIDENTALS[match[2]] + 12 * (int(match[3]) - 1)
        pitch = LOWEST_NOTE + SEMITONE * semitones
        if not LOWEST_NOTE <= pitch <= HIGHEST_NOTE:
            raise self.error(f"{word.capitalize()} is outside the notes C1 to A#7")
        return pitch

    def wave(self, word: str) -> int:
        bits = 0
        for name in word.split("&"):
            bits |= self.look_up(name, WAVES, "wave")
        if bits < WAVES["triangle"]:
            raise self.error(f"{word} needs a wave to work on, as in triangle&{word}")
        return bits

    def repeats(self, word: str) -> tuple[str, int]:
        """Splits `word*3`."""
        stem, star, count = word.partition("*")
        return stem, self.integer(count, 1, 255, "a repeat count") if star else 1

    def look_up(self, name: str, known: Mapping[str, Value], what: str) -> Value:
        if name not in known:
            raise self.error(f"unknown {what} {name!r}{suggestion(name, known)}")
        return known[name]

    def misshapen(self, *forms: str) -> ForgeError:
        return self.error("write this line as " + " or ".join(f"`{form}`" for form in forms))


def lines_of(text: str, file: str) -> Iterator[ScoreLine]:
    """The lines that say something, in lower case and without their comments."""
    for number, line in enumerate(LINE_END.split(text.lower()), 1):
        said = COMMENT.split(line, 1)[0].replace("|", " | ").replace(",", " ")
        if words := said.split():
            yield ScoreLine(file, number, tuple(words))
