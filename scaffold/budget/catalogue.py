"""Every technique that can be priced: the user's own, the library's, and published ones."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ...common.documents import Where, read_document
from ...common.errors import suggestion
from ..library import BUNDLED, Library, Technique
from ..names import GAME_LIBRARY
from .costs import Cost, Memory, Price, pairs
from .measured import MEASURED_FILE, Measured, code_digest, read_measured
from .plan import ENTRIES, STATEMENT_KINDS, Entry, Plan

PUBLISHED_FILE = Path(__file__).with_name("published.yaml")
RETIRED_FOLDER = Path(__file__).with_name("retired")
STATEMENTS_FOLDER = Path(__file__).with_name("statements")
CREDIT = "Published figures are those of c64-kb (github.com/bdgscotland/c64-kb, BSD-3-Clause)."


@dataclass(frozen=True)
class Item:
    name: str
    source: str  # measured, published or own
    technique: Technique
    figures: Measured | Entry
    edited: bool = False  # its code has changed since it was measured
    folder: Path | None = None

    def price(self, count: int, model: str, compiler: str, options: Mapping[str, int]) -> Price:
        if isinstance(self.figures, Entry):
            return entry_price(self.figures, count)
        if self.technique.counts:
            return self.figures.price(count, model, compiler, options)
        return self.figures.price(self.figures.counts[0], model, compiler, options).times(count)

    def memory(self, count: int) -> Memory | None:
        """None if nobody has said."""
        if isinstance(self.figures, Measured):
            return self.figures.memory(count)
        known = Memory(self.figures.code or 0, self.figures.data, self.figures.zero_page)
        return known if any(known) or self.figures.code is not None else None


def entry_price(entry: Entry, count: int) -> Price:
    by_pairs = entry.per_pair * pairs(entry.for_)
    in_proportion = max(0, entry.worst - by_pairs) / entry.for_
    per_item = in_proportion if entry.per_item is None else entry.per_item
    base = max(0, entry.worst - by_pairs - per_item * entry.for_)
    cycles = base + per_item * count + entry.per_pair * pairs(count)
    worst = Cost(work=cycles) if entry.runs_in == "main" else Cost(interrupts=cycles)
    share = entry.typical / entry.worst if entry.typical is not None and entry.worst else 1
    return Price.of(worst, worst.times(share))


class Catalogue:
    def __init__(self, plan: Plan | None = None, files: Iterable[Path] = ()) -> None:
        folder = plan.folder if plan else None
        self.library = Library(folder / GAME_LIBRARY) if folder else Library()
        self.own: dict[str, Entry] = {}
        named = [folder / name for name in plan.details.catalogues] if plan and folder else []
        for file in (*named, *files):
            self.own |= ENTRIES.read(read_document(file))
        if plan:
            self.own |= plan.details.entries
        self._items: dict[str, Item] = {}

    @cached_property
    def published(self) -> dict[str, Entry]:
        return ENTRIES.read(read_document(PUBLISHED_FILE))

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys([*self.library.folders, *self.own, *self.published]))

    def item(self, name: str, where: Where) -> Item:
        if name not in self._items:
            self._items[name] = self._find(name, where)
        return self._items[name]

    def adopt(self, other: "Catalogue") -> None:
        """Takes its entries, and spares reading again what both take from one folder."""
        for name, item in other._items.items():
            if name not in self.own and item.folder == self.library.folders.get(name):
                self._items[name] = item
        self.own = other.own | self.own

    def _find(self, name: str, where: Where) -> Item:
        if name in self.library.folders:
            technique = self.library.technique(name)
            folder = self.library.folders[name]
            if name in self.own:
                return Item(name, "own", technique, self.own[name], folder=folder)
            if measured := read_measured(folder):
                edited = folder.parent != BUNDLED and measured.code not in ("", code_digest(folder))
                return Item(name, "measured", technique, measured, edited, folder)
            raise where.error(
                f"{name} has no {MEASURED_FILE}, so its cost is unknown: "
                "give its figures under `plan: entries:`"
            )
        if name in self.own:
            return _entry_item(name, "own", self.own[name])
        if name in self.published:
            return _entry_item(name, "published", self.published[name])
        if name in (retired := Library(RETIRED_FOLDER)).folders:
            figures = read_measured(retired.folders[name])
            assert figures
            return Item(name, "measured", retired.technique(name), figures)
        hint = suggestion(name, self.names) or "; `plan-budget --list` names them all"
        raise where.error(f"unknown technique {name!r}{hint}")


def _entry_item(name: str, source: str, entry: Entry) -> Item:
    technique = Technique(
        summary=entry.summary,
        needs=entry.needs,
        counts=entry.counts,
        default_count=entry.for_,
        phase=entry.phase,
        claims=entry.claims,
    )
    return Item(name, source, technique, entry)


class Statements:
    """What a game's own C costs, from the benchmarks of each kind of statement."""

    def __init__(self) -> None:
        self._measured = {kind: read_measured(STATEMENTS_FOLDER / kind) for kind in STATEMENT_KINDS}

    def cycles(self, kind: str, compiler: str) -> float:
        measured = self._measured[kind]
        assert measured, f"the catalogue lacks {kind}"
        count = measured.counts[-1]
        return measured.price(count, "pal", compiler, {}).typical.total / count
