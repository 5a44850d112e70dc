"""A program, with all that is known of its names and its layout."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ...common.documents import Placed
from ...common.errors import ForgeError
from ...emulator import C64
from ...emulator.banks import in_window, spelled
from ...emulator.cartridge.image import is_crt, read_crt
from ...emulator.program import is_image, read_program
from ...emulator.rom.images import Roms, load_roms
from ...emulator.symbols import Symbols
from ..project.sections import AS_SHIPPED, declared_at
from ..symbols.loading import table_of
from ..symbols.table import SymbolTable
from ..toolchains.debug import DebugInfo
from .variation import PLAIN, Variation

if TYPE_CHECKING:
    from ..build import Build


class Executable:
    def __init__(
        self, prg: bytes, symbols: Symbols | None = None, roms: Path | None = None
    ) -> None:
        self.prg = prg
        self.image: Path | None = None  # a disk or cartridge that is started instead
        self.disk: Path | None = None  # in the drive from the start
        self.write_back = False  # what the program saves goes into its image
        self.symbols = Symbols({}) if symbols is None else symbols
        self.roms = roms
        self.build: Build | None = None

    @classmethod
    def of(cls, build: "Build") -> "Executable":
        if build.has_parts:
            shipped: Executable = declared_at(AS_SHIPPED)(build, build.medium)
            return shipped
        program = cls(build.prg.read_bytes(), build.symbols)
        program.build = build
        return program

    @classmethod
    def read(
        cls, file: Path, labels: Path | None, roms: Path | None, disk: Path | None
    ) -> "Executable":
        """A .prg, .d64, .g64 or .crt."""
        crt = read_crt(file) if is_crt(file) else None
        prg = b"" if is_image(file) else read_program(file).to_bytes()
        program = cls(prg, Symbols.read(labels, crt) if labels else None, roms)
        program.image, program.disk = file if is_image(file) else None, disk
        return program

    @property
    def is_on_disk(self) -> bool:
        return self.image is not None and not is_crt(self.image)

    def start(self, model: str, variation: Variation = PLAIN) -> C64:
        source, write_back = self.image or self.prg, self.write_back and self.image is not None
        ram = variation.power_on_ram()
        c64 = C64(source, model, self.symbols, self.roms, False, write_back, ram=ram)
        c64.delay_start(variation.line, variation.timer)
        if c64.drive:
            c64.drive.write_protected = variation.drive == "protected"
        return c64

    @cached_property
    def debug(self) -> DebugInfo:
        if self.build:
            return self.build.debug
        if self.image:
            return DebugInfo.from_scattered_symbols(self.symbols)
        return DebugInfo.from_symbols(self.symbols, self.prg)

    @cached_property
    def main(self) -> str | None:
        """The label to which a C compiler's start-up comes once it has set the variables."""
        name = "main" if "BSSStart" in self.symbols else "_main"  # Oscar64's, or cc65's
        return name if name in self.symbols else None

    def may_be_in_cartridge(self, address: int) -> bool:
        """Of a label that names no bank."""
        in_doubt = in_window(address) and self.symbols.in_own_bank(address) == address
        return in_doubt and self.image is not None and is_crt(self.image)

    @cached_property
    def table(self) -> SymbolTable:
        return table_of(self.build) if self.build else SymbolTable(self.debug, self.symbols, None)

    @cached_property
    def rom_images(self) -> Roms:
        return load_roms(self.roms)

    def address(self, typed: Placed[str]) -> int:
        try:
            return self.symbols.address(typed.value)
        except ForgeError as error:
            raise typed.where.error(str(error)) from None

    def describe(self, address: int) -> str:
        """By a label, unless it lies outside the program and the nearest label would mislead."""
        described = self.symbols.describe(address)
        astray = "+" in described and self.build and self.debug.owner_at(address) is None
        return spelled(address) if astray else described

    def routine(self, pc: int) -> str:
        """`shift_rows (src/view.s:88)`, or as much of that as is known."""
        routine, line = self.debug.routine_at(pc), self.debug.line_at(pc)
        if routine is None:
            return self.describe(pc)
        return f"{routine.name} ({f'{line[0]}:{line[1]}' if line else spelled(pc)})"
