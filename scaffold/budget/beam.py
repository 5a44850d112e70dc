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


def stolen_from(cost: Cost, sprites: int, model: Model) -> Stolen:
    border_cycles = (model.lines - len(PICTURE)) * model.line_cycles
    picture_cycles = len(PICTURE) * model.line_cycles
    whole = Stolen(len(PICTURE) // 8 * BADLINE_CYCLES, len(PICTURE) * sprite_cycles_a_line(sprites))
    # Interrupts hold their own stolen cycles, and leave the main loop the rest of the picture.
    left = max(0.05, 1 - cost.interrupts / picture_cycles)
    in_picture = (picture_cycles - sum(whole)) * left
    frames, rest = divmod(cost.work + cost.calls + cost.tick, border_cycles + in_picture)
    pictures = (frames + max(0, rest - border_cycles) / in_picture) * left
    return Stolen(whole.badlines * pictures, whole.sprites * pictures)
