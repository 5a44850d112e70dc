"""car_contact_response against the laws it follows, and against c64-kb's published scene."""

import itertools
import math
import random
from fractions import Fraction

import pytest
from support.techniques import load

from chores.bench.road_scenes import (
    Car,
    get_car,
    lay_ground,
    line_up,
    peek,
    pile_up,
    poke_word,
    put_car,
    vehicle,
)

NAME = "car_contact_response"


@pytest.fixture(scope="module")
def c64():
    return load(f"{NAME}*8")


def roll(cars):
    for car in cars:
        car.cooling = max(0, car.cooling - 1)
        if car.crashed:
            continue
        if not car.driven:
            car.vx, car.vy = (v - max(-4, min(4, v)) for v in (car.vx, car.vy))
        car.x, car.y = (car.x + car.vx) % 65536, (car.y + car.vy) % 65536


def bump(a, b):
    """Settles two cars, and says whether they traded speed; None if they are apart."""
    gap = {axis: getattr(b, axis) // 256 - getattr(a, axis) // 256 for axis in "yx"}
    reach = {"x": a.half_width + b.half_width, "y": a.half_height + b.half_height}
    depth, _, axis = min((reach[axis] - abs(gap[axis]), axis == "x", axis) for axis in "yx")
    if depth <= 0:
        return None
    towards_b = 1 if gap[axis] >= 0 else -1
    heavier, lighter = (b, a) if b.heavy > a.heavy else (a, b)
    stiff_share = depth // (2 if a.heavy == b.heavy else 4)
    for car, pixels in ((heavier, stiff_share), (lighter, depth - stiff_share)):
        away = towards_b if car is b else -towards_b
        setattr(car, axis, (getattr(car, axis) + 256 * away * pixels) % 65536)

    speed = "v" + axis
    closing = getattr(a, speed) - getattr(b, speed)
    if closing * towards_b <= 0 or (a.cooling and b.cooling):
        return False
    masses = [7 if car.heavy else 1 for car in (heavier, lighter)]
    small_change = math.floor(2 * closing * Fraction(masses[1], sum(masses)))
    for car, change in ((heavier, small_change), (lighter, 2 * closing - small_change)):
        setattr(car, speed, getattr(car, speed) + (change if car is b else -change))
        car.cooling = 8
    return True


def settle(cars, ground, top):
    live = [car for car in cars if not car.crashed]
    outcomes = [bump(a, b) for a, b in itertools.combinations(live, 2)]
    for car in live:
        if kind := ground[(top - car.y // 256) // 8 % 64][car.x // 2048]:
            car.crashed, car.vx, car.vy = kind, 0, 0
    return len(outcomes) - outcomes.count(None), outcomes.count(True)


def random_car(rng, x, y, spread):
    return Car(
        *((256 * centre + rng.randint(-spread, spread)) % 65536 for centre in (x, y)),
        *(rng.choice([rng.randint(-900, 900), rng.randint(-6, 6), 256, -256]) for _ in "xy"),
        heavy=rng.random() < 0.3,
        half_width=rng.choice([1, 5, 7, 24]),
        half_height=rng.choice([8, 10, 21]),
        driven=rng.random() < 0.3,
        cooling=rng.choice([0, 0, 1, 5]),
        crashed=rng.choice([0] * 8 + [1, 255]),
    )


def compare_with_model(c64, scenes):
    rng = random.Random(5)
    ground = [rng.choices([0, 1, 2], [30, 1, 1], k=32) for _ in range(64)]
    lay_ground(c64, ground)
    for _ in range(scenes):
        top, x, y = rng.randrange(65536), rng.randrange(256), rng.randrange(256)
        spread = rng.choice([600, 5000, 15000])
        cars = [random_car(rng, x, y, spread) for _ in range(8)]
        poke_word(c64, "ground_top", top)
        for slot, car in enumerate(cars):
            put_car(c64, slot, car)
        for _ in range(3):
            c64.call("cars_move")
            c64.call("cars_collide")
            roll(cars)
            counts = settle(cars, ground, top)
            assert [get_car(c64, slot) for slot in range(8)] == cars
            assert (peek(c64, 0, "car_contacts"), peek(c64, 0, "car_impulses")) == counts


def test_random_traffic_follows_the_model(c64):
    compare_with_model(c64, 200)


@pytest.mark.parametrize(
    "fault",
    [("cmp #$80                ; keeps the sign", "clc"), ("        adc #0\npart:", "part:")],
    ids=["unsigned shift", "odd pixel lost"],
)
def test_the_model_notices_a_planted_fault(fault):
    with pytest.raises(AssertionError):
        compare_with_model(load(f"{NAME}*8", edits={"settle.inc": fault}), 200)


def test_the_pile_up_takes_half_the_published_cycles(c64):
    line_up(c64, pile_up())
    assert c64.call("cars_collide") <= 17_549 // 2
    assert (peek(c64, 0, "car_contacts"), peek(c64, 0, "car_impulses")) == (28, 7)


def test_an_impulse_names_each_car_to_the_other(c64):
    line_up(c64, [vehicle(200, 20), vehicle(150, 100, 256), vehicle(200, 240), vehicle(158, 100)])
    c64.call("cars_collide")
    assert (peek(c64, 1, "car_hit_by"), peek(c64, 3, "car_hit_by")) == (3, 1)
