"""A story's files as blocks: a line at the margin, and the indented lines below it."""

import posixpath
import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from ....common.errors import quoted, suggestion
from ..job import AssetError, Job
from .model import Line

MAX_TEXT = 512 << 10
PLAIN = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014\t", "''\"\"-- ")
POUND = "\\"  # its place in the C64's font
IN_THE_FONT = re.compile(r"[ -Z\[\]a-z£]")
# Each stands in the text as the character of its number, from 1.
BLANKS = ["the thing", "The thing", "the second", "The second", "word", "Word", "list", "score"]
BLANKS += ["top score", "turns"]
NEW_LINE = chr(13)


class Block(NamedTuple):
    head: Line
    lines: list[Line]


def printable(text: str, line: Line) -> str:
    """Text as the runner prints it: ASCII, with a small number for each {blank}."""
    result = []
    for index, piece in enumerate(re.split(r"\{([^{}]*)\}", text)):
        if index % 2:
            if piece not in BLANKS:
                known = suggestion(piece, BLANKS) or f"; there are {', '.join(BLANKS)}"
                raise line.error(f"unknown blank {quoted('{' + piece + '}')}{known}")
            result.append(chr(BLANKS.index(piece) + 1))
            continue
        for character in piece:
            if not IN_THE_FONT.match(character):
                raise line.error(f"the C64's font has no {character!r}")
        result.append(piece.replace("£", POUND))
    return "".join(result)


def refuse_stray_blanks(lines: Sequence[Line], usual: str = "") -> None:
    """{word} and {list} have a value only in a message whose usual text has them."""
    for blank in ("word", "Word", "list"):
        for line in lines:
            is_used = chr(BLANKS.index(blank) + 1) in (line.text or "")
            if is_used and f"{{{blank.lower()}}}" not in usual.lower():
                raise line.error(f"{{{blank}}} is only for the messages that have it by default")


def _plain(text: str) -> str:
    """Without a word processor's quotes and dashes, and without accents."""
    parts = unicodedata.normalize("NFKD", text.translate(PLAIN))
    return "".join(part for part in parts if not unicodedata.combining(part))


def _line(file: str, number: int, raw: str) -> Line | None:
    line, typed = Line(file, number), raw.strip()
    if typed.startswith(">"):
        return line._replace(text=printable(" ".join(_plain(typed[1:]).split()), line))
    parts = re.match(r'([^";]*)(?:"([^"]*)"([^;]*))?(")?', _plain(typed))
    assert parts
    before, name, after, unclosed = parts.groups()
    if unclosed or (name is not None and not before.strip()):
        raise line.error("a name needs a quote at each end, and text needs > before it")
    if not (words := f"{before} {after or ''}".lower().replace(",", " , ").split()):
        return None
    rest = "".join(typed.partition(";")[0].split(maxsplit=1)[1:]).strip()
    return line._replace(words=tuple(words), quoted=name, rest=rest)


def path_in(line: Line) -> str:
    """The file that a line names, which lies beside or below its own."""
    name = line.rest.strip('"').replace("\\", "/")
    path = posixpath.normpath(posixpath.join(posixpath.dirname(line.file), name))
    if not name:
        raise line.error(f"{line.words[0]} needs the name of a file")
    if posixpath.isabs(name) or ":" in name or path.split("/")[0] == "..":
        raise line.error(f"{quoted(name)} lies outside the game's folder")
    return path


def _blocks(file: str, text: str) -> list[Block]:
    blocks: list[Block] = []
    for number, raw in enumerate(re.split(r"\r\n?|\n", text), 1):
        if not (line := _line(file, number, raw)):
            continue
        if line.text is None and not raw[0].isspace():
            blocks.append(Block(line, []))
        elif blocks:
            blocks[-1].lines.append(line)
        else:
            raise line.error("this belongs under a line at the margin, such as room, thing or on")
    return blocks


def read_blocks(job: Job) -> list[Block]:
    blocks: list[Block] = []
    size = 0
    for file in job.settings.files:
        job.format_of(file, ".txt")
        text = job.read_text(file)
        if (size := size + len(text)) > MAX_TEXT:
            raise AssetError(f"{file}: a story's text may be at most {MAX_TEXT >> 10} KB")
        blocks += _blocks(file, text)
    return blocks
