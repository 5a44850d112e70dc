"""Cuts preprocessed C into single declarations in standard C, so that each is parsed alone."""

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from itertools import pairwise

from ..toolchains.c_tokens import QUALIFIERS, is_type_word
from ..toolchains.oscar64_sources import EMBEDDED

_STRING = r'"(?:\\.|[^"\\\n])*"'
_QUOTED = rf"{_STRING}|'(?:\\.|[^'\\\n])*'"
_PRAGMA = re.compile(rf"_Pragma\s*\(\s*{_STRING}\s*\)")
_EDGE = re.compile(rf"{_QUOTED}|[{{}};]")
_PUNCTUATION = re.compile(rf"{_QUOTED}|[{{}}()\[\],;=]")
_BEFORE_BLOCK = re.compile(r"(?:[^=]*\)\s*(?:const\s*)?|\s*(?:namespace\b.*|extern\s*\".*)?)", re.S)
_PROTOTYPE = re.compile(r"(?!.*\btypedef\b)[\w\s*]+\((?!\s*\*)[^()]*\)\s*;", re.S)
_EXTENSION = re.compile(
    r"__attribute__\s*\(\((?:[^()]|\([^()]*\))*\)\)|\b(?:cdecl|fastcall|__(?:fastcall|cdecl|near)__"
    r"|__(?:fastcall|zeropage|export|native|noinline|forceinline|(?:hw)?interrupt|dynstack|memmap"
    r"|striped))\b"
)
_CHARACTER = re.compile(r"\\x[0-9a-fA-F]+|\\[0-7]{1,3}|\\.|.")
WORD = re.compile(r"\b[A-Za-z_]\w*")


def outer_declarations(text: str) -> Iterator[tuple[str, str]]:
    """Each declaration outside functions, with its body if it defines one. No prototypes."""
    text = _PRAGMA.sub("", text)
    start = depth = 0
    block = None
    for edge in _EDGE.finditer(text):
        if edge[0] == "{":
            if not depth and _BEFORE_BLOCK.fullmatch(text, start, edge.start()):
                block = edge.start()
            depth += 1
        elif edge[0] == "}":
            depth = max(depth - 1, 0)
            if not depth and block is not None:
                yield text[start:block].strip() + ";", text[block : edge.end()]
                start, block = edge.end(), None
        elif edge[0] == ";" and not depth:
            declaration, start = text[start : edge.end()].strip(), edge.end()
            if not _PROTOTYPE.fullmatch(declaration):
                yield declaration, ""


def inner_declarations(body: str, typedefs: Collection[str]) -> Iterator[str]:
    """Those among the statements of a function, in order."""
    start = depth = 0
    for edge in _EDGE.finditer(body):
        if edge[0] not in "{};":
            continue
        first = WORD.match(body[start : edge.start()].lstrip())
        word = first[0] if first else ""
        if word in (*QUALIFIERS, "_Bool", "__zeropage") or is_type_word(word, typedefs):
            depth += (edge[0] == "{") - (edge[0] == "}")
            if edge[0] != ";" or depth > 0:
                continue
            yield body[start : edge.end()].strip()
        start, depth = edge.end(), 0


@lru_cache(maxsize=4096)
def without_extensions(text: str) -> str:
    return _EXTENSION.sub(" ", _PRAGMA.sub("", text))


def standard(declaration: str) -> str:
    """Without the compilers' own keywords, and with each initialiser cut down to its shape."""
    text = _EXTENSION.sub(" ", declaration)
    parts, done, depth = [], 0, 0
    commas: list[int] | None = None  # within an initialiser, those of its outer list
    for mark in _PUNCTUATION.finditer(text):
        depth += (mark[0] in "{([") - (mark[0] in "})]")
        if commas is None:
            if mark[0] == "=" and not depth:
                parts.append(text[done : mark.end()])
                done, commas = mark.end(), []
        elif mark[0] == "," and depth == 1:
            commas.append(mark.start() - done)
        elif mark[0] in ",;" and not depth:
            parts.append(_shape(text[done : mark.start()], commas))
            done, commas = mark.start(), None
    return "".join([*parts, text[done:]])


def _shape(initialiser: str, commas: list[int]) -> str:
    """`text(n)` characters, or a list of `scalars(n)` or `groups(n)`, or else `other(0)`."""
    if re.fullmatch(rf"\s*(?:[pPsS]?{_STRING}\s*)+", initialiser):
        texts = re.findall(_STRING, initialiser)
        return f"text({sum(len(_CHARACTER.findall(text[1:-1])) for text in texts) + 1})"
    if not initialiser.lstrip().startswith("{") or EMBEDDED in initialiser:
        return "other(0)"
    edges = [initialiser.index("{"), *commas, initialiser.rindex("}")]
    items = (initialiser[a + 1 : b].strip() for a, b in pairwise(edges))
    firsts = [item[0] for item in items if item]
    if "[" in firsts:
        return "other(0)"
    shape = "groups" if set(firsts) <= {"{", '"'} else "scalars"
    return f"{shape}({len(firsts)})"
