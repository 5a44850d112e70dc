"""What a user plans: techniques, the game's own rules, and entries of their own."""

from dataclasses import dataclass, field
from pathlib import Path

from ...common.documents import (
    Boolean,
    Choice,
    Converted,
    Integer,
    ListOf,
    Located,
    MapOf,
    Node,
    Placed,
    Record,
    RelativePath,
    Text,
    Where,
    key,
    place,
    read_document,
)
from ...common.documents.nodes import folded
from ...common.documents.records import known_entries
from ...common.errors import suggestion
from ..library import PHASES, USES, Claims, Use, uses_of
from ..library.declaration import MAX_COUNT, NEEDS, TECHNIQUE_NAME, Need
from ..library.uses import MAX_USES, Timing
from ..memory import MEMORY, MemoryMap
from ..names import GAME_FILE, TOOLCHAINS
from .parts import BuiltParts, built_parts

STATEMENT_KINDS = (
    "statements",
    "array_statements",
    "wide_statements",
    "pointer_statements",
    "calls",
    "arguments",
)
_CYCLES = Integer(0, 1_000_000_000)
_AMOUNT = Integer(0, 1_000_000)
_LINE = Text(r"[^\x00-\x1f]{1,200}", "a line of text")
_CODE = Text(r"[^\x00]{1,20000}", "code of up to 20,000 characters")
STARTER = Located(Converted(_LINE, lambda name: folded(name).replace("_", "-")))
MAX_SKETCHES = 64


@dataclass(frozen=True, kw_only=True)
class Entry:
    """A technique that is known by its figures alone."""

    summary: str = key(_LINE, "What it does.", default="")
    worst: int = key(_CYCLES, "Its cycles in the worst frame.")
    typical: int | None = key(_CYCLES, "Its cycles in a typical frame.", default=None)
    counts: str = key(_LINE, "What a count counts, in the plural.", default="")
    for_: int = key(Integer(1, MAX_COUNT), "The count that the figures are for.", default=1)
    per_item: int | None = key(_CYCLES, "What one item more adds to the worst.", default=None)
    per_pair: int = key(_CYCLES, "What one pair of items more adds.", default=0)
    runs_in: str = key(Choice(("main", "interrupts")), "Where it runs.", default="main")
    phase: str = key(Choice(PHASES, "phase"), "When it usually runs.", default="play")
    every: int = key(Integer(1, 100_000), "It falls on one frame in this many.", default=1)
    code: int | None = key(Integer(0, 65536), "Bytes of code.", default=None)
    data: int = key(Integer(0, 65536), "Bytes of data.", default=0)
    zero_page: int = key(Integer(0, 256), "Bytes of zero page.", default=0)
    needs: list[Need] = key(NEEDS, "What comes with it.", default=[])
    claims: Claims = key(Record(Claims), "The hardware that it uses.", default=Claims())
    written_in: str = key(_LINE, "The language or compiler that was measured.", default="")
    source: str = key(_LINE, "Where the figures come from.", default="")
    where: Where = place()

    def __post_init__(self) -> None:
        if self.typical is not None and self.typical > self.worst:
            raise ValueError("typical is more than worst")
        if not self.counts and (self.for_ > 1 or self.per_item or self.per_pair):
            raise ValueError("say what it counts, such as `counts: cars`")


ENTRIES = MapOf(Record(Entry, shorthand="worst"), keys=TECHNIQUE_NAME)


@dataclass(frozen=True, kw_only=True)
class Rule(Timing):
    """A part of the game's own code."""

    name: str = key(_LINE, "What this part does.")
    statements: int = key(_AMOUNT, "Assignments and conditions on byte variables.", default=0)
    array_statements: int = key(_AMOUNT, "The same on arrays with a variable index.", default=0)
    wide_statements: int = key(_AMOUNT, "The same on 16-bit variables.", default=0)
    pointer_statements: int = key(_AMOUNT, "The same through pointers, or in 16-bit arrays.", 0)
    calls: int = key(_AMOUNT, "Calls of the game's own functions.", default=0)
    arguments: int = key(_AMOUNT, "Their arguments and results.", default=0)
    cycles: int = key(_CYCLES, "Cycles that you know or guess.", default=0)
    sketch: str = key(_CODE, "A few lines of C for one item, which are compiled and timed.", "")
    assembly: str = key(_CODE, "The same in ca65 assembly.", default="")
    before: str = key(_CODE, "Code that sets the sketch's variables, and is not timed.", "")

    def __post_init__(self) -> None:
        is_counted = any(getattr(self, kind) for kind in (*STATEMENT_KINDS, "cycles"))
        if not (is_counted or self.is_sketched):
            raise ValueError(f"give {self.name!r} a sketch, or its statements, calls or cycles")
        if is_counted + bool(self.sketch) + bool(self.assembly) > 1:
            raise ValueError(
                f"{self.name!r} may have a sketch, assembly or counts, but only one: make two rules"
            )
        if self.before and not self.is_sketched:
            raise ValueError(f"{self.name!r} has `before`, but no sketch")

    @property
    def is_sketched(self) -> bool:
        return bool(self.sketch or self.assembly)


@dataclass(frozen=True, kw_only=True)
class Details:
    """The `plan` section."""

    from_: Placed[str] | None = key(STARTER, "A starter whose measured plan this adds to.", None)
    without: list[Placed[str]] = key(
        ListOf(Located(_LINE), most=MAX_USES), "Its techniques and rules to leave out.", default=[]
    )
    written: bool | None = key(
        Boolean(),
        "The code exists, so it gets no allowance for growth. In game.yaml it does.",
        None,
    )
    declarations: str = key(_CODE, "C that every sketch in C sees.", default="")
    sprites: int | None = key(Integer(0, 128), "Sprites on screen in the worst frame.", None)
    rules: list[Rule] | None = key(
        ListOf(Record(Rule), most=MAX_USES), "The game's own code, part by part.", default=None
    )
    techniques: list[Use] = key(USES, "Techniques to price but not to build.", default=[])
    entries: dict[str, Entry] = key(ENTRIES, "Techniques of your own, by their figures.", {})
    catalogues: list[str] = key(ListOf(RelativePath(), most=20), "Files of more entries.", [])

    def __post_init__(self) -> None:
        if len(self.entries) > MAX_USES:
            raise ValueError(f"a plan takes at most {MAX_USES} entries; put them in a catalogue")
        if sum(rule.is_sketched for rule in self.rules or []) > MAX_SKETCHES:
            raise ValueError(f"a plan takes at most {MAX_SKETCHES} sketches")
        if self.without and not self.from_:
            raise ValueError("`without` leaves out part of a starter's plan: name one in `from`")


PLAN = Record(Details)
STANDARD_MAP = MemoryMap.of({})


@dataclass(frozen=True)
class Plan:
    uses: list[Use]
    details: Details = field(default_factory=Details)
    toolchain: str = "cc65"
    folder: Path | None = None  # where its catalogues and its own copy of the library lie
    is_built: bool = False  # a game lists its frame loop; any other plan gets one in any case
    parts: BuiltParts | None = None
    memory: MemoryMap = STANDARD_MAP

    @property
    def is_empty(self) -> bool:
        details = self.details
        return not (
            self.uses or details.techniques or details.rules or details.entries or details.from_
        )

    @property
    def is_written(self) -> bool:
        return self.is_built if self.details.written is None else self.details.written

    @property
    def compiler(self) -> str:
        """Calls written in assembly cost about what Oscar64's do."""
        return "cc65" if self.toolchain == "cc65" else "oscar64"


_KEYS = ("techniques", "plan", "toolchain")


def read_plan(file: Path) -> Plan:
    document = read_document(file)
    if isinstance(document.value, list):
        return Plan(USES.read(document), folder=file.parent)
    is_built = file.name.lower() == GAME_FILE
    if is_built:
        _refuse_near_misses(document)
    else:
        known_entries(document, {name: name for name in (*_KEYS, "name", "title", "memory")})
    toolchain = document.get("toolchain")
    return Plan(
        uses_of(document),
        PLAN.read(document.get("plan")),
        Choice(TOOLCHAINS, "toolchain").read(toolchain) if toolchain.value else "cc65",
        file.parent,
        is_built,
        built_parts(file.parent, document),
        MEMORY.read(document.get("memory")),
    )


def _refuse_near_misses(document: Node) -> None:
    """The other keys of game.yaml are not the planner's, but a mistyped `plan` would cost 0."""
    from difflib import get_close_matches

    seen = set()
    for typed, node in document.entries().items():
        name = folded(typed)
        if name in seen:
            raise node.key_where.error(f"{typed!r} is repeated")
        seen.add(name)
        if name not in _KEYS and get_close_matches(name[:100], _KEYS, cutoff=0.74):
            raise node.key_where.error(f"unknown key {typed!r}{suggestion(name, _KEYS)}")
