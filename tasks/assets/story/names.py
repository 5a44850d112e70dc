"""The names that a story gives, and their numbers."""

import re
from collections.abc import Iterable

from ....common.errors import quoted, suggestion
from .model import MOST, Line

RESERVED = {"thing", "second", "any", "here", "hand", "nowhere", "everywhere", "have", "not"}
RESERVED |= {"and", "if", "is", "in", "to"}


def misshapen(line: Line, *forms: str) -> Exception:
    return line.error("write this as " + " or ".join(f"`{form}`" for form in forms))


def unknown(line: Line, what: str, name: str, known: Iterable[str]) -> Exception:
    return line.error(f"unknown {what} {quoted(name)}{suggestion(name, known)}")


class Names:
    """Of one sort, such as the rooms."""

    def __init__(self, what: str, first: int = 1, most: int = MOST) -> None:
        self.what, self.first, self.most = what, first, most
        self.numbers: dict[str, int] = {}
        self.lines: dict[str, Line] = {}

    def add(self, name: str, line: Line) -> int:
        if not re.fullmatch(r"[a-z][a-z0-9_]{0,39}", name):
            rule = "up to 40 letters, digits and _, with a letter first"
            raise line.error(f"{quoted(name)} cannot name a {self.what}: use {rule}")
        if name in RESERVED and self.what != "verb":
            raise line.error(f"{name} has a meaning in rules, so it cannot name a {self.what}")
        if name in self.numbers:
            raise line.error(f"there is a {self.what} named {name} at {self.lines[name]} too")
        if len(self.numbers) == self.most:
            raise line.error(f"a story may have {self.most} {self.what}s at most")
        self.numbers[name], self.lines[name] = self.first + len(self.numbers), line
        return self.numbers[name]

    def find(self, name: str, line: Line) -> int:
        if name not in self.numbers:
            raise unknown(line, self.what, name, self.numbers)
        return self.numbers[name]

    def find_or_add(self, name: str, line: Line) -> int:
        return self.numbers[name] if name in self.numbers else self.add(name, line)
