import math

import numpy as np
import pytest
from support.techniques import load
from support.world import BLOCKED, FLYING, ROAMING, STILL, TIMED, Scene, set_words

HALF_WIDTH, DEPTH, PLAYERS = 4, 10, 2
OPTIONS = {"world_bodies": {"players": PLAYERS}}


def scene_of(rows, *more, edits=None, **options):
    c64 = load(
        "world_roaming", "world_bodies*16", *more, options={**OPTIONS, **options}, edits=edits
    )
    return Scene(" ".join(rows), c64=c64)


def maze(rng):
    return ["".join(rng.choice(list("......#-"), 20)) for _ in range(18)]


class Model:
    """A box among tiles, a pixel at a time where it slips round a corner."""

    def __init__(self, rows, place, player, flies):
        self.rows, self.place, self.player, self.flies = rows, place, player, flies
        self.speed, self.fraction, self.blocked = [0, 0], [0, 0], False

    def walls(self, x, y):
        """Whether each corner is in one: by row, then by column."""
        return np.array(
            [
                [
                    self.is_wall(across // 16, down // 16)
                    for across in (x - HALF_WIDTH, x + HALF_WIDTH - 1)
                ]
                for down in (y - DEPTH, y - 1)
            ]
        )

    def is_wall(self, column, row):
        if not (0 <= row < len(self.rows) and 0 <= column < len(self.rows[0])):
            return True
        return self.rows[row][column] != "." and not self.flies

    def move(self, frames):
        for axis in (0, 1):
            step, self.fraction[axis] = divmod(self.fraction[axis] + frames * self.speed[axis], 16)
            wanted = list(self.place)
            wanted[axis] += step
            first, second = self.walls(*wanted).any(axis=1 - axis)
            if not (first or second):
                self.place = wanted
            elif first != second and not self.speed[1 - axis]:
                self.place[1 - axis] += 1 if first else -1
            else:
                self.blocked = True
                self.speed[axis] *= self.player


def differences(alternate, edits=None):
    rng = np.random.default_rng(3)
    rows = maze(rng)
    scene = scene_of(rows, world_roaming={"alternate": alternate}, edits=edits)
    free = [
        (16 * x + 8, 16 * y + 14)
        for y, row in enumerate(rows)
        for x, key in enumerate(row)
        if key == "."
    ]
    models = [Model(rows, list(free[13 * n]), n < PLAYERS, n % 5 == 4) for n in range(16)]
    for n, model in enumerate(models):
        scene.put(n, *model.place, mode=FLYING if model.flies else ROAMING)
    wrong = stops = 0
    for frame in range(1, 400):
        for n in rng.integers(16, size=1):
            models[n].speed = [int(v) for v in rng.integers(-56, 57, 2) * (rng.random(2) < 0.7)]
            scene.bodies[n]["speed_x"], scene.bodies[n]["speed_y"] = models[n].speed
        scene.bodies["events"] = 0
        scene.move()
        for n, model in enumerate(models):
            model.blocked = False
            if model.player or not alternate:
                model.move(1)
            elif (n + frame) % 2:
                model.move(2)
            found = scene.bodies[n]
            wrong += [found["x"], found["y"]] != model.place
            wrong += found["events"] != BLOCKED * model.blocked
            stops += model.blocked
    assert stops > 100
    return wrong


@pytest.mark.parametrize("alternate", [True, False])
def test_bodies_stop_slide_and_slip_as_the_model_does(alternate):
    assert differences(alternate) == 0


def test_a_box_that_is_a_pixel_too_deep_is_noticed():
    assert differences(True, {"world_roaming.s": ("-DEPTH - 16", "-DEPTH - 17")}) > 0


@pytest.fixture
def yard():
    return scene_of(["." * 60] * 5 + [".o?" + "." * 57] + ["." * 60] * 50)


def test_each_heading_has_its_speeds_and_its_facing(yard):
    for heading in range(-2, 10):
        yard.ask("body_head_given", 3, heading, body_thrust=40)
        body, angle = yard.bodies[3], heading * math.pi / 4
        along = 30 if heading % 2 else 40
        assert body["speed_x"] == along * round(math.sin(angle))
        assert body["speed_y"] == -along * round(math.cos(angle))
        assert (body["floor"], body["facing"]) == (heading % 8, heading % 8 > 4)


def test_a_body_seeks_the_nearer_player_to_within_half_a_heading(yard):
    rng, memory = np.random.default_rng(1), yard.c64.memory
    yard.put(5, 500, 500)
    for _ in range(300):
        gaps = rng.integers(20, 250, (2, 2)) * rng.choice([-1, 1], (2, 2))
        if abs(np.diff(abs(gaps).sum(axis=1))) < 2:
            continue
        for player, (across, down) in enumerate(gaps):
            yard.put(player, 500 + across, 500 + down)
        yard.ask("body_seek_given", 5)
        across, down = min(gaps, key=lambda gap: abs(gap).sum())
        assert (memory["body_gap_x"], memory["body_gap_y"]) == (abs(across), abs(down))
        error = (math.degrees(math.atan2(across, -down)) - 45 * memory["body_bearing"] + 180) % 360
        assert abs(error - 180) < 26
    yard.put(1, 244, 900)
    set_words(yard.c64, body_found=yard.c64.symbols.address("bodies") + 16)
    yard.ask("body_aim_given", 5)
    assert [memory[f"body_{name}"] for name in ("gap_x", "gap_y", "bearing")] == [255, 255, 5]


def test_timers_count_frames_and_bodies_are_noticed_in_turn(yard):
    for number in (0, 4, 7, 15):
        yard.put(number, 100, 100, mode=STILL, timer=9)
    yard.move(8)
    assert yard.ask("bodies_notice") is None
    yard.move(2)
    assert [yard.ask("bodies_notice") for _ in range(4)] == [15, 7, 4, 15]
    assert yard.bodies[0]["events"] == TIMED


def test_an_item_is_touched_but_one_that_is_solid_is_not(yard):
    touched = []
    for x, y in ((24, 80), (24, 81), (24, 105), (24, 106), (40, 90)):
        yard.put(0, x, y)
        yard.ask("body_touch_given")
        touched.append(yard.c64.memory["world_found"] != 0)
    assert touched == [False, True, True, False, False]


def test_two_players_share_the_view_and_cannot_leave_it():
    scene = scene_of(["." * 60] * 40, "world_scroll")
    set_words(scene.c64, camera_x=200, camera_y=200)
    first = scene.put(0, 300, 300, mode=ROAMING, speed_x=-16, speed_y=-16)
    second = scene.put(1, 300, 300, mode=ROAMING, speed_x=16, speed_y=16)
    scene.move(250)
    assert (first["x"], first["y"], second["x"], second["y"]) == (212, 222, 492, 369)
    for focus in ((352, 284), (492, 358)):
        scene.c64.call("players_follow")
        assert tuple(scene.c64.memory.word(f"scroll_focus_{axis}") for axis in "xy") == focus
        first["type"] = 0


def test_bodies_take_turns_to_enter_a_tile():
    scene = scene_of(
        ["." * 9] * 9, world_bodies={"crossings": 1}, world_roaming={"alternate": False}
    )
    for number in (1, 2, 3):
        scene.put(number, 28, 30, mode=ROAMING, speed_x=16)
    scene.move(3)
    assert list(scene.bodies["x"][1:4]) == [31, 30, 29]
