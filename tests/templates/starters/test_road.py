"""The road starter's README has extensions that work."""

from c64forge.emulator import C64
from c64forge.tasks.build import build_project
from c64forge.tasks.project import load_project
from support.doit import edit
from support.readme import follow_readme

DRIVING, LEAVE = 3, 5


def test_the_extensions_add_a_course_a_bike_and_a_smoke_screen(game):
    folder = game("road")
    assert follow_readme(folder) == 7
    edit(folder / "src/rivals.c", "random_byte() < 100 ?", "random_byte() < 255 ?")
    build = build_project(load_project(folder))
    c64 = C64(build.prg, symbols=build.symbols, draw=False)
    c64.run(frames=60)
    c64.joystick2.hold("fire")
    c64.run_until(lambda c64: c64.memory["state"] == DRIVING)
    c64.joystick2.release()

    c64.run_until(lambda c64: c64.memory["pursuer_state"])
    assert c64.memory["car_half_width"] == 3
    c64.joystick2.hold("down", "fire")
    c64.run(frames=6)
    assert c64.memory["pursuer_state"] == LEAVE

    c64.memory.set_word("course_length", c64.memory.word("scroll_v_distance") + 8)
    c64.run_until(lambda c64: "THE FORD" in c64.screen.text())
    assert c64.memory.word("scroll_v_map_rows") == 15
