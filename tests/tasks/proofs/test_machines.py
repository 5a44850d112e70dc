"""Every machine, and games that hang or stay blank: a planted fault for each."""

import re
import shlex

import pytest
from c64forge.common.errors import ForgeError
from c64forge.emulator import C64
from c64forge.tasks.cli import main
from c64forge.tasks.expectations.reader import Expectations
from c64forge.tasks.proofs.check import check
from c64forge.tasks.results.folding import causes
from c64forge.tasks.results.publishing import terminal_lines
from c64forge.tasks.runtime.variation import Variation, parse_variation
from support.proofs import START, WIN, checked, expectations, source, subject
from support.toolchains import COMPILERS

ANY_CHECK = "checks: [{type: value, of: 1}]"
BOTH = ("pal", "ntsc")
STEPS = ["limit:100", "until:OK", "hold:right*40"]
NINTH_BIT, TIMER, ZEROED_RAM, NO_NMI_VECTOR, KEY, OTHER_PORT, TIGHT, LONG_LINES, NO_TITLE = range(
    1, 10
)
LOOP = """
#include "c64.h"
#include "frame_sync_loop.h"
#include "high_score_persist.h"
unsigned char go;
void stall(void) {{ {body} }}
void main(void)
{{
    VIC_CONTROL1 = 0x1B;
    VIC_BORDER = BLACK;
    frame_init();
    for (;;) {{
        frame_wait();
        if (go) {{
            go = 0;
            frame_cut();
            stall();
        }}
    }}
}}
"""
GO = ["wait:5", "poke:go=1", "wait:1"]


def on_every_machine(build, folder, autopilot=STEPS, **sections):
    played = subject(
        build, folder, BOTH, autopilot=autopilot, claims={"reads": ["$9000"]}, **sections
    )
    return check(played, expectations(folder, ANY_CHECK))


def fickle(program, fault):
    return program(source("fickle.s"), defines={"FAULT": fault})


def looping(program, body):
    return program(LOOP.format(body=body), ["frame_sync_loop", "high_score_persist"])


def test_a_sound_game_passes_on_all_five_models(program, tmp_path):
    result = on_every_machine(fickle(program, 0), tmp_path)
    assert result.failures == []
    assert list(result.models) == ["pal", "ntsc"]
    assert len({run["model"] for run in result.more["machines"]}) == 5


@pytest.mark.parametrize(
    ("fault", "told", "model", "machine"),
    [
        (NINTH_BIT, "the game hangs at its start", "", "line:"),
        (TIMER, "the CPU jammed", "", "timer:"),
        (ZEROED_RAM, "RAM that holds noise", "", "ram:noise"),
        (NO_NMI_VECTOR, "with RESTORE pressed", "", "restore"),
        (KEY, "each key pressed", "", "keys:all"),
        (OTHER_PORT, "the CPU jammed", "", ""),
        (TIGHT, "on ntsc-old, late", "ntsc-old", "plain"),
        (LONG_LINES, "on drean, the CPU jammed", "drean", "plain"),
        (NO_TITLE, "still waiting|never appeared", "", "ram:noise"),
    ],
)
def test_a_fault_of_some_machines_is_isolated_and_repeats(
    program, tmp_path, fault, told, model, machine
):
    build = fickle(program, fault)
    result = on_every_machine(build, tmp_path)
    [cause] = causes(result)
    case, finding = cause.first
    assert case.name == "every machine"
    assert re.search(told, finding.message)
    [note] = [note for note in finding.notes if note.startswith("repeat it with: doit check")]
    options = dict(zip(*[iter(shlex.split(note)[5:])] * 2, strict=True))
    assert options["--machine"].startswith(machine)
    assert options["--model"] in ([model] if model else BOTH)

    again = subject(build, tmp_path, BOTH, autopilot=STEPS, claims={"reads": ["$9000"]})
    again.narrowed(*(options[f"--{name}"] for name in ("model", "autopilot", "machine")))
    [repeated] = causes(check(again, expectations(tmp_path, ANY_CHECK)))
    assert repeated.first.finding.message.partition(", and so")[0] in finding.message


@pytest.mark.parametrize(("fault", "name"), [(TIGHT, "ntsc-old"), (NO_NMI_VECTOR, "restore")])
def test_a_game_may_leave_out_a_model_or_a_variation(program, tmp_path, fault, name):
    assert on_every_machine(fickle(program, fault), tmp_path, machines={"without": [name]}).passed


def test_an_invariant_is_judged_on_every_machine(program, tmp_path):
    played = subject(fickle(program, 0), tmp_path, autopilot=STEPS)
    result = check(played, expectations(tmp_path, "invariants: {quiet: peek($DC01) & 16}"))
    assert "quiet: broken" in causes(result)[0].first.finding.message


def test_the_command_for_a_bare_program_repeats_its_failure(program, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "expect.yaml").write_text(ANY_CHECK)
    assert main(["check", str(fickle(program, NO_NMI_VECTOR).prg), *STEPS]) == 1
    command = capsys.readouterr().out.partition("repeat it with: c64forge ")[2].split("\n")[0]
    assert main(shlex.split(command)) == 1
    assert "with RESTORE pressed" in capsys.readouterr().out
    assert main(shlex.split(command.replace("check", "drive", 1))) == 1


@pytest.mark.parametrize("model", ["pal", "ntsc-old"])
def test_a_start_is_delayed_to_its_line_and_timer(program, model):
    c64 = C64(fickle(program, 0).prg, model, ram=bytes([0x5A]) * 0x10000)
    c64.delay_start(line=7, timer=500)
    assert (c64.line, c64.memory[0x9000]) == (7, 0x5A)
    c64.cpu.status |= 4
    c64.run(cycles=10)
    assert 480 <= c64.memory.word(0xDC04) <= 492


def test_a_variation_is_read_as_people_type_it():
    typed = parse_variation(" Line = $104, RESTORE ram:Noise3")
    assert typed == Variation(line=260, ram="noise3", restore=True) == parse_variation(str(typed))
    for wrong in ("line:312", "restore:1", "lien:3", "drive:ful", "ram:", "keys:f9"):
        with pytest.raises(ForgeError, match="--machine"):
            parse_variation(wrong)


def test_a_game_that_counts_on_its_save_crashes_on_four_drives(program, tmp_path):
    build = looping(
        program, "high_score_save(); if (high_score_status) ((void (*)(void))0x0200)();"
    )
    played = subject(
        build, tmp_path, autopilot=["disk:blank", "poke:byte($0200)=2", *GO, "wait:300"]
    )
    result = check(played, expectations(tmp_path, ANY_CHECK))
    assert "--machine drive:" in "\n".join(terminal_lines(result))
    failed = [run["machine"] for run in result.more["machines"] if not run["passed"]]
    drives = [machine.rpartition("drive:")[2] for machine in failed]
    assert sorted(drives) == ["absent", "empty", "full", "protected"]


@pytest.mark.parametrize(
    ("body", "told"),
    [
        ("for (;;) ;", "never comes back"),
        ("VIC_CONTROL1 = 0x0B;", "the screen is blank"),
        ("while (CIA1_PORT_A & 16) ;", ""),
        ("VIC_CONTROL1 = 0x0B; { unsigned i = 0; while (++i) ; } VIC_CONTROL1 = 0x1B;", ""),
    ],
)
def test_no_run_ends_unnoticed_in_a_cut(program, tmp_path, body, told):
    result = checked(looping(program, body), tmp_path, ANY_CHECK, autopilot=GO)
    if not told:
        assert result.failures == []
        return
    [cause] = causes(result)
    finding = cause.first.finding
    assert told in finding.message
    assert "blank" in told or finding.routine.startswith("stall (src/main.c")


def test_a_hang_before_the_title_is_told_long_before_the_step_s_limit(program, tmp_path):
    main = LOOP.format(body="while (!go) ++VIC_BORDER;").replace("frame_init();", "stall();")
    build = program(main, ["frame_sync_loop", "high_score_persist"])
    [cause] = causes(checked(build, tmp_path, ANY_CHECK, autopilot=["until:PRESS FIRE"]))
    assert "hangs at its start" in cause.first.finding.message
    assert 500 <= cause.first.finding.frame <= 700


def test_a_game_that_works_for_a_minute_outside_its_loop_has_not_hung(program, tmp_path):
    body = """static unsigned char table[64]; unsigned char i; unsigned lines;
        for (i = 0; i < 64; table[i++] = 1)
            for (lines = 0; lines < 50; ++lines) { while (VIC_RASTER != 99) ; while (VIC_RASTER) ; }
        go = table[63] * 0; VIC_BORDER = RED;"""
    steps = [*GO, "until:peek($D020) & 15 == 2"]
    result = checked(looping(program, body), tmp_path, ANY_CHECK, autopilot=steps)
    assert (result.failures, result.models["pal"]["frames"] > 3200) == ([], True)


@pytest.mark.parametrize(
    ("body", "first"),
    [("for (;;) ;", "autopilot"), ("(&go)[go + 1] = 1; for (;;) ;", "memory")],
)
def test_what_fails_during_a_hang_follows_from_it(program, tmp_path, body, first):
    text = "checks: [{name: card, type: text, mark: card, text: LEVEL 1}]"
    steps = [*GO, "mark:card", "wait:10"]
    [cause] = causes(checked(looping(program, body), tmp_path, text, autopilot=steps))
    names = [failure.case.name for failure in (cause.first, *cause.consequences)]
    assert names == [*dict.fromkeys([first, "autopilot", "card"])]


@pytest.mark.parametrize("toolchain", COMPILERS)
@pytest.mark.parametrize(
    "wait", ["until:state == 255", {"steer": {"fire": "0", "until": "state == 255"}}]
)
def test_a_step_never_takes_power_on_ram_for_the_program_s(program, tmp_path, toolchain, wait):
    main = """#include "frame_sync_loop.h"
    volatile unsigned char state;
    void main(void) { frame_init(); for (;;) { frame_wait(); state += 51; } }"""
    build = program(main, ["frame_sync_loop"], toolchain=toolchain)
    played = subject(build, autopilot=[wait, "mark:on", "power-cycle", wait])
    [playthrough] = played.narrowed(machine="ram:ones").playthroughs()
    assert playthrough.play().session.steps == 2 * 6  # the start-up, and five frames


def bare_check(folder, monkeypatch, capsys, code):
    monkeypatch.chdir(folder)
    (folder / "expect.yaml").write_text(ANY_CHECK)
    (folder / "a.prg").write_bytes(b"\x00\xc0" + bytes.fromhex(code))
    return main(["check", "a.prg", "--model", "pal"]), capsys.readouterr()


def test_a_call_into_missing_rom_is_no_crash_but_a_stray_return_is(tmp_path, monkeypatch, capsys):
    assert bare_check(tmp_path, monkeypatch, capsys, "20 9e b7")[0] == 2
    assert bare_check(tmp_path, monkeypatch, capsys, "a9 b7 48 a9 9d 48 60")[0] == 1


@pytest.mark.parametrize(("rounds", "code"), [(10, 0), (20, 1), (40, 0)])
def test_late_frames_fail_where_the_wait_was_found_by_watching(
    tmp_path, monkeypatch, capsys, rounds, code
):
    work = f"a0 {rounds:02x} ca d0 fd 88 d0 fa"  # 1,284 cycles a round
    found, said = bare_check(
        tmp_path, monkeypatch, capsys, f"78 a9 fb cd 12 d0 d0 fb {work} 4c 01 c0"
    )
    assert (found, "is late" in said.out) == (code, bool(code))


@pytest.mark.parametrize(("second_loop", "code"), [("a0 05 20 30 c0 88 d0 fa", 0), ("20 30 c0", 1)])
def test_a_long_frame_that_leads_into_another_loop_is_a_change_of_scene(
    tmp_path, monkeypatch, capsys, second_loop, code
):
    first_loop, work = "a0 05 20 30 c0 88 d0 fa", "a0 14 ca d0 fd 88 d0 fa"
    main = bytes.fromhex(f"78 {first_loop} {work} {second_loop} 4c 01 c0").ljust(0x30, b"\0")
    wait = "a9 fb cd 12 d0 d0 fb a2 14 ca d0 fd 60"
    found, said = bare_check(tmp_path, monkeypatch, capsys, main.hex() + wait)
    assert (found, "is late" in said.out) == (code, bool(code))


def beam_racer(early, after):
    """From line 114 to line 251 there is time for 6 rounds of work, and in a frame for 14."""

    def work(rounds):
        return f"a0 {rounds:02x} ca d0 fd 88 d0 fa"

    def wait(line):
        return f"a9 {line:02x} cd 12 d0 d0 fb"

    in_every_fourth = "a5 02 29 03 d0"
    begin, end = f"{in_every_fourth} 0f {wait(114)} {work(early)}", f"{in_every_fourth} 08"
    loop = f"e6 02 {begin} {wait(251)} {end} {work(after)} {work(1)} 4c 05 c0"
    return f"78 a2 00 86 02 {loop}"


@pytest.mark.parametrize(("early", "after", "code"), [(5, 12, 0), (5, 17, 1), (17, 5, 1)])
def test_a_step_begun_early_is_on_time_if_it_meets_the_frame_s_wait_in_both_frames(
    tmp_path, monkeypatch, capsys, early, after, code
):
    found, said = bare_check(tmp_path, monkeypatch, capsys, beam_racer(early, after))
    assert (found, "is late" in said.out) == (code, bool(code))


def test_restore_is_pressed_in_a_program_that_begins_steps_early(tmp_path, monkeypatch, capsys):
    no_nmi_vector = beam_racer(5, 12).replace("a2 00 86 02", "a2 35 86 01")
    found, said = bare_check(tmp_path, monkeypatch, capsys, no_nmi_vector)
    assert (found, "with RESTORE pressed" in said.out) == (1, True)


def test_a_short_run_on_another_machine_knows_all_of_a_program_s_waits(
    tmp_path, monkeypatch, capsys
):
    ten_frames = "a9 fb cd 12 d0 d0 fb ee 20 d0 a2 14 ca d0 fd " * 10
    assert bare_check(tmp_path, monkeypatch, capsys, f"78 {ten_frames} 4c 01 c0")[0] == 0


def test_keys_pressed_after_a_return_to_basic_are_no_call_for_commodore_s_roms(
    tmp_path, monkeypatch, capsys
):
    assert bare_check(tmp_path, monkeypatch, capsys, "ee 20 d0 60")[0] == 0


PACED = """
        .export _main, wait
        .include "c64.inc"
        .bss
count:  .res 1
        .code
_main:  lda #<tick
        sta IRQ_VECTOR
        lda #>tick
        sta IRQ_VECTOR + 1
        lda #CONTROL1_TEXT
        sta VIC_CONTROL1
        lda #251
        sta VIC_RASTER
        lda #1
        sta VIC_BORDER
        sta VIC_IRQ_ENABLE
        cli
wait:   lda count
        cmp #FRAMES
        bcc wait
        lda #0
        sta count
        jsr work
        jmp wait
work:   ldy #ROUNDS             ; of 1,284 cycles
:       dex
        bne :-
        dey
        bne :-
        rts
tick:   inc count
        lsr VIC_IRQ_STATUS
        rti
"""


@pytest.mark.parametrize(
    ("frames", "rounds", "wait", "is_late"),
    [
        (2, 20, None, False),
        (2, 20, "wait", False),
        (2, 32, "wait", True),
        (3, 4, "wait", False),
    ],
)
def test_a_step_has_as_many_frames_as_its_wait_counts(program, frames, rounds, wait, is_late):
    build = program(PACED, defines={"FRAMES": frames, "ROUNDS": rounds})
    played = subject(build, autopilot=["wait:40"], frames={"wait": wait} if wait else {})
    result = check(played, Expectations(), machines=False)
    assert [failure.name for failure in result.failures] == ["late"] * is_late
    assert bool(result.models["pal"]["late"]) == is_late


@pytest.mark.parametrize(
    ("options", "ntsc", "told"),
    [
        ({"same_speed": True}, "video_ntsc", []),
        ({"same_speed": True}, "0", ["ntsc: the game runs too fast"]),
        ({"same_speed": True}, "1", ["pal: the game runs too slowly"]),
        ({}, "0", []),
    ],
)
def test_a_game_that_takes_the_machine_for_another_fails(program, options, ntsc, told):
    main = f"""#include "c64.h"
    #include "frame_sync_loop.h"
    #include "pal_ntsc_detection.h"
    void main(void) {{
        VIC_CONTROL1 = 0x1B;
        VIC_BORDER = RED;
        frame_init();
        for (video_ntsc = {ntsc};;) frame_wait();
    }}"""
    build = program(main, [{"name": "frame_sync_loop", "options": options}])
    played = subject(build, models=BOTH, autopilot=["wait:30"])
    failures = check(played, Expectations(), machines=False).failures
    assert [f"{one.model}: {one.findings[0].message.split(':')[0]}" for one in failures] == told


def test_a_crash_in_a_frame_that_is_searched_for_waits_is_told(tmp_path, monkeypatch, capsys):
    three_frames = "78 a2 03 2c 11 d0 10 fb 2c 11 d0 30 fb ca d0 f3 88 d0 fd"
    code, said = bare_check(tmp_path, monkeypatch, capsys, f"{three_frames} 02")
    assert (code, "in frame 3 " in said.out) == (1, True)


def test_one_mistake_is_told_once(walker, tmp_path):
    text = """
    checks:
      - {name: won, type: value, of: state, equals: WON}
      - {name: cheer, type: text, text: WELL DONE}
    invariants: {alive: steps < 15}
    """
    steps = [*START, "poke:fault=JAM", *WIN[3:]]
    result = checked(walker, tmp_path, text, BOTH, autopilot={"a": steps, "b": steps})
    assert len(result.failures) == 12
    first, *rest = terminal_lines(result)
    assert first.startswith("FAIL check (pal, a): alive")
    assert [line for line in rest if line.startswith("FAIL")] == [rest[-1]]
    assert "  also on ntsc (a); pal, ntsc (b)" in rest
    assert "  so never judged: won, cheer" in rest


def test_faults_far_apart_are_told_apart(walker, tmp_path):
    text = "checks: [{name: a, type: value, mark: title, of: 0}, {name: b, type: value, of: 0}]"
    result = checked(walker, tmp_path, text, BOTH, autopilot=[*START, "wait:200"])
    assert [cause.first.case.name for cause in causes(result)] == ["a", "b"]


def test_narrowing_keeps_each_check_with_its_own_autopilot(walker, tmp_path):
    played = subject(walker, tmp_path, BOTH, autopilot={"win": WIN, "idle": START})
    text = "checks: [{name: won, type: value, of: state, equals: WON}]"
    result = check(played.narrowed("drean", "idle"), expectations(tmp_path, text))
    assert result.passed
    assert {(case.model, case.run) for case in result.cases} == {("drean", "idle")}
    with pytest.raises(ForgeError, match="idle"):
        played.narrowed(autopilot="idel")
