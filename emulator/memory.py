"""The CPU's view of the machine: its address space and its registers."""

from collections.abc import Iterable
from typing import overload

from ..common.errors import ForgeError
from .banks import BANKED, RAM_BANK, bank_of, banked, beyond, is_in_part, spelled
from .core.state import CARTRIDGE, CARTRIDGE_PAGE, DISTANCE, IO_PAGE, ROM_PAGE, SLOT, Command
from .engine import Engine
from .parts import Parts
from .symbols import Symbols

Place = int | str


def checked(value: int, limit: int = 0xFF) -> int:
    if not 0 <= value <= limit:
        raise ForgeError(f"{value} is not a value from 0 to {limit}")
    return int(value)


def place_in_memory(engine: Engine, address: int) -> int:
    """Where in `Machine.memory` a banked address lies."""
    bank, cartridge = bank_of(address), engine.state.cartridge
    if bank == RAM_BANK:
        return address & 0xFFFF
    if not cartridge.board or bank > cartridge.bank_mask:
        has = f"banks 0 to {cartridge.bank_mask}" if cartridge.board else "no cartridge"
        raise ForgeError(f"there is no {spelled(address)}: the machine has {has}")
    slot = bank + (address & 0xFFFF >= 0xA000) * cartridge.high_slot
    return CARTRIDGE + slot * SLOT + address % SLOT


class Memory:
    """Indexed by address or symbol, in its bank or the one that is in. Reading disturbs nothing."""

    def __init__(self, engine: Engine, symbols: Symbols, parts: Parts | None = None) -> None:
        self._engine = engine
        self._parts = parts
        self._symbols = symbols
        self._pages, self._write_pages = engine.state.code_pages, engine.state.write_pages

    def is_rom(self, where: Place) -> bool:
        """Whether one of the C64's own ROMs answers."""
        address = self._symbols.address(where)
        return address < BANKED and self._pages[address >> 8] == ROM_PAGE

    def with_bank(self, address: int) -> int:
        """With the bank that is in, if the cartridge or one of the game's parts answers there."""
        if self._parts and not self._pages[address >> 8]:
            return self._parts.with_bank(address)
        in_cartridge = self._pages[address >> 8] & DISTANCE > ROM_PAGE
        return banked(self._engine.state.cartridge.bank, address) if in_cartridge else address

    def answers(self, address: int) -> bool:
        """Whether the CPU finds a banked address there now."""
        if self._parts and is_in_part(address) and not self._parts.has(address):
            return False
        if bank_of(address) == RAM_BANK or is_in_part(address):
            return not self._pages[address >> 8 & 0xFF]
        return address < BANKED or self.with_bank(address & 0xFFFF) == address

    def peek_chip(self, address: int) -> int:
        """A register of the VIC-II, the SID or a CIA, even while RAM is banked in over it."""
        page = self._pages[address >> 8]
        self._pages[address >> 8] = IO_PAGE
        value = self._engine.obey(Command.PEEK, address)
        self._pages[address >> 8] = page
        return value

    def _place(self, address: int) -> int:
        if self._parts and is_in_part(address):
            return self._parts.in_ram(address)
        return place_in_memory(self._engine, address)

    def _read(self, address: int) -> int:
        if address >= BANKED:
            return self._engine.memory[self._place(address)]
        page: int = self._pages[address >> 8]
        if page > DISTANCE:
            return self._engine.obey(Command.PEEK, address)
        return self._engine.memory[address + page * SLOT]

    def _range(self, span: slice) -> range:
        start = self._symbols.address(span.start or 0)
        bank, stop = start & ~0xFFFF, 0x10000 if span.stop is None else span.stop
        if isinstance(stop, str) or not 0 <= stop - bank <= 0x10000:
            stop = stop if stop == 0x10000 else self._symbols.address(stop) & 0xFFFF
            stop += bank
        if bank and stop > start:
            self._symbols.address(stop - 1)
        return range(start, stop, span.step or 1)

    @overload
    def __getitem__(self, where: Place) -> int: ...
    @overload
    def __getitem__(self, where: slice) -> bytes: ...
    def __getitem__(self, where: Place | slice) -> int | bytes:
        if isinstance(where, slice):
            return bytes(map(self._read, self._range(where)))
        return self._read(self._symbols.address(where))

    def __setitem__(self, where: Place | slice, value: int | Iterable[int]) -> None:
        """Stores one byte, or several from that address on."""
        values = [checked(v) for v in (value if isinstance(value, Iterable) else [value])]
        if isinstance(where, slice):
            addresses = self._range(where)
        else:
            start = self._symbols.address(where)
            addresses = range(start, min(start + len(values), (start | 0xFFFF) + 1))
        if len(addresses) != len(values):
            raise ForgeError(f"{len(values)} bytes do not fit {len(addresses)} addresses")
        for address, byte in zip(addresses, values, strict=True):
            if address >= BANKED:
                place = self._place(self._symbols.address(address))
                self._engine.memory[place] = byte
                if place >= CARTRIDGE:
                    self._engine.state.changed_sectors |= 1 << ((place - CARTRIDGE) >> 16)
            elif address < 2 or self._write_pages[address >> 8] & (IO_PAGE | CARTRIDGE_PAGE):
                self._engine.obey(Command.POKE, address, byte)
            else:
                self._engine.memory[address] = byte
                if self._engine.shadow:
                    self._engine.shadow.define(address)

    def word(self, where: Place) -> int:
        """Two bytes, low first."""
        address = self._symbols.address(where)
        if address < 0xFFFF and not (self._pages[address >> 8] or self._pages[address + 1 >> 8]):
            ram = self._engine.memory  # as nearly always, and hooks ask in every frame
            return ram[address] | ram[address + 1] << 8
        return self._read(address) | self._read(beyond(address, 1)) << 8

    def set_word(self, where: Place, value: int) -> None:
        self[where] = checked(value, 0xFFFF).to_bytes(2, "little")


class Register:
    def __init__(self, limit: int = 0xFF) -> None:
        self._limit = limit

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, cpu: "Cpu", owner: type) -> int:
        value: int = getattr(cpu._state, self._name)
        return value

    def __set__(self, cpu: "Cpu", value: int) -> None:
        setattr(cpu._state, self._name, checked(value, self._limit))
        if cpu._engine.shadow:
            cpu._engine.shadow.define_register(self._name)


class Cpu:
    """The registers, between two instructions."""

    a, x, y, sp, status = Register(), Register(), Register(), Register(), Register()
    pc = Register(0xFFFF)

    def __init__(self, engine: Engine) -> None:
        self._engine, self._state = engine, engine.state.cpu
        self._stack = engine.memory[0x100:0x200]

    def __repr__(self) -> str:
        registers = " ".join(
            f"{r}=${getattr(self, r):02X}" for r in ("a", "x", "y", "sp", "status")
        )
        return f"pc=${self.pc:04X} {registers}"

    def stacked_address(self, depth: int = 0) -> int:
        """The address that lies `depth` bytes down the stack."""
        low, high = ((self.sp + depth + offset) & 0xFF for offset in (1, 2))
        return self._stack[low] | self._stack[high] << 8

    def call_subroutine(self, address: int, returning_to: int) -> None:
        """Does what a JSR does, in no time."""
        for byte in ((returning_to - 1) & 0xFFFF).to_bytes(2, "big"):
            self._stack[self.sp] = byte
            if self._engine.shadow:
                self._engine.shadow.define(0x100 + self.sp)
            self.sp = (self.sp - 1) & 0xFF
        self.pc = address

    def return_from_subroutine(self) -> None:
        """Does what an RTS does, in no time."""
        self.pc = (self.stacked_address() + 1) & 0xFFFF
        self.sp = (self.sp + 2) & 0xFF
