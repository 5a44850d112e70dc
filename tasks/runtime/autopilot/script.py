"""Makes an autopilot a flat list of steps for one model, refusing any that cannot be played."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ....common.documents.shape import unknown
from ....common.errors import suggestion
from ....emulator.controls import KEYS_BY_NAME
from ...project.shapes import Expression
from ..expressions.formula import Formula, Vocabulary
from .steps import Hold, Route, Steer, Step, read_steps

MAX_STEPS = 1_000_000
MAX_DEPTH = 20


class Steering(NamedTuple):
    until: Formula
    rules: dict[int, Formula]
    other: dict[int, Formula]


class Quest(NamedTuple):
    """A route's declaration, compiled, and the steps that are on file for it."""

    route: Route
    path: Path
    until: Formula
    progress: Formula
    avoid: Formula | None
    place: list[Formula]
    steps: list[Step] | None


class ScriptWriter:
    def __init__(
        self, vocabulary: Vocabulary, autopilots: Mapping[str, list[Step]], root: Path, model: str
    ) -> None:
        self.vocabulary = vocabulary
        self.autopilots = autopilots
        self.root = root
        self.model = model
        self.written = 0
        self._replayed = cache(lambda step: read_steps(self._file(step)))

    def script(self, steps: list[Step], inside: tuple[str, ...] = ()) -> list[Step]:
        return [ready for step in steps for ready in self._expanded(step, inside)]

    def _expanded(self, step: Step, inside: tuple[str, ...]) -> Iterator[Step]:
        self.written += 1
        if self.written > MAX_STEPS or len(inside) > MAX_DEPTH:
            raise step.where.error(f"the limit is {MAX_STEPS:,} steps, nested {MAX_DEPTH} deep")
        if step.model not in ("", self.model):
            return
        if step.verb not in ("do", "replay"):
            yield step._replace(argument=self._compiled(step))
            return
        if step.typed in inside:
            raise step.where.error(f"{step.typed} plays itself")
        if step.verb == "replay":
            if not (steps := self._replayed(step)):
                raise step.where.error(f"{step.typed}: the file holds no steps")
            if steps[0].verb == "port":  # a recording of one joystick: the other was at rest
                steps = [steps[0]._replace(verb="hold", argument=Hold(0, 0)), *steps]
        elif step.argument in self.autopilots:
            steps = self.autopilots[step.argument]
        else:
            raise step.where.error(unknown("autopilot", step.argument, self.autopilots))
        yield from self.script(steps, (*inside, step.typed))

    def _file(self, step: Step) -> Path:
        path: Path = self.root / step.argument.replace("{model}", self.model).replace("\\", "/")
        if not path.is_file():
            raise step.where.error(f"{step.typed}: there is no such file")
        return path

    def _compiled(self, step: Step) -> object:
        compile, argument = self.vocabulary.compile, step.argument
        match step.verb:
            case "until" if not isinstance(argument, str):
                return compile(argument)
            case "until" if self._is_name(word := step.typed.rpartition("until:")[2]):
                advice = f'write until:{word} != 0 for the variable, or until:"{word}" for the text'
                raise step.where.error(advice)
            case "until" if self._is_condition(words := step.typed.rpartition("until:")[2]):
                advice = f'write until:({words}) != 0 for the condition, or until:"{words}"'
                raise step.where.error(f"{advice} for the text")
            case "poke":
                return self.vocabulary.compile_place(argument.target), compile(argument.value)
            case "peek":
                return [(item.value, compile(self._peeked(item))) for item in argument]
            case "steer":
                return self._steering(argument)
            case "route":
                return self._quest(argument)
            case "disk":
                return None if argument.lower() == "blank" else self._file(step)
            case "key" | "keys" | "type":
                for name in argument:
                    if name.lower() not in KEYS_BY_NAME:
                        raise step.where.error(
                            f"unknown key {name!r}{suggestion(name, KEYS_BY_NAME)}"
                        )
        return argument

    def _is_name(self, word: str) -> bool:
        known = word in self.vocabulary.program.symbols or word in self.vocabulary.names
        return known and not word.isupper()

    def _is_condition(self, text: str) -> bool:
        """Such as `not playing`, which has no sign by which to tell it from a text."""
        words = [word for word in text.split() if word not in ("not", "and", "or")]
        return bool(words) and words != text.split() and all(map(self._is_name, words))

    def _peeked(self, item: Expression) -> Expression:
        """c64-kb's `peek:` takes hexadecimal without a sign."""
        address = re.fullmatch(r"(?:\$|0x)?([0-9a-f]{1,4})", item.value, re.IGNORECASE)
        named = item.value in self.vocabulary.program.symbols or item.value in self.vocabulary.names
        return item._replace(value=f"peek(${address[1]})") if address and not named else item

    def _steering(self, steer: Steer) -> Steering:
        compile = self.vocabulary.compile
        own, other = (
            {bit: compile(rule) for bit, rule in directions.rules().items()}
            for directions in (steer, steer.other)
        )
        return Steering(compile(steer.until), own, other)

    def _quest(self, route: Route) -> Quest:
        compile = self.vocabulary.compile
        path = self.root / route.file(self.model)
        return Quest(
            route,
            path,
            compile(route.until),
            compile(route.progress),
            self.vocabulary.optional(route.avoid),
            [compile(part) for part in route.place or [route.progress]],
            self.script(read_steps(path), (route.name,)) if path.is_file() else None,
        )
