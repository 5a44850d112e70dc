"""A plan fails exactly when ca65 and ld65 refuse its techniques."""

import pytest
from c64forge.common.errors import ForgeError
from c64forge.scaffold.budget.budget import budget_for
from c64forge.scaffold.budget.plan import read_plan
from c64forge.tasks.build.scratch import build_program

ROOMY = {
    "screens": {"start": 0xC000, "size": 0x1400},
    "sprites": {"start": 0xD400, "size": 0x1400},
}
SMALL = {"level": {"start": 0x3000, "size": 0x9000}}


def with_options(name, **options):
    return {"name": name, "options": options}


@pytest.mark.parametrize(
    ("techniques", "memory", "words"),
    [
        (["soft_scroll_h", "soft_scroll_v"], {}, "screens ($C000-$CFFF) is 1,024 bytes over"),
        (["soft_scroll_h", "soft_scroll_v"], ROOMY, None),
        (["world_actors", "actor_activation_window"], {}, "cannot be linked together"),
        ([with_options("soft_scroll_h", band_left=200)], {}, "band_left is right of band_right"),
        (["world_figures", "world_bodies*9", "sprite_multiplex_game*8"], {}, "needs a count"),
        ([with_options("world_map", size=16384)], SMALL, "bytes of memory are needed"),
        ([with_options("world_map", size=1024)], SMALL, None),
    ],
)
def test_the_planner_agrees_with_the_build(tmp_path, techniques, memory, words):
    try:
        build_program(tmp_path, "int main(void) { return 0; }", techniques, memory=memory)
        builds = True
    except ForgeError:
        builds = False
    conflicts = budget_for(read_plan(tmp_path / "game.yaml")).conflicts
    hard = " ".join(conflict.text for conflict in conflicts if conflict.hard)
    assert builds == (words is None) == (not hard)
    assert (words or "") in hard
