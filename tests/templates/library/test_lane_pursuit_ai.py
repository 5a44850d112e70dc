"""lane_pursuit_ai against a model of its rules, and against c64-kb's published scene."""

import random
from dataclasses import dataclass

import pytest
from support.techniques import load

from chores.bench.road_scenes import (
    island_road,
    lay_ground,
    peek,
    place_quarry,
    poke,
    signed,
    spawn,
    worst_chase_frame,
)

NAME = "lane_pursuit_ai"
OFF, APPROACH, ALONGSIDE, RAM, BACK_OFF, LEAVE = range(6)
BEGAN_RAM, STRUCK, SPACED, AVOIDED, HELD, GAVE_UP = EVENTS = [1 << bit for bit in range(6)]


@pytest.fixture(scope="module")
def c64():
    return load(f"{NAME}*4")


def within(value, low, high):
    return sorted((low, value, high))[1]


@dataclass
class Pursuer:
    state: int = OFF
    x: int = 0
    y: int = 0
    vx: int = 0
    gain: int = 0
    events: int = 0


class Model:
    def __init__(self, ground, count, car_width=12, car_length=16, look_ahead=32, turns=1):
        self.turns, self.steps = turns, 0
        self.ground, self.width, self.length, self.look = ground, car_width, car_length, look_ahead
        self.cars = [Pursuer() for _ in range(count)]
        self.owners, self.sides, self.timers, self.shot = {}, {}, {}, set()

    def release(self, slot):
        self.owners = {side: owner for side, owner in self.owners.items() if owner != slot}

    def spawn(self, slot, x, y):
        self.cars[slot] = Pursuer(APPROACH, 256 * x, y % 65536)
        self.shot.discard(slot)
        self.release(slot)

    def enter(self, slot, state, frames=0, event=0):
        self.cars[slot].state, self.timers[slot] = state, frames // self.turns
        self.cars[slot].events |= event
        if state in (BACK_OFF, LEAVE):
            self.release(slot)

    def goal(self, slot, x, lead, quarry_x, quarry_vx):
        """The X that the car wants, and the lead over the player, in pixels."""
        state = self.cars[slot].state
        if state == LEAVE or slot in self.shot:
            self.enter(slot, LEAVE, event=GAVE_UP * (state != LEAVE))
            return x, -200
        if state == APPROACH:
            near = 1 if x >= quarry_x else -1
            free = [side for side in (near, -near) if self.owners.get(side, slot) == slot]
            if not free:
                return x, -40
            self.sides[slot], self.owners[free[0]] = free[0], slot
            place = within(quarry_x + free[0] * 2 * self.width, 0, 255)
            if abs(place - x) < 6 and abs(lead) < 8 * 16:
                self.enter(slot, ALONGSIDE, 40)
            return place, 0
        self.timers[slot] -= 1
        expired = self.timers[slot] == 0
        if state == ALONGSIDE:
            if expired:
                self.enter(slot, RAM, 24, BEGAN_RAM)
            return quarry_x + self.sides[slot] * 2 * self.width, 0
        if state == RAM:
            struck = abs(x - quarry_x) < self.width + 2 and abs(lead) < self.length * 16
            if struck or expired:
                self.enter(slot, BACK_OFF, 50, STRUCK * struck)
            return quarry_x + 8 * quarry_vx, 0
        if expired:
            self.enter(slot, APPROACH)
        return quarry_x + self.sides[slot] * (2 * self.width + 16), -40

    def row(self, car, pixels_ahead):
        return self.ground[(car.y // 16 + pixels_ahead) // 8 % 64]

    def edges(self, car, x, aim):
        """The aim once the road is allowed for, with the speed and acceleration limits."""
        speed, grip = (768, 96) if car.state == RAM else (256, 32)
        soon = within(x + int(car.vx / 16), 0, 255 - self.width)
        row = self.row(car, self.length - 1 + self.look)
        if any(row[min(x, soon) // 8 : (max(x, soon) + self.width - 1) // 8 + 1]):
            car.events |= AVOIDED
            middle = (soon + self.width // 2) // 8
            left, right = row[max(0, middle - 8) : middle], row[middle + 1 : middle + 9]
            return x + (-32 if left.count(0) > right.count(0) else 32), 512, 128
        probe = x + self.width + 11 if aim > x else x - 12 if aim < x else x
        if 0 <= probe < 256 and any(self.row(car, y)[probe // 8] for y in (0, self.length + 7)):
            car.events |= HELD
            return x, speed, 128
        return aim, speed, grip

    def think(self, slot, car, quarry_x, quarry_vx, quarry_y):
        x, lead = car.x // 256, signed(car.y - quarry_y)
        aim, wanted_lead = self.goal(slot, x, lead, quarry_x, quarry_vx)
        shortfall = signed(16 * wanted_lead - lead)
        for number, other in enumerate(self.cars):
            beside, ahead = other.x // 256 - x, signed(other.y - car.y)
            near = abs(beside) < self.width + 8 and abs(ahead) < 32 * self.length
            if other is not car and other.state and near:
                aim = x + (self.width + 8) * (-1 if (beside, number) > (0, slot) else 1)
                shortfall = ahead - 32 * self.length if ahead > 0 else shortfall
                car.events |= SPACED
                break
        aim, top_speed, grip = self.edges(car, x, within(aim, 0, 255))
        wanted = within(16 * (within(aim, 8, 248 - self.width) - x), -top_speed, top_speed)
        grip = min(255, grip * self.turns)
        car.vx = within(wanted, car.vx - grip, car.vx + grip)
        top_gain = 48 if car.state == LEAVE else 24
        wanted = within(int(shortfall / 8), -top_gain, top_gain)
        car.gain = within(wanted, car.gain - 2 * self.turns, car.gain + 2 * self.turns)

    def move(self, car, quarry_y, speed):
        car.x, car.y = (car.x + car.vx) % 65536, (car.y + speed + car.gain) % 65536
        if car.state == LEAVE and signed(car.y - quarry_y) < -150 * 16:
            car.state = OFF

    def step(self, x, vx, y, speed):
        for slot, car in enumerate(self.cars):
            car.events = 0
            if not car.state:
                self.release(slot)
                continue
            if slot % self.turns == self.steps % self.turns:
                self.think(slot, car, x, vx, y)
            self.move(car, y, speed)
        self.steps += 1


def on_machine(c64, slot):
    return Pursuer(
        peek(c64, slot, "pursuer_state"),
        peek(c64, slot, "pursuer_x", "pursuer_x_fraction"),
        peek(c64, slot, "pursuer_y_high", "pursuer_y_low"),
        signed(peek(c64, slot, "pursuer_vx", "pursuer_vx_fraction")),
        signed(peek(c64, slot, "pursuer_gain"), 8),
        peek(c64, slot, "pursuer_events"),
    )


def disturb(c64, model, rng, slot, quarry_y):
    """Spawns, shoots, removes or knocks one car."""
    car, chance = model.cars[slot], rng.random()
    if not car.state and chance < 0.2:
        x, ahead = rng.randrange(256), rng.randint(-140, 140)
        spawn(c64, slot, x, ahead)
        model.spawn(slot, x, quarry_y + 16 * ahead)
    elif chance < 0.002:
        poke(c64, slot, pursuer_shot=1)
        model.shot.add(slot)
    elif chance < 0.004:
        car.state = OFF
        poke(c64, slot, pursuer_state=OFF)
    elif chance < 0.015:
        car.vx, car.gain = rng.randint(-2000, 2000), rng.randint(-127, 127)
        poke(c64, slot, pursuer_vx=car.vx >> 8, pursuer_vx_fraction=car.vx, pursuer_gain=car.gain)


def compare_with_model(c64, count, ground, **options):
    rng, seen = random.Random(count), 0
    model = Model(ground, count, **options)
    lay_ground(c64, ground)
    c64.call("pursuit_reset")
    x, vx, y, speed = 120, 0, 60_000, 32
    for _ in range(1200):
        if rng.random() < 0.03:
            vx, speed = rng.choice([0, 0, 0, 1, -1, 2, -3]), rng.randrange(80)
        x, y = within(x + vx, 0, 255), (y + speed) % 65536
        place_quarry(c64, x, vx, y, speed)
        disturb(c64, model, rng, rng.randrange(count), y)
        c64.call("pursuit_step")
        model.step(x, vx, y, speed)
        for slot, car in enumerate(model.cars):
            found = on_machine(c64, slot)
            assert found == car if car.state else found.state == OFF
            seen |= car.events
    return seen


def test_a_rough_chase_follows_the_model(c64):
    seen = compare_with_model(c64, 4, island_road())
    seen |= compare_with_model(c64, 4, [[0] * 32] * 64)
    assert seen == sum(EVENTS)


@pytest.mark.parametrize("turns", [2, 4])
def test_larger_cars_that_take_turns_follow_the_model(turns):
    options = {"car_width": 15, "car_length": 21, "look_ahead": 48, "turns": turns}
    compare_with_model(load(f"{NAME}*5", options={NAME: options}), 5, island_road(), **options)


def test_the_model_notices_a_prediction_that_rounds_down():
    faulty = load(f"{NAME}*4", edits={"avoidance.inc": ("adc #15 ", "adc #0 ")})
    with pytest.raises(AssertionError):
        compare_with_model(faulty, 4, island_road())


def test_the_built_worst_frame_takes_half_the_published_cycles(c64):
    assert worst_chase_frame(c64) <= 7_100
    cars = [on_machine(c64, slot) for slot in range(4)]
    assert [car.state for car in cars] == [BACK_OFF] * 4
    assert cars[0].events == STRUCK | AVOIDED
