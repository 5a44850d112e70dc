"""Seeded random play."""

from collections.abc import Iterator
from random import Random

from ...emulator.models import model_named
from .autopilot.player import AFTER_KEY_FRAMES, KEY_FRAMES
from .autopilot.steps import DIRECTIONS, Hold, Step, joystick_words
from .playthrough import Playthrough, Subject
from .sections import RandomPlay

_UP, _DOWN, _LEFT, _RIGHT, _FIRE = DIRECTIONS.values()
ALL_MOVES = [
    y | x | fire for y in (0, _UP, _DOWN) for x in (0, _LEFT, _RIGHT) for fire in (0, _FIRE)
]
HOLD_FRAMES = (1, 2, 4, 6, 8, 12, 16, 24, 32, 48, 64)


def random_command(play: RandomPlay, chance: Random) -> tuple[str, int]:
    """A line to type, and the frames that typing it takes."""
    words = (chance.choice(word.split("|")) for word in chance.choice(play.commands).split())
    command = " ".join(filter(None, words))
    return command, (len(command) + 1) * (KEY_FRAMES + AFTER_KEY_FRAMES)


def random_steps(play: RandomPlay, seed: int, model: str) -> Iterator[Step]:
    yield from play.start
    chance = Random(seed)
    left = play.seconds * model_named(model).mains_hz
    port = 2
    while left > 0:
        if play.commands:
            command, frames = random_command(play, chance)
            yield Step("type", command, f"type:{command}", play.where)
            yield Step("wait", pause := chance.choice(HOLD_FRAMES), f"wait:{pause}", play.where)
            left -= frames + pause
            continue
        if play.joysticks == 2:  # they take turns to change
            port = 3 - port
            yield Step("port", port, f"port:{port}", play.where)
        hold = Hold(chance.choice(play.moves or ALL_MOVES), min(chance.choice(HOLD_FRAMES), left))
        left -= hold.frames
        yield Step("hold", hold, f"hold:{joystick_words(hold.bits)}*{hold.frames}", play.where)


def random_runs(subject: Subject, play: RandomPlay) -> list[tuple[int, str]]:
    """The seed and the model of each."""
    return [(play.seed + number, model) for number in range(play.runs) for model in subject.models]


def random_playthrough(subject: Subject, play: RandomPlay, seed: int, model: str) -> Playthrough:
    return subject.playthrough(f"seed {seed}", list(random_steps(play, seed, model)), model)
