.include "irq_chain_table.inc"
.include "stable_raster_irq.inc"

.export _add_bars

.proc _add_bars
        IRQ_ADD 70, bar
        IRQ_ADD 142, bar
        IRQ_ADD 214, bar
        rts
.endproc

.proc bar
        STABLE_ENTER
        inc VIC_BORDER
        jmp irq_next
.endproc
