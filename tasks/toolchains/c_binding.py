"""Lets Oscar64's C use what assembly exports.

Oscar64 has no object files, so nothing can be linked to it. Instead, a copy of the C is rewritten
line for line: each use of a variable that assembly defines becomes its address, and each call
goes through a stub.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from .c_tokens import (
    DEFINE,
    Change,
    Declaration,
    Declarator,
    Token,
    changed,
    declarations,
    is_being_declared,
    joined,
    outermost,
    static_initialisers,
    tokens_of,
)

_LONGEST_OFFSET = 64  # tokens
_TO_BYTES = re.compile(r"[\w ]*\b(char|u?int8_t) \*")


class Variable(NamedTuple):
    value: str
    size: str = ""  # of a whole array, whose value is only a pointer
    pointer: str = ""  # that pointer's type
    address: int = 0


class Binding:
    def __init__(self, sources: Mapping[str, str], exports: Mapping[str, int]) -> None:
        self.sources = sources
        self.tokens = {path: tokens_of(text) for path, text in sources.items()}
        self.declared = {path: list(declarations(tokens)) for path, tokens in self.tokens.items()}
        self.typedefs: set[str] = set()
        self.variables: dict[str, Variable] = {}
        self.routines: dict[str, int] = {}
        self.state: set[str] = set()  # variables whose values do not depend on the compiler
        for declaration in (one for found in self.declared.values() for one in found):
            for declarator in declaration.declarators:
                self._note(declaration, declarator, exports.get("_" + declarator.name))

    def _note(self, declaration: Declaration, declarator: Declarator, address: int | None) -> None:
        name = declarator.name
        excluded = ("typedef", "static", "const", "volatile")
        if not (declarator.before or declarator.is_function or any(map(declaration.has, excluded))):
            self.state.add(name)
        if declaration.has("typedef"):
            self.typedefs.add(name)
        elif address is None or declaration.has("static"):
            return
        elif declarator.is_function:
            self.routines[name] = address
        elif declaration.has("extern") and not self.variables.get(name, Variable("")).size:
            self.variables[name] = _variable(declaration, declarator, address)

    def stubs(self) -> str:
        """The pointer tells Oscar64 that assembly may read and write any variable in C."""
        lines = ["static char * volatile anywhere;"]
        for name, address in self.routines.items():
            call = f"__asm volatile {{ jsr 0x{address:04X} }}"
            lines.append(f"__noinline void {name}(void) {{ {call} *anywhere += 1; }}")
        return "\n".join([*lines, ""])

    def rewritten(self, path: str) -> str:
        text = self.sources[path]
        changes = [change for one in self.declared[path] for change in self._redeclare(one, path)]
        uses = {use[0]: use for use in self._uses(text, self.tokens[path], {})}
        for change in self._constant_elements(self.tokens[path], set(uses)):
            uses[change[0]] = change
        return changed(text, [*changes, *uses.values()])

    def _constant_elements(self, tokens: list[Token], used: set[int]) -> Iterator[Change]:
        """In a static initialiser Oscar64 refuses `&array[n]`, and takes `array + n` for n bytes.

        So both are written out as sums of bytes. `used` has the places of assembly's variables.
        """
        for index in static_initialisers(tokens):
            name = tokens[index]
            array = self.variables.get(name.text)
            if name.start not in used or not array or not array.pointer:
                continue
            before, rest = tokens[index - 1], tokens[index + 1 : index + _LONGEST_OFFSET]
            outer = [token for _, token in outermost(rest)]
            words = [token.text for token in outer]
            length = next((n for n, word in enumerate(words) if word in ",;}"), 0)
            is_sum = length and not any(token.start in used for token in outer[:length])
            opening = f"(({array.pointer})(0x{array.address:04X} + sizeof({array.value}[0]) * ("
            if before.text == "&" and words[:length] == ["[", "]"]:
                yield before.start, before.end, ""
                yield name.start, outer[0].end, opening
                yield outer[1].start, outer[1].end, ")))"
            elif before.text in "={," and is_sum and words[0] in "+-":
                yield name.start, name.end, opening + "0"
                yield outer[length].start, outer[length].end, ")))" + words[length]

    def _redeclare(self, declaration: Declaration, path: str) -> Iterator[Change]:
        if declaration.has("extern"):
            kept = [one for one in declaration.declarators if one.name not in self.variables]
            if len(kept) < len(declaration.declarators):
                rest = ", ".join(joined(one.tokens) for one in kept)
                new = f"{joined(declaration.base)} {rest};" if kept else ""
                yield declaration.start, declaration.end, new
        elif path.endswith(".c") and not (declaration.has("static") or declaration.has("typedef")):
            # Checks read these variables. Oscar64 drops a store that the game never reads, unless
            # some function gives the variable's address away. This one is never called.
            escapes = [
                f"*(void * volatile *)2 = (void *)&{one.name};"
                for one in declaration.declarators
                if not one.is_function and (one.before or not declaration.has("const"))
            ]
            if escapes:
                name = f"{declaration.declarators[0].name}__seen{declaration.end}"
                keeper = f" __export void {name}(void) {{ {' '.join(escapes)} }}"
                yield declaration.end, declaration.end, keeper

    def _uses(self, text: str, tokens: list[Token], hidden: dict[str, int]) -> Iterator[Change]:
        """`hidden` holds the names that mean something else, each until its block ends."""
        blocks = brackets = 0
        is_extern = False
        for index, token in enumerate(tokens):
            word, previous = token.text, tokens[index - 1].text if index else ""
            blocks += (word == "{") - (word == "}")
            brackets += (word == "(") - (word == ")")
            is_extern = word == "extern" or (is_extern and word != ";")
            if word in ("}", ";") and not brackets:
                hidden = {name: depth for name, depth in hidden.items() if depth <= blocks}
            elif define := DEFINE.match(word):
                body = tokens_of(text, token.start + define.end(), token.end)
                parameters = dict.fromkeys(re.findall(r"\w+", define["parameters"] or ""), 0)
                yield from self._uses(text, body, hidden | parameters)
            elif word in self.variables and word not in hidden and previous not in (".", "->"):
                if is_extern and not brackets:
                    if blocks and previous:  # within a function, it becomes a harmless name
                        yield token.start, token.end, word + "__unused"
                elif is_being_declared(tokens, index, self.typedefs):
                    hidden = hidden | {word: blocks + (brackets > 0)}
                else:
                    yield self._use(tokens, index)

    def _use(self, tokens: list[Token], index: int) -> Change:
        token = tokens[index]
        variable = self.variables[token.text]
        around = [one.text for one in tokens[max(index - 2, 0) : index + 2]]
        if variable.size and around == ["sizeof", "(", token.text, ")"]:
            return tokens[index - 2].start, tokens[index + 1].end, variable.size
        after = (one.text for one in tokens[index + 1 : index + _LONGEST_OFFSET])
        is_sum = next((word for word in after if word != ")"), "") in ("+", "-")
        if is_sum and variable.pointer and not _TO_BYTES.fullmatch(variable.pointer):
            # Oscar64 adds a constant to a constant pointer as bytes, but not to this.
            return token.start, token.end, f"(&{variable.value}[0])"
        return token.start, token.end, variable.value


def _variable(declaration: Declaration, declarator: Declarator, address: int) -> Variable:
    base = [token for token in declaration.base if token.text != "extern"]
    kind, after = joined(base + declarator.before), declarator.after
    if not after or after[0].text != "[":
        return Variable(f"(*({kind} * {joined(after)})0x{address:04X})")
    close = next(index for index, token in outermost(after) if token.text == "]")
    count, inner = joined(after[1:close]), joined(after[close + 1 :])
    pointer = f"{kind} (*) {inner}" if inner else f"{kind} *"
    value = f"(({pointer})0x{address:04X})"
    return Variable(value, f"(sizeof({value}[0]) * ({count}))" if count else "", pointer, address)
