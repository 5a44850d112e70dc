import random
import re

import pytest
from c64forge.common.documents import Record, parse_document
from c64forge.common.errors import ForgeError
from c64forge.emulator import C64
from c64forge.tasks.build import BuildError, Variant, build_project
from c64forge.tasks.build.techniques import modules_of
from c64forge.tasks.project import load_project
from support.doit import edit
from support.toolchains import COMPILERS

IDLE = "volatile unsigned char done; void main(void) { done = 1; for (;;) {} }"


def finished(build):
    c64 = C64(build.prg, symbols=build.symbols, draw=False)
    c64.run_until("main")
    c64.run(frames=10)
    assert c64.memory["done"] == 1
    return c64


def blobs(sizes):
    """Random bytes for each segment, and the files that put them there."""
    data = {name: random.Random(name).randbytes(size) for name, size in sizes.items()}
    source = "".join(f'.segment "{name}"\nin_{name}: .incbin "{name}.bin"\n' for name in data)
    return data, {"src/blobs.s": source, **{f"src/{name}.bin": data[name] for name in data}}


TUNE = {"tune": {"start": 0x1000, "size": 0x1000}, "low": {"start": 0x400, "size": 0x300}}
BANK_1 = {
    "screens": {"start": 0x4000, "size": 0x800},
    "charset": {"start": 0x4800, "size": 0x800},
    "sprites": {"start": 0x5000, "size": 0x3000},
}


@pytest.mark.parametrize("toolchain", COMPILERS)
@pytest.mark.parametrize(
    ("memory", "sizes", "bank"),
    [
        ({}, {"SPRITES": 0x1800, "CHARSET": 0x17FA, "RODATA": 36_000}, 3),  # loaded over $C000
        ({}, {"SPRITES": 1, "CHARSET": 256, "PAGEDATA": 255}, 3),
        (TUNE, {"TUNE": 4000, "LOW": 700, "RODATA": 30_000, "CHARSET": 2048}, 3),
        (BANK_1, {"SPRITES": 0x3000, "CHARSET": 9, "RODATA": 15_000}, 1),
    ],
)
def test_start_up_puts_every_segment_in_its_place(program, toolchain, memory, sizes, bank):
    data, files = blobs(sizes)
    files["src/empty.s"] = '.bss\nzeros: .res 700\n.segment "SCREENS"\npage: .res 1024\n'
    build = program(IDLE, files=files, memory=memory, toolchain=toolchain)
    c64 = finished(build)
    for name, content in data.items():
        assert c64.ram[build.symbols[f"in_{name}"] :][: len(content)].tobytes() == content
    for name, region in memory.items():
        assert build.symbols.get(f"in_{name.upper()}", region["start"]) == region["start"]
    assert not c64.ram[build.symbols["zeros"] :][:700].any()
    assert not c64.ram[build.symbols["page"] :][:1024].any()
    assert c64.memory[0xDD00] & 3 == 3 - bank
    assert build.prg.stat().st_size < sum(sizes.values()) + 1500


@pytest.mark.parametrize(
    ("sizes", "message"),
    [
        (
            {"SPRITES": 0x1800 + 77},
            "sprites ($D000-$E7FF) is 77 bytes over and would run into char",
        ),
        ({"ZEROPAGE": 254 - 26 + 5}, "zeropage ($02-$FF) is 5 bytes over"),
        ({"RODATA": 43_000, "SPRITES": 6000, "CHARSET": 6000}, "too long for LOAD"),
        ({"MUSIC": 1}, "Give that segment a region under `memory:`"),
    ],
)
def test_what_does_not_fit_is_named_with_its_excess(program, sizes, message):
    source = "".join(f'.segment "{name}"\n.res {size}\n' for name, size in sizes.items())
    with pytest.raises(BuildError, match=re.escape(message)):
        program(IDLE, files={"src/big.s": source})


@pytest.mark.parametrize(
    ("technique", "message"),
    [("time_slices", "must define game_next_frame"), ("story_saves", "an asset of kind story")],
)
def test_what_a_technique_needs_of_the_game_is_named(program, technique, message):
    with pytest.raises(BuildError, match=message):
        program(IDLE, [technique])


@pytest.mark.parametrize("toolchain", COMPILERS)
def test_growth_into_the_graphics_names_an_excess_that_is_enough_to_cut(program, toolchain):
    def build(size):
        return program(IDLE, files={"src/big.s": f".bss\n.res {size}\n"}, toolchain=toolchain)

    with pytest.raises(BuildError, match=r"program \(\$0801-\$BFFF\) is") as error:
        build(45_800)
    excess = int(re.search(r"([\d,]+) bytes over", str(error.value))[1].replace(",", ""))
    assert excess < 3000
    finished(build(45_800 - excess - 255))


@pytest.mark.parametrize(
    ("memory", "message"),
    [
        ({"extra": {"start": 0xC800, "size": 16}}, "screens .* overlaps extra"),
        ({"charset": {"start": 0x8000, "size": 2048}}, "one 16 KB bank"),
        ({"charset": {"start": 0xE900, "size": 2048}}, r"multiple of \$800"),
        ({"boot": {"start": 0x0900, "size": 16}}, "start-up code"),
        ({"charset": {"start": 0xF800, "size": 4096}}, "vectors"),
        ({"charset": {"start": 0x1000, "size": 9}, "screens": None, "sprites": None}, "ROM"),
    ],
)
def test_an_impossible_map_is_refused_with_its_line(program, memory, message):
    memory = {name: region or {"start": 0x200, "size": 0} for name, region in memory.items()}
    with pytest.raises(ForgeError, match=rf"game.yaml:\d+: .*{message}"):
        program(IDLE, memory=memory)


@pytest.mark.parametrize("toolchain", COMPILERS)
@pytest.mark.parametrize(
    ("file", "text"),
    [("src/deep/a b.c", "\n\nint f(void) { return nope; }"), ("src/b.s", "\n\nlda (")],
)
def test_an_error_names_the_file_and_line(program, toolchain, file, text):
    with pytest.raises(BuildError, match=f"(?m)^{file}:3:"):
        program(IDLE, files={file: text}, toolchain=toolchain)


@pytest.mark.parametrize("toolchain", COMPILERS)
def test_sources_may_have_a_bom_and_crlf(program, toolchain):
    main = "\ufeff#define ONE \\\r\n 1\r\n" + IDLE.replace("= 1", "= ONE")
    finished(program(main, files={"src/a.s": "\ufeff; é\r\nrts\r\n"}, toolchain=toolchain))


@pytest.mark.parametrize("toolchain", COMPILERS)
def test_recursion_gives_the_right_answer(program, toolchain):
    other = "int sum(int n);\n#define AGAIN(n) sum(n)\nint less(int n) { return AGAIN(n - 1); }"
    main = """volatile unsigned char done, total; int less(int n);
        int sum(int n) { int mine = n, rest = 0; if (n) rest = less(n); return mine + rest; }
        void main(void) { total = sum(10); done = 1; for (;;) {} }"""
    c64 = finished(program(main, files={"src/other.c": other}, toolchain=toolchain))
    assert c64.memory["total"] == 55


@pytest.mark.parametrize("call", ["again(n - 1)", "(*again)(n - 1)", "table[0](n - 1)"])
def test_recursion_through_a_pointer_gives_the_right_answer(program, call):
    main = f"""volatile unsigned char done, total; int sum(int n);
        int (*again)(int) = sum; int (*table[1])(int) = {{sum}};
        int sum(int n) {{ int mine = n, rest = 0; if (n) rest = {call}; return mine + rest; }}
        void main(void) {{ total = sum(10); done = 1; for (;;) {{}} }}"""
    assert finished(program(main)).memory["total"] == 55


@pytest.mark.parametrize("toolchain", COMPILERS)
def test_debug_information_knows_routines_lines_and_owners(starter, toolchain):
    build = starter("hello", toolchain)
    routines = {routine.name: routine for routine in build.debug.routines}
    assert routines["joy_read"].owner == "joystick_edge_detect"
    assert routines["main"].start == build.symbols["main"]
    assert build.debug.owner_at(build.symbols["font_chars"]) == "assets"
    c64 = C64(build.prg, symbols=build.symbols, draw=False)
    c64.watch(0xD001, write=True)
    c64.run(frames=15)
    writer = int(c64.events()[-1]["pc"])
    file, line = build.debug.line_at(writer)
    assert "VIC_SPRITE_XY[1] = " in (build.project.root / file).read_text().splitlines()[line - 1]
    assert build.debug.routine_at(writer).owner == "game"


def test_a_name_private_to_two_files_is_never_guessed(program):
    files = {f"src/{name}.s": ".bss\ntimer: .res 1\nsp: .res 1" for name in ("a", "b")}
    symbols = program("unsigned char ptr1;" + IDLE, files=files).symbols
    assert "timer" not in symbols
    assert symbols["b.timer"] == symbols["a.timer"] + 2
    assert symbols["ptr1"] > 0xFF  # the game's, not cc65's


def variant(text):
    return Record(Variant).read(parse_document(text, "game.yaml"))


def test_a_variant_changes_its_own_build_only(game, tmp_path):
    project = load_project(folder := game())
    (folder / "assets/dot.txt").write_text("frame: smile\n#\n")
    clean = build_project(project).prg.read_bytes()
    changes = [
        "edits: {file: src/main.c, find: SPEED 2, replace: SPEED 3}",
        "edits: {file: assets/ball.txt, find: yellow, replace: red}",
        "assets: {ball: assets/dot.txt}",
        "options: {frame_sync_loop: {same_speed: false}}",
        "constants: {SPEED: SPEED + 1}",
    ]
    built = [
        build_project(project, variant(one), tmp_path / "out").prg.read_bytes() for one in changes
    ]
    assert len({clean, *built}) == 5 and built[-1] == built[0]
    assert build_project(project).prg.read_bytes() == clean
    edit(folder / "src/main.c", "SPEED 2", "SPEED 3")
    assert build_project(project).prg.read_bytes() == built[0]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("edits: {file: src/main.c, find: ball_x}", r"must occur once in src/main.c, not \d+"),
        ("edits: {file: src/mian.c, find: x}", "did you mean src/main.c"),
        ("assets: {bal: x.txt}", "did you mean ball"),
        ("options: {frame_sync: {count: 1}}", "did you mean frame_sync_loop"),
        ("prg: other.prg", "cannot change a cc65 build"),
    ],
)
def test_a_variant_that_cannot_apply_is_an_error(starter, tmp_path, change, message):
    with pytest.raises(ForgeError, match=f"game.yaml:1: .*{message}"):
        build_project(starter("hello").project, variant(change), tmp_path)


def test_as_many_regions_as_the_limit_work_and_more_are_refused(program):
    memory = {f"r{n}": {"start": 0x1000 + 16 * n, "size": 16} for n in range(25)}
    with pytest.raises(ForgeError, match="at most 24"):
        program(IDLE, memory=memory)
    del memory["r24"]
    data, files = blobs({name.upper(): 16 for name in memory})
    c64 = finished(program(IDLE, files=files, memory=memory))
    assert c64.ram[0x1000:0x1180].tobytes() == b"".join(data.values())


def test_too_many_defines_are_refused(program):
    with pytest.raises(ForgeError, match="defines: takes at most 1,000"):
        program(IDLE, defines={f"D{n}": n for n in range(1001)})


def test_a_16_bit_count_down_runs_to_its_end(program):
    main = (
        "unsigned turns; void main(void) { unsigned n = 1000; do ++turns; while (--n); for (;;); }"
    )
    build = program(main)
    c64 = C64(build.prg, symbols=build.symbols, draw=False)
    c64.run(frames=10)
    assert c64.memory.word("turns") == 1000


def test_a_variants_option_reaches_the_technique_that_it_is_handed_to(starter):
    change = variant("options: {creature_state_machine: {double_buffer: false}}")
    project = starter("diggers").project
    for chosen, expected in ((Variant(), 1), (change, 0)):
        options = {module.name: module.options for module in modules_of(project, chosen)}
        assert options["destructible_char_terrain"]["double_buffer"] == expected
