"""Sketches, against the 6502's data sheet and against the same code running in a game."""

import json

import pytest
import yaml
from c64forge.scaffold.budget.cli import main
from c64forge.scaffold.generator.starters import STARTERS, starter_names
from c64forge.tasks.budget.task import budget
from support.doit import result
from support.toolchains import COMPILERS


@pytest.fixture
def timed(capsys, tmp_path):
    """timed(rule, ...) gives each one's line of the answer, or else the error."""

    def planned(*rules, techniques=(), toolchain="cc65", **details):
        rules = [{"name": f"rule {number}", **rule} for number, rule in enumerate(rules)]
        plan = {"toolchain": toolchain, "techniques": list(techniques)}
        file = tmp_path / "plan.yaml"
        file.write_text(yaml.safe_dump(plan | {"plan": {"rules": rules, **details}}))
        code = main(["--json", "--plan", str(file)])
        printed = capsys.readouterr()
        if code == 2:
            return printed.err
        return [row for row in json.loads(printed.out)["models"]["pal"]["lines"] if "sketch" in row]

    return planned


def test_assembly_takes_the_data_sheets_cycles(timed):
    rows = timed(
        {"assembly": "lda #1\nsta $d020"},
        {"assembly": "ldx #10\nloop: dex\nbne loop"},
        {"assembly": "lda kind\ncmp #77\nbne done\ninc count\njsr hit\ndone:"},
        {"assembly": "ldy #0\nlda (source),y\nsta table,y"},
        {"assembly": "loop: dex\nbne loop", "before": "ldx #3"},
        {"assembly": "nop", "count": 100},
    )
    cycles = [2 + 4, 2 + 10 * 5 - 1, 4 + 2 + 2 + 6 + 12, 2 + 5 + 5, 3 * 5 - 1, 200]
    assert [row["worst"] for row in rows] == cycles


def test_the_longest_path_is_found_behind_rare_conditions(timed):
    work = "for (j = 0; j < 50; ++j) shots[j] = 0;"
    rare, always = timed(
        {"sketch": f"if (kind[i] == BAT && timer[i] == 17 && y > 300 && dx < 0) {{ {work} }}"},
        {"sketch": work},
    )
    assert always["worst"] < rare["worst"] < always["worst"] + 150
    assert rare["typical"] < always["typical"] / 4


@pytest.mark.parametrize("toolchain", COMPILERS)
def test_an_undeclared_function_takes_a_pointer(timed, toolchain):
    (row,) = timed(
        {"sketch": "hurt(&bodies[2], 3);"}, techniques=["world_bodies"], toolchain=toolchain
    )
    assert row["worst"] < 100


def test_a_name_may_be_an_array_in_one_sketch_and_a_byte_in_another(timed):
    array, byte = timed({"sketch": "++x[i];"}, {"sketch": "++x;"})
    assert array["worst"] > byte["worst"] == 6


def test_an_undeclared_array_may_be_filled_beforehand(timed):
    (row,) = timed({"sketch": "if (row[i] != 5)\n  ++score;", "before": "memset(row, 5, 256);"})
    assert row["sketch"]["unreached"] == [2]


def test_a_line_that_never_ran_makes_the_sketch_a_guess(timed):
    (row,) = timed({"sketch": "if (mode == 5)\n  ++score;", "before": "mode = 4;"})
    assert (row["sketch"]["unreached"], row["basis"]) == ([2], "guessed")


def test_a_techniques_own_cycles_are_not_counted_again(timed):
    sketch = "register Body *b = body_found;\nif (b->mode == BODY_WALKING) bodies_move();"
    (row,) = timed({"sketch": sketch}, techniques=["world_bodies"])
    assert row["basis"] == "sketched" and 12 < row["worst"] < 200


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ({"sketch": "for (i = 0; i < n; ++i) x[i] = 0;"}, "loops as often as n says"),
        ({"assembly": "loop: dex\nbne loop"}, "loops as often as X says"),
        ({"sketch": "for (i = 0; i < MOST; ++i) x[i] = 0;"}, "MOST sets the length of a loop"),
        ({"assembly": "ldx #MOST\nloop: dex\nbne loop"}, "MOST may set the length of a loop"),
        ({"sketch": "while (name[i]) ++i;"}, "runs until it finds something"),
        ({"sketch": "x = SPEED * y;"}, "SPEED decides what a sum costs"),
        ({"sketch": "for (;;) ++x;"}, "a loop without an end"),
        ({"sketch": "foe->x = 1;"}, "foe is not a plain byte"),
        ({"sketch": "x = 1\ny = 2;"}, "the sketch of 'rule 0' is not C"),
        ({"assembly": "nop\nlad #1"}, "line 2 of the sketch of 'rule 0'"),
        ({"sketch": "++x;", "cycles": 5}, "only one"),
        ({"cycles": 5, "before": "x = 1;"}, "but no sketch"),
    ],
)
def test_what_cannot_be_timed_is_refused_at_its_line(timed, rule, message):
    error = timed(rule)
    assert message in error and "plan.yaml:" in error


@pytest.mark.parametrize("toolchain", COMPILERS)
def test_a_sketch_costs_what_the_same_code_does_in_a_game(program, toolchain):
    declarations = "unsigned char x[40], speed[40];"
    body = """unsigned char i;
        for (i = 0; i < 20; ++i) { x[i] += speed[i]; speed[i] ^= x[i] >> 2; ++speed[i]; }"""
    source = f"""#include "c64.h"
        #include "frame_sync_loop.h"
        {declarations}
        void move(void) {{ {body} }}
        int main(void) {{
            VIC_CONTROL1 = CONTROL1_TEXT;
            frame_init();
            for (;;) {{ frame_wait(); move(); }}
            return 0;
        }}"""
    plan = {"declarations": declarations, "rules": [{"name": "move", "sketch": body}]}
    keys = {"plan": plan, "autopilot": ["wait:60"], "toolchain": toolchain}
    build = program(source, ["frame_sync_loop"], **keys)
    assert budget(build)
    own = result(build.project.root, "budget")["models"]["pal"]["techniques"]["the game's own code"]
    assert own["planned_worst"] == pytest.approx(own["worst"], rel=0.05)


def test_a_sketch_compiles_beside_every_header_of_a_starter(timed):
    for name in starter_names():
        game = yaml.safe_load((STARTERS / name / "game.yaml").read_text())
        uses = [use["name"] if isinstance(use, dict) else use for use in game.get("techniques", [])]
        (row,) = timed({"sketch": "++sketched;"}, techniques=dict.fromkeys(uses))
        assert row["worst"] == 6
