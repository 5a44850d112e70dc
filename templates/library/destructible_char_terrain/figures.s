; Draws figures of 3 x 8 pixels over the terrain.
;
; A cell with a figure in it shows an overlay glyph: the cell's own, ORed with a piece of the
; figure. The map is never touched, so erasing is copying those cells back from it.
;
; A piece over an empty cell always looks the same, so one glyph serves all its uses in a picture.
; The first of these glyphs in a level are kept for good, as many as the option `kept` allows.
; Their codes count up from the first overlay code, and all others count down from 255.

.include "destructible_char_terrain.inc"

.export _terrain_erase, _terrain_show, _terrain_draw_figure, _terrain_d018
.export terrain_forget_figures
.import _terrain_figure, strip_lo, strip_hi, strip_top

LAST_KEPT = TERRAIN_FIRST_OVERLAY + DESTRUCTIBLE_CHAR_TERRAIN_KEPT - 1
LIST_SIZE = 128                 ; of the covered cells of one page
.assert LAST_KEPT < 255, error, "the terrain's tiles, pool and kept glyphs must add up to under 256"

.zeropage
piece:          .res 2
page:           .res 2          ; into the hidden page; the low byte stays 0
cell:           .res 1          ; the low byte of the cell's address
last_shared:    .res 1
next_merged:    .res 1
covered:        .res 1          ; the end of the hidden page's list
page_offset:    .res 1          ; from the map to the hidden page, in pages

.segment "PAGEBSS"
        .align 256
piece_lo:       .res 256        ; by shared code
piece_hi:       .res 256
covered_lo:     .res TERRAIN_PAGES * LIST_SIZE
covered_hi:     .res TERRAIN_PAGES * LIST_SIZE

.bss
_terrain_d018:  .res 1
hidden:         .res 1          ; the page being drawn: 0 or 1
shown_covered:  .res 1
charset_offset: .res 1          ; from the first character set to the hidden page's
spilling:       .res 1

.rodata
list_start:     .byte 0, LIST_SIZE
charset_offsets: .byte 0, >TERRAIN_CHARSET_SIZE
page_offsets:   .byte <(>_terrain_screen - >terrain_map)
                .byte <(>(_terrain_screen + TERRAIN_SCREEN_SIZE) - >terrain_map)
page_d018:      .byte VIC_MEMORY_FOR _terrain_screen, terrain_charset
                .byte VIC_MEMORY_FOR _terrain_screen + TERRAIN_SCREEN_SIZE, terrain_charset + TERRAIN_CHARSET_SIZE

; Points at the hidden page's glyph of the code in a register. Clobbers: A
.macro aim_at pointer, register
        lda terrain_glyph_lo,register
        sta pointer
        lda terrain_glyph_hi,register
    .if ::TERRAIN_PAGES = 2
        clc
        adc charset_offset
    .endif
        sta pointer+1
.endmacro

; Lists the cell for the next erase. In: Y = cell   Clobbers: A, X
.macro cover
        ldx covered
        inc covered
        tya
        sta covered_lo,x
        lda page+1
        sta covered_hi,x
.endmacro

.code

; Shows page 0, and takes both pages to be free of figures. Clobbers: A, X, Y
.proc terrain_forget_figures
        lda #TERRAIN_FIRST_OVERLAY - 1
        jsr unshare
        lda #TERRAIN_FIRST_OVERLAY - 1
        sta last_shared
        lda #255
        sta next_merged
        lda #LIST_SIZE
        sta shown_covered
        lda #0
        sta page
        sta hidden
        sta covered
        ; falls into terrain_show
.endproc

; Clobbers: A, X
.proc _terrain_show
        ldx hidden
        lda page_d018,x
        sta _terrain_d018
    .if ::TERRAIN_PAGES = 2
        txa
        eor #1
        sta hidden
        lda covered
        ldx shown_covered
        sta shown_covered
        stx covered
        ldx hidden
        lda charset_offsets,x
        sta charset_offset
    .endif
        lda page_offsets,x
        sta page_offset
        rts
.endproc

; Forgets the shared glyphs after the code in A. Clobbers: A, X, Y
.proc unshare
        cmp last_shared
        bcs done
        ldx last_shared
        sta last_shared
        ldy #TERRAIN_PIECE_CODE
next:   lda piece_lo,x
        sta piece
        lda piece_hi,x
        sta piece+1
        lda #0
        sta (piece),y
        dex
        cpx last_shared
        bne next
done:   rts
.endproc

; Clobbers: A, X, Y
.proc _terrain_erase
        lda #LAST_KEPT
        jsr unshare
        ldx #255
        stx next_merged
        inx
        stx terrain_cell

        ldx covered
        ldy hidden
        lda list_start,y
        sta covered
        cpx covered
        beq done
restore:
        dex
        ldy covered_lo,x
        lda covered_hi,x
        sta page+1
        sbc page_offset                 ; the comparison left the carry set
        sta terrain_cell+1
        lda (terrain_cell),y
        sta (page),y
        cpx covered
        bne restore
done:   rts
.endproc

; In: terrain_figure, terrain_x, terrain_y   Clobbers: A, X, Y
.proc _terrain_draw_figure
        lda _terrain_figure
        asl
        asl
        asl
        ldy _terrain_y
        sty terrain_line
        ldy _terrain_x
        jmp terrain_stamp
.endproc

; Draws the strip in X, and the next in the column that it spills into.
; In: A = column   Clobbers: A, X, Y
.proc stamp_two_strips
        sta terrain_column
        stx spilling
        jsr stamp_strip
        ldx spilling
        inx
        ldy terrain_column
        iny
        txa
        and #6
        bne :+
        dey                             ; from the first place it spills leftwards
        dey
:       tya
        cmp #SCREEN_COLUMNS
        bcc stamp_strip
        rts
.endproc

; Draws the cell of the feet and the one above it. Clobbers: A, X, Y
.proc stamp_two_cells
        cpy #8
        bcc stamp_cell
        jsr stamp_cell
        lda piece
        eor #8
        sta piece
        lda cell
        sec
        sbc #SCREEN_COLUMNS
        sta cell
        bcs stamp_cell
        dec page+1
        bne stamp_cell
.endproc

; In: A = 8 x figure, Y = x and terrain_line = y of its feet   Clobbers: A, X, Y
.proc terrain_stamp
        ora terrain_shift_of,y
        tax
        lda terrain_column_of,y
        ldy strip_top+1,x
        bne stamp_two_strips
        ; falls into stamp_strip
.endproc

; In: A = column, X = strip, terrain_line = y   Clobbers: A, X, Y
.proc stamp_strip
        ldy terrain_line
        clc
        adc terrain_row_lo,y
        sta cell
        lda terrain_row_hi,y
        adc page_offset
        sta page+1
        lda strip_hi,x
        sta piece+1
        tya
        and #7
        eor strip_lo,x                  ; which ends in %1111
        sta piece
        cmp strip_top,x
        bcs stamp_two_cells
        ; falls into stamp_cell
.endproc

; In: piece, cell, page   Clobbers: A, X, Y
.proc stamp_cell
        ldy cell
        lda (page),y
        bne occupied
        cover
        ldy #TERRAIN_PIECE_CODE
        lda (piece),y
        beq to_share
        ldy cell
        sta (page),y
full:   rts
to_share:
        jmp share

shows_figure:
        cmp next_merged
        bcc merge
        beq merge
        jmp add_piece

occupied:
        cmp #TERRAIN_FIRST_OVERLAY
        bcs shows_figure
        cover
        lda (page),y
merge:  tax
        lda next_merged
        cmp last_shared
        beq full
        sta (page),y
        dec next_merged
        tay
        aim_at terrain_source, x
        aim_at terrain_target, y
        ldy #7
    .repeat 8, row
        lda (terrain_source),y
        ora (piece),y
        sta (terrain_target),y
      .if row < 7
        dey
      .endif
    .endrepeat
no_code:
        rts

share:  ldx last_shared
        cpx next_merged
        beq no_code
        inx
        stx last_shared
        txa
        sta (piece),y
        ldy cell
        sta (page),y
        lda piece
        sta piece_lo,x
        lda piece+1
        sta piece_hi,x
        aim_at terrain_target, x
    .if ::TERRAIN_PAGES = 2
        cpx #LAST_KEPT + 1
        bcs copy
        jsr copy                        ; a glyph that is kept serves both pages
        lda charset_offset
        eor #>TERRAIN_CHARSET_SIZE
        clc
        adc terrain_glyph_hi,x
        sta terrain_target+1
    .endif
copy:   ldy #7
    .repeat 8, row
        lda (piece),y
        sta (terrain_target),y
      .if row < 7
        dey
      .endif
    .endrepeat
        rts
.endproc

; Draws into a merged glyph, which no other cell shows. In: A = its code, piece   Clobbers: A, Y
.proc add_piece
        tay
        aim_at terrain_target, y
        ldy #7
    .repeat 8, row
        lda (piece),y
        beq :+
        ora (terrain_target),y
        sta (terrain_target),y
    :
      .if row < 7
        dey
      .endif
    .endrepeat
        rts
.endproc
