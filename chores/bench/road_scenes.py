"""c64-kb's built worst frames for car contact and pursuit, and the lane-pursuit starter's chase."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from c64forge.emulator import C64

from .recipes import scene_machine

ROAD, VERGE, WATER = 0, 1, 2
CELLS_ADDRESS = 0x8000  # free in a program that holds one technique
STACK, JSR_CYCLES = 0x100, 6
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


def _chase_machine() -> C64:
    c64 = scene_machine("lane-pursuit", ["lane_pursuit_ai*4"])
    c64.call("scene_lay_road")
    return c64


@cache
def island_road() -> Ground:
    """The starter's road, which narrows from the left, widens again and forks round a pond."""
    c64 = _chase_machine()
    starts = [peek(c64, row, "ground_row_high", "ground_row_low") for row in range(64)]
    classes = c64.ram[c64.symbols["ground_classes"] :]
    return [classes[c64.ram[start : start + 32]].tolist() for start in starts]


def place_quarry(c64: C64, x: int, vx: int, y: int, speed: int = 32) -> None:
    poke(c64, 0, quarry_x=x, quarry_vx=vx, quarry_speed=speed)
    poke_word(c64, "quarry_y", y)


def spawn(c64: C64, slot: int, x: int, ahead: int) -> int:
    poke(c64, 0, pursuit_spawn_slot=slot, pursuit_spawn_x=x)
    poke_word(c64, "pursuit_spawn_ahead", ahead)
    return c64.call("pursuit_spawn")


def chase() -> Iterator[int]:
    """Plays the starter's 780 frames, and yields the cycles of each one's spawns and step."""
    c64 = _chase_machine()
    times: list[int] = []

    def entered(c64: C64) -> None:
        times.append(JSR_CYCLES - c64.cycles)
        caller = c64.memory.word(STACK + c64.cpu.sp + 1) + 1
        c64.hook(caller, lambda c64: times.append(c64.cycles))

    c64.hook("pursuit_spawn", entered)
    c64.hook("pursuit_step", entered)
    c64.call("scene_start")
    for _ in range(780):
        times.clear()
        c64.call("scene_step")
        yield sum(times)


def worst_chase_frame(c64: C64) -> int:
    """The cycles of two spawns, and of four rams that end while sweeping towards the verge."""
    lay_ground(c64, island_road())
    c64.call("pursuit_reset")
    place_quarry(c64, 145, 2, 0x4000)
    cycles = spawn(c64, 0, 56, -72) + spawn(c64, 1, 184, 104)
    for slot in range(4):
        y = 0x4000 + 128 + slot * 576
        poke(c64, slot, pursuer_state=3, pursuer_timer=1, pursuer_y_low=y, pursuer_y_high=y >> 8)
        poke(c64, slot, pursuer_x=150, pursuer_vx=3)
    return cycles + c64.call("pursuit_step")
