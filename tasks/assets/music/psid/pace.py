"""How a tune's calls fall into the game's frames, and what the slowest of those pays."""

from typing import NamedTuple

import numpy as np

from .....emulator.models import DREAN, NTSC, NTSC_OLD, PAL, Model
from .fitting import Performance
from .rehearsal import Rehearsal

MOST_SHARES = 4  # the raster interrupt cannot come between lines 252 and 15
MODELS = (PAL, DREAN, NTSC, NTSC_OLD)  # in the order of glue.s
JSR_CYCLES = 6
# Counted in glue.s and in the player's psid.inc; a test holds them to what a game pays.
FRAME_CYCLES, SHARE_CYCLES, CALL_CYCLES = 120, 75, 47
SPREAD_CYCLES, INTERRUPT_CYCLES = 70, 241


class Cost(NamedTuple):
    tune: int
    calling: int


def share_cycles(tune: Model, machine: Model, shares: int) -> int:
    return round(machine.frame_cycles / machine.clock_hz * tune.clock_hz / shares)


def calls_a_second(found: Rehearsal) -> float:
    """Of the fastest song."""
    period = min(float(song.periods.mean()) for song in found.songs.values())
    return found.psid.model.clock_hz / period


def shares_for(rate: float) -> int:
    """Into how many shares the player cuts a frame, with an interrupt for each."""
    return min(max(round(rate * PAL.frame_cycles / PAL.clock_hz), 1), MOST_SHARES)


def share_of_the_cpu(found: Rehearsal, performance: Performance) -> float:
    """Of the greediest song, with its swaps and guards."""
    return max(
        float(sum(take.cycles.sum() for take in performance[number][1 : 1 + song.batches]))
        / int(song.periods.sum())
        for number, song in found.songs.items()
    )


def slowest_frame(found: Rehearsal, performance: Performance, shares: int) -> Cost:
    """On PAL, whose frames hold the most calls."""
    frame = share_cycles(found.psid.model, PAL, shares) * shares
    fixed = FRAME_CYCLES + shares * SHARE_CYCLES
    fixed += (shares > 1) * SPREAD_CYCLES + (shares - 1) * INTERRUPT_CYCLES
    costs = []
    for number, song in found.songs.items():
        takes = performance[number][1 : 1 + song.batches]
        cycles = np.concatenate([take.cycles for take in takes]) - JSR_CYCLES
        frames = (np.cumsum(song.periods) - song.periods) // frame
        tune, calling = np.bincount(frames, cycles), np.bincount(frames) * CALL_CYCLES + fixed
        worst = np.argmax(tune + calling)
        costs.append(Cost(int(tune[worst]), int(calling[worst])))
    return max(costs, key=sum)
