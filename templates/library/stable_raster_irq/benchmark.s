; Slots that each change one register on an exact cycle.

.include "irq_chain_table.inc"
.include "stable_raster_irq.inc"

.export _add_slots

.code

.proc _add_slots
.repeat ::STABLE_RASTER_IRQ_COUNT, slot
        IRQ_ADD 60 + 32 * slot, band
.endrepeat
        rts
.endproc

.proc band
        STABLE_ENTER
        lda #BLUE
        sta VIC_BACKGROUND
        jmp irq_next
.endproc
