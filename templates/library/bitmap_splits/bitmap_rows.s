; While a split bitmap is shown, borrows the chain's guest to change $D016 and $D021 between rows.

.include "c64.inc"
.include "frame_sync_loop.inc"
.include "irq_chain_table.inc"

.import _bitmap_control1
.export _bitmap_splits_init, _bitmap_rows, _bitmap_is_split

ROWS       = 25
LINE_ABOVE = 50                 ; the last raster line above row 0
NOTICE     = 6                  ; lines that the tick needs to end

.bss
_bitmap_rows:     .res ROWS
_bitmap_is_split: .res 1
next_row:         .res 1
other_guest:      .res 2

.code

; Clobbers: A, X, Y
.proc _bitmap_splits_init
        FRAME_ADD_HOOK start_rows
        rts
.endproc

; The tick's hook. Out: irq_guest_line   Clobbers: A, X, Y
.proc start_rows
        lda VIC_CONTROL1
        and #CONTROL1_BITMAP
        bne shown
        lda _bitmap_control1
        and #CONTROL1_BITMAP
        bne done                ; it is about to be shown
        sta _bitmap_is_split
done:   rts
shown:  lda _bitmap_is_split
        beq done
        cld
        ldx #0
row:    lda _bitmap_rows,x
        sta VIC_BACKGROUND
        and #CONTROL2_MULTICOLOUR
        ora #CONTROL2_40_COLUMNS
        sta VIC_CONTROL2
        jsr find_split
        beq done
        ; After a long tick, a line that has passed would cost the next tick.
        lda VIC_RASTER
        bit VIC_CONTROL1
        bmi borrow
        cmp #FRAME_TICK_LINE
        bcs borrow
        adc #NOTICE
        bcs row
        cmp irq_guest_line
        bcs row
borrow: lda irq_guest_handler
        ldx irq_guest_handler + 1
        sta other_guest
        stx other_guest + 1
        lda #<split
        ldx #>split
        sta irq_guest_handler
        stx irq_guest_handler + 1
        rts
.endproc

; Finds the next row that differs.
; In: X = a row   Out: X and next_row; irq_guest_line, which is 0 with Z set for none   Clobbers: A
.proc find_split
        lda _bitmap_rows,x
next:   inx
        cpx #ROWS
        beq none
        cmp _bitmap_rows,x
        beq next
        stx next_row
        txa
        asl
        asl
        asl
        adc #LINE_ABOVE
        sta irq_guest_line
        rts
none:   lda #0
        sta irq_guest_line
        rts
.endproc

; Writes in the border, after the last pixel of this line and before the next line's badline.
; Clobbers: nothing
.proc split
        IRQ_ENTER
        cld                     ; RTI restores the flag for the main program
        ldx next_row
        lda _bitmap_rows,x
        and #CONTROL2_MULTICOLOUR
        ora #CONTROL2_40_COLUMNS
        ldy _bitmap_rows,x
.repeat 11
        nop
.endrepeat
        sta VIC_CONTROL2
        sty VIC_BACKGROUND
        jsr find_split
        bne :+
        lda other_guest
        sta irq_guest_handler
        lda other_guest + 1
        sta irq_guest_handler + 1
:       jmp irq_resume
.endproc
