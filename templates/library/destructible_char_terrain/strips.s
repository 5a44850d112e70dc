; Shifts a figure, once, into the strips that figures.s draws from.
;
; A figure has eight strips, each one cell wide: for each of its four places in a cell, the part in
; that cell and the part that spills into a neighbour. A strip is 8 blank rows and the 8 of the
; figure, so any 8 rows in a row are the piece for one cell. Each figure has a page of memory:
; strips in the lower half, and in the upper the code of the glyph that shows each piece, or 0.

.include "destructible_char_terrain.inc"

.export _terrain_define_figure, _terrain_figure, _terrain_glyph
.export strip_lo, strip_hi, strip_top

FIGURES = DESTRUCTIBLE_CHAR_TERRAIN_FIGURES
BLANK   = 0

.segment "PAGEBSS"
        .align 256
strips:         .res FIGURES * 256
strip_lo:       .res 256                ; the address of its last row
strip_hi:       .res 256
strip_top:      .res 256                ; 1 + the low byte of the address of its first ink, or BLANK

.bss
_terrain_figure: .res 1
_terrain_glyph: .res 2
strip:          .res 1

.rodata
; By strip. The middle places spill nothing, and share a blank strip.
places:         .byte $08, $18, $28, $68, $38, $68, $48, $58
shifts:         .byte 6, 14, 8, 16, 10, 16, 12, 4

.code

; In: terrain_figure, terrain_glyph   Clobbers: A, X, Y
.proc _terrain_define_figure
        lda _terrain_glyph
        sta terrain_source
        lda _terrain_glyph+1
        sta terrain_source+1
        lda _terrain_figure
        asl
        asl
        asl
        tax
    .repeat 4
        jsr terrain_define
    .endrepeat
        rts
.endproc

; Makes the two strips for one of a figure's places in a cell.
; In: X = 8 x figure + 2 x place, terrain_source = its glyph   Out: X = X + 2   Clobbers: A, Y
.proc terrain_define
        jsr define_strip
        ; falls into define_strip
.endproc

; In: X = strip, terrain_source   Out: X = X + 1   Clobbers: A, Y
.proc define_strip
        stx strip
        txa
        lsr
        lsr
        lsr
        clc
        adc #>strips
        sta strip_hi,x
        sta terrain_target+1
        txa
        and #7
        tay
        lda places,y
        sta terrain_target
        ora #7
        sta strip_lo,x
        lda shifts,y
        sta terrain_column
        lda #BLANK
        sta strip_top,x

        ldy #7
row:    lda (terrain_source),y
        and #%11111100
        sta terrain_mask
        ldx terrain_column
        lda #0
:       lsr terrain_mask                ; the row moves right, into A and out again
        ror
        dex
        bne :-
        sta (terrain_target),y
        ldx strip
        cmp #0
        beq :+
        tya
        sec
        adc terrain_target
        sta strip_top,x
:       dey
        bpl row
        inx
        rts
.endproc
