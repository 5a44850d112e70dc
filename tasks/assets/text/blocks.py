"""Splits a text asset into `word: …` lines, each with the rows of art that follow it."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ....common.errors import suggestion
from ....common.numbers import parse_integer
from ..colours import COLOURS
from ..job import AssetError, Job

MAX_TEXT_CHARACTERS = 1 << 21
HEADING = re.compile(r"([A-Za-z_]+)\s*:(.*)")
COMMENT = re.compile(r"(?:^|\s);")
NAME = re.compile(r"[a-z0-9_]{1,40}")
RAW_BLOCKS = ("pixels", "letters")  # their symbols may include =


def british(word: str) -> str:
    word = word.lower()
    return {"color": "colour", "colors": "colours", "multicolor": "multicolour"}.get(word, word)


class Row(NamedTuple):
    line: int
    text: str


@dataclass
class Block:
    file: str
    line: int
    word: str
    arguments: list[str] = field(default_factory=list)
    options: dict[str, str] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)

    def error(self, message: str, line: int | None = None) -> AssetError:
        return AssetError(f"{self.file}:{line or self.line}: {message}")

    def allow(self, *options: str, rows: bool = False) -> None:
        for option in self.options:
            if option not in options:
                hint = suggestion(option, options) or f"; it takes {', '.join(options) or 'none'}"
                raise self.error(f"{self.word}: has no option {option}={hint}")
        if self.rows and not rows:
            message = f"a row of art cannot follow {self.word}:; is a heading or a colon missing?"
            raise self.error(message, self.rows[0].line)

    def name(self, text: str) -> str:
        if not NAME.fullmatch(text.lower()):
            raise self.error(f"{text!r} cannot be a name: use up to 40 letters, digits and _")
        return text.lower()

    def names(self, taken: Collection[str] = ()) -> list[str]:
        if not self.arguments:
            raise self.error(f"{self.word}: needs a name")
        names: dict[str, None] = {}
        for name in map(self.name, self.arguments):
            if name in taken or name in names:
                raise self.error(f"the name {name} is used twice")
            names[name] = None
        return list(names)

    def only_argument(self) -> str:
        if len(self.arguments) != 1:
            raise self.error(f"{self.word}: takes one word, not {len(self.arguments)}")
        return self.arguments[0]

    def number(self, text: str, names: Mapping[str, int], low: int = -128, high: int = 255) -> int:
        total = 0
        for term in text.lower().split("+"):
            try:
                named = term in names and not term.isdigit()
                total += names[term] if named else parse_integer(term)
            except ValueError:
                hint = suggestion(term, names)
                raise self.error(f"{term!r} is neither a number nor a known name{hint}") from None
        if not low <= total <= high:
            raise self.error(f"{text} is outside {low} to {high}")
        return total

    def colour(self, text: str) -> int:
        return self.number(text.replace("-", "_"), COLOURS, 0, 15)

    def keys(self, count: int, taken: Collection[str]) -> list[str]:
        """The map symbol of each of `count` names."""
        if "key" not in self.options:
            return [""] * count
        keys = list(self.options["key"])
        if len(keys) != count:
            raise self.error(f"key= needs {count} symbol(s), one for each name, not {len(keys)}")
        for index, key in enumerate(keys):
            if key in ":;":
                raise self.error(f"{key} cannot be a key")
            if key in taken or key in keys[:index]:
                raise self.error(f"the key {key} is used twice")
        return keys


def read_blocks(job: Job, files: Iterable[str], words: Collection[str]) -> Iterator[Block]:
    for file in files:
        yield from _blocks_in(job, file, words)


def _blocks_in(job: Job, file: str, words: Collection[str]) -> Iterator[Block]:
    text = job.read_text(file)
    if len(text) > MAX_TEXT_CHARACTERS:
        raise AssetError(f"{file}: a text asset may be at most {MAX_TEXT_CHARACTERS >> 20} MB")
    block = None
    for number, line in enumerate(text.splitlines(), 1):
        line = COMMENT.split(line, 1)[0].strip()
        if heading := HEADING.fullmatch(line):
            if block:
                yield block
            block = _heading(Block(file, number, british(heading[1])), heading[2], words)
        elif line and block:
            block.rows.append(Row(number, line))
        elif line:
            message = f"expected one of {', '.join(words)} and a colon; comments start with ;"
            raise AssetError(f"{file}:{number}: {message}")
    if block:
        yield block


def _heading(block: Block, rest: str, words: Collection[str]) -> Block:
    if block.word not in words:
        hint = suggestion(block.word, words) or f"; use {', '.join(words)}"
        raise block.error(f"unknown heading {block.word}:{hint}")
    if block.word in RAW_BLOCKS:
        block.arguments = rest.split()
        return block
    for word in _words(rest):
        name, equals, value = word.partition("=")
        if not equals:
            block.arguments += filter(None, name.split(","))
        elif british(name) in block.options:
            raise block.error(f"{name}= is given twice")
        else:
            block.options[british(name)] = value
    return block


def _words(text: str) -> list[str]:
    """Split at spaces, except those typed around =, + and commas in a value."""
    words: list[str] = []
    for word in text.split():
        last = words[-1] if words else ""
        in_value = "=" in last and not last.lower().startswith("key=")
        awaits_value = last.endswith("=") and last.count("=") == 1
        continues = in_value and "=" not in word and (last[-1] in ",+" or word[0] in ",+")
        if awaits_value or continues or (last and word[0] == "="):
            words[-1] += word
        else:
            words.append(word)
    return [word if word.lower().startswith("key=") else word.rstrip(",") for word in words]
