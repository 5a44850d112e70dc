"""One machine's state, and the compiled core that works on it."""

from collections.abc import Callable
from ctypes import addressof, memmove, sizeof, string_at
from functools import cache, partial
from mmap import ACCESS_COPY, mmap
from typing import TYPE_CHECKING, Any

from .core.state import CARTRIDGE, Command, Machine, Timing, offset_of
from .models import Model
from .native.loader import Core, keeping_the_gil, load_core

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from .shadow import Shadow

    Array = NDArray[Any]

SAVED = slice(offset_of(Machine, "video"), offset_of(Machine, "memory") + CARTRIDGE)
HARDWARE = slice(offset_of(Machine, "clock"), SAVED.stop)
CHIPS = slice(HARDWARE.start, offset_of(Machine, "colour_ram"))  # ends with the inputs
# Fresh DRAM holds stripes of $00 and $FF.
_STRIPES = bytes([0, 0, 255, 255, 255, 255, 0, 0]) * 0x800
POWER_ON_RAM = (_STRIPES + _STRIPES[4:] + _STRIPES[:4]) * 2
RUN_THE_DRIVE = Command.DRIVE_POWER_ON, Command.DRIVE_WAKE
OUT_OF_BOUNDS = "the emulator's core failed a bounds check"


@cache
def _array_maker(element: Any) -> Callable[[Any], "Array"]:
    import numpy as np  # only here, so that `c64forge shot` starts without it

    return partial(np.frombuffer, dtype=np.dtype(element))


def as_array(memory: Any, element: Any = None) -> "Array":
    """A numpy view of a ctypes array, or of bytes that hold the given C type."""
    return _array_maker(element or memory._type_)(memory)


class Engine:
    def __init__(self, model: Model, core: Core | None = None, ram: bytes | None = None) -> None:
        self._core = core or load_core()
        self._brief_core = core or keeping_the_gil(self._core)
        self.model = model
        # Mapped memory costs nothing until it is used, and most is there for cartridges.
        self.state = Machine.from_buffer(mmap(-1, sizeof(Machine), access=ACCESS_COPY))
        self.shadow: Shadow | None = None
        self._address = addressof(self.state)
        self.memory = memoryview(self.state.memory).cast("B")
        self.memory[: len(POWER_ON_RAM)] = ram or POWER_ON_RAM
        shared = {name: getattr(model, name) for name in model._fields if hasattr(Timing, name)}
        self.state.timing = Timing(**shared)
        self.obey(Command.POWER_ON)

    def obey(self, command: int, address: int = 0, value: int = 0) -> int:
        core = self._core if command in RUN_THE_DRIVE else self._brief_core
        answer = core(self._address, command, address, value)
        if answer < 0:
            raise IndexError(OUT_OF_BOUNDS)
        return answer

    def run(self, until: int, command: int = Command.RUN.value, brief: bool = False) -> int:
        """Runs to the first instruction boundary from a time, and gives the `Stop` reason."""
        state = self.state
        state.stop, state.stop_at = 0, until
        if (self._brief_core if brief else self._core)(self._address, command, 0, 0) < 0:
            raise IndexError(OUT_OF_BOUNDS)
        return state.stop

    def save(self, part: slice = SAVED) -> bytes:
        return string_at(self._address + part.start, part.stop - part.start)

    def load(self, saved: bytes, part: slice = SAVED) -> None:
        memmove(self._address + part.stop - len(saved), saved, len(saved))
        self.state.probe.zone_from = self.state.clock
        self.obey(Command.REFRESH)
