"""Expands the macros that paste names together with ##.

Oscar64 pastes a parameter's name when it comes through a second macro, and a pasted name must be
in plain sight to be bound to its address.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from .c_tokens import DEFINE, Change, Token, changed, joined, tokens_of
from .tools import BuildError

MAX_EXPANSIONS = 100_000


class Macro(NamedTuple):
    parameters: list[str]
    body: str


def with_pastes_expanded(sources: Mapping[str, str]) -> dict[str, str]:
    if not any("##" in text for text in sources.values()):
        return dict(sources)
    tokens = {path: tokens_of(text) for path, text in sources.items()}
    headers = [token for path in sources if path.endswith(".h") for token in tokens[path]]
    return {
        path: _Expander(_pasting_macros(headers + tokens[path])).expanded(text, frozenset())
        for path, text in sources.items()
    }


def _pasting_macros(tokens: list[Token]) -> dict[str, Macro]:
    """Those with one definition that paste, or that use one that does."""
    definitions = defaultdict(set)
    for token in tokens:
        if (define := DEFINE.match(token.text)) and define["parameters"] is not None:
            body = token.text[define.end() :].replace("\\\n", " ")
            definitions[define["name"]].add((define["parameters"], body))
    macros = {
        name: Macro(
            re.findall(r"\w+", parameters), re.sub(r"/\*.*?\*/|//.*", " ", body, flags=re.S)
        )
        for name, [(parameters, body), *others] in definitions.items()
        if not others and "..." not in parameters and "#" not in body.replace("##", "")
    }
    pasting = {name: macro for name, macro in macros.items() if "##" in macro.body}
    while more := {
        name: macro
        for name, macro in macros.items()
        if name not in pasting and pasting.keys() & re.findall(r"\w+", macro.body)
    }:
        pasting |= more
    return pasting


class _Expander:
    def __init__(self, macros: dict[str, Macro]) -> None:
        self.macros = macros
        self.expansions = 0

    def expanded(self, text: str, inside: frozenset[str]) -> str:
        return changed(text, self._calls(text, inside))

    def _calls(self, text: str, inside: frozenset[str]) -> Iterator[Change]:
        tokens = tokens_of(text)
        done = 0
        for index, token in enumerate(tokens):
            if token.text in self.macros and token.text not in inside and token.start >= done:
                arguments, end = _arguments(tokens, index + 1)
                if end:
                    done = end
                    yield token.start, end, self._call(token.text, arguments, inside)

    def _call(self, name: str, arguments: list[str], inside: frozenset[str]) -> str:
        self.expansions += 1
        if self.expansions > MAX_EXPANSIONS:
            raise BuildError(f"the macro {name} expands more than {MAX_EXPANSIONS:,} times")
        macro = self.macros[name]
        expanded = [self.expanded(argument, inside) for argument in arguments]
        values = dict(zip(macro.parameters, expanded, strict=False))
        words = re.sub(r'"[^"]*"|\w+', lambda word: values.get(word[0], word[0]), macro.body)
        return self.expanded(re.sub(r"\s*##\s*", "", words), inside | {name})


def _arguments(tokens: list[Token], start: int) -> tuple[list[str], int]:
    """The arguments in the brackets at an index, and where they end; 0 if there are none."""
    if start >= len(tokens) or tokens[start].text != "(":
        return [], 0
    arguments, first, depth = [], start + 1, 0
    for index in range(start, len(tokens)):
        word = tokens[index].text
        depth += (word == "(") - (word == ")")
        if not depth or (depth == 1 and word == ","):
            arguments.append(joined(tokens[first:index]))
            first = index + 1
        if not depth:
            return arguments, tokens[index].end
    return [], 0
