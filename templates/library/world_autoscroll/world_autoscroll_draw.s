; Draws a page from the map, two columns at a time, and shows the tiles that change.
;
; A page may start at any row of a tile's cells. X takes that up: it is the column, plus 40 for each
; row that is shown of the first tiles, but their last. So the same stores serve every page, and only
; the first and last few are left out by turns.

.include "world_autoscroll.inc"

.export scroll_note_tile, _scroll_paint

LAST_CUT     = TILE_HEIGHT - 1
CELL_ROWS    = VIEW_ROWS + LAST_CUT     ; that a page can hold, from the top of its first tiles
TILE_ROWS    = (CELL_ROWS + LAST_CUT) / TILE_HEIGHT
MOST_WAITING = 8

.segment "SCREENS"
.align $400
scroll_pages:    .res 2 * $400

.zeropage
map_rows:        .res 2 * TILE_ROWS
column:          .res 1                 ; of the map
next_x:          .res 1
end_x:           .res 1
drawn_page:      .res 1
from:            .res 2
to:              .res 2

.bss
page_row:        .res 2
page_cut:        .res 2
_scroll_tiles_waiting: .res 1
waiting_column:  .res MOST_WAITING
waiting_row:     .res MOST_WAITING
tile_column:     .res 1
tile_row:        .res 1
tile:            .res 1
page_high:       .res 1
rows_left:       .res 1

.rodata
row_low:
.repeat VIEW_ROWS, row
        .byte <(SCREEN_COLUMNS * row)
.endrepeat
row_high:
.repeat VIEW_ROWS, row
        .byte >(SCREEN_COLUMNS * row)
.endrepeat

.code

; In: X = the page, with its page_row and page_cut   Out: map_rows, column, next_x
; Clobbers: A, X, Y
.proc draw_start
        stx drawn_page
        lda page_cut,x
        eor #LAST_CUT
        tay
        lda row_low,y
        sta next_x
        lda #0
        sta column
        ldy page_row,x
.repeat ::TILE_ROWS, row
    .if row > 0
        iny
        cpy _world_height
        bcc :+
        ldy #0
:
    .endif
        lda world_row_low,y
        sta map_rows + 2 * row
        lda world_row_high,y
        sta map_rows + 2 * row + 1
.endrepeat
        rts
.endproc

; Draws two columns of the tiles, from their cell `left`. In: X, column   Out: X   Clobbers: A, Y
.macro DRAW_PAIR page, left
        .local drawn
.repeat ::CELL_ROWS, row
    .if row >= ::VIEW_ROWS
        cpx #SCREEN_COLUMNS * (CELL_ROWS - row)
        bcs drawn
    .endif
    .if row .mod ::TILE_HEIGHT = 0
        ldy column
        lda (map_rows + 2 * (row / TILE_HEIGHT)),y
        tay
    .endif
    .if row < ::LAST_CUT
        cpx #SCREEN_COLUMNS * (LAST_CUT - row)
        bcc :+
    .endif
    .repeat 2, cell
        lda tile_cells + (row .mod TILE_HEIGHT * TILE_WIDTH + left + cell) * WORLD_MAP_TILES,y
        sta page + SCREEN_COLUMNS * (row - LAST_CUT) + cell,x
    .endrepeat
    .if row < ::LAST_CUT
:
    .endif
.endrepeat
drawn:  inx
        inx
.endmacro

; In: X, end_x, column   Out: next_x, column   Clobbers: A, X, Y
.macro DRAW_PAGE page
        .local next_tile, right_half, done
.if ::TILE_WIDTH = 4
        txa
        and #2
        beq next_tile
        jmp right_half
next_tile:
        DRAW_PAIR page, 0
        cpx end_x
        bne right_half
        stx next_x
        rts
right_half:
        DRAW_PAIR page, 2
.else
next_tile:
        DRAW_PAIR page, 0
.endif
        inc column
        cpx end_x
        beq done
        jmp next_tile
done:   stx next_x
        rts
.endmacro

; Goes on with the page that was started. In: A = pairs of columns, 1 or more   Clobbers: A, X, Y
.proc draw_pairs
        asl
        adc next_x
        sta end_x
        ldx next_x
        lda drawn_page
        beq first
        jmp second
first:  DRAW_PAGE scroll_pages
second: DRAW_PAGE scroll_pages + $400
.endproc

; A changed tile waits for the start of a frame, so that it is never seen half drawn.
; In: world_column, world_row   Clobbers: A, X, Y
.proc scroll_note_tile
        lda _scroll_tiles_waiting
        cmp #MOST_WAITING
        bcc :+
        jsr _scroll_paint
:       ldx _scroll_tiles_waiting
        lda _world_column
        sta waiting_column,x
        lda _world_row
        sta waiting_row,x
        inc _scroll_tiles_waiting
done:   rts
.endproc

; In: the waiting tiles   Clobbers: A, X, Y
.proc _scroll_paint
        ldx _scroll_tiles_waiting
        beq scroll_note_tile::done
        dec _scroll_tiles_waiting
        ldy waiting_row - 1,x
        sty tile_row
        lda world_row_low,y
        sta from
        lda world_row_high,y
        sta from + 1
        ldy waiting_column - 1,x
        lda (from),y
        sta tile
        tya
.repeat ::TILE_WIDTH / 2
        asl
.endrepeat
        sta tile_column
        ldx #0
        lda #>scroll_pages
        jsr show_on_page
        ldx #1
        lda #>(scroll_pages + $400)
        ; fall through
.endproc

; In: X = page, A = its high byte, tile_column in cells, tile_row, tile   Clobbers: A, X, Y
.proc show_on_page
        sta page_high
        lda tile_row
        sec
        sbc page_row,x
        bcs :+
        adc _world_height
:       cmp #TILE_ROWS
        bcs done
.repeat ::TILE_HEIGHT / 2
        asl
.endrepeat
        sec
        sbc page_cut,x
        tax                             ; the row on the page
        lda #<tile_cells
        clc
        adc tile
        sta from
        lda #>tile_cells
        sta from + 1
        lda #TILE_HEIGHT
        sta rows_left
row:    cpx #VIEW_ROWS
        bcs next
        lda row_low,x
        adc tile_column
        sta to
        lda row_high,x
        adc page_high
        sta to + 1
.repeat ::TILE_WIDTH, cell
        ldy #<(cell * WORLD_MAP_TILES)
    .if cell > 0 .and (cell * ::WORLD_MAP_TILES) .mod 256 = 0
        inc from + 1
    .endif
        lda (from),y
        ldy #cell
        sta (to),y
.endrepeat
.repeat (::TILE_WIDTH - 1) * ::WORLD_MAP_TILES / 256
        dec from + 1
.endrepeat
next:   lda from
        clc
        adc #<(TILE_WIDTH * WORLD_MAP_TILES)
        sta from
        lda from + 1
        adc #>(TILE_WIDTH * WORLD_MAP_TILES)
        sta from + 1
        inx
        dec rows_left
        bne row
done:   rts
.endproc
