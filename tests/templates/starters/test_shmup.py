import pytest
from c64forge.emulator import C64
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project
from support.readme import follow_readme


def test_the_extensions_of_the_readme_apply_and_build(game):
    folder = game("shmup")
    assert follow_readme(folder) == 7
    assert "belt" in " ".join(build_project(load_project(folder)).symbols)


@pytest.mark.parametrize(
    ("title", "big_rows"), [("Zap", 4), ("Tenletters Tenletters", 8), ("Supercalifragilistic", 0)]
)
def test_the_title_is_in_big_letters_where_it_fits(game, title, big_rows):
    build = build_project(load_project(game("shmup", title=title)))
    c64 = C64(build.prg, symbols=build.symbols, draw=False)
    c64.run(frames=60)
    start = c64.symbols.address("text_page")
    rows = c64.ram[start : start + 10 * 40].reshape(10, 40)
    assert ((rows >= 64).sum(axis=1) >= 8).sum() == big_rows
    assert (title.upper() in c64.screen.text()) == (big_rows == 0)
