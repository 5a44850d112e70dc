"""Reads stories on the host, and types at them on the C64."""

from c64forge.common.documents import Where
from c64forge.tasks.assets.job import Job
from c64forge.tasks.assets.section import Asset

from .proofs import source
from .techniques import load

BOTTOM_ROW = 24 * 40
SMALL_A = 129


def story_job(folder, *files):
    asset = Asset(kind="story", file=list(files), where=Where())
    return Job("story", folder, {"story": asset})


def letter(code):
    if code >= SMALL_A:
        return chr(code - SMALL_A + ord("a"))
    return chr(code + 64 * (code < 32))


class Reader:
    """Types at a program that has text_window, turns its pages, and keeps each row."""

    def __init__(self, c64):
        self.c64, self.rows, self.pages = c64, [], 0
        c64.hook("window_scroll_rest", lambda _: self.rows.append(self.bottom_row))

    @property
    def bottom_row(self):
        start = self.c64.symbols["window_page"] + BOTTOM_ROW
        return "".join(map(letter, self.c64.memory[start : start + 40])).rstrip()

    def read_on(self):
        """The rows since the last time, up to the next prompt."""
        while True:
            self.c64.run(frames=2)
            self.c64.run_until(lambda c64: c64.memory["window_waiting"])
            if self.bottom_row != "[MORE]":
                rows, self.rows[:] = self.rows[:], []
                return rows
            self.pages += 1
            self.c64.type(" ")

    def ask(self, line):
        """The answer, as one line."""
        self.c64.type(f"{line}\n")
        return " ".join(self.read_on()[1 + (len(line) >= 40) :])


def console(edits=None, **more):
    """A Reader at the first prompt of story_console.c, which plays story_console.txt."""
    window = {"small_letters": SMALL_A, "first_row": 12}
    c64 = load(
        "story_parser",
        "story_saves",
        options={"text_window": window},
        c=source("story_console.c"),
        files={"assets/story.txt": source("story_console.txt")},
        assets={"story": {"kind": "story", "file": "assets/story.txt"}},
        edits=edits,
        **more,
    )
    reader = Reader(c64)
    reader.read_on()
    return reader
