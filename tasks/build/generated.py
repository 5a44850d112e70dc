"""config.h and config.inc: what game.yaml tells the game's code."""

import re
from collections.abc import Mapping

from ...scaffold.names import without_accents

_NOTICE = "Made from game.yaml. Edit that, not this."
_SCREEN_COLUMNS = 40


def screen_title(title: str) -> str:
    """The title in the font's characters, none of which can end a string in C or assembly."""
    capitals = without_accents(title).upper().translate(str.maketrans('"{}\u2019', "'()'"))
    words = re.sub(r"[^ -Z]", " ", re.sub(r"\?+", "?", capitals)).split()
    return " ".join(words)[:_SCREEN_COLUMNS] or "GAME"


def config_header(title: str, constants: Mapping[str, int]) -> str:
    lines = [f"/* {_NOTICE} */", "#ifndef CONFIG_H", "#define CONFIG_H"]
    lines.append(f'#define GAME_TITLE "{screen_title(title)}"')
    for name, value in constants.items():
        number = f"({value})" if value < 0 else f"0x{value:X}" if value > 0x7FFF else value
        lines.append(f"#define {name} {number}")
    return "\n".join([*lines, "#endif", ""])


def config_include(title: str, constants: Mapping[str, int]) -> str:
    lines = [f"; {_NOTICE}", ".ifndef CONFIG_INC", "CONFIG_INC = 1"]
    lines.append(f'.define GAME_TITLE "{screen_title(title)}"')
    lines += [f"{name} = {value}" for name, value in constants.items()]
    return "\n".join([*lines, ".endif", ""])
