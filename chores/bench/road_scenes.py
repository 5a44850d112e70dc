"""c64-kb's published car-contact and pursuit scenes, staged on this library's modules."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from c64forge.emulator import C64

ROAD, VERGE, WATER = 0, 1, 2
CELLS_ADDRESS = 0x8000  # free in a program that holds one technique
Ground = Sequence[Sequence[int]]  # 64 rows of 32 classes


def signed(value: int, bits: int = 16) -> int:
    half = 1 << bits - 1
    return (value + half) % (2 * half) - half


def poke(c64: C64, index: int, **values: int) -> None:
    """Stores bytes at one index of parallel arrays."""
    for name, value in values.items():
        c64.ram[c64.symbols[name] + index] = value & 255


def peek(c64: C64, index: int, *names: str) -> int:
    """The number whose bytes, highest first, are at one index of parallel arrays."""
    return int.from_bytes(bytes(c64.ram[c64.symbols[name] + index] for name in names))


def poke_word(c64: C64, name: str, value: int) -> None:
    poke(c64, 0, **{name: value})
    poke(c64, 1, **{name: value >> 8})


def lay_ground(c64: C64, ground: Ground) -> None:
    for number, row in enumerate(ground):
        address = CELLS_ADDRESS + 32 * number
        c64.ram[address : address + 32] = row
        poke(c64, number, ground_row_low=address, ground_row_high=address >> 8)
    for kind in (ROAD, VERGE, WATER):
        poke(c64, kind, ground_classes=kind)


@dataclass
class Car:
    """Positions and velocities are in 256ths of a pixel."""

    x: int
    y: int
    vx: int = 0
    vy: int = 0
    heavy: int = 0
    half_width: int = 5
    half_height: int = 8
    driven: int = 0
    cooling: int = 0
    crashed: int = 0


CAR_WORDS = ("x", "y", "vx", "vy")
CAR_BYTES = ("heavy", "half_width", "half_height", "driven", "cooling", "crashed")


def put_car(c64: C64, slot: int, car: Car) -> None:
    for name in CAR_WORDS:
        value = getattr(car, name)
        poke(c64, slot, **{f"car_{name}": value >> 8, f"car_{name}_fraction": value})
    poke(c64, slot, **{f"car_{name}": getattr(car, name) for name in CAR_BYTES})


def get_car(c64: C64, slot: int) -> Car:
    x, y, vx, vy = (peek(c64, slot, f"car_{name}", f"car_{name}_fraction") for name in CAR_WORDS)
    return Car(x, y, signed(vx), signed(vy), *(peek(c64, slot, f"car_{n}") for n in CAR_BYTES))


def vehicle(x: int, y: int, vx: int = 0, vy: int = 0, *, truck: bool = False) -> Car:
    return Car(x << 8, y << 8, vx, vy, int(truck), *((7, 10) if truck else (5, 8)))


def line_up(c64: C64, cars: Sequence[Car]) -> None:
    """Puts cars on a straight road from X 96 to 239, with grass to its left and water beyond."""
    lay_ground(c64, [[VERGE] * 12 + [ROAD] * 18 + [WATER] * 2] * 64)
    c64.call("cars_reset")
    for slot, car in enumerate(cars):
        put_car(c64, slot, car)


def pile_up() -> list[Car]:
    """Eight cars, all 28 pairs of which touch when their turn comes."""
    places = zip((0, 0, 1, 0, 0, 1, 0, 1), (0, 2, 0, 2, 2, 1, 0, 0), strict=True)
    speed = {"+": 256, "-": -256}
    return [
        vehicle(150 + x, 120 + y, speed["++--+---"[n]], speed["+-+--+++"[n]], truck=n < 2)
        for n, (x, y) in enumerate(places)
    ]


def five_bumps(c64: C64) -> Iterator[list[Car]]:
    """Plays the 256 frames of the contact scene, and yields its six cars after each."""
    starts = [(160, 200), (185, 196), (140, 200), (120, 150), (120, 190), (165, 142)]
    drives = [  # slot, first frame, last frame, vx, vy
        (0, 1, 10, 384, 0),
        (0, 61, 76, -383, 0),
        (0, 170, 181, -1536, 0),
        (4, 1, 33, 0, -192),
        (4, 64, 91, 0, -128),
        (4, 92, 92, 0, 0),
        (5, 120, 120, -384, 0),
    ]
    cars = [vehicle(x, y, truck=slot in (2, 5)) for slot, (x, y) in enumerate(starts)]
    line_up(c64, cars)
    for frame in range(256):
        for slot, car in enumerate(cars):
            car.driven = 0
            for driver, first, last, vx, vy in drives:
                if driver == slot and first <= frame <= last and not car.crashed:
                    car.vx, car.vy, car.driven = vx, vy, 1
            put_car(c64, slot, car)
        c64.call("cars_move")
        c64.call("cars_collide")
        cars = [get_car(c64, slot) for slot in range(len(cars))]
        yield cars


def island_road() -> Ground:
    """A road that narrows from the left, widens again and then forks round an island."""
    left_edges = [6] * 16 + [*range(7, 15)] + [14] * 8 + [12, 10, 8] + [6] * 29
    rows = [[VERGE] * left + [ROAD] * (26 - left) + [VERGE] * 6 for left in left_edges]
    for row in rows[38:50]:
        row[14:18] = [WATER] * 4
    return rows


def place_quarry(c64: C64, x: int, vx: int, y: int, speed: int = 32) -> None:
    poke(c64, 0, quarry_x=x, quarry_vx=vx, quarry_speed=speed)
    poke_word(c64, "quarry_y", y)


def spawn(c64: C64, slot: int, x: int, ahead: int) -> int:
    poke(c64, 0, pursuit_spawn_slot=slot, pursuit_spawn_x=x)
    poke_word(c64, "pursuit_spawn_ahead", ahead)
    return c64.call("pursuit_spawn")


SPAWNS = {  # frame: [(slot, x, pixels ahead)]
    8: [(0, 56, -72), (1, 184, 104)],
    40: [(2, 176, -72)],
    90: [(3, 64, 104)],
    420: [(3, 176, -72)],
}


def chase(c64: C64) -> Iterator[int]:
    """Plays the 780 frames of the pursuit scene, and yields the cycles of each."""
    ground = island_road()
    lay_ground(c64, ground)
    c64.call("pursuit_reset")

    def lane_centre(y: int) -> int:
        row = ground[y // 128 % 64]
        left = row.index(ROAD)
        return 4 * (left + next(n for n in range(left, 32) if row[n] != ROAD))

    y = 0x4000
    x = lane_centre(y) - 6
    for frame in range(1, 781):
        y += 32
        weave = 16 - abs(frame % 64 - 32)
        vx = max(-2, min(2, lane_centre(y + 512) + weave - 6 - x))
        x += vx
        place_quarry(c64, x, vx, y)
        cycles = sum(spawn(c64, *car) for car in SPAWNS.get(frame, ()))
        if frame == 330:
            poke(c64, 3, pursuer_shot=1)
        yield cycles + c64.call("pursuit_step")


def worst_chase_frame(c64: C64) -> int:
    """The cycles of two spawns, and of four rams that end while sweeping towards the verge."""
    lay_ground(c64, island_road())
    c64.call("pursuit_reset")
    place_quarry(c64, 145, 2, 0x4000)
    cycles = sum(spawn(c64, *car) for car in SPAWNS[8])
    for slot in range(4):
        y = 0x4000 + 128 + slot * 576
        poke(c64, slot, pursuer_state=3, pursuer_timer=1, pursuer_y_low=y, pursuer_y_high=y >> 8)
        poke(c64, slot, pursuer_x=150, pursuer_vx=3)
    return cycles + c64.call("pursuit_step")
