"""The build, on a project and on one with ten times its sources."""

from collections.abc import Iterator
from pathlib import Path

from c64forge.scaffold.generator.generate import generate

from .timing import Row, command_seconds, script

FILES = 20
FUNCTIONS = 10


def rows(folder: Path) -> Iterator[Row]:
    small, large = (_seconds(folder / f"sources-{files}", files) for files in (FILES, 10 * FILES))
    for case in small:
        figures = f"{FILES} C files {small[case]:.2f} s, ten times as many {large[case]:.2f} s"
        yield Row(f"doit build, {case}", figures, large[case] <= 10 * small[case])


def _seconds(folder: Path, files: int) -> dict[str, float]:
    game = generate("hello", folder)
    for file in range(files):
        names = (f"n{file}_{function}" for function in range(FUNCTIONS))
        text = "".join(f"char {name};\nvoid add_{name}(void) {{ ++{name}; }}\n" for name in names)
        (game / "src" / f"part{file}.c").write_text(text, encoding="utf-8")
    build = [script("doit"), "build"]
    first = command_seconds(build, game, runs=1)
    with (game / "src" / "part0.c").open("a", encoding="utf-8") as source:
        source.write("char added;\n")
    edited = command_seconds(build, game, runs=1)
    return {"first": first, "one file edited": edited, "unchanged": command_seconds(build, game)}
