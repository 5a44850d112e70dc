"""Turns the input of each autopilot frame into steps that replay it exactly."""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from ...common.files import Role, replace_file
from .autopilot.steps import joystick_words


class Held(NamedTuple):
    bits: int = 0
    keys: tuple[str, ...] = ()
    other_bits: int = 0  # of the joystick in the other port


class Recorder:
    def __init__(self, port: int = 2) -> None:
        self.port = port
        self.inputs: list[Held] = []

    def add(
        self, bits: int, keys: Iterable[str] = (), other_bits: int = 0, *, frames: int = 1
    ) -> None:
        """Notes what is held during the next frames."""
        self.inputs += [Held(bits, tuple(sorted(keys)), other_bits)] * frames

    def steps(self, letting_go: bool = False) -> list[str]:
        steps = [] if self.port == 2 else [f"port:{self.port}"]
        before = Held()
        for held, frames in groupby(self.inputs):
            steps += self._changes(before, held)
            steps.append(f"hold:{joystick_words(held.bits)}*{len(list(frames))}")
            before = held
        if letting_go:
            steps += [*self._changes(before, Held()), "hold:none"]
        return steps

    def _changes(self, before: Held, held: Held) -> list[str]:
        """The steps for the keys and the other joystick, which take no time."""
        steps = [f"keys:{'+'.join(held.keys) or 'none'}"] * (held.keys != before.keys)
        if held.other_bits != before.other_bits:
            hold = f"hold:{joystick_words(held.other_bits)}"
            steps += [f"port:{3 - self.port}", hold, f"port:{self.port}"]
        return steps

    def save(self, path: Path) -> None:
        save_steps(path, self.steps(), Role.REVISED)


def save_steps(path: Path, steps: Iterable[str], role: Role = Role.OUTPUT) -> None:
    replace_file(path, "".join(f"{step}\n" for step in steps), role)
