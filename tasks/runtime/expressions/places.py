"""Typed places in memory: a variable, and what indexes, members and pointers lead to from it."""

from typing import NamedTuple

from ....common.errors import suggestion
from ....emulator.banks import BANKED, is_in_part
from ...symbols.table import SymbolTable, Variable
from ...symbols.types import (
    Array,
    Float,
    Function,
    Integer,
    Pointer,
    Record,
    Type,
    Untyped,
    problem_of,
)

IO = range(0xD000, 0xE000)


class Place(NamedTuple):
    address: str  # Python source
    type: Type
    text: str  # as the user wrote it
    by_cpu: bool = False  # read as the CPU would, since a chip or a ROM may be there
    start: int | None = None  # of the variable that it is part of
    room: int = 0  # in bytes, for a whole variable

    @classmethod
    def of(cls, variable: Variable, text: str, by_cpu: bool = False) -> "Place":
        if variable.home != "memory":
            where = "on the stack" if variable.home == "stack" else "in a register"
            raise ValueError(f"{text} is {where}, and only while {variable.routine} runs")
        kind = Untyped() if isinstance(variable.type, Function) else variable.type
        start = variable.address
        by_cpu = by_cpu or start in IO or start >= BANKED
        return cls(str(start), kind, text, by_cpu, start, variable.size)

    @property
    def in_bank(self) -> bool:
        return (self.start or 0) >= BANKED

    def plus(self, offset: int | str) -> str:
        if offset == 0:
            return self.address
        return f"({self.address} + {offset}{'' if self.in_bank else ' & 65535'})"

    def memory(self, in_old: bool) -> str:
        if in_old and is_in_part(self.start or 0):
            return "old_parts"
        if in_old and self.in_bank:
            raise ValueError(f"{self.text} is in the cartridge, and old() keeps only RAM")
        return "old_ram" if in_old else "memory" if self.by_cpu else "ram"

    def known(self) -> "Place":
        if problem := problem_of(self.type):
            raise ValueError(
                f"the type of {self.text} is not known: {problem}; "
                f"byte({self.text}) and word({self.text}) read it without one"
            )
        return self

    def scalar(self) -> "Place":
        """The name of an array stands for its first element."""
        kind = self.known().type
        while isinstance(kind, Array) and not self.text.endswith("]"):
            kind = kind.element
        if isinstance(kind, Record):
            first = next(iter(kind.members), "member")
            raise ValueError(f"{self.text} has members; name one, such as {first}")
        if isinstance(kind, Array):
            raise ValueError(f"{self.text} is a whole row; write {self.text}[0]")
        if isinstance(kind, Function):
            raise ValueError(f"{self.text} is a function")
        return self._replace(type=kind)

    def value(self, in_old: bool) -> str:
        kind = self.scalar().type
        memory = self.memory(in_old)
        if isinstance(kind, Float):
            return f"real({memory}, {self.address})"
        value = f"{memory}[{self.address}]"
        for at in range(1, kind.size):
            value = f"({value} | {memory}[{self.plus(at)}] << {8 * at})"
        if not isinstance(kind, Integer):
            return value
        if kind.bits:
            value = f"({value} >> {kind.shift} & {(1 << kind.bits) - 1})"
        return as_signed(value, kind.width) if kind.signed else value

    def target(self, in_old: bool) -> "Place":
        """What a pointer points at, or an array's first element."""
        kind, text = self.known().type, f"*{self.text}"
        if isinstance(kind, Array):
            return Place(self.address, kind.element, text, self.by_cpu, self.start)
        if not isinstance(kind, Pointer):
            raise ValueError(f"{self.text} is not a pointer; peek() reads at any address")
        address = f"({self.value(in_old)} or null({self.text!r}))"
        return Place(address, kind.target, text, by_cpu=True)

    def element(self, index: str, text: str, in_old: bool, among: range | None = None) -> "Place":
        """An index that is known to be `among` those of the array needs no check."""
        kind = self.known().type
        length = None
        if isinstance(kind, Array | Pointer):
            first = self.target(in_old).known()
            length = kind.length if isinstance(kind, Array) else None
        else:  # assembly may reserve a table that C declares as its first element
            first = self
            if not isinstance(kind, Untyped):
                length = max(self.room // max(kind.size, 1), 1)
        if length is not None and not (among and among.stop <= length):
            index = _within(index, length, self)
        offset = index if first.type.size == 1 else f"{index} * {first.type.size}"
        return first._replace(address=first.plus(offset), text=text, room=0)

    def has_member(self, name: str) -> bool:
        kind = self.type.target if isinstance(self.type, Pointer) else self.type
        return isinstance(kind, Record) and name in kind.members

    def member(self, name: str, text: str, in_old: bool) -> "Place":
        holder = (self.target(in_old) if isinstance(self.type, Pointer) else self).known()
        members = holder.type.members if isinstance(holder.type, Record) else {}
        if name not in members:
            hint = "; index it first" if isinstance(holder.type, Array) else ""
            raise ValueError(f"{self.text} has no member {name}{suggestion(name, members) or hint}")
        offset, kind = members[name]
        return Place(holder.plus(offset), kind, text, holder.by_cpu, holder.start)


def as_signed(value: str, bits: int) -> str:
    half = 1 << bits - 1
    return f"(({value} + {half} & {2 * half - 1}) - {half})"


def _within(index: str, length: int, array: Place) -> str:
    if index.isdigit():
        return str(within(int(index), length, array.text, array.start))
    checked = f"within({index}, {length}, {array.text!r}, {array.start})"
    # A loop's variable is the usual index, and is worth saving the call.
    return f"({index} if 0 <= {index} < {length} else {checked})" if index.isalnum() else checked


class OutsideArray(ValueError):
    def __init__(self, message: str, start: int | None) -> None:
        super().__init__(message)
        self.start = start


def within(index: int, length: int, array: str, start: int | None) -> int:
    if not 0 <= index < length:
        raise OutsideArray(f"index {index} is outside {array}, which has 0 to {length - 1}", start)
    return index


def explained(error: Exception, table: SymbolTable) -> str:
    """Finding a declaration takes time, so it waits for the error."""
    start = error.start if isinstance(error, OutsideArray) else None
    variable = None if start is None else table.at(start)
    where = variable and table.declared_at(variable)
    return f"{error} ({where})" if where else str(error)


def null(pointer: str) -> int:
    raise ValueError(f"{pointer} is a null pointer")
