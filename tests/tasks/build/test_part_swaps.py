import pytest
from c64forge.common.documents import Record, read_document
from c64forge.common.errors import ForgeError
from c64forge.tasks.build import Variant
from c64forge.tasks.build.assets import convert
from c64forge.tasks.build.parts import parts_of
from c64forge.tasks.project import load_project
from support.big_game import write_big_game


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("swaps")
    write_big_game(folder, stages=2, tunes=1)
    (folder / "assets/solid.txt").write_text("frame: solid\n" + ("#" * 24 + "\n") * 21)
    return folder


def foes(folder, swaps):
    (folder / "stage.yaml").write_text(f"assets: {swaps}")
    variant = Record(Variant).read(read_document(folder / "stage.yaml"))
    project = load_project(folder)
    files = convert(project, variant, parts_of(project), folder, folder / "build").files
    return [files[f"build/assets/foes.stage{n}.s"].count(b"$ff") >= 63 for n in (0, 1)]


def test_a_stage_swaps_the_version_of_the_part_that_it_names(folder):
    assert foes(folder, "{}") == [False, False]
    assert foes(folder, "{foes.Stage1: assets/solid.txt}") == [False, True]


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("foes", "every part has its own file for foes: name one, as in foes.stage0"),
        ("foes.title", "stage0"),
        ("fose.stage0", "no part holds an asset named fose"),
    ],
)
def test_a_swap_that_would_change_nothing_is_refused(folder, name, words):
    with pytest.raises(ForgeError, match=words):
        foes(folder, f"{{{name}: assets/solid.txt}}")
