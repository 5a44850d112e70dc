"""What the road starter's own proofs cannot ask."""

from itertools import pairwise

import pytest
from c64forge.emulator import C64
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project
from support.doit import edit, passes
from support.readme import follow_readme
from support.starters import drums_heard, play

DRIVING, LEAVE, FINISH_Y = 3, 5, 47
SURVEY = """
void placed(void) {}
static void survey(void)
{
    for (course = 0; course < COURSES_COUNT; ++course) {
        load_course();
        for (gear = 4; scroll_y > FINISH_Y; course_advance(), scroll_step()) {
            if (scroll_y % 24 == 7) {
                player_place();
                placed();
            }
        }
    }
    placed();
}
void main(void)"""


def test_the_extensions_add_a_course_a_bike_and_a_smoke_screen(game):
    folder = game("road")
    assert follow_readme(folder) == 7
    edit(folder / "src/rivals.c", "random_byte() < 100 ?", "random_byte() < 255 ?")
    build = build_project(load_project(folder))
    c64 = C64(build.prg, symbols=build.symbols, draw=False)
    c64.run_until(lambda c64: "PRESS FIRE" in c64.screen.text())
    c64.joystick2.hold("fire")
    c64.run_until(lambda c64: c64.memory["state"] == DRIVING)
    c64.joystick2.release()

    c64.run_until(lambda c64: c64.memory["cars+19"])
    assert c64.memory["cars+11"] == 3
    c64.joystick2.hold("down", "fire")
    c64.run(frames=6)
    assert c64.memory["cars+19"] == LEAVE

    c64.memory.set_word("scroll_y", FINISH_Y + 8)
    c64.memory.set_word("cars+194", FINISH_Y + 8 + 125)
    c64.run_until(lambda c64: "THE FORD" in c64.screen.text())
    assert c64.memory.word("world_height") == 15


@pytest.mark.parametrize("model", ["pal", "ntsc"])
def test_the_road_never_stalls_and_is_as_fast_on_ntsc(starter, model):
    c64 = play(starter("road"), "do:_start", "hold:up*60", model=model).c64
    seen = []
    for _ in range(c64.model.mains_hz + 1):
        c64.run_until("frame_tick")
        seen.append(c64.memory.word("camera_y"))
        c64.run(cycles=100)
    assert {before - after for before, after in pairwise(seen)} == {2, 3}
    assert seen[0] - seen[-1] == pytest.approx(50 * 42 / 16, abs=1)


@pytest.mark.parametrize(("crate", "behind"), [("ROCKET_CRATE", -50), ("OIL_CRATE", 40)])
def test_a_crate_arms_the_car_against_a_bulletproof_one(starter, crate, behind):
    def lay(kind, state, ahead):
        values = {"type": kind, "x": "cars[6].x", "y": f"cars[6].y+{ahead}", "health": 255}
        values |= {"half_width": 9, "half_height": 10, "wish_y": -12, "grip": 9, "state": state}
        return [f"poke:cars[4].{name}={value}" for name, value in values.items()]

    session = play(
        starter("road"),
        *("do:_start", "wait:20", "limit:40", *lay(f"VEHICLES_{crate}", "CAR_LYING", -20)),
        *(
            "until:weapon != GUN",
            *lay("VEHICLES_TRUCK", "CAR_DRIVING", behind),
            "hold:fire*2",
            "hold:none",
        ),
        "until:cars[4].ground == SHOT_UP",
    )
    assert session.c64.memory["rounds"] == 7


def test_the_engine_rises_with_the_gear_and_fire_leaves_the_drums(starter):
    build = starter("road")
    slow, fast = (
        drums_heard(play(build, "do:_start", f"hold:{move}*50"), 100) for move in ("none", "up")
    )
    assert 0 < 2 * slow.lowest_saw < fast.lowest_saw
    assert (
        drums_heard(play(build, "do:_start", "hold:fire"), 100).drums >= 5
    )  # as in one bar of the beat


@pytest.mark.parametrize(
    ("title", "parts"), [("Go 64", ["GO64"]), ("Adventure, the Sequel", ["ADVEN", "TURETHE"])]
)
def test_the_logo_spells_the_title(game, title, parts):
    build = build_project(load_project(game("road", title=title)))
    session = play(build, "until:PRESS FIRE", "wait:11")
    c64 = session.c64
    alphabet, first = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", c64.memory["letters_pointer"]
    for part in parts:
        page = c64.memory["scroll_page"] << 8
        shown = [n for n in range(8) if c64.vic_registers[0x15] >> n & 1]
        assert "".join(alphabet[c64.ram[page + 0x3F8 + n] - first] for n in shown) == part
        for _ in range(100):
            session.advance()


@pytest.mark.parametrize("title", ["W" * 36, "Abcdefgh Abcd Efgh Abcdefghijklmnop"])
def test_no_title_makes_the_logo_late(game, title):
    passes(game("road", title=title), "check", "--autopilot", "idle", "--model", "ntsc-old")


def test_a_new_car_has_road_ahead_wherever_the_last_was_wrecked(game):
    """The game picks a lane every 24 pixels of every course. The screen must show 64 of road."""
    folder = game("road")
    edit(folder / "src/course.c", "            next_frame();\n", ";")
    edit(folder / "src/main.c", "void main(void)", SURVEY)
    edit(folder / "src/main.c", "    shell_tune =", "    survey();\n    shell_tune =")
    build = build_project(load_project(folder))
    c64 = C64(build.prg, symbols=build.symbols, draw=False)
    c64.run_until("placed")
    is_road = c64.ram[c64.symbols.address("scenery_material") :][:256] == 0
    while c64.memory["course"] < 5:
        cells = c64.ram[c64.memory["scroll_page"] << 8 :][:800].reshape(20, 40)
        row, column = (125 + c64.memory["camera_y"] % 8) // 8, c64.memory.word("cars+192") // 8
        where = c64.memory["course"], c64.memory.word("scroll_y")
        assert is_road[cells[row - 8 : row + 1, column - 1 : column + 2]].all(), where
        c64.run(cycles=100)
        c64.run_until("placed")
