; The terrain's layout, and its fast entry points for other assembly.

.include "c64.inc"

TERRAIN_WIDTH  = 160
TERRAIN_ROWS   = DESTRUCTIBLE_CHAR_TERRAIN_ROWS
TERRAIN_HEIGHT = 8 * TERRAIN_ROWS
TERRAIN_PAGES  = 1 + DESTRUCTIBLE_CHAR_TERRAIN_DOUBLE_BUFFER

; Character codes: the shared tiles, then the pool, then the cells that hold figures.
TERRAIN_FIRST_PRIVATE = DESTRUCTIBLE_CHAR_TERRAIN_TILES
TERRAIN_FIRST_OVERLAY = TERRAIN_FIRST_PRIVATE + DESTRUCTIBLE_CHAR_TERRAIN_POOL
.assert TERRAIN_FIRST_OVERLAY < 256, error, "the terrain's tiles and pool must add up to under 256"

TERRAIN_SCREEN_SIZE  = $400
TERRAIN_CHARSET_SIZE = $800
TERRAIN_PIECE_CODE   = $80      ; from a piece of a figure to the code that shows it

.enum Material
        SOIL
        STEEL
        SCENERY
.endenum

.globalzp terrain_cell, terrain_page, terrain_source, terrain_target
.globalzp terrain_mask, terrain_line, terrain_pattern
.globalzp terrain_column                        ; a probe makes it the low byte of a pointer
.globalzp terrain_shape                         ; a pointer whose low byte stays 0

.global terrain_map                             ; the codes without any figure, laid out as a page
.global terrain_charset, _terrain_screen
.global terrain_row_lo, terrain_row_hi          ; by y: the map's row
.global terrain_column_of                       ; by x: the cell's column
.global terrain_mask_of, terrain_shift_of       ; by x: the pixel's bits, and 2 x its place in them
.global terrain_glyph_lo, terrain_glyph_hi      ; by code: what is seen
.global terrain_shape_lo, terrain_shape_hi      ; by code: what is solid
.global terrain_all_solid                       ; by code: not 0 for a tile without a gap
.global _terrain_hit, _terrain_steel, _terrain_x, _terrain_y
.global terrain_span, terrain_stamp, terrain_define

; Chooses the pixel column of later probes.
; In: Y = x, inside the level   Clobbers: A
.macro TERRAIN_AIM
        lda terrain_column_of,y
        sta terrain_column
        lda terrain_mask_of,y
        sta terrain_mask
.endmacro

; In: Y = y   Out: Z clear if the pixel is solid   Clobbers: A, Y
.macro TERRAIN_PROBE
        .local done
        sty terrain_line
        lda terrain_row_hi,y
        sta terrain_column+1
        lda terrain_row_lo,y
        tay
        lda (terrain_column),y
        beq done
        tay
        lda terrain_all_solid,y
        bne done
        lda terrain_shape_hi,y
        sta terrain_shape+1
        lda terrain_line
        and #7
        ora terrain_shape_lo,y
        tay
        lda (terrain_shape),y
        and terrain_mask
done:
.endmacro

; Sets pixels from x rightwards to the bit pairs in terrain_pattern.
; In: X = x, Y = y   Out: terrain_hit, terrain_steel   Clobbers: A, X, Y
.macro TERRAIN_PAINT width
        lda #(width - 1) * 8
        jsr terrain_span
.endmacro
