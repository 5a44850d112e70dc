"""What a game, its files and its toolchains are called, on every system."""

import re
import unicodedata

GAME_FILE = "game.yaml"
PROOFS_FILE = "proofs.yaml"
PARTS_SUMMARY = ".parts.json"  # beside a built program
GAME_LIBRARY = "src/lib"  # its own copies of techniques
TOOLCHAINS = ("cc65", "oscar64", "acme", "64tass", "kickassembler", "command")
# These read only what c64forge lays out for them, so an unchanged folder needs no build.
MANAGED = ("cc65", "oscar64")
NAME_PATTERN = r"[A-Za-z0-9_][A-Za-z0-9_.-]{0,63}"
NAME_MEANING = "a name of letters, digits, - and _"
MAX_TITLE = 36  # what fits a 38-column screen with a margin
_SCREEN_COLUMNS = 40


def without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.replace("ß", "ss"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def name_for(folder_name: str) -> str:
    """The nearest valid name to a folder's."""
    words = re.findall(r"[a-z0-9_]+", without_accents(folder_name).lower())
    return "-".join(words)[:64] or "game"


def screen_title(title: str) -> str:
    """The title in the font's characters, none of which can end a string in C or assembly."""
    capitals = without_accents(title).upper().translate(str.maketrans('"{}\u2019', "'()'"))
    words = re.sub(r"[^ -Z]", " ", re.sub(r"\?+", "?", capitals)).split()
    text = " ".join(words)
    if len(text) > _SCREEN_COLUMNS:  # whole words, as many as any starter can show
        text = text[: MAX_TITLE + 1].rpartition(" ")[0] or text[:MAX_TITLE]
    return text or "GAME"


def slug(name: str) -> str:
    """A user's name for something, as part of a file name."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:60] or "unnamed"
