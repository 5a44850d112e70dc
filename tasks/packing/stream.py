"""The packed stream. It is read from its last byte down, and makes the data from the top down."""

from collections.abc import Iterable, Iterator
from ctypes import addressof, memmove
from pathlib import Path
from struct import Struct
from typing import NamedTuple

from ...emulator.native.loader import Part, load_part
from .state import FILL, MATCH, MAX_BYTES, NOTHING, PAGE, SAME_OFFSET, WAYS, Search

HERE = Path(__file__).parent
SEARCH = Part(
    "packer",
    "the packer",
    f"{__package__}.search:search",
    f"{__package__}.state:Search",
    (HERE / "search.py", HERE / "state.py", "core/jit.py"),
)
ASSET_HEADER = Struct("<HH")
ESCAPE = 256  # as the high part of an offset; one of these numbers follows it
END, NO_PAGES = 2, 3
MAX_FILL = (255 - NO_PAGES) * PAGE
# What `unpack` takes for a token, and for each byte that it makes; and between two stops.
TOKEN_CYCLES, LITERAL_CYCLES, MATCH_CYCLES, FILL_CYCLES = 130, 21, 17, 11
STEP_CYCLES = 3000


class Step(NamedTuple):
    literals: bytes  # in the order in which they are made
    kind: int | None = None
    length: int = 0
    offset: int = 0


def find_steps(data: bytes) -> list[Step]:
    if len(data) > MAX_BYTES:
        raise ValueError(f"{len(data):,} bytes are more than a C64 holds")
    backwards, s = data[::-1], Search()
    memmove(s.data, backwards, len(data))
    way = load_part(SEARCH)(addressof(s), len(data), 0, 0)
    steps = [Step(backwards[way // WAYS :])]
    while way:
        start = s.before[way] // WAYS
        middle = start + s.literals[way]
        step = Step(backwards[start:middle], s.kind[way], way // WAYS - middle, s.offset[way])
        later = steps[-1]
        if step.kind == later.kind == FILL and not later.literals and later.length < MAX_FILL:
            step = step._replace(length=PAGE + steps.pop().length)
        steps.append(step)
        way = s.before[way]
    return steps[::-1]


def _number_bits(number: int) -> Iterator[int]:
    """A 0 before each bit below the leading one, and then a 1."""
    for place in reversed(range(number.bit_length() - 1)):
        yield from (0, number >> place & 1)
    yield 1


class Writer:
    """Bytes in the order of reading. A byte of bits stands where its first is needed."""

    def __init__(self) -> None:
        self.stream = bytearray()
        self._bit_byte = self._free_bits = 0

    def _bits(self, bits: Iterable[int]) -> None:
        for bit in bits:
            if not self._free_bits:
                self._bit_byte, self._free_bits = len(self.stream), 8
                self.stream.append(0)
            self._free_bits -= 1
            self.stream[self._bit_byte] |= bit << self._free_bits

    def _escape(self, number: int) -> None:
        _, *after_its_first_bit = _number_bits(number)
        self._bits([1, *_number_bits(ESCAPE), *after_its_first_bit])

    def step(self, step: Step) -> None:
        if step.literals:
            self._bits([0, *_number_bits(len(step.literals))])
            self.stream += step.literals
        if step.kind == SAME_OFFSET:
            self._bits([0, *_number_bits(step.length)])
        elif step.kind == MATCH:
            high, low = divmod(step.offset + 127, 128)
            first, *rest = _number_bits(step.length - 1)
            self._bits([1, *_number_bits(high)])
            self.stream.append(low << 1 | first)
            self._bits(rest)
        elif step.kind is not None:
            self._escape(NO_PAGES + step.length // PAGE)

    def finish(self) -> bytes:
        self._escape(END)
        return bytes(self.stream[::-1])


class Packed(NamedTuple):
    stream: bytes
    size: int  # of what it makes
    lead: int  # the most by which the bytes made ever outnumber the bytes read
    worthwhile: int  # the steps up to that point: those after it gain nothing
    has_escapes: bool  # before its end

    @property
    def margin(self) -> int:
        """How far below the data the stream must start, to be unpacked over itself."""
        return self.lead + len(self.stream) - self.size


def write(steps: list[Step]) -> Packed:
    writer, size, lead, worthwhile = Writer(), 0, 0, 0
    for count, step in enumerate(steps, 1):
        writer.step(step)
        size += len(step.literals) + step.length
        if size - len(writer.stream) >= lead:
            lead, worthwhile = size - len(writer.stream), count
    has_escapes = any(step.kind in (FILL, NOTHING) for step in steps)
    return Packed(writer.finish(), size, lead, worthwhile, has_escapes)


def pack(data: bytes) -> Packed:
    return write(find_steps(data))


def as_asset(packed: Packed) -> bytes:
    """For the technique `unpack`: how far off its own last byte is, the data's, and the stream."""
    last = ASSET_HEADER.size + len(packed.stream) - 1
    return ASSET_HEADER.pack(last, packed.size - 1) + packed.stream


def pack_asset(data: bytes) -> bytes:
    return as_asset(pack(data))


def _short_tokens(steps: list[Step]) -> Iterator[tuple[Step, int]]:
    """Literals apart from what follows them, and nothing longer than a step; with their cycles."""
    most_literals = (STEP_CYCLES - TOKEN_CYCLES) // LITERAL_CYCLES
    offset = 1
    for step in steps:
        for start in range(0, len(step.literals), most_literals):
            literals = step.literals[start : start + most_literals]
            yield Step(literals), TOKEN_CYCLES + LITERAL_CYCLES * len(literals)
        if step.kind == FILL:
            yield from [(Step(b"", FILL, PAGE), FILL_CYCLES * PAGE)] * (step.length // PAGE)
        elif step.kind in (MATCH, SAME_OFFSET):
            offset = step.offset if step.kind == MATCH else offset
            is_long = TOKEN_CYCLES + MATCH_CYCLES * step.length > STEP_CYCLES
            half = step.length // 2 * is_long
            for length in filter(None, (half, step.length - half)):
                yield Step(b"", step.kind, length, offset), TOKEN_CYCLES + MATCH_CYCLES * length


def pack_asset_in_steps(data: bytes) -> bytes:
    """With a stop every STEP_CYCLES or so, from which `unpack_more` goes on."""
    writer, spent, after_literals = Writer(), 0, False
    for token, cycles in _short_tokens(find_steps(data)):
        must_follow = token.kind == SAME_OFFSET and token.length == 1
        is_due = spent + cycles > STEP_CYCLES and not must_follow
        if is_due or (after_literals and token.literals):
            writer.finish()
            spent, after_literals = 0, False
        is_adrift = token.kind == SAME_OFFSET and not after_literals
        writer.step(token._replace(kind=MATCH) if is_adrift else token)
        spent, after_literals = spent + cycles, bool(token.literals)
    return as_asset(Packed(writer.finish(), len(data), 0, 0, True))
