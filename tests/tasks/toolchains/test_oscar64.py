import random

import pytest
from c64forge.common.errors import ForgeError
from c64forge.emulator import C64
from c64forge.tasks.toolchains.c_binding import Binding
from c64forge.tasks.toolchains.c_dialect import for_oscar64
from c64forge.tasks.toolchains.c_pasting import with_pastes_expanded
from c64forge.tasks.toolchains.c_recursion import recursive_files
from support.toolchains import COMPILERS, needs_oscar64

ASSEMBLY = """
.export _count, _table, _grid, _fill
.exportzp _target
.zeropage
_target: .res 2
.data
_count: .byte 5
_table: .byte 10, 20, 30, 40
_grid:  .byte 1, 2, 3, 4, 5, 6
.code
.proc _fill
    ldy #0
    lda (_target),y
    clc
    adc _count
    sta (_target),y
    inc _count
    rts
.endproc
"""
HEADER = """
typedef unsigned char byte;
extern byte count, table[4], own; /* count */
extern byte *target;
extern const byte grid[2][3];
void fill(void);
#define TWICE() (count + count)
#define PASTE(a, b) a ## b
#define GRID(end) PASTE(gr, end)
#define PLUS(count) ((count) + 1)
"""
MAIN = """#include "shared.h"
struct pair { byte table, count; };
byte own, unread, out[10];
static byte buffer[2];
static const byte * const rows[] = { table, table + 2 };
static byte by_parameter(byte count) { return count + table[0]; }
static byte by_local(void) { byte a = 1, count = 2; return a + count; }
void main(void)
{
    static struct pair pair = { 8, 9 };
    const char *text = "count";
    buffer[0] = 100;
    target = buffer;
    fill();
    out[0] = buffer[0];
    out[1] = count;
    out[2] = by_parameter(1);
    out[3] = by_local() * count;
    out[4] = pair.count + (&pair)->table;
    out[5] = sizeof table + sizeof table[0] + sizeof pair.count - sizeof *text;
    out[6] = TWICE() + PLUS(own);
    out[7] = GRID(id)[1][1] + rows[1][1] + ((unsigned)table[0] << 8);
    out[8] = text[0];
    { byte count = 3; own = count; }
    out[9] = own * count;
    for (;;) { unread = 77; fill(); }
}
"""


@pytest.mark.parametrize("toolchain", COMPILERS)
def test_c_and_assembly_meet_alike_under_both_compilers(program, toolchain):
    build = program(
        MAIN, files={"src/shared.s": ASSEMBLY, "src/shared.h": HEADER}, toolchain=toolchain
    )
    c64 = C64(build.prg, symbols=build.symbols, draw=False)
    c64.run(frames=10)
    assert list(c64.ram[build.symbols["out"] :][:10]) == [105, 6, 11, 18, 17, 5, 13, 45, 99, 18]
    assert c64.memory["unread"] == 77


def test_damaged_c_is_rewritten_without_error_and_keeps_its_lines():
    chance = random.Random(2)
    pieces = [*"{}()[];,*=#\"'\\", "extern ", "/*", " count ", "sizeof", "#define ", "struct "]
    exports = {"_count": 0x1000, "_table": 0x1001, "_grid": 0x1005, "_target": 2, "_fill": 0x900}
    for _ in range(300):
        letters = list(HEADER + MAIN)
        for _ in range(4):
            at = chance.randrange(len(letters))
            letters[at : at + chance.randint(0, 8)] = chance.choice(pieces)
        text = "".join(letters)
        expanded = with_pastes_expanded({"a.c": text})["a.c"]
        assert Binding({"a.c": for_oscar64(expanded)}, exports).rewritten("a.c").count(
            "\n"
        ) == text.count("\n")
        assert recursive_files({"a.c": text}) <= {"a.c"}


@needs_oscar64
def test_longjmp_may_not_put_back_the_zero_page_of_assembly(program):
    main = (
        "#include <setjmp.h>\njmp_buf at;\nint main(void) { setjmp(at); longjmp(at, 1); return 0; }"
    )
    with pytest.raises(ForgeError, match=r"Oscar64 takes \$02-\$72"):
        program(main, files={"src/a.s": ".zeropage\n.res 150\n"}, toolchain="oscar64")


ELEMENTS = """extern int words[4];
void idle(void);
#define TWO 2
int *pointers[] = {words + 1, &words[TWO], words + (TWO + 1), words};
unsigned char steps[5], i;
void main(void)
{
    static int *own = words + 3;

    for (i = 0; i < 4; ++i)
        steps[i] = (unsigned)pointers[i] - (unsigned)words;
    steps[4] = (unsigned)own-- - (unsigned)words;
    for (;;)
        idle();
}
"""


@pytest.mark.parametrize("toolchain", COMPILERS)
def test_an_initial_value_may_point_into_an_array_of_assemblys(program, toolchain):
    words = ".export _words, _idle\n_idle: rts\n.bss\n_words: .res 8\n"
    build = program(ELEMENTS, files={"src/words.s": words}, toolchain=toolchain)
    c64 = C64(build.prg, symbols=build.symbols, draw=False)
    c64.run(frames=10)
    assert list(c64.ram[build.symbols["steps"] :][:5]) == [2, 4, 6, 0, 6]


SUMS = """
typedef struct { char bytes[32]; } Car;
extern Car cars[8];
extern unsigned words[];
void idle(void);
#define LAST (cars + 7)
unsigned char steps[4];
void main(void)
{
    Car *car;
    steps[0] = (char *)(words + 3) - (char *)words;
    steps[1] = (char *)words - (char *)((words) - 2);
    steps[2] = (char *)(cars + 2 + 1) - (char *)cars;
    for (car = cars; car != LAST; ++car)
        ++steps[3];
    for (;;)
        idle();
}
"""


@pytest.mark.parametrize("toolchain", COMPILERS)
def test_a_constant_added_to_an_array_of_assemblys_counts_elements(program, toolchain):
    arrays = ".export _words, _cars, _idle\n_idle: rts\n.bss\n_words: .res 8\n_cars: .res 256\n"
    build = program(SUMS, files={"src/arrays.s": arrays}, toolchain=toolchain)
    c64 = C64(build.prg, symbols=build.symbols, draw=False)
    c64.run(frames=10)
    assert list(c64.ram[build.symbols["steps"] :][:4]) == [6, 4, 96, 7]
