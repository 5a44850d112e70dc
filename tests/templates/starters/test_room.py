"""Each game fits each medium, with room left for what its owner adds."""

import pytest
from c64forge.tasks.build import Variant, build_project
from c64forge.tasks.build.variant import MEDIA
from c64forge.tasks.project import load_project
from support.toolchains import needs_oscar64

SPARE = {"platformer": 3072, "road": 6144, "adventure": 3584, "cave": 3072}
SPARE |= dict.fromkeys(["shmup", "diggers", "racer", "squad"], 1536)


@pytest.mark.parametrize("toolchain", ["cc65", pytest.param("oscar64", marks=needs_oscar64)])
@pytest.mark.parametrize("name", SPARE)
def test_each_medium_leaves_room(game, name, toolchain):
    folder = game(name, toolchain=toolchain)
    (folder / "src/more.s").write_text(f".rodata\n.res {SPARE[name]}\n")
    project = load_project(folder)
    for medium in MEDIA:
        build_project(
            project, Variant(medium=medium, defines={"NO_GAME_FILES": 1}), folder / medium
        )
