"""The entry point, which the CPU calls just before each instruction and interrupt."""

from ...opcodes import OPCODES, Mode, Op
from ..jit import at_address, compiled, inlined, jump_table, out_of_line, rarely
from ..state import INTERRUPTING, Machine
from .access import load, place_of, store
from .calls import UNKNOWN, innermost, note_entry, record_chain, role_of
from .cells import (
    add,
    carried,
    compare_unset,
    flags_cell,
    logic,
    set_flags,
    set_result,
    shifted,
    value_of,
    with_bits,
    zero_is_unset,
)
from .flow import (
    call_subroutine,
    enter_interrupt,
    interruption,
    jump,
    leave_calls,
    pull,
    push,
    return_from_interrupt,
    return_from_subroutine,
)
from .locals import take_local
from .reports import report, report_use
from .sharing import note_saves
from .state import ASK_FOR_CHAIN, ENTRY, TAKES_LOCAL, UNSET, Fault, Shadow
from .view import byte_at, cell_at, in_ram, in_system_rom

BRK_BYTES = 2


@inlined
def masked(m: Machine, s: Shadow, op: int, cell: int, address: int) -> int:
    """A with an operand, by AND, ORA or EOR. What a chip will answer is taken to settle the bit."""
    if not rarely((s.a | cell) & UNSET != 0):
        return 0
    if not in_ram(m, address) and op != Op.EOR:
        return 0
    return logic(op, s.a, value_of(s, 0), cell, byte_at(m, address))


@inlined
def use_operand(m: Machine, s: Shadow, op: int, cell: int, address: int) -> None:
    if op == Op.LDA:
        s.a = set_result(s, cell)
    elif op == Op.LDX:
        s.x = set_result(s, cell)
    elif op == Op.LDY:
        s.y = set_result(s, cell)
    elif op == Op.LAX:
        s.a = s.x = set_result(s, cell)
    elif op == Op.AND or op == Op.ORA or op == Op.EOR:
        s.a = set_result(s, masked(m, s, op, cell, address))
    elif op == Op.ADC or op == Op.SBC:
        if rarely(m.cpu.decimal != 0) and interruption(s).inherits_decimal:
            report(m, s, Fault.DECIMAL_INHERITED.value, s.pc, 0, 0)
        add(s, cell, op == Op.SBC)
    elif op == Op.CMP or op == Op.CPX or op == Op.CPY:
        register, own = (0, s.a) if op == Op.CMP else (1, s.x) if op == Op.CPX else (2, s.y)
        s.carry = set_result(s, 0)
        if rarely((own | cell) & UNSET != 0):
            compare_unset(s, own, value_of(s, register), cell, byte_at(m, address))
    elif op == Op.BIT:
        s.zero = masked(m, s, Op.AND.value, cell, address)
        s.negative, s.overflow = cell, cell | UNSET if cell & 0x40 else 0


@out_of_line
def undocumented(m: Machine, s: Shadow, op: int, mode: int) -> None:
    """Their addresses are checked, and their results taken to be set."""
    if mode != Mode.IMM and op != Op.LAS:
        store(m, s, place_of(m, s, mode, 1), 0)
    if op < Op.STA:
        s.carry = s.overflow = set_result(s, 0)
        s.a = s.a if op == Op.DCP or op == Op.SBX else 0
        s.x = 0 if op == Op.SBX or op == Op.LAS or op == Op.LXA else s.x


@inlined
def modified(s: Shadow, op: int, cell: int) -> int:
    return set_result(s, carried(cell) if op >= Op.INC else shifted(s, op, cell))


@inlined
def change_register(m: Machine, s: Shadow, op: int) -> None:
    if op == Op.TXA or op == Op.TYA:
        s.a = set_result(s, s.x if op == Op.TXA else s.y)
    elif op == Op.TAX or op == Op.TSX:
        s.x = set_result(s, s.a if op == Op.TAX else 0)
    elif op == Op.TAY:
        s.y = set_result(s, s.a)
    elif op == Op.INX or op == Op.DEX:
        s.x = set_result(s, carried(s.x))
    elif op == Op.INY or op == Op.DEY:
        s.y = set_result(s, carried(s.y))
    elif op == Op.TXS:
        leave_calls(m, s, value_of(s, 1))
    elif op == Op.CLC or op == Op.SEC:
        s.carry = 0
    elif op == Op.CLV:
        s.overflow = 0
    else:
        interruption(s).inherits_decimal = 0


@inlined
def branch(m: Machine, s: Shadow, op: int) -> None:
    if op >= Op.BNE:
        cell = s.zero if rarely(s.zero & UNSET != 0) and zero_is_unset(s) else 0
    elif op <= Op.BMI:
        cell = with_bits(s.negative, s.negative & 0x80)
    else:
        cell = s.carry if op >= Op.BCC else s.overflow
    if rarely(cell != 0):
        report_use(m, s, Fault.UNSET_BRANCH.value, s.pc, cell)


@inlined
def control(m: Machine, s: Shadow, op: int, mode: int) -> None:
    if op == Op.JMP:
        jump(m, s, mode)
    elif op == Op.JSR:
        call_subroutine(m, s)
    elif op == Op.RTS:
        return_from_subroutine(m, s)
    elif op == Op.RTI:
        return_from_interrupt(m, s)
    elif op == Op.BRK:
        enter_interrupt(m, s, BRK_BYTES)
    elif op == Op.PHA or op == Op.PHP:
        push(m, s, 1, s.a if op == Op.PHA else flags_cell(s))
    elif op == Op.PLA:
        s.a = set_result(s, pull(m, s, 1))
    elif op == Op.PLP:
        set_flags(s, pull(m, s, 1))


@compiled
def foresee(m: Machine, s: Shadow, op: int, mode: int) -> None:
    if op == Op.NOP:
        return
    if op == Op.LAS or Op.ANC <= op <= Op.SBX or Op.SLO <= op <= Op.DCP or Op.SAX <= op <= Op.TAS:
        undocumented(m, s, op, mode)
    elif op < Op.ASL:
        place = s.pc + 1 if mode == Mode.IMM else place_of(m, s, mode, 0)
        cell = cell_at(m, s, place) if mode == Mode.IMM else load(m, s, place)
        use_operand(m, s, op, cell, place)
    elif op < Op.STA and mode == Mode.IMP:
        s.a = modified(s, op, s.a)
    elif op < Op.TAX:
        place = place_of(m, s, mode, 1)
        if op < Op.STA:
            cell = modified(s, op, load(m, s, place))
        else:
            cell = s.a if op == Op.STA else s.x if op == Op.STX else s.y
        store(m, s, place, cell)
    elif op < Op.BPL:
        change_register(m, s, op)
    elif op < Op.JMP:
        branch(m, s, op)
    else:
        control(m, s, op, mode)


foresee_opcode = jump_table(foresee, OPCODES)
shadow_at = at_address(Shadow)


@inlined
def follow(m: Machine, pc: int, registers: int, clock: int) -> int:
    s = shadow_at(m.probe.shadow)
    if rarely(pc >= ASK_FOR_CHAIN):
        record_chain(s, pc & 0xFFFF, s.asked)
        return 0
    previous, s.pc, s.registers, s.clock = s.pc, pc & 0xFFFF, registers, clock
    if rarely(pc >= INTERRUPTING):
        enter_interrupt(m, s, 0)
        return 0
    if rarely(innermost(s.stack).target == UNKNOWN) and not in_system_rom(m, pc):
        innermost(s.stack).target = pc
        if innermost(s.stack).is_interrupt:
            note_saves(m, s, pc)
    if rarely(role_of(s, pc) & (ENTRY | TAKES_LOCAL) != 0):
        if role_of(s, pc) & ENTRY:
            note_entry(s, previous, pc)
        if role_of(s, pc) & TAKES_LOCAL:
            take_local(s)
    s.executed[pc & 0xFFFF] = in_ram(m, pc)
    foresee_opcode(m, s, byte_at(m, pc))
    return 0
