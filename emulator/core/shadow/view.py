"""Memory as the CPU sees it, read without a bus cycle."""

from ..cartridge.boards import IO2
from ..jit import inlined, rarely
from ..probe import located
from ..state import CARTRIDGE_PAGE, IO_PAGE, RAM_PAGE, ROM_PAGE, Machine
from .state import Shadow


@inlined
def in_ram(m: Machine, address: int) -> bool:
    return bool(m.code_pages[address >> 8 & 0xFF] == RAM_PAGE)


@inlined
def in_system_rom(m: Machine, address: int) -> bool:
    return bool(m.code_pages[address >> 8 & 0xFF] == ROM_PAGE)


@inlined
def writes_to_chip(m: Machine, address: int) -> bool:
    return bool(m.write_pages[address >> 8 & 0xFF] & (IO_PAGE | CARTRIDGE_PAGE) != 0)


@inlined
def byte_beyond_ram(m: Machine, address: int) -> int:
    value: int = m.memory[located(m, address)]
    if address >> 8 == IO2 >> 8 and m.code_pages[IO2 >> 8] & IO_PAGE:
        value = m.cartridge.ram[address & 0xFF]  # an EasyFlash's driver runs there
    return value


@inlined
def byte_at(m: Machine, address: int) -> int:
    value: int = m.memory[address & 0xFFFF]
    if rarely(not in_ram(m, address)):
        value = byte_beyond_ram(m, address)
    return value


@inlined
def word_at(m: Machine, address: int) -> int:
    return byte_at(m, address) | byte_at(m, address + 1) << 8


@inlined
def cell_at(m: Machine, s: Shadow, address: int) -> int:
    cell: int = s.cells[address & 0xFFFF] if in_ram(m, address) else 0
    return cell
