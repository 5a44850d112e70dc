"""Finds a program's variables by name, by address and by routine, and its constants by name."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache, cached_property
from pathlib import PurePosixPath
from typing import NamedTuple

from ..toolchains.debug import DebugInfo, Storage
from ..toolchains.oscar64_sources import C_SUFFIXES
from .cc65_locals import placed
from .oscar64_types import DebugTypes
from .scope import Declared
from .source_lines import line_of, routine_around
from .types import STRIPED, Array, Integer, Type, Unresolved, Untyped, filling, problem_of
from .units import Unit, Units


class Variable(NamedTuple):
    name: str
    type: Type
    address: int  # on cc65's stack, an offset from where `sp` is once the parameters are pushed
    size: int  # of its room, or 0 where that is not known
    file: str = ""  # that defines it
    routine: str = ""
    home: str = "memory"  # or, only while its routine runs, "register" or "stack"
    is_private: bool = False

    @property
    def full_name(self) -> str:
        """`enemy.timer`, or `enemy.move.timer` in a routine."""
        return ".".join(filter(None, [_stem(self.file), self.routine, self.name]))


class SymbolTable:
    """A name that is in doubt raises ValueError, which says what to write instead."""

    def __init__(self, debug: DebugInfo, labels: Mapping[str, int], units: Units | None) -> None:
        self.debug = debug
        self.labels = labels
        self.units = units
        self.is_oscar64 = bool(units and units.dialect.compiler == "oscar64")
        self._variable = cache(self._variable_of)
        self._locals = cache(self._locals_of)

    def named(self, name: str, *within: str) -> Variable | None:
        """`within` is a file, a routine, or both. Without it, the widest scope wins."""
        if within:
            found = [one for one in self._all_named(name) if _is_within(one, within)]
            outer = [one for one in found if not one.routine]
            return _only(name, outer or found) or self._label(".".join([*within, name]))
        outer = [one for one in map(self._variable, self._by_name[name]) if not one.routine]
        in_c = [one for one in outer if not isinstance(one.type, Untyped)]
        public = [one for one in in_c if not one.is_private]
        labelled = [one for one in outer if one.address == self.labels.get(name)]
        if found := public or in_c or labelled[:1]:
            return _only(name, found)
        if name in self.labels and not self._by_name[name]:
            return self._label(name)
        return _only(name, outer)

    def local_named(self, name: str) -> Variable | None:
        """A routine's variable, if no other routine has one of that name."""
        return _only(name, [one for one in self._all_named(name) if one.routine])

    def at(self, address: int) -> Variable | None:
        """The variable that holds this byte."""
        index = bisect_right(self._by_address, address, key=lambda one: one.start)
        if not index:
            return None
        storage = self._by_address[index - 1]
        found = (
            self._locals(storage.file, storage.routine)
            if storage.routine
            else [self._variable(storage)]
        )
        covering = (one for one in found if 0 <= address - one.address < _extent(one))
        return next((one for one in covering if one.home == "memory"), None)

    def in_routine(self, name: str) -> list[Variable]:
        """Its parameters and variables, as far as the compiler tells where they are."""
        files = {one.file for one in self._storage if one.routine == name}
        return [variable for file in sorted(files) for variable in self._locals(file, name)]

    def static_locals(self, file: str, routine: str) -> list[Storage]:
        """The room that cc65's --static-locals gave to variables that are not declared static."""
        own = self._unnamed.get((file, routine), [])
        if own and self.units and self.units.may_have_static_in_function(file):
            unit = self._unit_with(file, routine)
            if unit and "static" not in unit.scope.functions[routine][1]:
                return own
            declared = self._locals(file, routine)
            automatic = {one.address for one in declared if not one.is_private}
            return [one for one in own if one.start in automatic]
        return own

    @cached_property
    def _unnamed(self) -> dict[tuple[str, str], list[Storage]]:
        found = defaultdict(list)
        for one in self.debug.storage:
            if one.routine and not one.name:
                found[one.file, one.routine].append(one)
        return found

    def short_name(self, variable: Variable) -> str:
        """As an expression would name it."""
        if variable.routine:
            return f"{variable.routine}.{variable.name}"
        with suppress(ValueError):
            if self.named(variable.name) == variable:
                return variable.name
        return variable.full_name

    def declared_at(self, variable: Variable) -> str:
        """`src/enemy.c:12`, or nothing for a label whose source is not known."""
        if not self.units:
            return ""
        units = self.units.mentioning(variable.name) if not variable.routine else []
        others = [path for unit in units for path in unit.inputs if path.endswith(C_SUFFIXES)]
        for path in dict.fromkeys(filter(None, [variable.file, *others])):
            if line := line_of(self.units.text_of(path), path, variable.name, variable.routine):
                return f"{path}:{line}"
        return variable.file

    def constant(self, name: str, file: str = "") -> int | str | None:
        """An enumerator or a macro; the text of one that is no number."""
        meanings: dict[int | str, str] = {}
        for unit in self._mentioning(name):
            if name in unit.scope.constants and file in ("", _stem(unit.source)):
                meanings.setdefault(unit.scope.constants[name], f"{_stem(unit.source)}.{name}")
        if len(meanings) > 1:
            values, names = " and as ".join(map(str, meanings)), " or ".join(meanings.values())
            raise ValueError(f"{name} is defined as {values}; write {names}")
        return next(iter(meanings), None)

    def typedef(self, name: str) -> Type | None:
        kinds = [u.scope.typedefs[name] for u in self._mentioning(name) if name in u.scope.typedefs]
        if len({kind.size for kind in kinds}) > 1:
            raise ValueError(f"{name} is a different type in different files")
        return kinds[0] if kinds else None

    def why_missing(self, name: str) -> str:
        """For a name that is neither a variable nor a constant."""
        for unit in self._mentioning(name):
            if name in unit.scope.variables:
                return "C declares it, but the program has no place for it"
            if name in unit.scope.unparsed:
                return unit.scope.unparsed[name]
        return next((unit.problem for unit in self._compiled if unit.problem), "")

    def names(self) -> list[str]:
        constants = [name for unit in self._compiled for name in unit.scope.constants]
        return [*(name.removeprefix("_") for name in self.labels), *constants]

    @property
    def _compiled(self) -> list[Unit]:
        return self.units.compiled if self.units else []

    def _mentioning(self, name: str, source: str = "") -> list[Unit]:
        return self.units.mentioning(name, source) if self.units else []

    @cached_property
    def _storage(self) -> list[Storage]:
        """Also the labels that have only an address, such as those of a label file."""
        storage = list(map(self._with_routine, self.debug.storage))
        known = {(one.name.removeprefix("_"), one.start) for one in storage}
        return storage + [
            Storage(name, address, address)
            for name, address in self.labels.items()
            if "." not in name and (name.removeprefix("_"), address) not in known
        ]

    def _with_routine(self, storage: Storage) -> Storage:
        """Oscar64 lists a function's static among the file's variables."""
        if not (self.units and storage.line) or storage.routine:
            return storage
        text = self.units.text_of(storage.file)
        return storage._replace(routine=routine_around(text, storage.line, storage.name))

    @cached_property
    def _by_name(self) -> dict[str, list[Storage]]:
        found = defaultdict(list)
        for one in self._storage:
            for name in {one.name, self._c_name(one) or one.name}:
                found[name].append(one)
        return found

    @cached_property
    def _by_address(self) -> list[Storage]:
        """A label with no room counts only if C declares it, and never above one with room."""
        fixed = [
            one
            for one in self._storage
            if one.home == "memory" and (one.end > one.start or self._declaration(one))
        ]
        return sorted(fixed, key=lambda one: (one.start, bool(self._c_name(one)), one.end))

    def _c_name(self, storage: Storage) -> str:
        if storage.type_number is not None:
            return storage.name
        if storage.name.startswith("_"):
            return storage.name[1:]
        return storage.name if self.is_oscar64 and not self.debug.storage else ""

    def _label(self, name: str) -> Variable | None:
        return Variable(name, Untyped(), self.labels[name], 0) if name in self.labels else None

    def _all_named(self, name: str) -> Iterator[Variable]:
        yield from (self._variable(one) for one in self._by_name[name] if not one.routine)
        routines = {(one.file, one.routine) for one in self._storage if one.routine}
        for file, routine in sorted(routines):
            unit = self._unit_with(file, routine)
            if not unit or name in "".join(unit.scope.functions[routine]):
                yield from (one for one in self._locals(file, routine) if one.name == name)

    def _declaration(self, storage: Storage) -> Declared | None:
        name, in_c = self._c_name(storage), storage.file.lower().endswith(C_SUFFIXES)
        units = self._mentioning(name, storage.file) if name else []
        if in_c:
            own = [unit for unit in units if unit.source == storage.file]
            units = own or [unit for unit in units if storage.file in unit.inputs]
        found = [unit.scope.variables[name] for unit in units if name in unit.scope.variables]
        public = [one for one in found if one.storage != "static"]
        found = public if storage.file and not in_c else public or found
        if not found:
            problems = [unit.scope.unparsed[name] for unit in units if name in unit.scope.unparsed]
            problems += [unit.problem for unit in self._compiled if unit.problem and name]
            return Declared(name, Unresolved(problems[0])) if problems else None
        files = {unit.source for unit in units if name in unit.scope.variables}
        if not (public or storage.file) and len(files) > 1:
            return Declared(name, Unresolved("several files have a static of that name"))
        known = [one for one in found if not problem_of(one.type)] or found
        defining = [one for one in known if one.storage != "extern"]
        if len({_reading(one.type) for one in defining or known}) > 1:
            return Declared(name, Unresolved("it differs between files, or by an #if"))
        return max(defining or known, key=lambda one: one.type.size)

    def _variable_of(self, storage: Storage) -> Variable:
        if storage.routine:
            found = self._locals(storage.file, storage.routine)
            return next((one for one in found if one.address == storage.start), _plain(storage))
        declared = self._declaration(storage)
        if declared is None and storage.file.lower().endswith(C_SUFFIXES):
            declared = Declared(self._c_name(storage), Unresolved("its declaration was not found"))
        return self._typed(declared, storage) if declared else _plain(storage)

    def _typed(self, declared: Declared, storage: Storage) -> Variable:
        """What the compiler reserved is the check on what was parsed."""
        room = storage.end - storage.start
        kind = filling(declared.type, room)
        if storage.type_number is not None:
            if kind != STRIPED and (problem_of(kind) or kind.size != room):
                kind = self._debug_types.type(storage.type_number)
        elif 0 < room < kind.size and storage.file.lower().endswith(C_SUFFIXES):
            kind = Unresolved(f"it should take {kind.size} bytes, but this cc65 gave it {room}")
        return _plain(storage)._replace(
            name=declared.name, type=kind, is_private=declared.storage == "static"
        )

    @cached_property
    def _debug_types(self) -> DebugTypes:
        def is_bit_field(name: str) -> bool:
            assert self.units
            paths = {path for unit in self._compiled for path in unit.inputs}
            field = re.compile(rf"[\w,]\s*\b{re.escape(name)}\s*:\s*\w+\s*[;,]")
            return any(field.search(self.units.text_of(path)) for path in paths)

        return DebugTypes(self.debug.types, is_bit_field)

    def _unit_with(self, file: str, routine: str) -> Unit | None:
        units = sorted(self._compiled, key=lambda unit: unit.source != file)
        return next((u for u in units if file in u.inputs and routine in u.scope.functions), None)

    def _locals_of(self, file: str, routine: str) -> list[Variable]:
        from .parser import read_function

        storage = [one for one in self._storage if (one.file, one.routine) == (file, routine)]
        unit = self._unit_with(file, routine)
        declared = read_function(unit.scope, routine) if unit else []
        if not self.is_oscar64:
            return [self._typed(*pair) for pair in placed(declared, storage)]
        names = [one.name for one in declared]
        sole = {one.name: one for one in declared if names.count(one.name) == 1}
        unknown = Unresolved("its declaration was not found")
        return [self._typed(sole.get(s.name, Declared(s.name, unknown)), s) for s in storage]


def _plain(storage: Storage) -> Variable:
    name, room = storage.name.removeprefix("_"), storage.end - storage.start
    return Variable(
        name, Untyped(), storage.start, room, storage.file, storage.routine, storage.home
    )


def _extent(variable: Variable) -> int:
    is_sized = not isinstance(variable.type, Untyped) and variable.type.size
    return variable.type.size if is_sized else variable.size


def _reading(kind: Type) -> tuple[int, bool]:
    if isinstance(kind, Array):
        return _reading(kind.element)
    return kind.size, isinstance(kind, Integer) and kind.signed


@cache
def _stem(file: str) -> str:
    return re.sub(r"\W", "_", PurePosixPath(file).stem)


def _whole_path(file: str) -> str:
    return re.sub(r"\W", "_", file)


def _is_within(variable: Variable, within: tuple[str, ...]) -> bool:
    files = _stem(variable.file), _whole_path(variable.file)
    if len(within) == 1:
        return within[0] in (*files, variable.routine)
    return within[0] in files and within[1:] == (variable.routine,)


def _only(name: str, found: list[Variable]) -> Variable | None:
    # The versions of an asset's table differ only in their bank.
    places = {
        (v.address & 0xFFFF if v.file.startswith("build/") else v.address, v.routine): v
        for v in found
    }
    found = list(places.values())
    if len(found) > 1:
        names = [one.full_name for one in found]
        if len(set(names)) < len(names):
            names = [".".join(filter(None, [_whole_path(v.file), v.routine, name])) for v in found]
        if len(set(names)) == 1:
            raise ValueError(f"{names[0]} is declared more than once; rename one")
        raise ValueError(f"{name} is defined more than once; write {' or '.join(sorted(names))}")
    return found[0] if found else None
