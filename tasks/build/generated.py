"""config.h and config.inc: what game.yaml tells the game's code."""

from collections.abc import Mapping

from ...scaffold.names import screen_title

_NOTICE = "Made from game.yaml. Edit that, not this."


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
