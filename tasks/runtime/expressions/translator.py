"""Translates an expression into Python source that reads the machine's memory.

Only the forms listed here pass, and no word of the user's reaches the result except as a number or
a quoted string, so an expression can do nothing but compute.
"""

import ast
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from math import isfinite
from typing import TypeVar

from ....common.errors import suggestion
from ...project.shapes import Expression
from ...symbols.table import Variable
from ...symbols.types import Array, Integer, Untyped, problem_of
from ..executable import Executable
from .places import IO, Place, as_signed
from .syntax import as_typed, operand_of, parse, spelt

MAX_SOURCE = 100_000
Meaning = TypeVar("Meaning", str, Place)
_FRACTIONAL = re.compile(r"(?:real|float)\(")
_SIGNS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%", ast.RShift: ">>",
    ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^", ast.USub: "-", ast.UAdd: "+", ast.Invert: "~",
    ast.Not: "not ", ast.And: " and ", ast.Or: " or ", ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<",
    ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=", ast.In: "in", ast.NotIn: "not in",
}  # fmt: skip
_COUNTERS = {
    "frame": "session.frame",
    "ticks": "session.steps",
    "pal": "(model == 'pal')",
    "ntsc": "(model == 'ntsc')",
}
_CONSTANT_RANGE = re.compile(r"bounded_range\((?:(\d+), )?(\d+)\)")
_GATHERERS = ("all", "any", "sum", "min", "max")
_ARGUMENT_COUNTS = {
    "byte": 1, "word": 1, "signed": 1, "bcd": 2, "digits": 2, "peek": 1, "addr": 1, "old": 1,
    "abs": 1, "screen": 1, "sizeof": 1, "len": 1, "part_is_in": 1,
}  # fmt: skip


class Translator:
    def __init__(self, program: Executable, names: Mapping[str, Expression]) -> None:
        self.program = program
        self.table = program.table
        self.names = names
        self.uses_old = False
        self.in_old = False
        self.variables: dict[str, str] = {}
        self.loop_names: dict[str, str] = {}
        self.expanding: list[str] = []
        self.ranges: dict[str, range] = {}  # of the loops' variables, where they are constant

    def text(self, expression: Expression) -> str:
        return self.source(parse(expression.value))

    def source(self, node: ast.expr) -> str:
        translate: Callable[[ast.expr], str] = getattr(self, f"_{type(node).__name__}", _refuse)
        source = translate(node)
        if len(source) > MAX_SOURCE:
            raise ValueError("the expression is too long once its names are written out")
        return source

    def place(self, node: ast.expr) -> Place:
        """The memory that a symbol, a part of one, an address or `word(…)` of these stands for."""
        text = spelt(node)
        if variable := self._variable(node):
            return Place.of(variable, text, self.program.may_be_in_cartridge(variable.address))
        if pointer := operand_of("*", node):
            return self.place(pointer).target(self.in_old)
        match node:
            case ast.Constant(value=int(address)) if 0 <= address <= 0xFFFF:
                return Place(str(address), Untyped(), text, address in IO)
            case ast.Name(id=name) if name not in self.variables:
                if isinstance(macro := self.table.constant(name), str):
                    return self._expanded(name, macro, self.place)
                if variable := self.table.local_named(name):
                    return Place.of(variable, text)
                raise self._unknown(text)
            case ast.Attribute(value=holder, attr=member):
                self._refuse_missing_local(node)
                return self.place(holder).member(as_typed(member), text, self.in_old)
            case ast.Subscript(value=array, slice=index):
                holder_place, at = self.place(array), self.source(index)
                return holder_place.element(at, text, self.in_old, self.ranges.get(at))
            case ast.BinOp(left=start, op=ast.Add(), right=offset_in_bytes):
                base = self.place(start)
                address_sum = base.plus(self.source(offset_in_bytes))
                return Place(address_sum, Untyped(), text, base.by_cpu, base.start)
            case ast.Call(func=ast.Name(id="byte" | "word" as width), args=[inner], keywords=[]):
                return self.place(inner)._replace(type=Untyped(2 if width == "word" else 1))
        raise ValueError(f"{text} is not a place in memory, such as x or xs[2]")

    def _variable(self, node: ast.expr) -> Variable | None:
        """NAME, FILE.NAME, ROUTINE.NAME or FILE.ROUTINE.NAME. A struct's member comes first."""
        *within, name = words = spelt(node).split(".")
        if not all(word.replace("::", "").isidentifier() for word in words):
            return None
        if words[0] in self.variables:
            return None
        if within:
            with suppress(ValueError):
                holder = self.table.named(within[0])
                if holder and Place.of(holder, "").has_member(words[1]):
                    return None
        return self.table.named(name, *within)

    def _refuse_missing_local(self, node: ast.Attribute) -> None:
        routine, member = spelt(node.value), as_typed(node.attr)
        if names := [variable.name for variable in self.table.in_routine(routine)]:
            raise ValueError(f"{routine} has no variable {member}; it has {', '.join(names)}")
        is_unknown = isinstance(node.value, ast.Name) and routine not in self.table.names()
        if is_unknown and not self.table.local_named(routine):
            raise self._unknown(spelt(node))

    def _address(self, node: ast.expr) -> str:
        """As the CPU has it, without a bank."""
        place = self.place(node)
        return f"({place.address} & 65535)" if place.in_bank else place.address

    def _read(self, place: Place) -> str:
        return place.value(self.in_old)

    def _unknown(self, name: str) -> ValueError:
        if why := self.table.why_missing(name.rpartition(".")[2]):
            return ValueError(f"{name} cannot be read: {why}")
        hint = suggestion(name[:100], [*self.names, *self.table.names()])
        if not self.program.symbols:
            hint = "; the program has no label file"
        return ValueError(f"unknown symbol {name!r}{hint}")

    def _expanded(self, name: str, text: str, translate: Callable[[ast.expr], Meaning]) -> Meaning:
        if name in self.expanding:
            raise ValueError(f"{name} is defined by itself")
        self.expanding.append(name)
        try:
            return translate(parse(text))
        finally:
            self.expanding.pop()

    def _Name(self, node: ast.Name) -> str:
        name = node.id
        if name in self.variables:
            return self.variables[name]
        if name in self.names and name not in self.expanding:
            try:
                return self._expanded(name, self.names[name].value, self.source)
            except ValueError as error:
                raise self.names[name].where.error(f"{name}: {error}") from None
        # A name in capitals is a constant even where assembly exports it as a symbol too.
        if not (name.isupper() and self.table.constant(name) is not None):
            if self._variable(node):
                return self._read(self.place(node))
            if name in _COUNTERS:
                return _COUNTERS[name]
        return self._constant(name) or self._read(self.place(node))

    def _constant(self, name: str, file: str = "") -> str:
        match self.table.constant(name, file):
            case int(number):
                return str(number) if number >= 0 else f"({number})"
            case str(macro):
                return self._expanded(name, macro, self.source)
        return ""

    def _Attribute(self, node: ast.Attribute) -> str:
        is_file = isinstance(node.value, ast.Name) and not self._variable(node)
        constant = is_file and self._constant(node.attr, spelt(node.value))
        return constant or self._read(self.place(node))

    def _Constant(self, node: ast.Constant) -> str:
        if isinstance(node.value, str) and len(node.value) == 1:
            return str(ord(node.value))
        if isinstance(node.value, float) and isfinite(node.value):
            return f"float({node.value})"
        return str(int(node.value)) if isinstance(node.value, int) else _refuse(node)

    def _Subscript(self, node: ast.Subscript) -> str:
        return self._read(self.place(node))

    def _BinOp(self, node: ast.BinOp) -> str:
        left, right = self.source(node.left), self.source(node.right)
        if isinstance(node.op, ast.LShift):
            return f"({left} << min({right}, 64))"
        if isinstance(node.op, ast.FloorDiv) and _FRACTIONAL.search(left + right):
            return f"({left} / {right})"
        return f"({left} {_sign(node.op, node)} {right})"

    def _UnaryOp(self, node: ast.UnaryOp) -> str:
        if operand := operand_of("!", node):
            return f"(not {self.source(operand)})"
        if operand := operand_of("&", node):
            return self._address(operand)
        if operand_of("*", node):
            return self._read(self.place(node))
        return f"({_sign(node.op, node)}{self.source(node.operand)})"

    def _BoolOp(self, node: ast.BoolOp) -> str:
        match node:
            case ast.BoolOp(ast.Or(), [*_, ast.Compare(left, [ast.Eq()], [first]), last]):
                # Names of one family, such as STATE_WON and STATE_LOST; `or DEBUG` is a switch.
                families = {spelt(n).rpartition("_")[0] for n in (first, last)}
                kin = len(families) == 1 and families.pop().isupper()
                if kin or (isinstance(last, ast.Constant) and last.value):
                    variable, one, other = map(spelt, (left, first, last))
                    raise ValueError(
                        f"`or {other}` compares nothing; write {variable} in ({one}, {other})"
                    )
        return f"({_sign(node.op, node).join(map(self.source, node.values))})"

    def _IfExp(self, node: ast.IfExp) -> str:
        body, test, other = map(self.source, (node.body, node.test, node.orelse))
        return f"({body} if {test} else {other})"

    def _Compare(self, node: ast.Compare) -> str:
        left = self.source(node.left)
        parts = [left]
        for operator, operand in zip(node.ops, node.comparators, strict=True):
            listed = isinstance(operator, ast.In | ast.NotIn)
            right = self._sequence(operand) if listed else self.source(operand)
            _refuse_byte_against_word(node.left, left, right)
            parts += [_sign(operator, node), right]
        return f"({' '.join(parts)})"

    def _sequence(self, node: ast.expr) -> str:
        match node:
            case ast.Tuple(elts=items) | ast.List(elts=items) | ast.Set(elts=items):
                return f"[{', '.join(map(self.source, items))}]"
            case ast.Call(func=ast.Name(id="range"), args=ends, keywords=[]) if 1 <= len(ends) <= 3:
                return f"bounded_range({', '.join(map(self.source, ends))})"
        raise ValueError(f"expected range(n) or a list, found {spelt(node)}")

    def _generator(self, node: ast.GeneratorExp | ast.ListComp) -> str:
        outer = dict(self.variables)
        clauses: list[str] = []
        for loop in node.generators:
            if not isinstance(loop.target, ast.Name):
                return _refuse(loop.target)
            sequence = self._sequence(loop.iter)
            items = f"counted({sequence})"
            variable = self.variables[loop.target.id] = f"v{len(self.loop_names) + 1}"
            if ends := _CONSTANT_RANGE.fullmatch(sequence):
                self.ranges[variable] = range(int(ends[1] or 0), int(ends[2]))
            self.loop_names[variable] = loop.target.id
            clauses += [f"for {variable} in {items}", *(f"if {self.source(c)}" for c in loop.ifs)]
        source = f"{self.source(node.elt)} {' '.join(clauses)}"
        self.variables = outer
        return source

    def _Call(self, node: ast.Call) -> str:
        if not isinstance(node.func, ast.Name) or node.keywords:
            return _refuse(node)
        name = node.func.id
        if name in _GATHERERS:
            match node.args:
                case [ast.GeneratorExp() | ast.ListComp() as generator]:
                    items = f"({self._generator(generator)})"
                case _:
                    items = f"[{', '.join(map(self.source, node.args))}]"
            return f"{name}({items}{', default=0' if name in ('min', 'max') else ''})"
        if name not in _ARGUMENT_COUNTS:
            hint = suggestion(name, [*_GATHERERS, *_ARGUMENT_COUNTS])
            raise ValueError(f"unknown function {name!r}{hint}")
        if len(node.args) != _ARGUMENT_COUNTS[name]:
            raise ValueError(f"{name}() takes {_ARGUMENT_COUNTS[name]} in its brackets")
        return self._function(name, node)

    def _function(self, name: str, node: ast.Call) -> str:
        argument = node.args[0]
        match name:
            case "byte" | "word":
                return self._read(self.place(node))
            case "addr":
                return self._address(argument)
            case "peek":
                address = f"({self.source(argument)} & 65535)"
                return self._read(Place(address, Untyped(), "", by_cpu=True))
            case "signed":
                value = self.source(argument)
                return as_signed(value, self._width(argument) or (16 if "<< 8)" in value else 8))
            case "sizeof":
                return str(self._size(argument))
            case "len":
                kind = self.place(argument).known().type
                if not (isinstance(kind, Array) and kind.length):
                    raise ValueError(f"{spelt(argument)} is not an array of known length")
                return str(kind.length)
            case "bcd" | "digits":
                place, length = self.place(argument), self.source(node.args[1])
                return f"{name}({place.memory(self.in_old)}, {place.address}, {length})"
            case "old":
                was_in_old, self.in_old, self.uses_old = self.in_old, True, True
                source = self.source(argument)
                self.in_old = was_in_old
                return source
            case "screen" if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
                return f"session.shows({argument.value.upper()!r})"
            case "part_is_in" if self.program.debug.parts and not self.in_old:
                return f"({self.source(argument)} in session.c64.parts.held)"
            case "abs":
                return f"abs({self.source(argument)})"
        return _refuse(node)

    def _width(self, node: ast.expr) -> int:
        """In bits, if the node is a place; a sum is a value here."""
        is_named = isinstance(node, ast.Name) and node.id in self.names
        if not (is_named or isinstance(node, ast.BinOp | ast.Constant)):
            with suppress(ValueError):
                kind = self.place(node).scalar().type
                return kind.width if isinstance(kind, Integer) else 8 * kind.size
        return 0

    def _size(self, node: ast.expr) -> int:
        is_type = isinstance(node, ast.Name) and not self._variable(node)
        kind = (is_type and self.table.typedef(spelt(node))) or self.place(node).known().type
        if isinstance(kind, Untyped) or problem_of(kind) or not kind.size:
            raise ValueError(f"the size of {spelt(node)} is not known")
        return kind.size


def _refuse_byte_against_word(node: ast.expr, left: str, right: str) -> None:
    """`x >= 716` on a byte could never change: the user meant the word."""
    if left.startswith("ram[") and right.isdigit() and int(right) > 256:
        typed = spelt(node)
        raise ValueError(f"{typed} is one byte and cannot reach {right}; write word({typed})")
    if left.startswith("ram[") and right.startswith("(-") and right[2:-1].isdigit():
        typed = spelt(node)
        raise ValueError(f"{typed} is never negative; write signed({typed})")


def _sign(operator: ast.AST, node: ast.expr) -> str:
    return _SIGNS.get(type(operator)) or _refuse(node)


def _refuse(node: ast.expr) -> str:
    raise ValueError(f"{spelt(node)} cannot stand in an expression")
