import jsonschema
import pytest
import yaml
from c64forge.emulator import C64
from c64forge.scaffold.generator import generate as generating
from c64forge.scaffold.generator.cli import main
from c64forge.scaffold.generator.starters import TEMPLATES, starter_names
from c64forge.scaffold.names import screen_title
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project
from c64forge.tasks.project.schemas import schemas


def new_project(*arguments):
    return main([*map(str, arguments), "--no-check"])


def test_the_main_job_builds_checks_and_says_what_is_next(tmp_path, capfd):
    assert main(["hello", str(tmp_path / "my game")]) == 0
    assert (tmp_path / "my game/build/results/check.json").exists()
    assert f"cd '{tmp_path}/my game'" in capfd.readouterr().out


def test_list_names_every_starter(capsys):
    assert main(["--list"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert [line.split()[0] for line in lines] == starter_names()
    assert all(len(line.split()) > 3 for line in lines)


@pytest.mark.parametrize("name", starter_names())
def test_a_game_is_whole_and_names_no_path_of_this_machine(game, name):
    folder = game(name)
    for path in ("dodo.py", "expect.yaml", "README.md", "AGENTS.md", "PLAN.md", ".gitignore"):
        assert (folder / path).stat().st_size
    workflow = yaml.safe_load((folder / ".github/workflows/check.yml").read_text())
    assert "doit --continue check selftest" in str(workflow["jobs"]["check"]["steps"])
    for file in filter(lambda path: path.is_file(), folder.rglob("*")):
        assert file.suffix != ".jinja"
        assert not any(str(place).encode() in file.read_bytes() for place in (folder, TEMPLATES))
    for kind in ("game", "expect"):
        typed = yaml.safe_load((folder / f"{kind}.yaml").read_text())
        jsonschema.validate(typed, schemas()[kind])
        assert not jsonschema.Draft7Validator(schemas()[kind]).is_valid(typed | {"nmae": 1})


def test_a_folder_with_files_is_never_touched(tmp_path, capsys):
    (tmp_path / ".hidden").write_text("mine")
    assert new_project("hello", tmp_path) == 2
    assert new_project("hello", tmp_path / ".hidden") == 2
    assert "not an empty folder" in capsys.readouterr().err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [(".hidden", "mine")]


def test_a_failure_leaves_nothing_behind(tmp_path, monkeypatch, capsys):
    def full_disk(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(generating, "copy_techniques", full_disk)
    assert new_project("hello", tmp_path / "a/b") == 2
    assert new_project("hello", tmp_path) == 2
    assert "No space left" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["helo"], "did you mean hello?"),
        (["hello", "--with", "lfsr_randon"], "did you mean lfsr_random?"),
        (["hello", "--with", "joystick_edge_detect*1"], "already has"),
        (["hello", "--toolchain", "acme"], "builds with cc65 or oscar64"),
        (["hello", "--title", "x" * 37], "1 to 36"),
        (["hello", "--title", "a\x1b[2J"], "printable"),
        (["hello-asm", "--with", "lfsr_random"], "does not use"),
    ],
)
def test_a_mistake_is_named_and_makes_nothing(tmp_path, capsys, arguments, message):
    assert new_project(arguments[0], tmp_path / "game", *arguments[1:]) == 2
    assert message in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


def test_with_brings_a_technique_and_its_prerequisites(tmp_path):
    wanted = ["scroll_panel_split", "LFSR-random", "frame_sync_loop"]
    assert new_project("hello", tmp_path, "--with", *wanted) == 0
    copied = {path.name for path in (tmp_path / "src/lib").iterdir()}
    assert copied >= {"scroll_panel_split", "lfsr_random", "irq_chain_table"}
    owners = {span.owner for span in build_project(load_project(tmp_path)).debug.spans}
    assert owners >= copied


@pytest.mark.parametrize("starter", ["hello", "hello-asm"])
@pytest.mark.parametrize(
    ("folder", "title", "name", "shown"),
    [
        ('Éclair\'s "big" día', None, "eclair-s-big-dia", "ECLAIR'S 'BIG' DIA"),
        ("{{ 7 * 7 }} $(id) %s", None, "7-7-id-s", "(( 7 * 7 )) $(ID) %S"),
        ("-ゲーム", '"); */ x\\ #: {% y %} ??/', "game", "'); */ X #: (% Y %) ?/"),
        ("no", "000150", "no", "000150"),
    ],
)
def test_odd_names_and_titles_stay_text(tmp_path, starter, folder, title, name, shown):
    assert new_project(starter, tmp_path / folder, *([f"--title={title}"] if title else [])) == 0
    build = build_project(load_project(tmp_path / folder))
    assert build.prg.name == f"{name}.prg"
    assert title in (None, build.project.title)
    c64 = C64(build.prg)
    c64.run(frames=20)
    assert shown in str(c64.screen.text())


@pytest.mark.parametrize(
    ("title", "shown"),
    [
        ("ab " * 13 + "c", "AB " * 13 + "C"),
        ("word " * 9, "WORD " * 6 + "WORD"),
        ("x" * 41, "X" * 36),
    ],
)
def test_a_title_wider_than_the_screen_is_cut_at_a_word(title, shown):
    assert screen_title(title) == shown
