import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from c64forge.scaffold.generator.originals import ORIGINALS_FILE, add_originals, read_originals
from c64forge.tasks.cli import main

pytestmark = pytest.mark.skipif(not shutil.which("git"), reason="git is not on PATH")
RELEASED = Path(__file__).parents[3] / "shared" / "faults" / "games-808fe9a.tar.xz"
FOLDER = "src/lib/frame_sync_loop"
FILE = f"{FOLDER}/frame_sync_loop.s"


def contents(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


@pytest.fixture
def root(game):
    return game("hello")


@pytest.fixture
def today(root):
    return (root / FILE).read_bytes()


def given(root, name, original, saved=None):
    """As if an older release had given this file, and the user had saved that."""
    add_originals(root, {name: original})
    (root / name).write_bytes(original if saved is None else saved)


def update(root, *words):
    return main(["update", str(root), *words])


def test_a_new_game_is_up_to_date_whatever_was_edited(root, today, capsys):
    (root / FILE).write_bytes(b"; mine\n" + today)
    before = contents(root)
    assert update(root) == 0
    assert capsys.readouterr().out == "Up to date.\n"
    assert contents(root) == before


def test_an_unedited_file_is_replaced_and_a_dry_run_only_shows_that(root, today, capsys):
    given(root, FILE, today + b"; old\n")
    before = contents(root)
    assert update(root, "--dry-run") == 0
    assert "\n-; old\n" in capsys.readouterr().out
    assert contents(root) == before
    assert update(root) == 0
    assert f"updated   {FILE}: +0 -1" in capsys.readouterr().out
    assert (root / FILE).read_bytes() == read_originals(root / ORIGINALS_FILE)[FILE] == today


@pytest.mark.parametrize(("bom", "ending"), [(b"", b"\n"), (b"\xef\xbb\xbf", b"\r\n")])
def test_an_edit_is_kept_in_the_form_that_it_was_saved_in(root, today, bom, ending):
    def saved(text):
        return bom + (b"; caf\xe9\n" + text).replace(b"\n", ending)

    given(root, FILE, today + b"; old\n", saved(today + b"; old\n"))
    assert update(root) == 0
    assert (root / FILE).read_bytes() == saved(today)
    assert zipfile.ZipFile(root / "before-update-1.zip").read(FILE) == saved(today + b"; old\n")


def test_a_conflict_shows_all_three_and_must_be_resolved_before_the_next(root, today, capsys):
    first, rest = today.split(b"\n", 1)
    given(root, FILE, b"; old\n" + rest, b"; mine\n" + rest)
    assert update(root) == 1
    marked = b"<<<<<<< yours\n; mine\n||||||| original\n; old\n=======\n%s\n>>>>>>> new\n" % first
    assert (root / FILE).read_bytes() == marked + rest
    assert update(root) == 2
    assert "still has a conflict" in capsys.readouterr().err
    assert (root / FILE).read_bytes() == marked + rest


def test_files_come_and_go_but_never_the_users_own(root):
    given(root, f"{FOLDER}/dropped.s", b"; old\n")
    given(root, f"{FOLDER}/edited.s", b"; old\n", b"; mine\n")
    given(root, f"{FOLDER}/measured.yaml", b"old: 1\n", b"mine: 1\n")
    given(root, "AGENTS.md", b"old\n")
    add_originals(root, {f"{FOLDER}/../../main.c": (root / "src/main.c").read_bytes()})
    add_originals(root, {}, dropped=["src/base/text.h"])
    (root / "src/base/text.h").unlink()
    (root / "AGENTS.md").unlink()
    (own := root / "src/lib/unpack/unpack.s").parent.mkdir()
    own.write_bytes(b"; mine\n")
    assert update(root) == 0
    assert not (root / FOLDER / "dropped.s").exists() and not (root / "AGENTS.md").exists()
    assert (root / "src/base/text.h").exists() and (root / "src/main.c").exists()
    assert (root / FOLDER / "edited.s").read_bytes() == own.read_bytes() == b"; mine\n"
    assert (root / FOLDER / "measured.yaml").read_bytes() == b"mine: 1\n"


@pytest.mark.parametrize("fault", ["record", "utf-16", "no git"])
def test_what_cannot_be_merged_changes_nothing(root, today, fault, capsys, monkeypatch):
    given(root, "AGENTS.md", b"old\n")
    given(root, FILE, b"; old\n", "; mine\n".encode("utf-16" if fault == "utf-16" else "utf-8"))
    if fault == "record":
        (root / ORIGINALS_FILE).write_bytes(b"PK")
    if fault == "no git":
        monkeypatch.setenv("PATH", "")
    before = contents(root)
    assert update(root) == 2
    cause = {"record": "is damaged", "utf-16": "save it as UTF-8", "no git": "needs git"}[fault]
    assert cause in capsys.readouterr().err
    assert contents(root) == before


@pytest.mark.skipif(not RELEASED.exists(), reason="the first release's games are not here")
def test_a_game_of_the_first_release_keeps_its_edit_and_passes(tmp_path):
    shutil.unpack_archive(RELEASED, tmp_path)
    root, mine = tmp_path / "diggers", b"\n.export my_marker\nmy_marker = 7\n"
    (root / FILE).write_bytes(mine + (root / FILE).read_bytes())
    assert update(root) == 0
    bundled = Path(__file__).parents[2] / "templates" / FILE.replace("src/lib", "library")
    assert (root / FILE).read_bytes() == mine + bundled.read_bytes()
    assert subprocess.run([sys.executable, "-m", "doit", "check"], cwd=root).returncode == 0
