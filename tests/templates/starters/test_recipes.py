"""The three scripted scenes end with the figures that c64-kb publishes, and say so themselves."""

import pytest
from c64forge.emulator import C64
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project
from support.readme import follow_readme

from chores.bench.road_scenes import ROAD, island_road

RESULT = 0x02FF
PUBLISHED = {
    "car-contact": {"checksum": 0x01E9, "contacts": 14, "impulses": 7, "wrecks": 4},
    "lane-pursuit": {"checksum": 0xBA59, "rams": 7, "strikes": 3}
    | {"spacings": 865, "swerves": 60, "holds": 318},
    "destructible-terrain": {"terrain_sum": 0xCB64, "creature_sum": 0x92CB, "dead": 5}
    | {"glyphs_used": 7, "most_glyphs": 7, "glyphs_freed": 2},
}


def judged(build, model="pal"):
    c64 = C64(build.prg, model=model, symbols=build.symbols, draw=False)
    c64.run_until("verdict_give")
    c64.run(frames=20)
    return c64


@pytest.mark.parametrize("name", PUBLISHED)
def test_it_passes_with_the_published_figures_and_no_late_frame(starter, name):
    c64 = judged(starter(name), "ntsc")
    assert {figure: c64.memory.word(figure) for figure in PUBLISHED[name]} == PUBLISHED[name]
    text = c64.screen.text()
    assert ("PASS" in text, c64.memory[RESULT]) == (True, 1)
    assert f"MAX {c64.memory.word('meter_worst'):05}" in text
    assert "LATE 000" in text


@pytest.mark.parametrize("name", PUBLISHED)
def test_the_readmes_change_turns_the_verdict_to_fail(game, name):
    folder = game(name)
    assert follow_readme(folder) == 1
    c64 = judged(build_project(load_project(folder)))
    assert ("FAIL" in c64.screen.text(), c64.memory[RESULT]) == (True, 2)


def test_the_chase_meets_each_published_checkpoint(starter):
    build = starter("lane-pursuit")
    c64, sums = C64(build.prg, symbols=build.symbols, draw=False), []
    c64.hook("verdict_step", lambda c64: sums.append(f"{c64.memory.word('checksum'):04X}"))
    c64.run_until("verdict_give")
    assert " ".join(sums[77::78]) == "F84D 45AB 6A75 D437 8F47 EBE2 37FC 8460 D465 BA59"


def test_the_road_on_the_screen_is_the_one_that_the_cars_are_on(starter):
    build = starter("lane-pursuit")
    c64 = C64(build.prg, symbols=build.symbols)
    c64.screen.show_sprites = False
    c64.run_until("scene_step")
    c64.run_until(lambda c64: c64.memory["scene_frame"] == 80)
    c64.run_until("frame_resume")
    ahead = c64.memory.word("quarry_y") // 16
    c64.run(frames=2)
    rear = int(c64.vic_registers[9]) + 16 - 16  # the player's last line, in a picture from line 16
    for pixels in range(-40, 60):
        first_road = (c64.screen.array()[rear - pixels, 64:] == 11).reshape(-1, 8)[:, :2].all(1)
        row = island_road()[(ahead + pixels) // 8 % 64]
        assert first_road[row.index(ROAD)], pixels
        assert not first_road[row.index(ROAD) - 1], pixels
