"""Expressions compiled for one program, and their values in one session."""

import re
from collections.abc import Callable, Iterator, Mapping, Sized
from contextlib import contextmanager
from functools import cache, lru_cache
from types import CodeType
from typing import TYPE_CHECKING, Any, NamedTuple

from ....emulator.banks import beyond
from ...project.shapes import Expression
from ...symbols.types import Float, Type, Untyped
from ...symbols.values import Memory, read
from ..executable import Executable
from .places import explained, null, within
from .syntax import parse
from .translator import Translator

if TYPE_CHECKING:
    from ..session import Session

MAX_RANGE = 65_536
MAX_TURNS = 1_000_000  # of all the loops in one working-out


class Formula(NamedTuple):
    expression: Expression
    code: CodeType  # gives a function
    uses_old: bool
    source: str
    loop_names: Mapping[str, str]  # the user's for each variable of the source's loops
    type: Type = Untyped()  # of the place, for a formula that gives an address

    @property
    def text(self) -> str:
        return " ".join(self.expression.value.split())

    @property
    def reads_memory(self) -> bool:
        return bool(re.search(r"\b(ram|old_ram|old_parts|memory)\b", self.source))


class Vocabulary:
    """A program's symbols and constants, and the user's names. It refuses any other word."""

    def __init__(self, program: Executable, names: Mapping[str, Expression] | None = None) -> None:
        self.program = program
        self.names = names or {}
        self.uses_old = False  # in anything compiled so far
        self.compile = cache(self._compile)  # each run asks for the same

    def translator(self) -> Translator:
        return Translator(self.program, self.names)

    def _compile(self, expression: Expression) -> Formula:
        translator = self.translator()
        with self._blaming(expression):
            return self._formula(expression, f"lambda: {translator.text(expression)}", translator)

    def optional(self, expression: Expression | None) -> Formula | None:
        return None if expression is None else self.compile(expression)

    def compile_place(self, expression: Expression, whole: bool = False) -> Formula:
        """The address that `enemy_x[2]` stands for. Only a `whole` may be an array or a struct."""
        translator = self.translator()
        with self._blaming(expression):
            place = translator.place(parse(expression.value))
            place = place if whole else place.scalar()
            formula = self._formula(expression, f"lambda: {place.address}", translator)
        return formula._replace(type=place.type)

    def compile_table(self, count: Expression, keep: Expression, *columns: Expression) -> Formula:
        """A function of a tag that lists, flat, the tag, `i` and the columns for each `i` kept."""
        translator = self.translator()
        sources = []
        for expression in (count, keep, *columns):
            with self._blaming(expression):
                sources.append(translator.text(expression))
            translator.variables["i"] = "i"
        rows, test, *cells = sources
        loops = f"for i in bounded_range({rows}) if {test} for cell in (tag, i, {', '.join(cells)})"
        with self._blaming(count):
            return self._formula(count, f"lambda tag: [cell {loops}]", translator)

    def _formula(self, expression: Expression, source: str, translator: Translator) -> Formula:
        self.uses_old |= translator.uses_old
        code = compile(source, "<expression>", "eval")
        return Formula(expression, code, translator.uses_old, source, translator.loop_names)

    @contextmanager
    def _blaming(self, expression: Expression) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            raise expression.where.error(explained(error, self.program.table)) from None
        except (RecursionError, SyntaxError, MemoryError):
            raise expression.where.error("the expression is nested too deeply") from None


class Scope:
    """Gives formulas their values from a session's memory."""

    def __init__(self, session: "Session", vocabulary: Vocabulary) -> None:
        self.session = session
        self.ram = session.c64.ram.data
        self.old_ram: bytearray | None = None
        self.turns = 0
        self.globals: dict[str, Any] = {
            "__builtins__": {function.__name__: function for function in _FUNCTIONS},
            "counted": self._counted,
            "session": session,
            "model": session.model.family,
            "ram": self.ram,
            "memory": session.c64.memory,
        }
        if vocabulary.uses_old:
            self._keep_old()

    def _keep_old(self) -> None:
        self.old_ram = self.globals["old_ram"] = bytearray(self.ram)
        self.globals["old_parts"] = _Unbanked(self.old_ram)

    def _counted(self, items: Sized) -> Sized:
        self.turns += len(items)
        if self.turns > MAX_TURNS:
            raise ValueError(f"its loops may take {MAX_TURNS:,} turns in all")
        return items

    def bind(self, formula: Formula) -> Callable[..., int]:
        if formula.uses_old and self.old_ram is None:
            self._keep_old()
        function = eval(formula.code, self.globals)

        def value(*arguments: int) -> int:
            self.turns = 0
            try:
                return function(*arguments)  # type: ignore[no-any-return]
            except (ArithmeticError, TypeError, ValueError) as error:
                why = explained(error, self.session.program.table)
                message = f"{formula.text}: {why}, in frame {self.session.frame}"
                raise formula.expression.where.error(message) from None

        return value

    def value(self, formula: Formula) -> int:
        """A whole number, unless the expression reads a float."""
        found = self.bind(formula)()
        return found + 0  # True is 1

    def remember(self) -> None:
        """Keeps this frame's memory for `old`."""
        if self.old_ram is not None:
            self.old_ram[:] = self.ram

    def reads(self, formula: Formula, bound: Mapping[str, int] | None = None) -> list["Read"]:
        """What a formula reads as it is worked out, oldest first, each place once."""
        reads: list[Read] = []
        spies: dict[str, Any] = {
            name: _Spy(self.globals[name], name.startswith("old_"), reads)
            for name in ("ram", "old_ram", "old_parts", "memory")
            if name in self.globals
        }
        self.turns = 0
        eval(formula.code, {**self.globals, **spies, **(bound or {})})()
        return list(dict.fromkeys(reversed(reads)))[::-1]


class Read(NamedTuple):
    address: int
    value: int
    old: bool


class _Unbanked:
    def __init__(self, ram: bytearray) -> None:
        self.ram = ram

    def __getitem__(self, address: int) -> int:
        return self.ram[address & 0xFFFF]


class _Spy:
    def __init__(self, memory: Memory, old: bool, reads: list[Read]) -> None:
        self.memory = memory
        self.old = old
        self.reads = reads

    def __getitem__(self, address: int) -> int:
        self.reads.append(Read(address, int(self.memory[address]), self.old))
        return self.reads[-1].value


def bounded_range(*ends: int) -> range:
    items = range(*ends)
    if len(items) > MAX_RANGE:
        raise ValueError(f"a range may hold {MAX_RANGE:,} numbers")
    return items


@lru_cache(maxsize=256)
def _addresses(first: int, length: int) -> list[int]:
    return [beyond(first, offset) for offset in range(length)]


def bcd(memory: Memory, address: int, length: int) -> int:
    number = 0
    for at in reversed(_addresses(address, min(length, 16))):
        byte = memory[at]
        number = 100 * number + 10 * (byte >> 4) + (byte & 15)
    return number


def digits(memory: Memory, address: int, length: int) -> int:
    number = 0
    for at in _addresses(address, min(length, 32)):
        number = 10 * number + (memory[at] & 15)
    return number


def real(memory: Memory, address: int) -> float:
    return read(Float(), memory, address)


_FUNCTIONS: tuple[Callable[..., Any], ...] = (
    all,
    any,
    sum,
    min,
    max,
    abs,
    bounded_range,
    bcd,
    digits,
    float,
    real,
    within,
    null,
)
