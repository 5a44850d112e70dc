import shutil
from pathlib import Path

import pytest
from c64forge.tasks.build import build_project
from c64forge.tasks.cli import main
from c64forge.tasks.project import load_project
from support.doit import doit
from support.toolchains import needs_oscar64

LISTINGS = Path(__file__).parents[4] / "shared/conformance/listings"
CONIO = '#include <conio.h>\nint main(void) { clrscr(); cputsxy(3, 3, "hello"); for (;;) {} }\n'


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("toolchain", ["acme", "64tass", "kickassembler"])
def test_the_assembler_is_told_from_the_source(game, tmp_path, toolchain):
    (folder := tmp_path / "theirs").mkdir()
    shutil.copy(game("hello-asm", toolchain=toolchain) / "src/main.asm", folder / "ball.asm")
    assert main(["init", str(folder)]) == 0
    settings = load_project(folder).settings
    assert (settings.toolchain, settings.sources) == (toolchain, ["ball.asm"])


def test_a_cc65_program_goes_from_init_to_a_passing_check(tmp_path):
    (tmp_path / "my game.c").write_text(CONIO)
    assert main(["init", str(tmp_path)]) == 0
    assert doit(tmp_path, "check").returncode != 0  # no picture is accepted yet
    done = doit(tmp_path, "accept", "check", "drive", "wait:20", "print")
    assert done.returncode == 0, done.stdout
    assert "hello" in done.stdout.lower()


@needs_oscar64
@pytest.mark.skipif(not LISTINGS.exists(), reason="the shared listings are absent")
@pytest.mark.parametrize("name", ["car-contact", "destructible-terrain", "lane-pursuit"])
def test_an_oscar64_listing_passes_by_its_verdict(tmp_path, name):
    shutil.copy(LISTINGS / f"{name}.c", tmp_path)
    assert main(["init", str(tmp_path)]) == 0
    done = doit(tmp_path, "check")
    assert done.returncode == 0, done.stdout


def test_nothing_is_overwritten(tmp_path, capsys):
    (tmp_path / "main.c").write_text(CONIO)
    for name in ("dodo.py", "game.yaml", "expect.yaml"):
        (tmp_path / name).write_text("# mine\n")
    before = contents(tmp_path)
    assert main(["init", str(tmp_path)]) == 0
    assert contents(tmp_path) == before
    assert "Add this to dodo.py" in capsys.readouterr().out


def test_two_programs_are_not_guessed_between(tmp_path, capsys):
    for name in ("a.c", "b.c"):
        (tmp_path / name).write_text(CONIO)
    assert main(["init", str(tmp_path)]) == 2
    assert "--main; it could be a.c, b.c" in capsys.readouterr().err
    assert len(contents(tmp_path)) == 2
    assert main(["init", str(tmp_path), "--main", "b.c"]) == 0


HARNESS = """
build/$(NAME)-auto.prg build/$(NAME)-stage.prg: COLOUR = 5
build/$(NAME)-fault.prg: COLOUR = 2
build/$(NAME)-%.prg: main.asm
\ttest $(PLAN_GATE) = off
\tacme -f cbm -DCOLOUR=$(COLOUR) -o $@ --vicelabels $(@:.prg=.lbl) main.asm
"""
GRADES_ITSELF = """* = $0801
!byte 11, 8, 10, 0, $9e, $32, $30, $36, $31, 0, 0, 0
start   lda #COLOUR
        sta $d020
        lda #2 - (COLOUR & 1)
        sta $02ff
        jmp *
"""


@pytest.mark.skipif(not shutil.which("make"), reason="make is not installed")
def test_a_project_laid_out_as_c64_kbs_is_proved_through_its_makefile(tmp_path):
    (tmp_path / "Makefile").write_text("NAME := cave\nC_MAIN := main.c\ninclude harness.mk\n")
    (tmp_path / "harness.mk").write_text(HARNESS)
    (tmp_path / "main.asm").write_text(GRADES_ITSELF)
    for name in ("expect.json", "stage-expect.json"):
        (tmp_path / name).write_text('{"checks": [{"type": "verdict"}]}')
    assert main(["init", str(tmp_path)]) == 0
    assert not (tmp_path / "expect.yaml").exists()
    done = doit(tmp_path, "check", "selftest", "stage")
    assert done.returncode == 0, done.stdout
    assert (tmp_path / "build/cave-stage.prg").exists()


def test_a_program_kept_in_build_survives_building_and_cleaning(starter, tmp_path):
    (folder := tmp_path / "ball").joinpath("build").mkdir(parents=True)
    shutil.copy(starter("hello").prg, folder / "build/ball.prg")
    before = contents(folder / "build")
    assert main(["init", str(folder), "--prg", "build/ball.prg"]) == 0
    assert build_project(load_project(folder)).prg.read_bytes() == starter("hello").prg.read_bytes()
    assert doit(folder, "build").returncode == doit(folder, "clean").returncode == 0
    assert contents(folder / "build").items() >= before.items()
