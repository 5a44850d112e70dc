"""A program's arrays and other objects, and where it refers to them."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property, partial
from itertools import pairwise

from ....emulator.shadow import Reference
from ...runtime.executable import Executable
from ...toolchains.debug import Routine, Storage, covering
from ...toolchains.ld65_references import LISTING, Mention, memory_image, read_mentions
from ...toolchains.oscar64_sources import C_SUFFIXES
from .places import MEMORY_SIZE, RESOURCES, Mask, mask_of
from .references import guessed_in_code, guessed_in_data, linked

_LITERAL = re.compile(r"[LS][0-9A-F]{4}")
# Just before a high byte of colour RAM: LDA, LDX, LDY or ADC immediate, or STA with an index.
_BEFORE_COLOUR_PAGE = re.compile(rb"(?=([\xa9\xa2\xa0\x69]|[\x9d\x99].)[\xd8-\xdb])", re.DOTALL)
_NAMES_COLOURS = re.compile(r"colou?r_?(ram|mem)|(\$|0x)d[89ab][0-9a-f]{2}\b", re.IGNORECASE)
# A compiler's label file leaves its private variables out, so it gives no sizes.
_SIGNS_OF_C = ("_main", "BSSStart")


def in_c(path: str) -> bool:
    return path.lower().endswith(C_SUFFIXES)


class Objects:
    def __init__(self, program: Executable) -> None:
        self.program = program
        self.debug = debug = program.debug
        self.knows_code = any(segment.kind == "code" for segment in debug.segments)
        load = int.from_bytes(program.prg[:2], "little")
        self.loaded = range(load, min(load + len(program.prg) - 2, MEMORY_SIZE))
        storage = [one for one in debug.storage if one.home == "memory" and one.end > one.start]
        has_every_label = debug.symbols and debug.symbols.keys().isdisjoint(_SIGNS_OF_C)
        if not self.knows_code and has_every_label and not program.image:  # each reaches the next
            storage = [Storage(one.name, one.start, one.end, one.file) for one in debug.routines]
        self.storage = sorted(storage, key=lambda one: (one.start, one.end))
        self._lines: dict[str, list[str]] = {}
        self._starts = [one.start for one in self.storage]
        self.names = {_room(one): one.name.removeprefix("_") for one in self.storage}

    def storage_at(self, address: int) -> Storage | None:
        index = bisect_right(self._starts, address) - 1
        return self.storage[index] if index >= 0 and address < self.storage[index].end else None

    def room_at(self, address: int) -> range | None:
        storage = self.storage_at(address)
        return _room(storage) if storage else None

    @cached_property
    def _groups(self) -> set[int]:
        """Where data has two labels, one of them may stand for several tables."""
        shared = {start for start, following in pairwise(self._starts) if start == following}
        return {at for at in shared if (on := covering(self.debug.spans, at)) and on.kind == "data"}

    @cached_property
    def compiled(self) -> list[Routine]:
        return [one for one in self.debug.routines if in_c(one.file) and one.owner != "runtime"]

    @cached_property
    def fixed_locals(self) -> dict[str, list[Storage]]:
        """By routine, the arrays and structs that Oscar64 gave an address in its static stack."""
        placed = mask_of([range(0x200), *(range(on.start, on.end) for on in self.debug.segments)])
        found: dict[str, list[Storage]] = {}
        for one in self.debug.storage:
            if one.home == "register" and not placed[one.start]:
                found.setdefault(one.routine, []).append(one)
        return found

    def source_line(self, path: str, line: int) -> str:
        if path not in self._lines:
            units = self.program.table.units
            self._lines[path] = units.text_of(path).split("\n") if units else []
        return "".join(self._lines[path][line - 1 : line])

    @cached_property
    def _listing(self) -> str:
        """ld65's debug file, if that linked the program. Only its segments are in capitals."""
        build = self.program.build
        if build and any(span.segment.isupper() for span in self.debug.spans):
            return build.file(LISTING).read_text(encoding="utf-8", errors="replace")
        return ""

    @cached_property
    def image(self) -> bytes:
        """The program's bytes at the addresses where they run."""
        if self._listing:
            return bytes(memory_image(self._listing, self.program.prg))
        return (bytes(self.loaded.start) + self.program.prg[2:]).ljust(MEMORY_SIZE, b"\0")

    @cached_property
    def mentions(self) -> list[Mention]:
        return read_mentions(self._listing, self.debug.spans) if self._listing else []

    def colour_references(self) -> Iterator[Reference]:
        """Colour RAM has no label, so its line must name it. A sum with it needs no low byte."""
        for found in _BEFORE_COLOUR_PAGE.finditer(self.image):
            line = self.debug.line_at(found.start())
            if line and _NAMES_COLOURS.search(self.source_line(*line)):
                yield Reference((found.end(1),), RESOURCES["colour_ram"], piece="")

    def references(self, compiled: Mask) -> Iterator[Reference]:
        if self.mentions:
            yield from self._linked(compiled)
        if self.debug.types:  # Oscar64's
            yield from self._guessed(self.compiled)
            starts = set(self._starts) - self._groups
            for one in self.storage:
                span = covering(self.debug.spans, one.start)
                if one.type_number is not None and span and span.kind == "data":
                    yield from guessed_in_data(self.image, _room(one), starts)
        elif self.storage and not self.knows_code:
            yield from self._guessed(self.debug.routines)

    @cached_property
    def _arrays(self) -> dict[str, list[range]]:
        found: dict[str, list[range]] = {}
        for one in self.storage:
            if one.end - one.start > 1 and one.start not in self._groups:
                found.setdefault(one.name.removeprefix("_"), []).append(_room(one))
        return found

    def _linked(self, compiled: Mask) -> Iterator[Reference]:
        image, rooms = self.image, {one.start: _room(one) for one in self.storage}
        code = mask_of(range(on.start, on.end) for on in self.debug.spans if on.kind == "code")
        for mention in self.mentions:
            for name, room in mention.labels:
                if room and room.start not in rooms:
                    is_string = _LITERAL.fullmatch(name)
                    # cc65 gives the end of one string the label of another that it can serve as.
                    end = image.find(0, room.stop - 1) + 1 if is_string else room.stop
                    rooms[room.start] = range(room.start, end)
                    self.names[rooms[room.start]] = "a string" if is_string else name
            if mention.extent.stop <= MEMORY_SIZE:
                at = mention.extent.start
                yield from linked(image, mention, code[at], compiled[at], rooms)

    def _guessed(self, routines: list[Routine]) -> Iterator[Reference]:
        for routine in routines:
            own = {_room(one): one.name for one in self.fixed_locals.get(routine.name, [])}
            self.names |= own
            object_at, named_at = partial(self._object_at, own), partial(self._named_at, own)
            yield from guessed_in_code(
                self.image, range(routine.start, routine.end), object_at, named_at
            )

    def _object_at(self, locals_: dict[range, str], address: int) -> range | None:
        """Empty where several tables begin."""
        room = next((room for room in locals_ if address in room), self.room_at(address))
        return room[:0] if room and room.start in self._groups else room

    def _named_at(self, locals_: dict[range, str], pc: int) -> list[range]:
        words = self.words_at(pc)
        rooms = [room for word in words for room in self._arrays.get(word, [])]
        return rooms + [room for room, name in locals_.items() if name in words]

    def words_at(self, pc: int) -> set[str]:
        """Those of an instruction's line of source."""
        line = self.debug.line_at(pc)
        return set(re.findall(r"\w+", self.source_line(*line))) if line else set()


def _room(storage: Storage) -> range:
    return range(storage.start, storage.end)
