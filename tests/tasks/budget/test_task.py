"""Plans against what the emulator measures: the starters, other combinations, `doit budget`."""

from pathlib import Path

import pytest
import yaml
from c64forge.scaffold.budget.budget import budget_for
from c64forge.scaffold.budget.plan import read_plan
from c64forge.tasks.budget.task import budget
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project
from c64forge.tasks.proofs.tasks import stage
from support.doit import result
from support.toolchains import COMPILERS

COMBINATIONS = Path(__file__).with_name("combinations")
PLAY = ["hold:left*200", "key:a", "hold:right*400", "type:a long run of keys"] * 2


def built(program, name, **changes):
    keys = yaml.safe_load((COMBINATIONS / f"{name}.yaml").read_text())
    keys |= {"autopilot": ["wait:300"], "stages": {"busy": {"autopilot": PLAY}}, **changes}
    files = {f"src/{file.name}": file.read_text() for file in COMBINATIONS.glob(f"{name}.s")}
    return program((COMBINATIONS / f"{name}.c").read_text(), files=files, **keys)


def assert_planned_within_a_tenth(build):
    stage(build, runs=0)
    measured = result(build.project.root, "stage")["models"]
    for estimate in budget_for(read_plan(build.project.root / "game.yaml")).estimates:
        worst = measured[estimate.model.name]["worst"]
        assert estimate.worst.cycles == pytest.approx(worst, rel=0.1)


@pytest.mark.parametrize("toolchain", COMPILERS)
@pytest.mark.parametrize("name", sorted(file.stem for file in COMBINATIONS.glob("*.yaml")))
def test_the_plans_of_other_combinations(program, name, toolchain):
    assert_planned_within_a_tenth(built(program, name, toolchain=toolchain))


def test_the_plan_of_hello(game):
    """templates/starters/test_proofs.py holds the plans of the other starters."""
    assert_planned_within_a_tenth(build_project(load_project(game("hello"))))


def test_it_sets_each_technique_beside_its_measurement(program, capsys):
    build = built(program, "shooting_gallery")
    assert budget(build) and stage(build)
    found = result(build.project.root, "budget")["models"]["ntsc"]
    assert found["worst"] == result(build.project.root, "stage")["models"]["ntsc"]["worst"]
    bullets = found["techniques"]["char_bullets"]
    assert bullets["planned_worst"] == pytest.approx(bullets["worst"], rel=0.05)
    assert f"{bullets['worst']:,}" in capsys.readouterr().out
    assert "char_bullets*10" in (build.project.root / "PLAN.md").read_text()


@pytest.mark.parametrize(
    ("rules", "message"),
    [([], "costs more than was planned"), ([{"name": "rain", "cycles": 19000}], "too long")],
)
def test_a_plan_that_leaves_work_out_or_is_over_fails(program, capsys, rules, message):
    assert not budget(built(program, "chase", plan={"rules": rules}))
    assert message in capsys.readouterr().out


def test_turns_that_never_share_a_frame_are_not_added(program):
    rules = [{"name": f"turn {n}", "cycles": 3000, "every": 4, "turn": n} for n in range(4)]
    planned = []
    for chosen in (rules[:1], rules):
        build = built(program, "chase", plan={"rules": chosen}, stages={}, autopilot=["wait:20"])
        budget(build)
        found = result(build.project.root, "budget")["models"]["pal"]["techniques"]
        planned.append(found["the game's own code"]["planned_worst"])
    assert 3000 <= planned[0] <= planned[1] < planned[0] + 500
