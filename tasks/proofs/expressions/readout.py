"""Says what an expression read, for a failure's message."""

from typing import NamedTuple

from .formula import Formula, Scope

SHOWN = 8


class Readout(NamedTuple):
    values: str  # `lives = 2, enemy_x+3 = 40`
    addresses: list[int]

    @property
    def lines(self) -> list[str]:
        return [f"with {self.values}"] if self.values else []


def readout(scope: Scope, *formulas: Formula) -> Readout:
    """The last reads are the ones that settled it, since `all` and `and` stop early."""
    reads = [read for formula in formulas for read in scope.reads(formula)[-SHOWN:]]
    words = []
    for read in dict.fromkeys(reads):
        name = scope.session.program.describe(read.address).partition(" (")[0]
        words.append(f"{f'old({name})' if read.old else name} = {read.value}")
    return Readout(", ".join(words), [read.address for read in reads if not read.old])
