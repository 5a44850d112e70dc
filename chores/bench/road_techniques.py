"""Car contact and lane pursuit, timed on c64-kb's own scenes and set beside its figures.

As there, the display and the interrupts are off. These figures also count the call's JSR and RTS.
"""

from pathlib import Path
from typing import NamedTuple

from .recipes import idle_machine
from .road_scenes import chase, line_up, pile_up, vehicle, worst_chase_frame


class Figure(NamedTuple):
    scene: str
    cycles: int
    published: int


def figures(_: Path) -> list[Figure]:
    cars = idle_machine(["car_contact_response*8"])
    pursuit = idle_machine(["lane_pursuit_ai*4"])
    grid = [
        vehicle(150 + 8 * x, 120 + 14 * y, 256 - 512 * x, 192 - 128 * y, truck=2 * y + x in (2, 5))
        for y in range(4)
        for x in range(2)
    ]
    collisions = []
    for scene in (pile_up(), grid):
        line_up(cars, scene)
        collisions.append(cars.call("cars_collide"))
    return [
        Figure("car contact, 28-pair pile-up", collisions[0], 17_549),
        Figure("car contact, 2 x 4 grid", collisions[1], 10_949),
        Figure("lane pursuit, built worst frame", worst_chase_frame(pursuit), 14_204),
        Figure("lane pursuit, worst of 780 frames", max(chase()), 9_871),
    ]
