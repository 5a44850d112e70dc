"""Finds the bytes of a program that hold the address of an object, or half of one.

The shadow follows them through the CPU's arithmetic, and so knows what an index or a pointer is
meant to stay within. ld65 says which label each came from. Elsewhere they are guessed from their
values, and such an address belongs to the first object that it is used on.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ....emulator.opcodes import OPCODES, Mode, Op
from ....emulator.shadow import Reference
from ...toolchains.ld65_references import Label, Mention

INDEXED = (Mode.ABX, Mode.ABY, Mode.ZPX, Mode.ZPY)
OPERAND_BYTES = {Mode.IMP: 0, Mode.ABS: 2, Mode.ABX: 2, Mode.ABY: 2, Mode.IND: 2}
MAKES_ADDRESSES = (Op.LDA, Op.LDX, Op.LDY, Op.ADC)
REACH = 32  # how far before an array `array[i - n]` puts its address
CHIPS = range(0xD000, 0xE000)  # an address here means a chip, unless its line names an array
CARRY_STEPS = 4  # the most instructions from a sum's low byte to its high one
OFFSET_SLACK = 4  # for the `k` of `array + i + k`
PAIR_BYTES = 16  # the most between the two immediates that make an address


class Instruction(NamedTuple):
    pc: int
    op: Op
    mode: Mode
    places: range  # of its operand
    operand: int


def instructions(image: bytes, code: range) -> Iterator[Instruction]:
    pc = code.start
    while pc < code.stop:
        op, mode = OPCODES[image[pc]]
        end = pc + 1 + OPERAND_BYTES.get(mode, 1)
        if end <= code.stop:
            operand = int.from_bytes(image[pc + 1 : end], "little")
            yield Instruction(pc, op, mode, range(pc + 1, end), operand)
        pc = end


def linked(
    image: bytes, mention: Mention, is_code: bool, is_compiled: bool, rooms: dict[int, range]
) -> Iterator[Reference]:
    """`rooms` gives, by its start, each object that reaches further than the next label."""
    objects = list(dict.fromkeys(_room(label, rooms) for label in mention.labels))
    extent = mention.extent
    whole = list(instructions(image, extent)) if is_code and len(extent) <= 3 else []
    if len(whole) == 1 and whole[0].places and whole[0].places.stop == extent.stop:
        yield from _of_instruction(whole[0], objects, is_compiled)
    elif not is_code:
        yield from _of_data(image, extent, objects)


def _room(label: Label, rooms: dict[int, range]) -> range:
    return rooms.get(label.room.start, label.room) if label.room else label.room


def _of_instruction(
    instruction: Instruction, objects: list[range], is_compiled: bool
) -> Iterator[Reference]:
    _, op, mode, places, operand = instruction
    if op >= Op.BPL or mode in (Mode.ZP, Mode.IZX, Mode.IZY):
        return
    if mode == Mode.IMM:
        if len(objects) > 1:
            objects = [one for one in objects if operand in (one.start & 0xFF, one.start >> 8)]
        if len(objects) == 1 and objects[0]:
            yield Reference(places, objects[0])
    elif holders := [one for one in objects if operand in one]:
        if mode != Mode.ABS:
            yield Reference(places, holders[0])
    elif is_compiled and len(objects) == 1 and objects[0]:
        yield Reference(places, objects[0])
    elif mode != Mode.ABS:  # `table - 1,x`, but also `table + 256,x` for what follows the table
        yield Reference(places, None, operand)


def _of_data(image: bytes, extent: range, objects: list[range]) -> Iterator[Reference]:
    if len(objects) == 1:
        yield from [Reference(extent, objects[0])] * bool(objects[0])
        return
    starts = {one.start: one for one in objects if one}
    words = [at for at in extent[:-1] if image[at] | image[at + 1] << 8 in starts]
    for at in words:
        yield Reference((at, at + 1), starts[image[at] | image[at + 1] << 8])
    for at in extent if not words else ():
        halves = [one for one in starts.values() if image[at] in (one.start & 0xFF, one.start >> 8)]
        if len(halves) == 1:
            yield Reference((at,), halves[0])


def guessed_in_code(
    image: bytes,
    code: range,
    object_at: Callable[[int], range | None],
    named_at: Callable[[int], list[range]],
) -> Iterator[Reference]:
    """`named_at` gives the arrays that the source of an instruction names."""
    immediates: list[Instruction] = []
    listing = list(instructions(image, code))
    for one in listing:
        if one.mode == Mode.IMM and one.op in MAKES_ADDRESSES:
            immediates.append(one)
        elif one.mode in INDEXED:
            base, holder = one.operand, object_at(one.operand)
            near = [room for room in named_at(one.pc) if room.start - REACH <= base < room.stop]
            if holder and holder.start == base and len(holder) > 1:
                near = [room for room in near if room == holder]
            if (holder and base not in CHIPS) or len(near) == 1:
                yield Reference(one.places, near[0] if len(near) == 1 else None, base)
    begun: set[range] = set()
    for low, high, holder in _pairs(immediates, object_at):
        base = low.operand | high.operand << 8
        if base in CHIPS and holder not in named_at(low.pc):
            continue
        is_sure = base == holder.start and holder in named_at(low.pc)
        yield Reference((low.pc + 1, high.pc + 1), holder if is_sure else None, base)
        begun.add(holder)
    yield from _distances(listing, begun, named_at)


def _distances(
    listing: Sequence[Instruction], begun: set[range], named_at: Callable[[int], list[range]]
) -> Iterator[Reference]:
    """Oscar64 gets `b + i` from `a + i` by adding their distance.

    That is marked as an address, since the sum of two addresses belongs to no object.
    """
    for index, one in enumerate(listing):
        following = listing[index + 1 : index + 1 + CARRY_STEPS]
        if (one.op, one.mode) == (Op.ADC, Mode.IMM) and any(map(_takes_carry, following)):
            named = named_at(one.pc)
            ends = [room.start + one.operand for room in begun if room not in named]
            for room in named:
                if any(abs(end - room.start) <= OFFSET_SLACK for end in ends):
                    yield Reference(one.places, room)


def _takes_carry(one: Instruction) -> bool:
    return one.op == Op.BCC or (one.op, one.mode, one.operand) == (Op.ADC, Mode.IMM, 0)


def _pairs(
    immediates: Sequence[Instruction], object_at: Callable[[int], range | None]
) -> Iterator[tuple[Instruction, Instruction, range]]:
    """Those that make an object's start come first, and then the nearest.

    An empty object is not followed, but no other is given a half of its address.
    """
    found = []
    for index, first in enumerate(immediates):
        for apart, second in enumerate(immediates[index + 1 : index + 4]):
            for low, high in ((first, second), (second, first)):
                address = low.operand | high.operand << 8
                holder = object_at(address) if high.operand and address not in CHIPS else None
                if holder is not None and second.pc - first.pc <= PAIR_BYTES:
                    is_inside = address != holder.start
                    found.append((is_inside, apart, low is second, low, high, holder))
    taken: set[int] = set()
    for *_, low, high, holder in sorted(found, key=lambda pair: pair[:3]):
        if not taken & {low.pc, high.pc}:
            taken |= {low.pc, high.pc}
            if holder:
                yield low, high, holder


def guessed_in_data(image: bytes, data: range, starts: set[int]) -> Iterator[Reference]:
    """Pointers that a variable starts out with."""
    for at in data[:-1]:
        address = image[at] | image[at + 1] << 8
        if address >= 0x200 and address in starts:
            yield Reference((at, at + 1), None, address)
