"""A tune as a game holds it: its bytes, changed to lie anywhere and to leave the game alone."""

from collections.abc import Mapping
from typing import NamedTuple

from .....emulator.opcodes import OPCODES, Mode, Op
from ...job import AssetError
from .moves import Memory, ZeroPage, overrun_tables
from .origins import RUN, WRITTEN
from .rehearsal import THIRD_VOICE, TIMER, Rehearsal

TUNE, ZERO_PAGE, EFFECT = "psid_tune", "psid_zero_page", "_sfx_playing"
OPCODE = {entry: code for code, entry in reversed(list(enumerate(OPCODES)))}
NOP = 0xEA
# The stores that are as long as the JMP that replaces them, and what compares each one's index.
STORES = {0x8D: None, 0x8E: None, 0x8C: None, 0x9D: Op.CPX, 0x99: Op.CPY}
READERS = (Op.LDA, Op.LDX, Op.LDY, Op.ADC, Op.SBC, Op.CMP, Op.AND, Op.ORA, Op.EOR)


class Linked(NamedTuple):
    """One byte of an address that only the linker knows."""

    symbol: str
    offset: int
    high: bool = False

    def __str__(self) -> str:
        return f"{'>' if self.high else '<'}({self.symbol}{self.offset:+})"

    def value(self, symbols: Mapping[str, int]) -> int:
        return symbols[self.symbol] + self.offset >> 8 * self.high & 0xFF


Byte = int | Linked


class Plan(NamedTuple):
    memory: Memory
    pages: dict[int, int] | None  # from `page_bytes`; without them the tune stays where it is
    zero_page: ZeroPage | None  # without it, the tune's is swapped with the game's
    mends_tables: bool = False  # those that it overruns give what they gave before the move


def _word(offset: int, symbol: str = TUNE) -> list[Byte]:
    return [Linked(symbol, offset), Linked(symbol, offset, high=True)]


def _implied(*ops: Op) -> list[Byte]:
    return [OPCODE[op, Mode.IMP] for op in ops]


class Image:
    """Places in it are offsets from its first byte. A move keeps every address's low byte."""

    def __init__(self, found: Rehearsal, plan: Plan, guarded: bool) -> None:
        self.found, self.plan = found, plan
        blocks = plan.memory.blocks
        together = blocks[:1] if plan.pages is None else plan.memory.movable
        self.home = blocks[0].start
        self.bytes: list[Byte] = []
        self._shifts: list[int] = []  # by block: from an address to its offset
        self.apart = blocks[len(together) :]  # these stay at their addresses
        for block in together:
            self.bytes += [0] * ((block.start - self.home - len(self.bytes)) % 0x100)
            self._shifts.append(len(self.bytes) - block.start)
            self.bytes += found.ram[block.start : block.stop].tolist()
        self._moves: dict[int, Linked] = {}  # by address: what the move adds to the byte
        for at, number in (plan.pages or {}).items():
            self._moves[at] = Linked(TUNE, self._shifts[number], high=True)
        for at, offset in plan.zero_page.offsets.items() if plan.zero_page else ():
            self._moves[at] = Linked(ZERO_PAGE, offset - int(found.ram[at]))
        for at, move in self._moves.items():
            byte = int(found.ram[at]) << 8 * move.high
            self.bytes[at - self.home] = move._replace(offset=move.offset + byte)
        overrun = overrun_tables(found, self._moves) if plan.mends_tables else {}
        self.mended = [at for at, reads in overrun.items() if self._mend_table(at, reads)]

        frame = found.psid.model.frame_cycles - 1
        self.timer = self._append([0, 0, frame & 0xFF, frame >> 8])  # as glue.s has it
        self._keep_off_the_chips()
        stores = sorted(found.third_voice_stores)
        self.unguarded = [at for at in stores if not (guarded and self._guard(at))]
        self.swapped = [] if plan.zero_page else self._swappable(plan.memory.zero_page)
        self.swapped_in_play = [at for at in self.swapped if at in found.played_zero_page]
        self._kept = {at: self._append([0]) for at in self.swapped}
        self.init = self._entry(found.psid.init, self.swapped)
        self.play = self._entry(found.psid.play, self.swapped_in_play)

    def linked(self, symbols: Mapping[str, int]) -> list[int]:
        return [byte if isinstance(byte, int) else byte.value(symbols) for byte in self.bytes]

    def _append(self, code: list[Byte]) -> int:
        self.bytes += code
        return len(self.bytes) - len(code)

    def _swappable(self, addresses: list[int]) -> list[int]:
        """The CPU's port is not, so the stores to it are taken out."""
        for at in self.found.port_stores:
            if not self._is_constant(at, 2) or OPCODES[self.found.ram[at]][1] != Mode.ZP:
                raise self._trespass(1)
            self.bytes[at - self.home : at + 2 - self.home] = [NOP, NOP]
        return [at for at in addresses if at >= 2]

    def _offset(self, address: int) -> int:
        for block, shift in zip(self.plan.memory.blocks, self._shifts, strict=False):
            if address in block:
                return address + shift
        return address - self.home

    def _is_constant(self, at: int, size: int) -> bool:
        """Whether these bytes are the file's, and the tune never changes them."""
        psid, touched = self.found.psid, self.found.follower.touched
        return psid.load <= at <= psid.end - size and not (touched[at : at + size] & WRITTEN).any()

    def _trespass(self, address: int) -> AssetError:
        file = self.found.psid.file
        return AssetError(f"{file}: this tune writes to ${address:04X}, which is the game's")

    def _keep_off_the_chips(self) -> None:
        """Its timer becomes a variable, and its other stores to chips but the SID go nowhere."""
        found, nowhere = self.found, self._append([0])
        for at, (address, *_) in found.chip_stores.items():
            if not self._is_constant(at, 3) or OPCODES[found.ram[at]][1] != Mode.ABS:
                raise self._trespass(address)
            target = self.timer + TIMER.index(address) if address in TIMER else nowhere
            self.bytes[at + 1 - self.home : at + 3 - self.home] = _word(target)
        allows_interrupts = found.ram == OPCODE[Op.CLI, Mode.IMP]
        for at in (allows_interrupts & (found.follower.touched == RUN)).nonzero()[0].tolist():
            if self._is_constant(at, 1):
                self.bytes[at - self.home] = NOP

    def _mend_table(self, at: int, reads: list[int]) -> bool:
        """Gives an instruction a copy of a constant table, or else code that undoes the move."""
        found, offset = self.found, at - self.home
        op, mode = OPCODES[found.ram[at]]
        if not self._is_constant(at, 3) or op not in READERS:
            return False
        span = range(reads[0], reads[-1] + 1)
        skipped = span.start - int.from_bytes(found.ram[at + 1 : at + 3], "little")
        if not (found.follower.touched[reads] & WRITTEN).any():
            copy = self._append(found.ram[span.start : span.stop].tolist())
            self.bytes[offset + 1 : offset + 3] = _word(copy - skipped)
            return True
        moves = self._append([self._move_of(address) for address in span])
        unmoved, jump = _word(self._append([0])), OPCODE[Op.JMP, Mode.ABS]
        code = _implied(Op.PHP, Op.PHA, Op.SEC)
        code += [OPCODE[Op.LDA, mode], *self.bytes[offset + 1 : offset + 3]]
        code += [OPCODE[Op.SBC, mode], *_word(moves - skipped), OPCODE[Op.STA, Mode.ABS], *unmoved]
        code += [*_implied(Op.PLA, Op.PLP), OPCODE[op, Mode.ABS], *unmoved]
        code += [jump, *_word(offset + 3)]
        self.bytes[offset : offset + 3] = [jump, *_word(self._append(code))]
        return True

    def _move_of(self, address: int) -> Byte:
        origins = self.found.follower.origins_of(address)
        return next((self._moves[origin] for origin in origins if origin in self._moves), 0)

    def _guard(self, at: int) -> bool:
        """Sends a store that can reach voice 3 through code that leaves it out during an effect."""
        offset = at - self.home
        if not self._is_constant(at, 3) or (opcode := int(self.found.ram[at])) not in STORES:
            return False
        jump = OPCODE[Op.JMP, Mode.ABS]
        back = [jump, *_word(offset + 3)]
        store = [*_implied(Op.PLP), *self.bytes[offset : offset + 3], *back]
        test: list[Byte] = [*_implied(Op.PHA), OPCODE[Op.LDA, Mode.ABS], *_word(0, EFFECT)]
        test += [OPCODE[Op.BNE, Mode.REL], 1 + len(store), *_implied(Op.PLA)]
        if compare := STORES[opcode]:
            first = THIRD_VOICE.start - (int(self.found.ram[at + 1]) & 0x1F)
            for limit, branch in ((first + len(THIRD_VOICE), Op.BCS), (first, Op.BCC)):
                bound = [OPCODE[compare, Mode.IMM], max(limit, 0)]
                test = [*bound, OPCODE[branch, Mode.REL], len(test), *test]
        guard = [*_implied(Op.PHP), *test, *store, *_implied(Op.PLA, Op.PLP), *back]
        self.bytes[offset : offset + 3] = [jump, *_word(self._append(guard))]
        return True

    def _entry(self, address: int, swapped: list[int]) -> int:
        """A routine of the tune, or code that calls it with these bytes of zero page swapped."""
        if not swapped:
            return self._offset(address)
        swap: list[Byte] = []
        for at in swapped:
            kept = _word(self._kept[at])
            swap += [OPCODE[Op.LDX, Mode.ZP], at, OPCODE[Op.LDY, Mode.ABS], *kept]
            swap += [OPCODE[Op.STX, Mode.ABS], *kept, OPCODE[Op.STY, Mode.ZP], at]
        call = OPCODE[Op.JSR, Mode.ABS]
        exchange = [call, *_word(self._append([*swap, *_implied(Op.RTS)]))]
        cleared = [OPCODE[Op.LDX, Mode.IMM], 0, OPCODE[Op.LDY, Mode.IMM], 0]
        called = [*exchange, *cleared, call, *_word(self._offset(address)), *exchange]
        return self._append([*_implied(Op.PHP, Op.SEI), *called, *_implied(Op.PLP, Op.RTS)])
