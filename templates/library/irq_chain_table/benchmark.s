; Slots that each change one register.

.include "irq_chain_table.inc"

.export _add_slots

.code

.proc _add_slots
.repeat ::IRQ_CHAIN_TABLE_COUNT, slot
        IRQ_ADD 60 + 30 * slot, band
.endrepeat
        rts
.endproc

.proc band
        IRQ_ENTER
        lda #BLUE
        sta VIC_BACKGROUND
        jmp irq_next
.endproc
