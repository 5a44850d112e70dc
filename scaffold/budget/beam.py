"""What the VIC-II takes from work that starts at the tick and runs down the picture."""

from typing import NamedTuple

from ...emulator.models import Model
from .costs import Cost

PICTURE = range(51, 251)
BADLINE_CYCLES = 43  # 40 fetches, and 3 in which the CPU can only write
SPRITE_LINES = 21
HARDWARE_SPRITES = 8


class Stolen(NamedTuple):
    badlines: float
    sprites: float


def sprite_cycles_a_line(sprites: int) -> float:
    """For sprites scattered over the picture.

    A fetch takes 2 cycles and stops the CPU 3 earlier, unless it follows another closely: straight
    after the sprite before it adds nothing, and with one sprite between them it adds 2.
    """
    on_a_line = min(HARDWARE_SPRITES, sprites * SPRITE_LINES / len(PICTURE))
    showing = on_a_line / HARDWARE_SPRITES
    absent = 1 - showing
    if sprites > HARDWARE_SPRITES:
        # A multiplexer hands them out in turn, so those on one line follow each other.
        return 2 * on_a_line + 3 * (1 - absent**HARDWARE_SPRITES)
    return 2 * on_a_line + showing * (3 + absent * (2 + absent) * (HARDWARE_SPRITES - 1))


def work_before(line: int, cost: Cost, sprites: int, model: Model) -> float:
    """The cycles that the main loop gets between the tick and a raster line."""
    elapsed = (line - PICTURE.stop) % model.lines * model.line_cycles
    border_cycles = (model.lines - len(PICTURE)) * model.line_cycles
    picture_cycles = len(PICTURE) * model.line_cycles
    in_picture = _in_picture(cost, sprites, model)[1]
    past_border = max(0, elapsed - border_cycles) * in_picture / picture_cycles
    return max(0, min(elapsed, border_cycles) + past_border - cost.tick)


def stolen_from(cost: Cost, sprites: int, model: Model) -> Stolen:
    border_cycles = (model.lines - len(PICTURE)) * model.line_cycles
    left, in_picture = _in_picture(cost, sprites, model)
    whole = _whole_picture(sprites)
    frames, rest = divmod(cost.work + cost.calls + cost.tick, border_cycles + in_picture)
    pictures = (frames + max(0, rest - border_cycles) / in_picture) * left
    return Stolen(whole.badlines * pictures, whole.sprites * pictures)


def _whole_picture(sprites: int) -> Stolen:
    return Stolen(len(PICTURE) // 8 * BADLINE_CYCLES, len(PICTURE) * sprite_cycles_a_line(sprites))


def _in_picture(cost: Cost, sprites: int, model: Model) -> tuple[float, float]:
    """The main loop's share of the picture, and the cycles that it gets there."""
    picture_cycles = len(PICTURE) * model.line_cycles
    # Interrupts hold their own stolen cycles, and leave the main loop the rest of the picture.
    left = max(0.05, 1 - cost.interrupts / picture_cycles)
    return left, (picture_cycles - sum(_whole_picture(sprites))) * left
