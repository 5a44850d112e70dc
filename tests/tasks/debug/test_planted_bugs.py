"""Each bug is traced from the command that its failure prints to its line, in five commands."""

import shlex

from c64forge.tasks.debug.opening import Choice, open_subject
from c64forge.tasks.proofs.tearcheck import tearcheck
from support.debugging import EXPECT, line_of, said
from support.proofs import checked, source, subject


def opened(played, result):
    finding = min((f for case in result.failures for f in case.findings), key=lambda f: f.frame)
    _, _, *words = shlex.split(finding.debug)
    options = {name[2:]: value for name, value in zip(words[::2], words[1::2], strict=True)}
    return finding, open_subject(played, Choice(**options)).debugger


def failure(patrol, folder, fault):
    autopilot = ["until:steps == 1", f"poke:fault={fault}", "wait:40"]
    result = checked(patrol, folder, EXPECT, autopilot=autopilot)
    return opened(subject(patrol, autopilot=autopilot), result)


def test_a_stray_store_is_found_by_the_index_that_failed(patrol, tmp_path):
    finding, debugger = failure(patrol, tmp_path, "STRAY_STORE")
    assert finding.notes[0] == "with i = 2, foes[2].hp = 99"
    assert finding.routine == f"put (src/main.c:{line_of('the stray store')})"
    lines = said(debugger, "who foes[2].hp").split("\n")
    assert lines[0].startswith(f"{finding.routine} changed foes[2].hp from 5 to 99")
    assert lines[1].endswith("*cell = value; /* the stray store */")
    assert lines[2] == f"  called from move (src/main.c:{line_of('put(&foe->hp')})"


def test_an_overrun_opens_at_its_store(patrol, tmp_path):
    _, debugger = failure(patrol, tmp_path, "OVERRUN")
    assert said(debugger, "where").startswith(f"leave_trail (src/main.c:{line_of('the overrun')})")
    assert said(debugger, "print at") == "at = 8"


def test_a_late_frame_is_charged_to_its_line(patrol, tmp_path):
    finding, debugger = failure(patrol, tmp_path, "LATE_FRAME")
    total, costliest, *_ = said(debugger, "cost").split("\n")
    assert f"900x  think (src/main.c:{line_of('the late frame')})" in costliest
    assert abs(int(total.split()[0].replace(",", "")) - int(finding.found.replace(",", ""))) < 100


def test_a_race_shows_the_store_and_the_interrupt_that_it_undid(patrol, tmp_path):
    _, debugger = failure(patrol, tmp_path, "RACE")
    told = said(debugger, "who owed")
    assert told.startswith(f"collect (src/main.c:{line_of('the race')}) changed owed from ")
    told = said(debugger, "goto write", "who owed")
    assert told.startswith("mint (src/mint.s")
    assert "interrupting think" in told
    assert "called from collect" in told


def test_a_tear_opens_at_the_write_to_the_page_on_display(program):
    played = subject(
        program(source("scroller.s"), defines={"VERTICAL": 0}),
        autopilot=["until:camera == 1", "poke:fault=1", "until:camera == 120"],
        frames={"playing": "camera > 2"},
        tearcheck={"scroll": "horizontal", "lines": [51, 114], "panel": [163, 250], "speed": 2},
    )
    finding, debugger = opened(played, tearcheck(played, played.sections.tearcheck))
    spot = debugger.where()[0].spot
    assert (spot.routine, debugger.frame) == ("shift_shown_page", finding.frame)
    assert source("scroller.s").split("\n")[spot.line - 1].strip() == "copy_map PAGE1"
