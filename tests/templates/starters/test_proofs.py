"""Each game, freshly generated, passes its own proofs."""

import pytest
from c64forge.scaffold.generator.starters import starter_named, starter_names
from support.doit import passes, result

from chores.starters import tasks_of


@pytest.mark.parametrize("name", [name for name in starter_names() if "hello" not in name])
def test_every_proof_passes_and_the_plan_is_within_a_tenth(game, name):
    folder = game(name, title="Any Other Title")
    passes(folder, *tasks_of(folder))
    noted = starter_named(name).worst_frame["cc65"]
    for model, found in result(folder, "budget")["models"].items():
        assert found["planned_worst"] == pytest.approx(found["worst"], rel=0.1)
        assert noted[model] == pytest.approx(found["worst"], rel=0.02), f"run doit starters {name}"
