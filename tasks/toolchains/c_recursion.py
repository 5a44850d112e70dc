"""Finds recursive C, for which cc65's static local variables would give wrong results."""

import re
from collections import defaultdict
from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from .c_tokens import outermost, tokens_of

_MACRO = re.compile(r"#\s*define\s+(\w+)(.*)", re.DOTALL)
_UNCALLED_WORD = re.compile(r"\b\w+\b(?!\s*\()")
_WORD_OR_CALLED_EXPRESSION = re.compile(r"\w+|[)\]](?=\s*\()")
_POINTER_TYPE = re.compile(r"\(\s*\*[^()]*\)\s*\(|\btypedef\b[^;{(]*\(")
_ANY_POINTER = "*"
_KEYWORDS = {"return", "sizeof", "else", "do", "case"}


def recursive_files(sources: Mapping[str, str]) -> set[str]:
    """The files with a function that can call itself, through others, macros or pointers."""
    calls: defaultdict[str, set[str]] = defaultdict(set)
    defined_in: defaultdict[str, set[str]] = defaultdict(set)
    uncalled: set[str] = set()  # among them, every pointer and every function that is pointed to
    for path, text in sources.items():
        tokens = tokens_of(text)
        for macro in filter(None, (_MACRO.match(token.text) for token in tokens)):
            calls[macro[1]].update(_WORD_OR_CALLED_EXPRESSION.findall(macro[2]))
            uncalled.update(_UNCALLED_WORD.findall(macro[2]))
        uncalled.update(one.text for one, after in pairwise(tokens) if after.text != "(")
        outer = [(index, token.text) for index, token in outermost(tokens)]
        for at in range(3, len(outer) - 1):
            if [word for _, word in outer[at - 2 : at + 1]] == ["(", ")", "{"]:
                name, body = outer[at - 3][1], tokens[outer[at][0] : outer[at + 1][0]]
                calls[name].update(one.text for one, after in pairwise(body) if after.text == "(")
                defined_in[name].add(path)
    if any(map(_POINTER_TYPE.search, sources.values())):
        calls[_ANY_POINTER] = uncalled & defined_in.keys()
        for pointer in filter(_may_be_pointer, uncalled - defined_in.keys()):
            calls[pointer].add(_ANY_POINTER)
    return {path for name in _in_cycles(calls) for path in defined_in[name]}


def _may_be_pointer(callee: str) -> bool:
    return callee in (")", "]") or (callee.isidentifier() and callee not in _KEYWORDS)


def _in_cycles(calls: Mapping[str, set[str]]) -> list[str]:
    """Every function that reaches itself."""
    try:
        TopologicalSorter(calls).prepare()
    except CycleError:
        return [name for name in calls if name in _reached(name, calls)]
    return []


def _reached(start: str, calls: Mapping[str, set[str]]) -> set[str]:
    reached: set[str] = set()
    pending = [start]
    while pending:
        new = calls.get(pending.pop(), set()) - reached
        reached |= new
        pending += new
    return reached
