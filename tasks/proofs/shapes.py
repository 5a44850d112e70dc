"""Kinds of value that several of the proofs' settings share."""

import re
from typing import NamedTuple

from ...emulator.models import MODELS
from ...scaffold.documents import (
    ByForm,
    Choice,
    Converted,
    Integer,
    Located,
    MapOf,
    Placed,
    Text,
    parse_integer,
)

Expression = Placed[str]
EXPRESSION = Located(Text(meaning="an expression; quote one that starts with ! or holds ': '"))
MODEL = Choice(MODELS, "model")

# Names of autopilots, marks and routes become parts of file names.
LABEL_PATTERN = r"[A-Za-z0-9_][A-Za-z0-9_ .-]{0,63}"
LABEL = Text(LABEL_PATTERN, "a name of letters, digits, _ and -")

Limit = dict[str, int]
LIMIT: ByForm[Limit] = ByForm(
    scalar=Converted(Integer(0), lambda cycles: dict.fromkeys(MODELS, cycles)),
    mapping=MapOf(Integer(0), keys=MODEL),
)


class Span(NamedTuple):
    """A run of addresses, raster lines or screen codes, with both ends included."""

    first: int
    last: int

    @property
    def slice(self) -> slice:
        return slice(self.first, self.last + 1)


def parse_span(text: str, highest: int) -> Span:
    """`$F0-$FF`, `51..210` or a single number."""
    ends = [parse_integer(end) for end in re.split(r"-|\.\.", text, maxsplit=1)]
    if not 0 <= ends[0] <= ends[-1] <= highest:
        raise ValueError(f"{text!r} is not a range from low to high within 0 to {highest}")
    return Span(ends[0], ends[-1])


def slug(name: str) -> str:
    """A user's name for something, as part of a file name."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:60] or "unnamed"
