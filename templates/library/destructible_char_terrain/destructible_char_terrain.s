; The terrain's map and glyphs: loading, probing and painting. figures.s draws over it.
;
; Most cells show a shared tile. The first edit of a cell gives it a private glyph from the pool,
; and a private glyph that comes to equal a tile of soil goes back.

.include "destructible_char_terrain.inc"

.export _terrain_init, _terrain_load, _terrain_probe_pixel, _terrain_paint_span
.export _terrain_tiles, _terrain_tile_count, _terrain_materials, _terrain_level
.export _terrain_width, _terrain_ink
.export _terrain_free, _terrain_low_water, _terrain_freed, _terrain_refused
.export _terrain_replace_tile, _terrain_tile
.export _terrain_cells := terrain_map, _terrain_chars := terrain_charset
.import terrain_forget_figures, _terrain_glyph

TILES     = TERRAIN_FIRST_PRIVATE
POOL      = DESTRUCTIBLE_CHAR_TERRAIN_POOL
FIRST_ROW = DESTRUCTIBLE_CHAR_TERRAIN_FIRST_ROW
OUTSIDE   = 255                 ; the code of the cells above and below the level
NO_TILE   = 255
.assert FIRST_ROW + TERRAIN_ROWS <= SCREEN_ROWS, error, "the terrain runs off the screen"

.zeropage
terrain_cell:    .res 2         ; into the map
terrain_page:    .res 2         ; into a screen page
terrain_source:  .res 2
terrain_target:  .res 2
terrain_shape:   .res 2
terrain_column:  .res 2
terrain_mask:    .res 1
terrain_line:    .res 1
terrain_pattern: .res 1
before:          .res 1         ; the glyph's row that is being edited
after:           .res 1
next_mask:       .res 1

.segment "SCREENS"
        .align TERRAIN_PAGES * TERRAIN_SCREEN_SIZE
_terrain_screen: .res TERRAIN_PAGES * TERRAIN_SCREEN_SIZE

.segment "CHARSET"
        .align TERRAIN_CHARSET_SIZE
terrain_charset: .res TERRAIN_PAGES * TERRAIN_CHARSET_SIZE

.segment "PAGEBSS"
        .align 256
terrain_map:       .res TERRAIN_SCREEN_SIZE
terrain_row_lo:    .res 256
terrain_row_hi:    .res 256
terrain_glyph_lo:  .res 256
terrain_glyph_hi:  .res 256
terrain_shape_lo:  .res 256
terrain_shape_hi:  .res 256
terrain_all_solid: .res 256
terrain_mask_of:   .res 256
terrain_shift_of:  .res 256
sum_of:            .res 256     ; by code: the sum of its rows, to find equal glyphs quickly
tile_with_sum:     .res 256
terrain_column_of: .res 256

.bss
outside_row:         .res SCREEN_COLUMNS
material_of:         .res TILES
same_sum:            .res TILES ; by tile: another with that sum
free_codes:          .res POOL
_terrain_tiles:      .res 2
_terrain_materials:  .res 2
_terrain_level:      .res 2
_terrain_tile_count: .res 1
_terrain_x:          .res 1
_terrain_y:          .res 1
_terrain_width:      .res 1
_terrain_tile:       .res 1
_terrain_ink:        .res 1
_terrain_hit:        .res 1
_terrain_steel:      .res 1
_terrain_free:       .res 1
_terrain_low_water:  .res 1    ; the fewest codes that were free when one came back
_terrain_freed:      .res 1
_terrain_refused:    .res 1

.rodata
; By width and by place in the cell: the pixels of a span in its first cell and in the next.
span_masks:
    .repeat 4, width
        .repeat 4, shift
            .dbyt ($ffff << (14 - 2 * width) & $ffff) >> (2 * shift)
        .endrepeat
    .endrepeat
pixel_masks:    .byte $c0, $30, $0c, $03
patterns:       .byte $00, $55, $aa, $ff

.code

.include "setup.inc"

; In: terrain_x, terrain_y   Out: terrain_hit   Clobbers: A, Y
.proc _terrain_probe_pixel
        lda #1
        ldy _terrain_x
        cpy #TERRAIN_WIDTH
        bcs done
        TERRAIN_AIM
        ldy _terrain_y
        TERRAIN_PROBE
done:   sta _terrain_hit
        rts
.endproc

; In: terrain_x, terrain_y, terrain_width, terrain_ink   Clobbers: A, X, Y
.proc _terrain_paint_span
        ldx _terrain_ink
        lda patterns,x
        sta terrain_pattern
        ldx _terrain_width
        dex
        txa
        asl
        asl
        asl
        ldx _terrain_x
        ldy _terrain_y
        ; falls into terrain_span
.endproc

; See TERRAIN_PAINT. In: A = 8 x (width - 1)   Out: terrain_hit, terrain_steel   Clobbers: A, X, Y
.proc terrain_span
        ora terrain_shift_of,x
        sta terrain_mask
        lda #0
        sta _terrain_hit
        sta _terrain_steel
        cpy #TERRAIN_HEIGHT
        bcs paint_done
        lda terrain_row_lo,y
        sta terrain_cell
        sta terrain_page
        lda terrain_row_hi,y
        sta terrain_cell+1
        adc #<(>_terrain_screen - >terrain_map)
        sta terrain_page+1
        tya
        and #7
        sta terrain_line
        ldy terrain_column_of,x
        ldx terrain_mask
        lda span_masks+1,x
        beq one_cell
        sta next_mask
        lda span_masks,x
        jsr paint_cell
        ldy terrain_column
        iny
        lda next_mask
        bne paint_cell
.endproc

to_private:
        jmp paint_private
to_refuse:
        jmp refuse
steel:  inc _terrain_steel
paint_done:
        rts

; Gives the cell the code in X, in the map and wherever no figure covers it. Clobbers: A, Y
.macro set_cell
        ldy terrain_column
        txa
        sta (terrain_cell),y
    .repeat ::TERRAIN_PAGES
        lda (terrain_page),y
        cmp #TERRAIN_FIRST_OVERLAY
        bcs :+
        txa
        sta (terrain_page),y
    :
      .if ::TERRAIN_PAGES = 2
        lda terrain_page+1
        eor #>TERRAIN_SCREEN_SIZE
        sta terrain_page+1
      .endif
    .endrepeat
.endmacro

one_cell:
        lda span_masks,x
        ; falls into paint_cell

; In: A = the pixels to paint, Y = column   Clobbers: A, X, Y
.proc paint_cell
        sty terrain_column
        cpy #SCREEN_COLUMNS
        bcs paint_done
        sta terrain_mask
        lda (terrain_cell),y
        tax
        lda terrain_shape_lo,x
        sta terrain_source
        lda terrain_shape_hi,x
        sta terrain_source+1
        ldy terrain_line
        lda (terrain_source),y
        sta before
        and terrain_mask
        beq :+
        sta _terrain_hit
:       lda before
        eor terrain_pattern
        and terrain_mask
        beq paint_done
        eor before
        sta after
        cpx #TERRAIN_FIRST_PRIVATE
        bcs to_private
        ldy material_of,x
        dey
        beq steel
        ldy _terrain_free
        beq to_refuse
        dey
        sty _terrain_free
        lda sum_of,x
        sta terrain_mask
        ldx free_codes,y
        lda terrain_glyph_lo,x
        sta terrain_target
        lda terrain_glyph_hi,x
        sta terrain_target+1
    .repeat ::TERRAIN_PAGES, page
      .if page
        lda terrain_target+1
        clc
        adc #>TERRAIN_CHARSET_SIZE
        sta terrain_target+1
      .endif
        ldy #7
      .repeat 8, row
        lda (terrain_source),y
        sta (terrain_target),y
        .if row < 7
        dey
        .endif
      .endrepeat
        ldy terrain_line
        lda after
        sta (terrain_target),y
    .endrepeat
        set_cell
        lda terrain_mask

add_up: sec
        sbc before
        clc
        adc after
        sta sum_of,x
        tay
        lda tile_with_sum,y
        bpl give_back
        rts
.endproc

; In: A = the edited row, X = code, Y = line, carry set   Clobbers: A, X, Y
.proc paint_private
        sta (terrain_source),y
    .if ::TERRAIN_PAGES = 2
        lda terrain_source+1
        adc #>TERRAIN_CHARSET_SIZE - 1  ; the carry is set
        sta terrain_source+1
        lda after
        sta (terrain_source),y
    .endif
        lda sum_of,x
        jmp paint_cell::add_up
.endproc

; Returns a private glyph to the pool if it equals a tile.
; In: X = its code, A = the first tile with its sum   Clobbers: A, X, Y
.proc give_back
        stx before
        ldy terrain_glyph_lo,x
        sty terrain_target
        ldy terrain_glyph_hi,x
        sty terrain_target+1
try:    tax
        lda terrain_glyph_lo,x
        sta terrain_source
        lda terrain_glyph_hi,x
        sta terrain_source+1
        ldy #7
:       lda (terrain_source),y
        cmp (terrain_target),y
        bne differs
        dey
        bpl :-
        set_cell
        lda before
        ldy _terrain_free
        sta free_codes,y
        cpy _terrain_low_water
        bcs :+
        sty _terrain_low_water
:
        inc _terrain_free
        inc _terrain_freed
        rts
differs:
        lda same_sum,x
        bpl try
        rts
.endproc

; Counts the pixels that an empty pool leaves as they were. Clobbers: A, X
.proc refuse
        ldx #3
next:   lda before
        eor after
        and pixel_masks,x
        beq :+
        inc _terrain_refused
:       dex
        bpl next
        rts
.endproc
