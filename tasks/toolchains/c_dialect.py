"""Respells the plain C that cc65 takes and Oscar64 does not."""

import re
from collections.abc import Iterator

from .c_tokens import DEFINE, Change, Token, changed, outermost, tokens_of

_MAX_OPERAND_TOKENS = 200


def for_oscar64(text: str) -> str:
    return changed(text, _changes(text, tokens_of(text)))


def _changes(text: str, tokens: list[Token]) -> Iterator[Change]:
    for index, token in enumerate(tokens):
        following = tokens[index + 1].text if index + 1 < len(tokens) else "("
        if define := DEFINE.match(token.text):
            if define["parameters"] is not None and not define["parameters"].strip():
                # 1.32.271 takes a macro with no parameters for one with no brackets.
                start, end = define.span("parameters")
                yield token.start + start, token.start + end, "no_argument"
            yield from _changes(text, tokens_of(text, token.start + define.end(), token.end))
        elif token.text == "void" and following == "main":
            yield token.start, token.end, "int"
        elif (token.text == "sizeof" and following != "(") or _is_cast_of_element(tokens, index):
            end = _operand_end(tokens[index + 1 : index + _MAX_OPERAND_TOKENS])
            yield token.end, token.end, "("
            yield end, end, ")"


def _is_cast_of_element(tokens: list[Token], index: int) -> bool:
    """`(T)name[i]`. If the name expands to brackets, Oscar64 casts before it indexes."""
    words = [token.text for token in tokens[index : index + 3]]
    return words[0] == ")" and words[2:] in (["["], ["."], ["->"]) and words[1].isidentifier()


def _operand_end(tokens: list[Token]) -> int:
    """Where `*name[i].member` ends."""
    outer = [token for _, token in outermost(tokens)]
    kinds = "".join(
        "n" if re.match(r'[\w"]', token.text) else "." if token.text == "->" else token.text[0]
        for token in outer
    )
    operand = re.match(r"\**(n|\(\))(\[\]|\.n)*", kinds)
    return outer[operand.end() - 1 if operand else 0].end
