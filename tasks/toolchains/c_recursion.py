"""Finds recursive C, for which cc65's static local variables would give wrong results."""

import re
from collections import defaultdict
from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from .c_tokens import outermost, tokens_of

_MACRO = re.compile(r"#\s*define\s+(\w+)(.*)", re.DOTALL)


def recursive_files(sources: Mapping[str, str]) -> set[str]:
    """The files with a function that can call itself by name, through any others or macros."""
    calls: defaultdict[str, set[str]] = defaultdict(set)
    defined_in: defaultdict[str, set[str]] = defaultdict(set)
    for path, text in sources.items():
        tokens = tokens_of(text)
        for macro in filter(None, (_MACRO.match(token.text) for token in tokens)):
            calls[macro[1]].update(re.findall(r"(\w+)\s*\(", macro[2]))
        outer = [(index, token.text) for index, token in outermost(tokens)]
        for at in range(3, len(outer) - 1):
            if [word for _, word in outer[at - 2 : at + 1]] == ["(", ")", "{"]:
                name, body = outer[at - 3][1], tokens[outer[at][0] : outer[at + 1][0]]
                calls[name].update(one.text for one, after in pairwise(body) if after.text == "(")
                defined_in[name].add(path)
    return {path for name in _in_cycles(calls) for path in defined_in[name]}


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
