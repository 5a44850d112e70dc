import pytest
from c64forge.scaffold.generator.starters import starter_named, starter_names
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project
from c64forge.tasks.proofs.compare import compare
from support.doit import edit
from support.toolchains import needs_oscar64

pytestmark = needs_oscar64

ONLY_OSCAR64 = "#ifdef __OSCAR64C__\n{}\n#endif\n        show_ball();"
ADDRESS = (
    ".export _where_low, _where_high\n.data\n_where_low: .byte <end\n_where_high: .byte >end\n"
)


def compared(folder, change=""):
    edit(folder / "src/main.c", "        show_ball();", ONLY_OSCAR64.format(change))
    return compare(build_project(load_project(folder)))


def test_builds_that_differ_only_in_speed_and_addresses_agree(game):
    folder = game()
    (folder / "src/where.s").write_text(ADDRESS + ".bss\nend: .res 1\n")
    (folder / "src/where.h").write_text("extern unsigned char where_low, where_high;\n")
    # A load that takes cc65's build over a second, in the middle of a tap.
    load = (
        "if (joy_pressed & JOY_FIRE) { frame_cut(); for (n = 0; n < 25000; ++n) VIC_BORDER = 0; }"
    )
    edit(folder / "src/main.c", "move_ball();", "move_ball();" + load)
    edit(folder / "src/main.c", "uint8_t ball_y", "static uint16_t n; uint8_t ball_y")
    assert compared(folder)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("if (ball_x == 230) ++ball_y;", "ball_y is 130 with cc65, and 131 with Oscar64"),
        ("if (ball_x == 230) screen[41] = 1;", "screen+41 is 32 with cc65, and 1 with Oscar64"),
        ("if (ball_x == 230) COLOUR_RAM[0] = 2;", "colour RAM is 1 with cc65, and 2"),
    ],
)
def test_a_planted_miscompile_is_named_at_its_first_frame(game, capsys, change, message):
    assert not compared(game(), change)
    said = capsys.readouterr().out
    assert message in said
    assert "also on ntsc" in said


@pytest.mark.parametrize(
    "name", [name for name in starter_names() if "oscar64" in starter_named(name).toolchains]
)
def test_every_starter_builds_with_oscar64(starter, name):
    assert "main" in starter(name, "oscar64").symbols


def test_the_frame_meters_row_may_differ(game):
    assert compare(build_project(load_project(game("car-contact"))), autopilot="watch")


@pytest.mark.parametrize("name", ["platformer", "cave", "squad", "adventure"])
def test_a_starter_plays_alike_under_both_compilers(game, name):
    assert compare(build_project(load_project(game(name))))
