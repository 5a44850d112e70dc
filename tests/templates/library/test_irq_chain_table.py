import random

import pytest
from c64forge.emulator import Event
from c64forge.emulator.errors import Crash
from support.techniques import load

GAME = """
    #include "frame_sync_loop.h"
    void install(void);
    void main(void) { frame_init(); install(); for (;;) frame_wait(); }"""
HANDLERS = """
    .include "irq_chain_table.inc"
    .include "frame_sync_loop.inc"
    .export _install, slot_lines, guest_lines, slots, guest
    .data
    slot_lines:  .res 12, 0
    guest_lines: .res 12, 0
    next_guest:  .byte 0
    next_slot:   .byte 0
    .code
    _install:
        lda #<guest
        sta irq_guest_handler
        lda #>guest
        sta irq_guest_handler + 1
        FRAME_ADD_HOOK rewind
    :   ldx next_slot
        lda slot_lines,x
        beq done
        ldy slots_high,x
        pha
        lda slots_low,x
        tax
        pla
        jsr irq_add
        inc next_slot
        bne :-
    rewind:
        lda #0
        sta next_guest
        lda guest_lines
        sta irq_guest_line
    done: rts
    guest:
        IRQ_ENTER
        inc next_guest
        ldx next_guest
        lda guest_lines,x
        sta irq_guest_line
        jmp irq_resume
    slots:
    .repeat 10
        IRQ_ENTER
        jmp irq_next
    .endrepeat
    slots_low:
    .repeat 10, n
        .byte <(slots + 9 * n)
    .endrepeat
    slots_high:
    .repeat 10, n
        .byte >(slots + 9 * n)
    .endrepeat
"""


def served(slots, guests, model="pal", edits=None):
    """Who ran in one frame, and on which line."""
    c64 = load("frame_sync_loop", c=GAME, asm=HANDLERS, model=model, edits=edits)
    for table, lines in (("slot_lines", slots), ("guest_lines", guests)):
        for index, line in enumerate(lines):
            c64.memory[f"{table}+{index}"] = line
    c64.memory[0xD011] = 0x1B
    c64.run(frames=6)
    names = {c64.symbols.address(f"slots+{9 * n}"): n for n in range(len(slots))}
    names[c64.symbols.address("guest")] = "guest"
    for address in names:
        c64.watch(address, execute=True)
    c64.run(frames=1)
    events = [event for event in c64.events() if event["kind"] == Event.EXECUTE]
    assert c64.memory["frame_late"] == 0
    return [(names[event["address"]], c64.position(int(event["cycle"]))[1]) for event in events]


def keep_to_the_model(model, edits=None):
    chance = random.Random(3)
    for _ in range(40):
        centre = chance.randrange(60, 200)
        reach = chance.choice([3, 40])  # close enough to run into each other, or apart
        slots = [centre + chance.randint(-reach, reach) for _ in range(chance.randint(0, 5))]
        guests = sorted(centre + chance.randint(-reach, reach) for _ in range(chance.randint(0, 5)))
        # A guest due within two lines of a slot follows it.
        due = [(line, 0, n, line) for n, line in enumerate(slots)]
        due += [(line + 2, 1, "guest", line) for line in guests]
        due.sort(key=lambda entry: entry[:2])
        found = served(slots, guests, model, edits)
        assert [who for who, _ in found] == [who for _, _, who, _ in due]
        free = 0
        for (_, line), (*_, wanted) in zip(found, due, strict=True):
            assert wanted <= line <= max(wanted + 1, free)
            free = line + 3


@pytest.mark.parametrize("model", ["pal", "ntsc"])
def test_slots_and_guest_run_once_each_in_order(model):
    keep_to_the_model(model)


def test_the_model_notices_a_passed_line_being_lost():
    with pytest.raises(AssertionError):
        keep_to_the_model("pal", {"irq_chain_table.s": ("bcc overdue", "")})


def test_a_full_table_stops_the_program():
    with pytest.raises(Crash, match="too_many_slots"):
        served(list(range(60, 140, 10)), [])
