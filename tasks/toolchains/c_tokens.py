"""Just enough of C's grammar to find declarations, without preprocessing."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

_TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)
    |(?P<token>\#(?=[ \t]*(?:define|undef|include|if|el|endif|pragma|error|warning|line))
    (?:\\\n|/\*.*?(?:\*/|\Z)|[^\n])*
    |"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|\w+|->|\S)""",
    re.DOTALL | re.VERBOSE,
)
_TYPE_WORD = re.compile(r"void|char|short|int|long|(un)?signed|float|bool|size_t|u?int\w+_t")
QUALIFIERS = ("const", "volatile", "static", "extern", "register", "typedef", "auto")
_TAGS = ("struct", "union", "enum")
OPENERS, CLOSERS = ("(", "[", "{"), (")", "]", "}")
DEFINE = re.compile(r"#\s*define\s+(?P<name>\w+)(?:\((?P<parameters>[^)]*)\))?")

Change = tuple[int, int, str]  # start, end, new text


class Token(NamedTuple):
    text: str  # a whole preprocessor line is one token
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def tokens_of(text: str, start: int = 0, end: int | None = None) -> list[Token]:
    matches = _TOKEN.finditer(text, start, len(text) if end is None else end)
    return [Token(match["token"], match.start()) for match in matches if match["token"]]


def changed(text: str, changes: Iterable[Change]) -> str:
    """Every line keeps its number. A change inside an earlier one is dropped."""
    parts, done = [], 0
    for start, end, new in sorted(changes):
        if start >= done:
            parts += [text[done:start], new, "\n" * text.count("\n", start, end)]
            done = end
    return "".join([*parts, text[done:]])


def joined(tokens: list[Token]) -> str:
    """On one line. Tokens that touched still do, as `<<` is two of them."""
    spaced = (" " * (before.end < token.start) + token.text for before, token in pairwise(tokens))
    return tokens[0].text + "".join(spaced) if tokens else ""


def is_type_word(word: str, typedefs: Collection[str]) -> bool:
    return word in typedefs or word in _TAGS or bool(_TYPE_WORD.fullmatch(word))


def outermost(tokens: list[Token]) -> Iterator[tuple[int, Token]]:
    """The tokens outside all brackets, with the outermost brackets themselves."""
    depth = 0
    for index, token in enumerate(tokens):
        depth -= token.text in CLOSERS
        if depth <= 0:
            yield index, token
        depth += token.text in OPENERS


class Declarator(NamedTuple):
    """The `*p[4] = {0}` of a declaration."""

    name: str
    before: list[Token]
    after: list[Token]  # without the initialiser
    tokens: list[Token]

    @property
    def is_function(self) -> bool:
        return bool(self.after) and self.after[0].text == "("


class Declaration(NamedTuple):
    base: list[Token]  # the `extern const char`
    declarators: list[Declarator]
    start: int
    end: int

    def has(self, word: str) -> bool:
        return any(token.text == word for _, token in outermost(self.base))


def declarations(tokens: list[Token]) -> Iterator[Declaration]:
    """Those outside functions."""
    code = [token for token in tokens if not token.text.startswith("#")]
    first, in_body = 0, False
    for index, token in outermost(code):
        if token.text == "{":
            in_body = index > 0 and code[index - 1].text == ")"
        elif token.text == ";" or (token.text == "}" and in_body):
            if token.text == ";" and (declaration := _declaration(code[first:index], token.end)):
                yield declaration
            first = index + 1


def _declaration(tokens: list[Token], end: int) -> Declaration | None:
    commas = [index for index, token in outermost(tokens) if token.text == ","]
    pieces = [tokens[a + 1 : b] for a, b in zip([-1, *commas], [*commas, len(tokens)], strict=True)]
    # The type ends at the first * or (*, or else just before the name.
    head = pieces[0]
    stop = next((i for i, token in outermost(head) if token.text in "*([="), len(head))
    starts_here = "".join(token.text for token in head[stop : stop + 2]).startswith(("*", "(*"))
    split = stop if starts_here else stop - 1
    if split < 1 or head[split - 1].text in _TAGS:
        return None
    declarators = [_declarator(piece) for piece in (head[split:], *pieces[1:])]
    return Declaration(head[:split], list(filter(None, declarators)), tokens[0].start, end)


def _declarator(tokens: list[Token]) -> Declarator | None:
    stop = next((i for i, token in outermost(tokens) if token.text == "="), len(tokens))
    for index, token in enumerate(tokens[:stop]):
        if token.text.isidentifier() and token.text not in QUALIFIERS:
            return Declarator(token.text, tokens[:index], tokens[index + 1 : stop], tokens)
    return None


def is_being_declared(tokens: list[Token], index: int, typedefs: Collection[str]) -> bool:
    """Whether the name at an index is a new variable, parameter or member."""
    at = index - 1
    while at >= 0 and (tokens[at].text == "*" or tokens[at].text in QUALIFIERS):
        at -= 1
    if at < 0:
        return False
    if tokens[at].text != ",":
        return is_type_word(tokens[at].text, typedefs) or tokens[max(at - 1, 0)].text in _TAGS
    depth = 0
    while at >= 0 and (depth or tokens[at].text != ";"):
        word = tokens[at].text
        if not depth and ((word == "}" and tokens[at + 1].text != ",") or word.startswith("#")):
            break
        depth += (word in CLOSERS) - (word in OPENERS)
        if depth < 0:
            if word != "{":
                return False
            break
        at -= 1
    first = tokens[at + 1].text
    return first in QUALIFIERS or is_type_word(first, typedefs)


def static_initialisers(tokens: list[Token]) -> Iterator[int]:
    """The index of each token in the initial value of a variable that is not on the stack."""
    blocks, is_static, within = 0, False, False
    for index, token in enumerate(tokens):
        if token.text == ";":
            is_static = within = False
        elif within:
            yield index
        elif token.text == "=":
            within = is_static or not blocks
        elif token.text in ("{", "}"):
            blocks += 1 if token.text == "{" else -1
            is_static = False
        elif token.text == "static":
            is_static = True
