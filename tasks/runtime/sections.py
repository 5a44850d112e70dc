"""The sections of proofs.yaml, any of which may stand in game.yaml instead."""

from dataclasses import dataclass

from ...common.documents import (
    ByForm,
    Choice,
    Converted,
    Integer,
    ListOf,
    Located,
    MapOf,
    Name,
    Node,
    Placed,
    Record,
    RelativePath,
    Schema,
    Shape,
    Text,
    Where,
    key,
    place,
)
from ...emulator.controls import KEYS_BY_NAME
from ...emulator.models import ALL_MODELS, MODELS
from ..build.variant import Variant
from ..project.shapes import EXPRESSION, LABEL, LIMIT, Expression, Filled, Limit, Span, parse_span
from .autopilot.steps import MOVE, STEP, Step

LAST_LINE = 262  # the last raster line that both models have
STEPS = ListOf(STEP, least=1)


def _do(name: Placed[str]) -> list[Step]:
    return [Step("do", name.value, f"do:{name.value}", name.where)]


STEPS_OR_NAME = ByForm(scalar=Converted(Located(LABEL), _do), sequence=STEPS)


class LineSpans(Shape[list[Span]]):
    """`51-210` or `[51, 210]`, or a list of such ranges."""

    def read(self, node: Node) -> list[Span]:
        if not isinstance(node.value, list):
            return [Converted(Text(), lambda text: parse_span(text, LAST_LINE)).read(node)]
        ends = [item.value for item in node.value if isinstance(item.value, str)]
        if len(ends) == len(node.value) == 2 and not any("-" in end or "." in end for end in ends):
            return self.read(node._replace(value="-".join(ends)))
        return [span for item in node.value for span in self.read(item)]

    def schema(self) -> Schema:
        return {"type": ["array", "string"]}


@dataclass(frozen=True, kw_only=True)
class Frames:
    wait: Placed[str] | None = key(
        Located(Text()), "Where the game waits for a frame; frame_wait by default.", default=None
    )
    playing: Expression | None = key(EXPRESSION, "True during play.", default=None)
    loading: Expression | None = key(EXPRESSION, "True when a frame may be late.", default=None)


@dataclass(frozen=True, kw_only=True)
class Mutation(Variant):
    caught_by: Placed[str] = key(
        Located(Text()),
        "A check, invariant, any, late, autopilot, memory, tearcheck or claims.",
    )

    autopilot: list[Placed[str]] = key(
        ListOf(Located(LABEL)), "Those that play the mutant; all by default.", default=[]
    )

    def __post_init__(self) -> None:
        if not self.changes_build:
            raise ValueError("changes nothing: give it constants, skip, returns, options or assets")


@dataclass(frozen=True, kw_only=True)
class Stage(Variant):
    autopilot: list[Step] = key(
        STEPS_OR_NAME, "Steps, or an autopilot's name; the first by default.", default=[]
    )
    reaches: Expression | None = key(EXPRESSION, "Must hold in some play frame.", default=None)
    max_worst: Limit = key(LIMIT, "The most that a play frame may cost.", default={})
    expect: str = key(RelativePath(), "A file of further checks.", default="")


def _typable(command: str) -> str:
    for character in command.replace("|", ""):
        if character.lower() not in KEYS_BY_NAME or not character.isprintable():
            raise ValueError(f"no key types {character!r}")
    return command


@dataclass(frozen=True, kw_only=True)
class RandomPlay:
    start: list[Step] = key(STEPS_OR_NAME, "Steps that come before random play.", default=[])
    runs: int = key(Integer(0, 10_000), "Runs on each model.", default=4)
    seconds: int = key(Integer(1, 3600), "The length of each run.", default=60)
    seed: int = key(Integer(0), "The first run's seed.", default=1)
    moves: list[int] = key(ListOf(MOVE), "What may be held; repeat one to favour it.", default=[])
    commands: list[str] = key(
        ListOf(Converted(Text(), _typable)),
        "Lines to type instead; a|b is either word.",
        default=[],
    )
    joysticks: int = key(Integer(1, 2), "With 2, both ports get moves of their own.", default=1)
    where: Where = place()


@dataclass(frozen=True, kw_only=True)
class Tearcheck:
    scroll: str = key(
        Choice(["horizontal", "vertical", "both", "none"]), "Which way the playfield moves."
    )
    lines: list[Span] = key(
        LineSpans(), "The raster lines of each scrolling band.", default=[Span(51, 250)]
    )
    speed: int = key(Integer(1, 32), "The most pixels that it moves in a frame.", default=4)
    panel: list[Span] | None = key(LineSpans(), "Lines that must stand still.", default=None)
    ignore: list[Span] = key(
        ListOf(Converted(Text(), lambda text: parse_span(text, 255))),
        "Screen codes that move by themselves.",
        default=[],
    )
    colours: str = key(
        Choice(["scrolled", "fixed"]),
        "Whether colour RAM moves with the characters.",
        default="scrolled",
        aliases=["colors"],
    )
    when: Expression | None = key(EXPRESSION, "Narrows the play frames.", default=None)
    autopilot: list[Placed[str]] = key(ListOf(Located(LABEL)), "All by default.", default=[])
    stages: list[Placed[str]] = key(ListOf(Located(LABEL)), "Stages to judge too.", default=[])
    where: Where = place()


_PLACES = ListOf(Located(Text()))


@dataclass(frozen=True, kw_only=True)
class Claims:
    stores: list[Placed[str]] = key(_PLACES, "What the game's own code stores to.", default=[])
    patches: list[Placed[str]] = key(_PLACES, "Code or assets meant to be written.", default=[])
    overruns: list[Placed[str]] = key(_PLACES, "Arrays meant to be passed.", default=[])
    reads: list[Placed[str]] = key(_PLACES, "What may be read before it is written.", default=[])


@dataclass(frozen=True, kw_only=True)
class Machines:
    without: list[str] = key(
        ListOf(Choice([*ALL_MODELS, "restore", "keys", "joystick", "drive"], "model or variation")),
        "What the game is not meant for; pal and ntsc stand for their families.",
        default=[],
    )

    def __post_init__(self) -> None:
        if set(MODELS) <= set(self.without):
            raise ValueError("leaves out every model")

    @property
    def models(self) -> list[str]:
        left_out = set(self.without)
        return [m.name for m in ALL_MODELS.values() if left_out.isdisjoint((m.name, m.family))]


AUTOPILOTS: ByForm[dict[str, list[Step]]] = ByForm(
    sequence=Converted(ListOf(STEP), lambda steps: {"main": steps} if steps else {}),
    mapping=MapOf(STEPS, keys=LABEL),
)


STAGE = Filled(Record(Stage), "reaches", "max_worst", "expect")


@dataclass(frozen=True, kw_only=True)
class ProofSections:
    autopilot: dict[str, list[Step]] = key(
        AUTOPILOTS, "Steps that play the game, or several named lists of them.", default={}
    )
    names: dict[str, Expression] = key(
        MapOf(EXPRESSION, keys=Name()), "Names for expressions.", default={}
    )
    frames: Frames = key(Record(Frames), "How frames are timed and told apart.", default=Frames())
    machines: Machines = key(Record(Machines), "What it need not run on.", default=Machines())
    mutations: dict[str, Mutation] = key(
        MapOf(Record(Mutation)), "Planted faults that selftest must catch.", default={}
    )
    stages: dict[str, Stage] = key(MapOf(STAGE), "Worst-case scenarios.", default={})
    random: RandomPlay | None = key(Record(RandomPlay), "Seeded random play.", default=None)
    tearcheck: Tearcheck | None = key(Record(Tearcheck), "What scrolls, and how.", default=None)
    claims: Claims = key(Record(Claims), "What the game's own code touches.", default=Claims())

    @property
    def plays_at_random(self) -> bool:
        return self.random is None or self.random.runs > 0
