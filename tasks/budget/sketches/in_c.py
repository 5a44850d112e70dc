"""Finds what a sketch in C uses, and defines whatever it leaves undefined."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import deepcopy
from itertools import pairwise
from pathlib import Path

from pycparser import CParser, c_ast
from pycparser.c_generator import CGenerator
from pycparser.c_parser import ParseError

from ....common.errors import ForgeError, quoted
from ...symbols.splitting import without_extensions
from ...toolchains.objects import with_colons
from ...toolchains.tools import CC65, run_tool
from .drafts import ARRAY_BYTES, ROOM, ROOM_BYTES, Draft, Input

ANSWER = "sketch_answer"  # what every function that is only named returns
DECLARATIONS = "src/declarations.h"
_FIRST_CONSTANT = 2  # 0 and 1 would let the compiler drop work
_COSTLY = ("*", "/", "%", "<<", ">>")  # quicker by a power of two, or for a short way
_LOOPS = (c_ast.For, c_ast.While, c_ast.DoWhile)
_PRELUDE = f"""\
#ifdef __OSCAR64C__
#define register
#else
#define __noinline
#endif
#include <stdlib.h>
#include <string.h>
void sketch_own(void); /* what is declared above this has code in the C library */
#include "c64.h"
{{headers}}
unsigned char {ROOM}[{ROOM_BYTES}];
volatile unsigned char {ANSWER};
#include "declarations.h"
"""


def prelude(headers: Sequence[str]) -> str:
    included = "\n".join(f'#include "{name}"' for name in headers if name.endswith(".h"))
    return _PRELUDE.format(headers=included)


def routines(draft: Draft) -> str:
    if draft.assembly:
        return f"void {draft.name}(void);\nvoid {draft.before}(void);\n"
    return "".join(
        f'__noinline void {name}(void)\n{{\n#include "{name}.h"\n}}\n'
        for name in (draft.name, draft.before)
    )


def complete(drafts: Sequence[Draft], head: str, folder: Path) -> None:
    """`folder` holds every file that `head` and the drafts include."""
    (folder / "whole.c").write_text(head + "".join(map(routines, drafts)), encoding="utf-8")
    command = [CC65.require(), "-E", "-t", "none", "-I", "src", "-I", "src/base", "-I", "."]
    try:
        run_tool([*command, "-o", "whole.i", "whole.c"], folder)
    except ForgeError as error:
        raise type(error)(with_colons(str(error))) from None
    unit = _Unit(_parsed((folder / "whole.i").read_text(encoding="latin-1"), drafts))
    for draft in drafts:
        unit.complete(draft)


def _parsed(text: str, drafts: Sequence[Draft]) -> c_ast.FileAST:
    text = re.sub(r"(?m)^\s*#.*", "", without_extensions(text))
    try:
        return CParser().parse(text)
    except (ParseError, RecursionError) as error:
        found = re.search(r":(\d+):", str(error))
        lines = text.splitlines()[: int(found[1])] if found else []
        near = f" near {quoted(lines[-1].strip())}" if lines else ""
        reached = [draft for draft in drafts if f" {draft.name}(void)" in "\n".join(lines)]
        if not reached:
            raise ForgeError(f"the plan's declarations or sketches are not C{near}") from None
        rule = reached[-1].rule
        raise rule.where.error(
            f"the sketch of {rule.name!r} is not C{near}; is a `;` or a type missing before it?"
        ) from None


def _walk(node: c_ast.Node, *above: c_ast.Node) -> Iterator[tuple[c_ast.Node, ...]]:
    """Each node, followed by its ancestors. A member's name is no variable, so is left out."""
    yield node, *above
    for role, child in node.children():
        if role != "field":
            yield from _walk(child, node, *above)


class _Unit:
    def __init__(self, tree: c_ast.FileAST) -> None:
        self.functions = {f.decl.name: f for f in tree.ext if isinstance(f, c_ast.FuncDef)}
        self.declared: dict[str, c_ast.Decl] = {}
        self.typedefs = {one.name: one.type for one in tree.ext if isinstance(one, c_ast.Typedef)}
        for one in tree.ext:
            is_new = isinstance(one, c_ast.Decl) and one.name not in self.declared
            if is_new or (isinstance(one, c_ast.Decl) and "extern" not in one.storage):
                self.declared[one.name] = one
        self.enumerators = {n.name for n, *_ in _walk(tree) if isinstance(n, c_ast.Enumerator)}
        self.constants: dict[str, int] = {}
        names = list(self.declared)
        self.standard = set(names[: names.index("sketch_own")])

    def complete(self, draft: Draft) -> None:
        draft.inputs = [Input(ROOM, is_array=True), Input(ANSWER)]
        loops = (node for node, *_ in _walk(self.functions[draft.name]) if isinstance(node, _LOOPS))
        if not draft.rule.before and any(map(_ends_by_data, loops)):
            raise draft.rule.where.error(
                f"in the sketch of {draft.rule.name!r}, a loop runs until it finds something: "
                "put that in place in `before`, or sketch one pass and give the rule a `count`"
            )
        for name, paths in self._uses(draft).items():
            if name in self.declared:
                self._supply_declared(draft, self.declared[name])
            else:
                self._supply_unknown(draft, name, paths)
                draft.guessed.add(name)

    def _uses(self, draft: Draft) -> dict[str, list[tuple[c_ast.Node, ...]]]:
        """The outer names that it uses, itself or through the functions of the declarations."""
        uses: dict[str, list[tuple[c_ast.Node, ...]]] = {}
        reached = [draft.name, draft.before]
        for function in reached:
            paths = list(_walk(self.functions[function]))
            own = {node.name for node, *_ in paths if isinstance(node, c_ast.Decl)}
            for path in (path for path in paths if isinstance(path[0], c_ast.ID)):
                name = path[0].name
                if name in self.functions and name not in reached:
                    reached.append(name)
                elif not (name in own or name in self.functions or name in self.enumerators):
                    uses.setdefault(name, []).append(path)
        return uses

    def _supply_declared(self, draft: Draft, declared: c_ast.Decl) -> None:
        if declared.name in self.standard:
            return
        if isinstance(declared.type, c_ast.FuncDecl):
            draft.supplied[declared.name] = _empty_function(declared)
            return
        if "extern" in declared.storage:
            draft.supplied[declared.name] = _definition(declared)
        if declared.init is None and declared.name not in (ROOM, ANSWER):
            kind = self._resolved(declared.type)
            is_array = isinstance(kind, c_ast.ArrayDecl)
            while isinstance(kind, c_ast.ArrayDecl):
                kind = self._resolved(kind.type)
            draft.inputs.append(Input(declared.name, is_array, isinstance(kind, c_ast.PtrDecl)))

    def _resolved(self, kind: c_ast.Node) -> c_ast.Node:
        match kind:
            case c_ast.TypeDecl(type=c_ast.IdentifierType(names=[name])) if name in self.typedefs:
                return self._resolved(self.typedefs[name])
        return kind

    def _supply_unknown(self, draft: Draft, name: str, paths: list[tuple[c_ast.Node, ...]]) -> None:
        def refuse(reason: str) -> ForgeError:
            return draft.rule.where.error(f"in the sketch of {draft.rule.name!r}, {name} {reason}")

        roles = {_role(path) for path in paths}
        if "array" in roles:  # which may also be passed whole, as to memset
            roles = {_role(path) for path in paths if not isinstance(path[1], c_ast.ExprList)}
        if len(roles) > 1 or "other" in roles:
            raise refuse("is not a plain byte, array or function: give it in `declarations`")
        if "call" in roles:
            counts = {len(call.args.exprs) if call.args else 0 for _, call, *_ in paths}
            if len(counts) > 1:
                raise refuse("is called with different numbers of arguments")
            draft.supplied[name] = _guessed_function(name, counts.pop())
        elif "value" in roles and name.isupper():
            if any(map(_is_in_loop_header, paths)):
                raise refuse("sets the length of a loop: write the number, or #define it")
            if any(getattr(path[1], "op", "").rstrip("=") in _COSTLY for path in paths):
                raise refuse("decides what a sum costs: write the number, or #define it")
            value = self.constants.setdefault(name, _FIRST_CONSTANT + len(self.constants) % 250)
            draft.supplied[name] = f"enum {{ {name} = {value} }};"
        else:
            is_array = "array" in roles
            length = f"[{ARRAY_BYTES}]" if is_array else ""
            draft.supplied[name] = f"{_type_for(paths, is_array)} {name}{length};"
            draft.inputs.append(Input(name, is_array))


def _role(path: tuple[c_ast.Node, ...]) -> str:
    node, parent, *above = path
    if isinstance(parent, c_ast.FuncCall) and parent.name is node:
        return "call"
    if isinstance(parent, c_ast.ArrayRef) and parent.name is node:
        return "array" if _role((parent, *above)) == "value" else "other"
    is_followed = isinstance(parent, c_ast.UnaryOp) and parent.op == "*"
    return "other" if is_followed or isinstance(parent, c_ast.StructRef) else "value"


def _ends_by_data(loop: c_ast.Node) -> bool:
    parts = [node for node, *_ in _walk(loop.cond)] if loop.cond else []
    is_bounded = any(getattr(node, "op", "") in ("<", "<=", ">", ">=") for node in parts)
    return not is_bounded and any(
        isinstance(node, c_ast.ArrayRef) or (isinstance(node, c_ast.UnaryOp) and node.op == "*")
        for node in parts
    )


def _is_in_loop_header(path: tuple[c_ast.Node, ...]) -> bool:
    """In `i < LIMIT` or `i = LIMIT` there; `tile != WALL` says nothing of a length."""
    is_counted = getattr(path[1], "op", "=") not in ("==", "!=", "&")
    in_header = any(
        isinstance(loop, _LOOPS) and part is not loop.stmt for part, loop in pairwise(path)
    )
    return in_header and (is_counted or any(isinstance(one, c_ast.For) for one in path[2:3]))


def _type_for(paths: list[tuple[c_ast.Node, ...]], is_array: bool) -> str:
    """A byte, unless the numbers that it meets would have the compiler drop a test."""
    is_wide = is_signed = False
    for path in paths:
        match path[1 + is_array]:
            case c_ast.BinaryOp(op=op, right=other) | c_ast.Assignment(op=op, rvalue=other):
                is_negative = isinstance(other, c_ast.UnaryOp) and other.op == "-"
                with suppress(ValueError):
                    number = int(getattr(other.expr if is_negative else other, "value", ""), 0)
                    is_wide |= number > 255
                    is_signed |= is_negative or (number == 0 and op in ("<", ">="))
    return f"{'signed' if is_signed else 'unsigned'} {'int' if is_wide else 'char'}"


def _guessed_function(name: str, count: int) -> str:
    """It takes bytes. The macro lets a sketch hand it a pointer too."""
    names = [f"a{number}" for number in range(count)]
    bytes_ = ", ".join(f"unsigned char {one}" for one in names) or "void"
    casts = ", ".join(f"(unsigned char)(unsigned)({one})" for one in names)
    return (
        f"unsigned char sketch_{name}({bytes_}) {{ return {ANSWER}; }}\n"
        f"#define {name}({', '.join(names)}) sketch_{name}({casts})"
    )


def _definition(declared: c_ast.Decl) -> str:
    """Of a variable that a header only declares."""
    defined = deepcopy(declared)
    defined.storage = []
    if isinstance(defined.type, c_ast.ArrayDecl) and defined.type.dim is None:
        defined.type.dim = c_ast.Constant("int", str(ARRAY_BYTES))
    return f"{CGenerator().visit(defined)};"


def _empty_function(declared: c_ast.Decl) -> str:
    """A technique's own cycles are on its own line of the plan."""
    head = deepcopy(declared)
    head.storage = []
    result = head.type.type
    if isinstance(result, c_ast.PtrDecl):
        body = f"return {ANSWER} ? (void *){ROOM} : 0;"
    else:
        body = "" if getattr(result.type, "names", []) == ["void"] else f"return {ANSWER};"
    return f"{CGenerator().visit(head)} {{ {body} }}"
