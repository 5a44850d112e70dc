import re
import shutil
from functools import cache

import pytest
from c64forge.tasks.build import build_project
from c64forge.tasks.expectations.reader import Expectations
from c64forge.tasks.project import load_project
from c64forge.tasks.proofs.check import check
from c64forge.tasks.proofs.memory.references import guessed_in_code
from support.proofs import frame_when, source, subject
from support.toolchains import COMPILERS, needs_oscar64

FONT = {"font": {"kind": "charset", "file": "assets/font.txt"}}


def memory_findings(subject):
    result = check(subject, Expectations(), machines=False)
    [case] = (case for case in result.cases if case.name == "memory")
    return case.findings


def found(build, fault, **sections):
    steps = ["wait:2", f"poke:fault={fault}", "wait:16"]
    return memory_findings(subject(build, autopilot=steps, **sections))


def adopted(folder, toolchain, name, text):
    (folder / name).write_text(text)
    (folder / "game.yaml").write_text(f"{{name: g, toolchain: {toolchain}, sources: [{name}]}}")
    return build_project(load_project(folder))


def line(file, comment):
    """Where the comment stands, as a finding gives it."""
    lines = source(file).splitlines()
    [number] = (n for n, text in enumerate(lines, 1) if re.search(rf"(//|;) {comment}$", text))
    return f"(src/main{file[-2:]}:{number})"


@pytest.fixture(scope="module")
def in_c(program):
    @cache
    def built(toolchain):
        files = {f"src/{name}": source(f"slips_{name}") for name in ("helpers.s", "recursive.c")}
        return program(
            source("slips.c"), ["frame_sync_loop"], files, toolchain=toolchain, assets=FONT
        )

    return built


@pytest.fixture(scope="module")
def in_assembly(program):
    return program(source("slips.s"), ["frame_sync_loop"])


@pytest.mark.parametrize("toolchain", COMPILERS)
@pytest.mark.parametrize("fault", [0, 21, 30])
def test_sound_c_and_a_stray_read_that_never_shows_pass(in_c, toolchain, fault):
    assert not found(in_c(toolchain), fault)


@pytest.mark.parametrize("toolchain", COMPILERS)
@pytest.mark.parametrize(
    ("fault", "comment", "words"),
    [
        (1, "index", "wrote trail[8], but trail has 8 elements"),
        (2, "read", "read colours[8], but colours has 8 elements"),
        (3, "fill", "wrote trail[8], but"),
        (4, "memset", "wrote name[12], but name has 12 elements"),
        (5, "memcpy", "but trail has 8 elements"),
        (6, "struct", "].hp, but foes has 3 elements"),
        (7, "words", "wrote scores[4], but scores has 4 elements"),
        (8, "table of pointers", "wrote name[12], but"),
        (9, "fill", "wrote choose.picks[8], but choose.picks has 8 elements"),
        (10, "null", "through a null pointer"),
        (11, "unset local", "branched on choose.picks[7], which nothing has set"),
        (12, "power-on", "gave $D020 the value of $9000, which nothing has set"),
        (13, "wild", "made an address from $9002, which nothing has set"),
        (14, "constant", "wrote into the constants at colours[7]"),
        (15, "asset", "wrote into the asset font_chars[8]"),
        (16, "code", "wrote into the code at spare_code"),
        (17, "callback", "jumped to $0000, through a null pointer"),
        (18, "assembly's", "wrote shared_row[4], but shared_row has 4 elements"),
        (19, "sum", "read colours[8], but"),
        (20, "timer", "read colours[8], but"),
        (22, "in interrupt", "changed the compiler's zero page"),
        (23, "torn", "read ticks, and an interrupt changed it between the two bytes"),
        (24, None, "ran out of stack: C's is full"),
        (25, None, "the 6510's stack deeper each time"),
        (27, None, "which nothing has set"),
        (28, "colours by memset", "outside the colour RAM"),
        (29, "colours by index", "wrote $DC00, outside the colour RAM"),
    ],
)
def test_each_slip_in_c_is_named_with_its_line(in_c, toolchain, fault, comment, words):
    finding = found(in_c(toolchain), fault)[0]
    assert words in finding.message
    assert comment is None or finding.routine.endswith(line("slips.c", comment))


@pytest.mark.parametrize("toolchain", COMPILERS)
def test_a_finding_gives_its_callers_its_variable_and_its_frame(in_c, toolchain):
    [finding] = found(in_c(toolchain), 9)
    callers = [note for note in finding.notes if note.startswith("called from")]
    assert callers[0] == f"called from choose {line('slips.c', 'local array')}"
    assert callers[1].startswith("called from slip (src/main.c:")
    assert callers[2].startswith("called from main (src/main.c:")
    assert "choose.picks is declared at src/main.c:41" in finding.notes
    assert finding.frame == frame_when(in_c(toolchain), "clock", 10)


def test_arrays_on_cc65s_stack_have_names_and_bounds(in_c):
    [past], [unset] = found(in_c("cc65"), 26), found(in_c("cc65"), 27)
    assert "wrote descend.ballast[40], but descend.ballast has 40 elements" in past.message
    assert "branched on descend.ballast[8], which nothing has set" in unset.message


STDIO = """
#include <stdio.h>
#include <string.h>
static int __cdecl__ old_style(char *to, ...) { char own[4]; strcpy(own, to); return own[1]; }
static void fast(register char *to) { char own[4]; strcpy(own, "abc"); strcpy(to, own); }
int main(void)
{
    char before, text[6], after;
    fast(text);
    before = after = old_style(text);
    sprintf(text, "%%d", %d);
    for (;;);
}
"""


@pytest.mark.parametrize(("number", "words"), [(10000, None), (-10000, "wrote main.text[6], but")])
def test_cc65s_own_library_and_start_up_are_followed(tmp_path, number, words):
    build = adopted(tmp_path, "cc65", "main.c", STDIO % number)
    findings = memory_findings(subject(build, autopilot=["wait:5"]))
    assert [words in finding.message for finding in findings] == [True] * bool(words)


def test_a_finding_keeps_its_frame_across_a_power_cycle(in_c):
    steps = ["wait:2", "poke:fault=1", "wait:16", "power-cycle", "wait:30"]
    [finding] = memory_findings(subject(in_c("cc65"), autopilot=steps))
    assert finding.frame == frame_when(in_c("cc65"), "clock", 10)


@pytest.mark.parametrize(
    ("fault", "claims"),
    [
        (1, {"overruns": ["trail"]}),
        (29, {"overruns": ["colour_ram"]}),
        (12, {"reads": ["$9000"]}),
        (15, {"patches": ["font_chars"]}),
    ],
)
def test_what_the_game_claims_is_no_fault(in_c, fault, claims):
    assert not found(in_c("cc65"), fault, claims=claims)


@pytest.mark.parametrize("fault", [0, 13, 14, 20, 22, 24, 26, 27])
def test_sound_assembly_passes(in_assembly, fault):
    assert not found(in_assembly, fault)


@pytest.mark.parametrize(
    ("fault", "comment", "words"),
    [
        (1, "index", "wrote trail+8, but trail has 8 bytes"),
        (2, "read", "read colours+4, but colours has 4 bytes"),
        (3, "pointer", "wrote trail+9, but"),
        (4, "null", "wrote $0000 through a null pointer"),
        (5, "branch", "branched on $9000, which nothing has set"),
        (6, "chip", "gave $D020 the value of $9001"),
        (7, "constant", "wrote into the constants at others"),
        (8, "code", "wrote into the code at spare"),
        (9, "recursion", "ran out of stack"),
        (10, "spoils", "returned from an interrupt with X changed"),
        (11, "decimal", "in an interrupt, with the decimal flag"),
        (12, "torn", "read ticks, and an interrupt changed it between the two bytes"),
        (15, None, "the 6510's stack deeper each time"),
        (16, "wild jump", "jumped to $9100, where nothing has put code"),
        (17, "sets decimal", "returned from an interrupt with the decimal flag changed"),
        (18, "underflow", "took more from the 6510's stack than was on it"),
        (19, "lost hash", "gave $D020 the value of $00, the processor port's directions"),
        (21, "under the chips", "read shape+1 with the chips banked in over it"),
        (23, "chips out", "ran with the chips banked out and the raster interrupt on"),
        (25, "borrows", "read irq_x, where an interrupt saves a register"),
    ],
)
def test_each_slip_in_assembly_is_named_with_its_line(in_assembly, fault, comment, words):
    finding = found(in_assembly, fault)[0]
    assert words in finding.message
    assert comment is None or finding.routine.endswith(line("slips.s", comment))


def test_a_game_may_claim_to_read_where_an_interrupt_saves_a_register(in_assembly):
    assert not found(in_assembly, 25, claims={"reads": ["irq_x"]})


ACME = """
*=$0801
!byte 11,8,10,0,$9e,50,48,54,49,0,0,0
        ldx #%s
fill    sta trail,x
        dex
        bpl fill
        %s
idle    jmp idle
trail   !fill 8
lives   !fill 4
"""


@pytest.mark.skipif(not shutil.which("acme"), reason="ACME is not installed")
@pytest.mark.parametrize(
    ("last", "more", "claims", "words"),
    [
        (7, "", {"stores": ["vic"]}, None),
        (8, "", {}, "fill (main.asm:5) wrote trail+8, but trail has 8 bytes"),
        (7, "lda $73: beq idle", {}, "(main.asm:8) branched on $0073"),
        (7, "jsr $79: beq idle: jsr $73: bcc idle", {}, None),
        (7, "lda $fb: beq idle: sta fill", {}, None),
        (7, "lda $fb: beq idle", {"stores": ["vic"]}, "(main.asm:8) branched on $00FB"),
        (7, "iny: beq idle", {}, None),
        (7, "iny: beq idle", {"stores": ["vic"]}, "branched on Y, which the program has not set"),
        (7, "sta fill", {"stores": ["vic"]}, "(main.asm:8) wrote into the code at fill"),
    ],
)
def test_labels_are_enough_and_claims_make_it_stricter(tmp_path, last, more, claims, words):
    build = adopted(tmp_path, "acme", "main.asm", ACME % (last, more))
    findings = memory_findings(subject(build, autopilot=["wait:2"], claims=claims))
    assert [words in finding.message for finding in findings] == [True] * bool(words)


def test_data_that_was_loaded_where_the_c_stack_will_be_is_set(program):
    """Start-up moves it to its region before the stack is used."""
    main = """#include "c64.h"
    #include "assets.h"
    #include "frame_sync_loop.h"
    void main(void) {
        unsigned i;
        for (i = 0; i < 512; ++i) if (font_chars[i]) ++VIC_BORDER;
        for (frame_init();;) frame_wait();
    }"""
    build = program(main, ["frame_sync_loop"], assets=FONT)
    [stack] = (segment for segment in build.debug.segments if segment.name == "CSTACK")
    assert stack.start < 0x0801 + build.prg.stat().st_size - 2
    assert not memory_findings(subject(build, autopilot=["wait:20"]))


@pytest.mark.parametrize("toolchain", COMPILERS)
def test_basic_may_use_the_compiler_s_zero_page_once_main_has_returned(tmp_path, toolchain):
    main = '#include <stdio.h>\nint main(void) { printf("%d\\n", 1); return 0; }'
    build = adopted(tmp_path, toolchain, "main.c", main)
    assert not memory_findings(subject(build, autopilot=["wait:9", "type:REM", "wait:9"]))


@needs_oscar64
@pytest.mark.parametrize(("target", "is_null"), [("&count", False), ("nothing", True)])
def test_a_pointer_to_a_parameter_in_the_zero_page_is_not_null(tmp_path, target, is_null):
    main = f"""char * volatile nothing;
    volatile char first, past = {14 * is_null};
    __noinline void bump(char *counts) {{ ++counts[past]; }}
    __noinline char bumped(char count) {{ bump({target}); return count; }}
    int main(void) {{ for (;;) first = bumped(first); }}"""
    findings = memory_findings(subject(adopted(tmp_path, "oscar64", "main.c", main)))
    assert any("null pointer" in finding.message for finding in findings) == is_null


def by_oscar64(program, main, assembly):
    start = '#include "c64.h"\n#include "frame_sync_loop.h"\n'
    files = {"src/tables.s": assembly}
    return program(start + main, ["frame_sync_loop"], files, toolchain="oscar64")


@needs_oscar64
@pytest.mark.parametrize("target", ["traits[i]", "*past++"])
def test_an_address_that_oscar64_gets_from_a_neighbour_s_is_no_overrun(program, target):
    """Oscar64 does so only when short of registers, so here a pointer stands in for `traits`."""
    main = f"""extern unsigned char nexts[];
    unsigned char *volatile past;
    void main(void) {{
        past = nexts;
        past -= 256;
        unsigned char *traits = past;
        for (unsigned char i = 0; i < 9; ++i)
            {target} = VIC_RASTER;
        for (frame_init();;) frame_wait();
    }}"""
    tables = ".export _nexts\n.bss\ntraits: .res 256\n_nexts: .res 256"
    findings = memory_findings(subject(by_oscar64(program, main, tables), autopilot=["wait:3"]))
    assert ["wrote nexts[-256]" in one.message for one in findings] == [True] * (target[0] == "*")


@needs_oscar64
@pytest.mark.parametrize("size", [16, 40, 127])
@pytest.mark.parametrize("is_past", [False, True])
def test_pointers_that_oscar64_gets_from_one_another_may_be_passed_on(program, size, is_past):
    main = f"""extern unsigned char a[], b[], c[], *to_a, *to_b, *to_c;
    void fill(void);
    volatile unsigned start = {size - 1 if is_past else 9};
    void main(void) {{
        unsigned at = start;
        to_a = a + at;
        to_b = b + at;
        to_c = c + at + 1;
        fill();
        for (frame_init();;) frame_wait();
    }}"""
    lines = [".export _a, _b, _c, _to_a, _to_b, _to_c, _fill", ".bss"]
    lines += [f"_{name}: .res {size}" for name in "abc"]
    lines += [".zeropage", *(f"_to_{name}: .res 2" for name in "abc")]
    lines += [".code", "_fill: ldy #2", *(f"sta (_to_{name}),y" for name in "abc"), "rts"]
    build = by_oscar64(program, main, "\n".join(lines))
    findings = memory_findings(subject(build, autopilot=["wait:3"]))
    assert bool(findings) == is_past
    assert not is_past or f"wrote a[{size + 1}]" in findings[0].message


@needs_oscar64
def test_an_address_with_two_labels_is_given_to_no_other_object(program):
    """Its high byte and the 0 that `i` starts from make an address too."""
    main = """extern const unsigned char all[], first[];
    const unsigned char *volatile from;
    void main(void) {
        from = all;
        for (unsigned char i = 0; i < 8; ++i) VIC_BORDER = from[i] + first[VIC_RASTER & 3];
        for (frame_init();;) frame_wait();
    }"""
    tables = ".export _all, _first, _second\n.rodata\nbefore: .res 256\n"
    tables += "_all:\n_first: .res 4\n_second: .res 4"
    assert not memory_findings(subject(by_oscar64(program, main, tables), autopilot=["wait:3"]))


@needs_oscar64
@pytest.mark.parametrize(
    "chip", ["VIC_SPRITE_XY[at & 14] = 9", "text_print(page, at, at, at, word)"]
)
def test_a_chip_is_not_taken_for_the_sprites_beneath_it(program, chip):
    main = f"""#include "c64.h"
    #include "frame_sync_loop.h"
    #include "text.h"
    volatile unsigned char at = 7;
    unsigned char page[1000];
    const char *volatile word = "ROAD";
    void main(void) {{ for (frame_init();; frame_wait()) {{ {chip}; {chip}; }} }}"""
    sprites = {"cars": {"kind": "sprites", "file": "cars.spr"}}
    files = {"cars.spr": "\0\1\2" + "U" * 64 * 48}
    build = program(main, ["frame_sync_loop"], files, toolchain="oscar64", assets=sprites)
    assert build.symbols["cars_data"] == 0xD000
    assert not memory_findings(subject(build, autopilot=["wait:3"]))


def test_a_pointer_to_a_chip_is_not_taken_for_an_asset_that_runs_under_it():
    sprites = range(0xCC00, 0xE800)

    def found(page):
        code = bytes([0xA9, 0x00, 0x85, 0x02, 0xA9, page, 0x85, 0x03, 0x60])

        def object_at(address):
            return sprites if address in sprites else None

        return list(guessed_in_code(code, range(len(code)), object_at, lambda _: []))

    assert found(0xCC)
    assert not found(0xD8)
