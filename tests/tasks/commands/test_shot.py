import os
import subprocess
from pathlib import Path

import pytest
from c64forge.emulator.assembler import assemble
from c64forge.tasks.cli import main
from PIL import Image

LISTINGS = Path(__file__).parents[4] / "shared" / "conformance" / "listings"


@pytest.fixture
def shot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(source, *options):
        Path("a.prg").write_bytes(source if isinstance(source, bytes) else assemble(source)[0])
        return main(["shot", "a.prg", *options])

    return run


@pytest.mark.parametrize(("model", "size"), [("pal", (384, 272)), ("NTSC", (384, 247))])
def test_the_picture_is_indexed_by_colour(shot, model, size):
    assert shot("lda #2 : sta $d020 : rts", "--model", model, "--png", "out/a.png") == 0
    picture = Image.open("out/a.png")
    assert (picture.mode, picture.size, picture.getpixel((0, 0))) == ("P", size, 2)


def test_the_beam_leaves_two_frames_on_the_screen(shot):
    flash = "sei\nlow: bit $d011 : bpl low\nhigh: bit $d011 : bmi high : inc $d020 : jmp low"
    for options, colours in (((), 1), (("--beam",), 2)):
        shot(flash, "--cycles", "55,000", "--png", "a.png", *options)
        assert len(Image.open("a.png").crop((0, 0, 8, 272)).getcolors()) == colours


def test_text_is_25_rows(shot, capsys):
    shot("lda #8 : sta $0428 : rts", "--text")
    rows = capsys.readouterr().out.splitlines()
    assert (len(rows), rows[1][0]) == (25, "H")


@pytest.mark.parametrize(("source", "code"), [("lda #42 : sta $d7ff : rts", 42), ("rts", 1)])
def test_the_debug_cart_sets_the_exit_code(shot, source, code):
    assert shot(source, "--debugcart", "--png", "a.png") == code
    assert Path("a.png").exists()


@pytest.mark.parametrize(
    ("source", "code", "words"),
    [
        (".byte 2", 1, "jammed"),
        (b"\x01", 2, "too short"),
        (b"\x00\xff" + bytes(300), 2, "passes $FFFF"),
        (b"\x01\x08\x0b\x08\x0a\x00\x996\xac7\x00\x00\x00", 2, "BASIC program"),
    ],
)
def test_failures_have_a_cause_and_an_exit_code(shot, capsys, source, code, words):
    assert shot(source, "--png", "a.png") == code
    assert words in capsys.readouterr().err


@pytest.mark.skipif(not LISTINGS.exists(), reason="../shared is absent")
@pytest.mark.skipif("OSCAR64" not in os.environ, reason="OSCAR64 does not name the compiler")
@pytest.mark.parametrize(
    ("name", "cycles", "rows"),
    [
        ("lane-pursuit", 45_000_000, (0, 1, 23, 24)),
        ("destructible-terrain", 20_000_000, range(9)),
        ("car-contact", 9_000_000, (3, 5, 6)),  # the other rows depend on the start phase
    ],
)
def test_the_listings_show_x64scs_figures(shot, capsys, name, cycles, rows):
    build = [os.environ["OSCAR64"], "-tm=c64", "-O2", "-o=b.prg", LISTINGS / f"{name}.c"]
    subprocess.run(build, check=True)
    for model in ("pal", "ntsc"):
        shot(Path("b.prg").read_bytes(), "--model", model, "--cycles", str(cycles), "--text")
        shown = capsys.readouterr().out.splitlines()
        hud = (LISTINGS / f"{name}-{model}.txt").read_text().splitlines()
        wanted = {int(line[:2]): line[3:] for line in hud}
        assert [shown[row].rstrip() for row in rows] == [wanted[row] for row in rows]
