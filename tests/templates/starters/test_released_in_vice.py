"""Each starter's released files, unchanged, on x64sc with Commodore's ROMs and a true 1541."""

from functools import cache

import pytest
from c64forge.tasks.disk.task import make_disk
from c64forge.tasks.release.forms import Forms
from support.toolchains import needs_vice

from chores import vice

SUFFIXES = {"prg": ".prg", "disk": ".d64", "cartridge": ".crt"}
SHELL_TITLE = 0
TITLE_STEPS = 20
RECORD = bytes([9, 8, 7, 6, 5, 4]) + b"VICEROY "
CYCLES = 40_000_000

picture = cache(vice.picture)

pytestmark = [
    needs_vice,
    pytest.mark.parametrize("model", ["pal", "ntsc"]),
    pytest.mark.parametrize("form", SUFFIXES),
]


@pytest.fixture(scope="module")
def forms(starter):
    return cache(lambda name: Forms(starter(name)))


@pytest.mark.parametrize("name", ["hello", "hello-asm"])
def test_the_picture_is_the_plain_builds(forms, name, form, model):
    plain = picture(forms(name).build.prg.read_bytes(), model, 500_000)
    content = getattr(forms(name), form).content
    assert picture(content, model, 7_000_000, SUFFIXES[form]) == plain


@pytest.mark.parametrize("name", ["platformer", "road", "shmup", "diggers", "racer"])
def test_the_title_comes_and_a_score_outlasts_the_power(forms, tmp_path, name, form, model):
    """The monitor puts a score in the table, and has the game's own code save it."""
    shipped = getattr(forms(name), form)
    at = shipped.build.symbols.address
    file = tmp_path / ("game" + SUFFIXES[form])
    file.write_bytes(shipped.content)
    options = []
    if form == "prg":
        (tmp_path / "scores.d64").write_bytes(make_disk(shipped.build, None).data)
        options = ["-8", tmp_path / "scores.d64"]

    def best_at_the_title(png, *then):
        to_title = [f"break {at('shell_input'):x}", f"ignore 1 {TITLE_STEPS:x}", "x"]
        look = ['bsave "ram" 0 0 cfff', f'screenshot "{png}" 2']
        (tmp_path / "ram").unlink(missing_ok=True)
        vice.monitored(file, model, CYCLES, [*to_title, "bank ram", *look, *then], *options)
        ram = (tmp_path / "ram").read_bytes()
        assert ram[at("shell_state")] == SHELL_TITLE
        return ram[at("score_table") :][: len(RECORD)]

    saving = [f"> {at('score_table'):x} {RECORD.hex(' ')}", f"r pc={at('table_save'):x}", "x"]
    assert best_at_the_title("first.png", *saving) == bytes(len(RECORD))
    assert best_at_the_title("second.png") == RECORD
