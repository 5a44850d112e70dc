"""A sketch with all that it needs to be built, in either language."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ....scaffold.budget.plan import Rule

ROOM = "sketch_room"  # what a pointer that nothing has set points into
ROOM_BYTES = 1024
ARRAY_BYTES = 256  # of an array that nobody declared


class Input(NamedTuple):
    """A variable that each trial fills."""

    name: str
    is_array: bool = False
    is_pointer: bool = False


@dataclass
class Draft:
    rule: Rule
    name: str  # of its routine
    inputs: list[Input] = field(default_factory=list)
    supplied: dict[str, str] = field(default_factory=dict)  # C that defines what it left undefined
    guessed: set[str] = field(default_factory=set)  # those of them that nothing declares
    assembly: str = ""

    @property
    def before(self) -> str:
        return f"{self.name}_before"

    @property
    def files(self) -> dict[str, str]:
        """The user's lines stand in files of their own, so that messages number them as typed."""
        suffix = "inc" if self.rule.assembly else "h"
        return {
            f"src/{self.name}.{suffix}": f"{self.rule.sketch or self.rule.assembly}\n",
            f"src/{self.before}.{suffix}": f"{self.rule.before}\n",
        }
