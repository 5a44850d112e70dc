; The tick switches to the bitmap, and an interrupt in the black row below it back to text.

.include "c64.inc"
.include "frame_sync_loop.inc"
.include "irq_chain_table.inc"

.export _picture_split_init, _picture_is_shown, _picture_bitmap_memory, _picture_text_memory

SPLIT_LINE = 53 + 8 * PICTURE_WINDOW_ROWS

.bss
_picture_is_shown:      .res 1
_picture_bitmap_memory: .res 1          ; for VIC_MEMORY
_picture_text_memory:   .res 1

.code

; Clobbers: A, X, Y
.proc _picture_split_init
        lda #BLACK
        sta VIC_BACKGROUND
        FRAME_ADD_HOOK show_top
        IRQ_ADD SPLIT_LINE, show_bottom
        rts
.endproc

; Part of the tick. It leaves the display on or off, as it finds it.
; In: picture_is_shown, picture_bitmap_memory   Clobbers: A
.proc show_top
        lda _picture_is_shown
        beq show_text
        lda VIC_CONTROL1
        and #<~CONTROL1_RASTER_HIGH
        ora #CONTROL1_BITMAP
        sta VIC_CONTROL1
        lda #CONTROL2_40_COLUMNS | CONTROL2_MULTICOLOUR
        sta VIC_CONTROL2
        lda _picture_bitmap_memory
        sta VIC_MEMORY
        rts
.endproc

; In: picture_text_memory   Clobbers: A
.proc show_text
        lda VIC_CONTROL1
        and #<~(CONTROL1_RASTER_HIGH | CONTROL1_BITMAP)
        sta VIC_CONTROL1
        lda #CONTROL2_40_COLUMNS
        sta VIC_CONTROL2
        lda _picture_text_memory
        sta VIC_MEMORY
        rts
.endproc

; The interrupt at SPLIT_LINE. Clobbers: nothing
.proc show_bottom
        IRQ_ENTER
        jsr show_text
        jmp irq_next
.endproc
