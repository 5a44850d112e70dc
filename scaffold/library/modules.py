"""Finds techniques, and works out which a game needs and with what settings."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from ...common.documents import Node, Where, parse_document
from ...common.documents.reader import read_text, shown_path
from ...common.errors import suggestion
from .claims import Claimed
from .declaration import DECLARATION, Technique
from .uses import Use

BUNDLED = Path(__file__).parents[2] / "templates" / "library"
MAX_DEPTH = 50
DECLARATION_FILE = "technique.yaml"


@dataclass(frozen=True)
class Module:
    """A technique as one game uses it."""

    name: str
    folder: Path
    technique: Technique
    count: int
    options: dict[str, int]

    @property
    def constants(self) -> dict[str, int]:
        """What config.h and config.inc say about it."""
        prefix = self.name.upper()
        settings = {"count": self.count, **self.options}
        named = {f"{prefix}_{name.upper()}": value for name, value in settings.items()}
        return {f"USES_{prefix}": 1, **named}

    @property
    def claimed(self) -> Claimed:
        return self.technique.claims.worked_out({"count": self.count, **self.options})

    @property
    def registers(self) -> list[range]:
        """The hardware addresses and vectors that it may write."""
        return self.claimed.registers


@lru_cache(maxsize=256)  # a build asks three times, and each mutant again
def _declared(text: str, file: str) -> Technique:
    return DECLARATION.read(parse_document(text, file))


class Library:
    """The techniques in some folders, of which the first wins, and then the bundled ones."""

    def __init__(self, *folders: Path) -> None:
        self._roots = (*folders, BUNDLED)
        self._declarations: dict[str, Technique] = {}

    @cached_property
    def folders(self) -> dict[str, Path]:
        found = {
            file.parent.name: file.parent
            for root in reversed(self._roots)
            for file in root.glob(f"*/{DECLARATION_FILE}")
        }
        return dict(sorted(found.items()))

    def technique(self, name: str, where: Where = Where()) -> Technique:  # noqa: B008
        if name not in self.folders:
            hint = suggestion(name, self.folders) or "; `plan-budget --list` names them all"
            raise where.error(f"the library has no technique {name!r}{hint}")
        if name not in self._declarations:
            path = self.folders[name] / DECLARATION_FILE
            self._declarations[name] = _declared(read_text(path), shown_path(path))
        return self._declarations[name]

    def resolve(self, uses: Iterable[Use]) -> list[Module]:
        """The modules used and all that they need, each once and after its prerequisites."""
        by_name: dict[str, list[Use]] = {}
        for use in uses:
            self.technique(use.name, use.where)
            by_name.setdefault(use.name, []).append(use)
        names = prerequisites_first(by_name, self.technique)
        techniques = {name: self.technique(name) for name in names}
        options = options_of(techniques, by_name)
        counts = {name: _room(techniques[name], by_name.get(name, [])) for name in names}
        return [
            Module(name, self.folders[name], techniques[name], counts[name], options[name])
            for name in names
        ]


def _room(technique: Technique, uses: Sequence[Use]) -> int:
    return max((count_of(use, technique) for use in uses), default=technique.default_count)


def options_of(
    techniques: Mapping[str, Technique], uses: Mapping[str, Sequence[Use]]
) -> dict[str, dict[str, int]]:
    """Each technique's options: the game's, else what its users ask for, else its defaults.

    `techniques` has prerequisites first.
    """
    asked: dict[str, dict[str, Node]] = {name: {} for name in techniques}
    options: dict[str, dict[str, int]] = {}
    for name, technique in reversed(list(techniques.items())):
        _refuse_repeats(uses.get(name, ()), technique.phase)
        given = [use for use in uses.get(name, ()) if use.options]
        if len(given) > 1:
            raise given[1].where.error(f"give the options of {name} only once")
        options[name] = technique.option_values(asked[name] | (given[0].options if given else {}))
        for need in technique.needs:
            for option, node in need.options.items():
                own = options[name].get(node.text("a value, or the name of an option"))
                value = node if own is None else node._replace(value=str(own))
                asked[need.name].setdefault(option, value)
    return options


def prerequisites_first(
    names: Iterable[str], declaration_of: Callable[[str, Where], Technique]
) -> list[str]:
    ordered: dict[str, None] = {}

    def visit(name: str, where: Where, path: tuple[str, ...]) -> None:
        if name in path:
            raise where.error("techniques need each other: " + " needs ".join((*path, name)))
        if len(path) > MAX_DEPTH:
            raise where.error(f"{path[0]} has prerequisites more than {MAX_DEPTH} deep")
        if name not in ordered:
            for need in declaration_of(name, where).needs:
                visit(need.name, need.where, (*path, name))
            ordered[name] = None

    for name in names:
        visit(name, Where(), ())
    return list(ordered)


def count_of(use: Use, technique: Technique) -> int:
    count = technique.default_count if use.count is None else use.count
    if count > technique.max_count:
        most = f"{technique.max_count:,} {technique.counts}".strip()
        raise use.where.error(f"{use.name} handles at most {most}, not {count:,}")
    return count


def _refuse_repeats(uses: Iterable[Use], usual_phase: str) -> None:
    """One technique may be listed once for each phase."""
    phases = set()
    for use in uses:
        phase = use.phase or usual_phase
        if phase in phases:
            raise use.where.error(f"{use.name} is listed twice; give it once, with a count")
        phases.add(phase)


def game_files(folder: Path) -> list[Path]:
    """The files of a technique that a game gets a copy of."""
    files = (path for path in folder.iterdir() if path.is_file())
    return sorted(path for path in files if not path.name.startswith(("benchmark", ".")))
