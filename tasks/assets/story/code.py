"""Lays a story's texts and bodies out in one block of bytes, as story_runner reads them."""

from collections.abc import Iterable

from ..job import AssetError
from .model import Action, Body, Branch, Op

NOT = 0x80  # beside a test's op
MOST_BYTES = 0xC000
OPERANDS = dict.fromkeys((Op.SET, Op.CLEAR, Op.GO, Op.SHOW, Op.SIGNAL, Op.FINISH), 1)
OPERANDS |= {Op.MOVE: 2, Op.SCORE: 2}


def words(values: Iterable[int]) -> bytes:
    return b"".join(value.to_bytes(2, "little") for value in values)


class Code:
    def __init__(self, file: str, texts: dict[str, bytes]) -> None:
        self.file = file
        self.data = bytearray()
        self.texts = {text: self.add(packed) for text, packed in texts.items()}
        self._bodies: dict[int, int] = {}

    def add(self, data: bytes) -> int:
        """Returns where they lie."""
        self.data += data
        if len(self.data) > MOST_BYTES:
            raise AssetError(f"{self.file}: packed, it has over {MOST_BYTES:,} bytes; shorten it")
        return len(self.data) - len(data)

    def body(self, body: Body) -> int:
        """Rules that were written as one share theirs."""
        if id(body) not in self._bodies:
            self._bodies[id(body)] = len(self.data)
            self._steps(body, is_last=True)
        return self._bodies[id(body)]

    def _steps(self, body: Body, is_last: bool) -> None:
        for index, step in enumerate(body, 1):
            ends_it = is_last and index == len(body)
            if isinstance(step, Branch):
                self._branch(step, ends_it)
            else:
                self._action(step, ends_it)
        if is_last and not body:
            self.add(bytes([Op.END]))

    def _action(self, action: Action, is_last: bool) -> None:
        if action.op == Op.SAY:
            self.add(bytes([Op.SAY_LAST if is_last else Op.SAY]) + words([self.texts[action.text]]))
            return
        self.add(bytes([action.op, action.a, action.b][: 1 + OPERANDS.get(action.op, 0)]))
        if is_last and action.op not in (Op.CONTINUE, Op.FINISH):
            self.add(bytes([Op.END]))

    def _branch(self, branch: Branch, is_last: bool) -> None:
        """Each test ends with where to go if it fails."""
        jumps = [
            self.add(bytes([test.op | NOT * (not test.wanted), test.a, test.b, 0, 0])) + 3
            for test in branch.tests
        ]
        self._steps(branch.then, is_last)
        skip = [self.add(bytes([Op.JUMP, 0, 0])) + 1] if branch.otherwise and not is_last else []
        self._land(jumps)
        self._steps(branch.otherwise, is_last)
        self._land(skip)

    def _land(self, jumps: list[int]) -> None:
        for at in jumps:
            self.data[at : at + 2] = words([len(self.data)])
