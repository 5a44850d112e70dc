"""A line under `techniques:`, or a word on plan-budget's command line."""

import re
from dataclasses import dataclass

from ...common.documents import (
    Boolean,
    ByForm,
    Choice,
    Converted,
    Integer,
    ListOf,
    MapOf,
    Node,
    Record,
    Schema,
    Shape,
    Where,
    key,
    place,
)
from ...common.documents.nodes import folded
from ...emulator.models import MODELS
from .declaration import MAX_COUNT, OPTION_VALUES, PHASES, TECHNIQUE_NAME

MAX_USES = 500
PART_LOADER = "part_loader"
_COUNT = Integer(0, MAX_COUNT)
_SHORT_FORM = re.compile(r"\s*([^*:\s]+)\s*(?:\*\s*([^*:\s]+)\s*)?(?::\s*([^*:\s]+)\s*)?")
_RASTER_LINE = Integer(0, 311)
_RASTER_LINES: Shape[dict[str, int]] = ByForm(
    scalar=Converted(_RASTER_LINE, lambda line: dict.fromkeys(MODELS, line)),
    mapping=MapOf(_RASTER_LINE, keys=Choice(MODELS, "model")),
)


@dataclass(frozen=True, kw_only=True)
class Timing:
    """When a piece of work runs, and how much of it there is."""

    count: int | None = key(_COUNT, "How many items.", default=None)
    peak: int | None = key(_COUNT, "Items in the worst frame, if fewer than count.", default=None)
    usual: int | None = key(_COUNT, "Items in a typical frame, if fewer.", default=None)
    times: int = key(Integer(1, 1000), "How often it is done in one frame.", default=1)
    phase: str | None = key(Choice(PHASES, "phase"), "When it runs.", default=None)
    slices: int = key(Integer(1, 1000), "Frames that the work is spread over.", default=1)
    every: int = key(Integer(1, 100_000), "It falls on one frame in this many.", default=1)
    turn: list[int] = key(
        ListOf(Integer(0), most=64),
        "Its frames among those of `every`, from 0. Other turns never share them.",
        default=[],
    )
    until_line: dict[str, int] = key(
        _RASTER_LINES, "It takes no further item after this raster line, or each model's.", {}
    )
    after_line: bool = key(Boolean(), "It follows the work that has an `until_line`.", False)
    where: Where = place()

    @property
    def is_usual(self) -> bool:
        """It falls on half of the frames or more."""
        return 2 * max(1, len(set(self.turn))) >= self.every


@dataclass(frozen=True, kw_only=True)
class Use(Timing):
    name: str = key(TECHNIQUE_NAME, "The technique.")
    options: dict[str, Node] = key(OPTION_VALUES, "Its options.", default={})


class _UseShape(Shape[Use]):
    """`NAME*COUNT:PHASE`, a mapping with `name`, or `NAME:` over a count or the other keys."""

    record = Record(Use)

    def read(self, node: Node) -> Use:
        if isinstance(node.value, str):
            return self.record.read(node._replace(value=self._short_form(node)))
        entries = node.entries()
        if len(entries) == 1 and folded(next(iter(entries))) not in self.record.keys:
            ((typed, rest),) = entries.items()
            entries = self._short_form(Node(typed, rest.key_where, node.name))
            if isinstance(rest.value, str):
                word = "phase" if rest.value.isalpha() else "count"
                entries[word] = rest._replace(name=word)
            else:
                entries |= rest.entries()
        return self.record.read(node._replace(value=entries))

    @staticmethod
    def _short_form(node: Node) -> dict[str, Node]:
        match = _SHORT_FORM.fullmatch(node.text())
        if not match:
            raise node.expected("NAME, NAME*COUNT or NAME*COUNT:PHASE")
        parts = zip(("name", "count", "phase"), match.groups(), strict=True)
        return {name: Node(text, node.where, name) for name, text in parts if text}

    def schema(self) -> Schema:
        named = {"type": "object", "minProperties": 1, "maxProperties": 1}
        return {"anyOf": [{"type": "string"}, self.record.schema(), named]}


USES = ListOf(_UseShape(), most=MAX_USES)


def uses_of(game: Node) -> list[Use]:
    """A game that has parts has their loader, listed or not."""
    uses, parts = USES.read(game.get("techniques")), game.get("parts")
    if parts.value and all(use.name != PART_LOADER for use in uses):
        uses.append(Use(name=PART_LOADER, options={}, where=parts.key_where))
    return uses


def parse_use(text: str) -> Use:
    """`NAME[*COUNT][:PHASE]`."""
    return _UseShape().read(Node(text, Where()))
