"""Each game, freshly generated, passes its own proofs."""

import pytest
from support.doit import passes, result

PROOFS = ["check", "selftest", "stage", "tearcheck", "claims", "budget", "disk"]
# Half of what c64-kb's platformer needs for the same scenes, on PAL.
MOST_CYCLES = {"platformer": {"first level": 5900, "five": 7250}}


@pytest.mark.parametrize("name", ["platformer", "road", "shmup", "diggers"])
def test_every_proof_passes_and_the_plan_is_within_a_tenth(game, name):
    folder = game(name, title="Any Other Title")
    passes(folder, *PROOFS)
    for model in result(folder, "budget")["models"].values():
        assert model["planned_worst"] == pytest.approx(model["worst"], rel=0.1)
    for stage, most in MOST_CYCLES.get(name, {}).items():
        assert result(folder, "stage")["stages"][stage]["pal"]["worst"] <= most
