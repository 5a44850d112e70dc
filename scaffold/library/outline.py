"""What a technique's assembly reserves, exports and asserts, read without an assembler.

plan-budget must answer in less time than ca65 takes. What only ca65 could work out is passed over.
"""

import operator
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from ...common.numbers import parse_integer

_STATEMENT = re.compile(
    r"(?m)^[ \t]*(?:(\w+)[ \t]*=([^;\n]*)|(?:\w*:[ \t]*)?\.(assert|res|export(?:zp)?|include"
    r"|segment|code|data|rodata|bss|zeropage|(?:else|end)?if\w*|else|macro|repeat|struct|enum|union"
    r'|end(?:macro|repeat|struct|enum|union))\b((?:"[^"\n]*"|[^;\n])*))'
)
_TOKEN = re.compile(r"[$%.]?\w+|<<|>>|<=|>=|<>|&&|\|\||\S")
_LEVELS: list[dict[str, Callable[[int, int], int]]] = [
    {"||": lambda a, b: a or b},
    {"&&": lambda a, b: a and b},
    {"=": operator.eq, "<>": operator.ne, "<": operator.lt, ">": operator.gt}
    | {"<=": operator.le, ">=": operator.ge},
    {"+": operator.add, "-": operator.sub, "|": operator.or_},
    {"*": operator.mul, "/": lambda a, b: int(a / b), ".mod": operator.mod, "&": operator.and_}
    | {"<<": lambda a, b: a << min(b, 32), ">>": operator.rshift},
]
_UNKNOWN = (LookupError, ValueError, ArithmeticError, RecursionError)
_SHORT_SEGMENTS = ("code", "data", "rodata", "bss", "zeropage")
_BLOCKS = ("macro", "repeat", "struct", "enum", "union")


@dataclass
class Outline:
    reserved: Counter[str] = field(default_factory=Counter)  # bytes of `.res`, by segment
    exports: set[str] = field(default_factory=set)
    refusals: list[str] = field(default_factory=list)  # of the assertions that fail


def outline_of(folder: Path, constants: Mapping[str, int], includes: Mapping[str, Path]) -> Outline:
    """`includes` has the files that it may include, by name."""
    outline = Outline()
    for source in sorted(folder.glob("*.s")):
        if not source.name.startswith("benchmark"):
            _Reading(outline, constants, includes).read(source)
    return outline


@cache
def _statements(file: Path, changed_at: int) -> list[tuple[str, str, str, str]]:
    return _STATEMENT.findall(file.read_text(encoding="latin-1"))


class _Reading:
    def __init__(
        self, outline: Outline, constants: Mapping[str, int], includes: Mapping[str, Path]
    ) -> None:
        self.outline, self.includes = outline, includes
        self.names: dict[str, int | str] = dict(constants)
        self.segment = "CODE"
        self.seen: set[Path] = set()

    def read(self, file: Path) -> None:
        self.seen.add(file)
        for directive, rest in self._assembled(file):
            with suppress(*_UNKNOWN):
                self._obey(directive, rest.strip())

    def _assembled(self, file: Path) -> Iterator[tuple[str, str]]:
        """The directives outside macros and false conditions."""
        states: list[bool | None] = []  # None: neither this branch nor a later one is known to run
        for name, value, directive, rest in _statements(file, file.stat().st_mtime_ns):
            if directive.startswith("end"):
                states = states[:-1]
            elif directive.startswith("else") and states:
                is_open = states[-1] is False
                states[-1] = (directive == "else" or self._holds("if", rest)) if is_open else None
            elif directive.startswith("if") or directive in _BLOCKS:
                states.append(self._holds(directive, rest) if all(states) else None)
            elif all(states) and name:
                self.names.setdefault(name, value)
            elif all(states):
                yield directive, rest

    def _holds(self, directive: str, condition: str) -> bool | None:
        if directive in ("ifdef", "ifndef"):
            return (condition.strip() in self.names) == (directive == "ifdef")
        with suppress(*_UNKNOWN):
            return bool(self._value(condition)) if directive == "if" else None
        return None

    def _obey(self, directive: str, rest: str) -> None:
        first = rest.partition(",")[0]
        if directive == "include":
            if (file := self.includes[rest.strip('"')]) not in self.seen:
                self.read(file)
        elif directive == "segment" or directive in _SHORT_SEGMENTS:
            self.segment = rest.strip('"') if directive == "segment" else directive.upper()
        elif directive == "res":
            self.outline.reserved[self.segment] += self._value(first)
        elif directive.startswith("export"):
            self.outline.exports.update(re.findall(r"(?:^|,)\s*(\w+)", rest))
        elif directive == "assert" and "error" in rest.split(",")[1] and not self._value(first):
            self.outline.refusals.append(rest.partition('"')[2].rstrip('"') or f"{first} fails")

    def _value(self, text: str) -> int:
        tokens = _TOKEN.findall(text)[::-1]
        value = self._operand(tokens) if len(tokens) == 1 else self._level(tokens, 0)
        if tokens:
            raise ValueError(text)
        return value

    def _level(self, tokens: list[str], level: int) -> int:
        if level == len(_LEVELS):
            return self._operand(tokens)
        value = self._level(tokens, level + 1)
        while tokens and tokens[-1] in _LEVELS[level]:
            combine = _LEVELS[level][tokens.pop()]
            value = int(combine(value, self._level(tokens, level + 1)))
        return value

    def _operand(self, tokens: list[str]) -> int:
        token = tokens.pop()
        if token == "(":
            value = self._level(tokens, 0)
            tokens.pop()
            return value
        if token == "-":
            return -self._operand(tokens)
        if token == ".defined":
            tokens.pop()
            name, _ = tokens.pop(), tokens.pop()
            return int(name in self.names)
        if not re.match("[A-Za-z_]", token):
            return parse_integer(token)
        if isinstance(known := self.names[token], str):
            known = self.names[token] = self._value(known)
        return known
