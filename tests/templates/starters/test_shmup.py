from itertools import combinations, pairwise

import pytest
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project
from support.readme import follow_readme
from support.starters import drums_heard, play


def test_the_extensions_of_the_readme_apply_and_build(game):
    folder = game("shmup")
    assert follow_readme(folder) == 9
    assert "belt" in " ".join(build_project(load_project(folder)).symbols)


@pytest.mark.parametrize(
    ("title", "big_rows"), [("Zap", 4), ("Tenletters Tenletters", 8), ("Supercalifragilistic", 0)]
)
def test_the_title_is_in_big_letters_where_it_fits(game, title, big_rows):
    build = build_project(load_project(game("shmup", title=title)))
    c64 = play(build, "until:PRESS FIRE").c64
    start = c64.symbols.address("text_page")
    rows = c64.ram[start : start + 10 * 40].reshape(10, 40)
    assert ((rows >= 64).sum(axis=1) >= 8).sum() == big_rows
    assert (title.upper() in c64.screen.text()) == (big_rows == 0)


SHIP_SHAPES = 4
TO_THE_BOSS = [
    *("wait:1", "until:sprites_shown > 0", "wait:4", "tap:fire", "until:GET READY"),
    *("replay:routes/to-the-first-boss-pal.txt", "hold:none", "poke:shield=255"),
]


@pytest.mark.parametrize("below", [0, 24, 28, 60])
def test_the_boss_fires_at_a_ship_however_close_under_it(starter, below):
    place = f"poke:sprite_y[SHIP]=sprite_y[boss_slot[4]]+{below}"
    shot = "until:any(object_type[i] == SHOT for i in range(1, 24))"
    play(starter("shmup"), *TO_THE_BOSS, place, "limit:120", "until:object_count == 6", shot)


def pictures(c64, count):
    """For each picture, the hardware sprites' shapes and places."""
    for _ in range(count):
        c64.run_until("frame_tick")
        c64.run(cycles=3500)
        vic = bytes(c64.vic_registers)
        shapes = c64.ram[0xC3F8 + 0x400 * (vic[0x18] >> 4) :][:8] - c64.memory["sprites_pointer"]
        yield [
            (shapes[n], vic[2 * n] + 256 * (vic[0x10] >> n & 1), vic[2 * n + 1])
            for n in range(8)
            if vic[0x15] >> n & 1
        ]


def test_no_ntsc_picture_repeats_and_the_ship_is_as_fast_as_on_pal(starter):
    steps = (
        "do:_start",
        "until:object_count == 3",
        "poke:shield=255",
        "hold:left*70",
        "hold:right*3",
    )
    c64 = play(starter("shmup"), *steps, model="ntsc").c64
    seen = list(pictures(c64, 61))
    ships = [next(x for shape, x, _ in sprites if shape < SHIP_SHAPES) for sprites in seen]
    assert {after - before for before, after in pairwise(ships)} == {1, 2}
    assert ships[-1] - ships[0] == 50 * 2
    enemies = [{(x, y) for shape, x, y in sprites if shape >= SHIP_SHAPES} for sprites in seen]
    assert all(before != after for before, after in pairwise(enemies))


def test_each_stage_has_characters_of_its_own(starter):
    c64 = play(starter("shmup"), "until:PRESS FIRE").c64
    sets = []
    for stage in ("outpost", "foundry", "citadel"):
        start = c64.symbols.address(f"{stage}_tiles_chars")
        sets.append({bytes(c64.ram[at : at + 8]) for at in range(start, start + 8 * 128, 8)})
    assert all(len(one & other) < 13 for one, other in combinations(sets, 2))


def test_the_drums_are_heard_with_fire_held(starter):
    quiet, firing = (
        drums_heard(play(starter("shmup"), "do:_start", f"hold:{move}"), 80).drums
        for move in ("none", "fire")
    )
    assert firing == quiet >= 3
