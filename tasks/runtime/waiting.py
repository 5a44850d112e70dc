"""Finds the loops in which a program waits, so that all other time can be called its cost."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from ...emulator.banks import end_of_bank
from ..symbols.values import Memory
from .executable import Executable
from .sections import Frames

DEFAULT_WAIT = "frame_wait"
PAUSE_FLAG = "game_paused"
LONGEST_LOOP = 32  # bytes
LONGEST_APPROACH = 128  # bytes from the wait label to the end of its loop

JSR, JMP = 0x20, 0x4C
_COMPARISONS = {0xC9, 0xE0, 0xC0}  # with a constant
_LOADS = set(bytes.fromhex("a5 a6 a4 ad ae ac"))  # of a variable
COUNTS, CHIPS = range(2, 9), range(0xD000, 0xE000)
_LEAVES = {JSR, JMP, 0x6C, 0x40, 0x60}  # with JMP (), RTI and RTS
# Loads, comparisons, masks, transfers and NOP: a loop of these ends only when something else acts.
_POLLS = set(
    bytes.fromhex("a9 a5 ad a2 a6 ae a0 a4 ac c9 c5 cd e0 e4 ec c0 c4 cc 29 25 2d 09 05 0d 49 45")
    + bytes.fromhex("4d 24 2c aa a8 8a 98 ea 18 38 58 b1 0a 4a")
)


class Loop(NamedTuple):
    start: int
    end: int  # exclusive: the first instruction after a wait
    ends: bool = True  # not so for `jmp *`, where a program idles while its interrupts work
    awaits: int = 1  # what it waits for a variable to reach, which may be a number of frames


class WaitRule(NamedTuple):
    """How a program's frames are timed."""

    label: int | None = None  # a loop follows it; looked for once the program gets there
    loops: tuple[Loop, ...] = ()  # or the loops themselves
    resume: int | None = None  # runs once per step of the game, where some frames are rests
    cut_flag: int | None = None  # nonzero while the game says that it is loading
    guessed: bool = False
    pause_flag: int | None = None  # nonzero in a pause, and on the shell's own screens


def declared_rule(program: Executable, frames: Frames) -> WaitRule | None:
    """The rule that game.yaml or the program's own labels give, if they do."""
    symbols = program.symbols
    if frames.wait is not None and frames.wait.value != DEFAULT_WAIT:
        return WaitRule(label=program.address(frames.wait))
    if all(name in symbols for name in ("frame_spin", "frame_spin_end", "frame_resume")):
        return WaitRule(
            loops=(Loop(symbols["frame_spin"], symbols["frame_spin_end"]),),
            resume=symbols["frame_resume"],
            cut_flag=symbols.get("frame_in_cut"),
            pause_flag=symbols.get(PAUSE_FLAG),
        )
    if frames.wait is not None:
        return WaitRule(label=program.address(frames.wait))
    return WaitRule(label=symbols[DEFAULT_WAIT]) if DEFAULT_WAIT in symbols else None


def loop_after(memory: Memory, label: int) -> Loop | None:
    """The stretch from the first to the last loop between a label and the next call or return."""
    loops: list[Loop] = []
    called = False
    for at in _instructions(memory, label, min(label + LONGEST_APPROACH, end_of_bank(label) - 3)):
        target, jumps = _target(memory, at), memory[at] == JMP
        if target is not None and label <= target <= at and not (jumps and (loops or called)):
            loops.append(_loop(memory, target, at))
        elif memory[at] == JSR and not loops:
            called = True
        elif memory[at] in _LEAVES:
            break
    return loops[-1]._replace(start=min(loop.start for loop in loops)) if loops else None


def polling_loop_at(memory: Memory, pc: int) -> Loop | None:
    """The loop around an instruction if it only polls, with any such that follow straight on."""
    loop = _one_polling_loop(memory, pc)
    while loop and loop.ends and (more := _one_polling_loop(memory, loop.end)):
        loop = more._replace(start=min(loop.start, more.start))
    return loop


def _one_polling_loop(memory: Memory, pc: int) -> Loop | None:
    for at in _instructions(memory, pc, min(pc + LONGEST_LOOP, end_of_bank(pc) - 3)):
        target = _target(memory, at)
        if target is not None and pc - LONGEST_LOOP <= target <= pc < end_of_bank(target):
            body = list(_instructions(memory, target, at + 1))
            polls = all(memory[a] in _POLLS or _target(memory, a) is not None for a in body)
            return _loop(memory, target, at) if polls and pc in body else None
        if target is None and memory[at] not in _POLLS:
            break
    return None


def _loop(memory: Memory, start: int, last: int) -> Loop:
    ends = start != last or memory[last] != JMP
    return Loop(start, last + _length(memory[last]), ends, _count(memory, start, last))


def _count(memory: Memory, start: int, last: int) -> int:
    """N in `lda variable, cmp #N`."""
    for load, test in pairwise(_instructions(memory, start, last)):
        address = sum(int(memory[at]) << 8 * n for n, at in enumerate(range(load + 1, test)))
        is_count = memory[test] in _COMPARISONS and memory[test + 1] in COUNTS
        if is_count and memory[load] in _LOADS and address not in CHIPS:
            return int(memory[test + 1])
    return 1


def _instructions(memory: Memory, start: int, end: int) -> Iterable[int]:
    while start < end:
        yield start
        start += _length(memory[start])


def _target(memory: Memory, at: int) -> int | None:
    """Where a branch or a jump leads."""
    if memory[at] & 0x1F == 0x10:
        return at + 2 + (int(memory[at + 1]) ^ 0x80) - 0x80
    bank = at & ~0xFFFF
    return bank | int(memory[at + 1] | memory[at + 2] << 8) if memory[at] == JMP else None


def _length(opcode: int) -> int:
    """From the addressing mode, which bits 2 to 4 of an opcode give."""
    mode, odd = opcode >> 2 & 7, opcode & 1
    if mode in (3, 7) or (mode == 6 and odd) or opcode == JSR:
        return 3
    implied = (mode in (2, 6) and not odd) or opcode in (0x00, 0x40, 0x60)
    return 1 if implied else 2
