; Draws the hidden page from the map, a column of tiles at a time, and notes each tile's colour.
; After a flip it paints only the cells of colour RAM that have come to show another tile: half
; of them after a straight move, three in four after a diagonal one.
;
; A page may start with a tile's right half, or its bottom half. X takes that up: it is
; 2 * column + 1, less 1 for a right half, plus 40 for a bottom half. So the same stores draw all
; rows but one, which is the last in an even page and the first in an odd one.

.include "world_scroll.inc"

.export scroll_note_tile, _scroll_tiles_waiting

UPPER_BAND = 8                          ; rows that are painted first, to get ahead of the beam
ODD_ROW    = SCREEN_COLUMNS
MOST_WAITING = 8

.segment "SCREENS"
.align $400
scroll_pages:    .res 2 * $400
_panel_page:     .res $400

.zeropage
map_rows:        .res 2 * TILE_ROWS
column:          .res 1                 ; of the map
first_x:         .res 1
end_x:           .res 1
cells:           .res 2

.bss
page_column:     .res 2
page_row:        .res 2
page_odd_column: .res 2
page_odd_row:    .res 2
drawn_page:      .res 1
painted_page:    .res 1
next_x:          .res 1
_scroll_tiles_waiting: .res 1
waiting_column:  .res MOST_WAITING
waiting_row:     .res MOST_WAITING
waiting_tile:    .res MOST_WAITING
tile_column:     .res 1
tile_row:        .res 1
tile:            .res 1
tile_x:          .res 1                 ; a changed tile's top left cell on a page, plus 1
tile_y:          .res 1
.if COLOUR
colours:         .res 40 * ((TILE_ROWS + 1) / 2 + 1) + 1        ; two rows of tiles share 40 bytes
.endif

.define TILE_ROW(half) (((half) + 2) / 2)
.define COLOURS_OF(row) colours + 40 * ((row) / 2) + (row) .mod 2

.code

; In: Y = page   Out: A = the X of its first column   Clobbers: nothing else
.proc first_x_of
        lda page_odd_row,y
        beq :+
        lda #ODD_ROW
:       ora #1
        eor page_odd_column,y
        rts
.endproc

; In: drawn_page and its corner   Out: map_rows, column, next_x   Clobbers: A, X, Y
.proc draw_start
        ldy drawn_page
        lda page_column,y
        sta column
        jsr first_x_of
        sta next_x
        ldx page_row,y
        lda world_row_low,x
        sta map_rows
        lda world_row_high,x
        sta map_rows + 1
        lda page_odd_row,y
        beq :+
        inx
:
.repeat ::TILE_ROWS - 1, row
        lda world_row_low + row,x
        sta map_rows + 2 * row + 2
        lda world_row_high + row,x
        sta map_rows + 2 * row + 3
.endrepeat
        rts
.endproc

; In: X, column   Out: Y = the tile   Clobbers: A
.macro FETCH_TILE row
        ldy column
        lda (map_rows + 2 * (row)),y
        tay
.if ::COLOUR
        lda tile_colour,y
        sta a:COLOURS_OF {row},x
.endif
.endmacro

; The left cell of a row. The very first may lie before the page. In: A, X   Clobbers: flags
.macro STORE_LEFT base, half
        .local before_page
.if ((half) = 0 .or (half) = -1) .and ::ACROSS
        cpx #::ODD_ROW * ((half) = -1)
        beq before_page
.endif
        sta a:base + 40 * (half) - 1,x
before_page:
.endmacro

; In: X, Y = tile   Clobbers: A
.macro DRAW_HALF page, half
.if (half) & 1
        lda tile_bottom_left,y
        STORE_LEFT page, half
        lda tile_bottom_right,y
.else
        lda tile_top_left,y
        STORE_LEFT page, half
        lda tile_top_right,y
.endif
        sta a:page + 40 * (half),x
.endmacro

; In: X, end_x, column   Out: next_x, column   Clobbers: A, X, Y
.macro DRAW_PAGE page
        .local next_column, odd, drawn, done
next_column:
.repeat ::LAST_HALF, half
    .if half & 1 = 0
        FETCH_TILE TILE_ROW {half}
    .endif
        DRAW_HALF page, half
.endrepeat
.if ::DOWN
        cpx #ODD_ROW
        bcs odd
.endif
.if ::LAST_HALF & 1 = 0
        FETCH_TILE TILE_ROW {::LAST_HALF}
.endif
        DRAW_HALF page, ::LAST_HALF
.if ::DOWN
        jmp drawn
odd:    FETCH_TILE 0
        DRAW_HALF page, -1
.endif
drawn:  inc column
        inx
        inx
        cpx end_x
        beq done
        jmp next_column
done:   stx next_x
        rts
.endmacro

; Draws the next columns of drawn_page. In: A = how many, 1 or more   Clobbers: A, X, Y
.proc draw_columns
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

.if COLOUR

; Paints the cells of one column of tiles, in rows `from` to `to`, that change in a move.
; With STAY both ways, which only world_steps asks for, it paints them all.
; In: X   Clobbers: A
.macro PAINT_ROWS from, to, move_x, move_y
.repeat (to) - (from) + 1, row
    .if row = 0 .or ((from) + row) & 1 = 0
        lda a:COLOURS_OF {TILE_ROW {(from) + row}},x
    .endif
    .if move_x = ::ON .or move_x * move_y = ::STAY .or move_y = ::ON - 2 * (((from) + row) & 1)
        STORE_LEFT COLOUR_RAM, (from) + row
    .endif
    .if move_x = ::BACK .or move_x * move_y = ::STAY .or move_y = ::ON - 2 * (((from) + row) & 1)
        sta a:COLOUR_RAM + 40 * ((from) + row),x
    .endif
.endrepeat
.endmacro

; A band of rows, and the row `extra` too on pages whose oddness is `odd`. The loop's branch is
; patched to take that row in or leave it out.
; In: first_x, end_x   Clobbers: A, X
.macro PAINT_BAND from, to, extra, odd, move_x, move_y
        .local with_extra, without, loop, done
        ldx first_x
.if ::DOWN
        lda #<(without - done)
        sta loop + 1
        cpx #ODD_ROW
    .if odd
        bcc without
    .else
        bcs without
    .endif
        lda #<(with_extra - done)
        sta loop + 1
with_extra:
        PAINT_ROWS extra, extra, move_x, move_y
without:
.else
without:
    .if !odd
        PAINT_ROWS extra, extra, move_x, move_y
    .endif
.endif
        PAINT_ROWS from, to, move_x, move_y
        inx
        inx
        cpx end_x
loop:   bne without
done:
.if ::DOWN
        .assert done - with_extra <= 128, error, "a band of colours is too long for its branch"
.endif
.endmacro

; In: first_x, end_x   Clobbers: A, X
.macro PAINT_PAGE move_x, move_y
        PAINT_BAND 0, ::UPPER_BAND - 1, -1, 1, move_x, move_y
        PAINT_BAND ::UPPER_BAND, ::LAST_HALF - 1, ::LAST_HALF, 0, move_x, move_y
        rts
.endmacro

.define CAN_MOVE(move) ((move <> 4 .or .defined(::USES_WORLD_STEPS)) .and (::ACROSS .or move .mod 3 = ::STAY) .and (::DOWN .or move / 3 = ::STAY))

.repeat 9, move
.ident(.sprintf("paint_%d", move)):
    .if CAN_MOVE {move}
        PAINT_PAGE (move .mod 3), (move / 3)
    .endif
.endrepeat

; Paints for drawn_page. In: A = the move across + 3 * the move down   Clobbers: A, X, Y
.proc paint_move
        tax
        lda high,x
        pha
        lda low,x
        pha
        ldy drawn_page
        sty painted_page
        jsr first_x_of
        sta first_x
        clc
        adc #2 * COLUMNS
        sta end_x
        rts                             ; to the move's own routine
low:
.repeat 9, move
        .byte <(.ident(.sprintf("paint_%d", move)) - 1)
.endrepeat
high:
.repeat 9, move
        .byte >(.ident(.sprintf("paint_%d", move)) - 1)
.endrepeat
.endproc

.endif

; A changed tile waits for the start of a frame that has no colours to paint.
; In: world_column, world_row, world_found   Clobbers: A, X, Y
.proc scroll_note_tile
        lda _scroll_tiles_waiting
        cmp #MOST_WAITING
        bcc :+
        jsr show_waiting_tile
:       ldx _scroll_tiles_waiting
        lda _world_column
        sta waiting_column,x
        lda _world_row
        sta waiting_row,x
        lda _world_found
        sta waiting_tile,x
        inc _scroll_tiles_waiting
        rts
.endproc

; Shows the tile that has waited longest on both pages and in the colours, wherever they hold it.
; In: at least one waiting tile   Clobbers: A, X, Y
.proc show_waiting_tile
        lda waiting_column
        sta tile_column
        lda waiting_row
        sta tile_row
        lda waiting_tile
        sta tile
        ldx #0
        dec _scroll_tiles_waiting
        beq show
next:   lda waiting_column + 1,x
        sta waiting_column,x
        lda waiting_row + 1,x
        sta waiting_row,x
        lda waiting_tile + 1,x
        sta waiting_tile,x
        inx
        cpx _scroll_tiles_waiting
        bne next
        ldx #0
show:   jsr show_on_page
        ldx #1
        ; fall through
.endproc

; In: X = page, tile_column, tile_row, tile   Clobbers: A, X, Y
.proc show_on_page
        lda tile_column
        sec
        sbc page_column,x
        cmp #COLUMNS
        bcs outside
        sec
        rol
        eor page_odd_column,x
        sta tile_x
        lda tile_row
        sec
        sbc page_row,x
        cmp #TILE_ROWS
        bcs outside
        sec
        rol
        eor page_odd_row,x
        cmp #VIEW_ROWS + 1
        bcc inside
outside:
        rts
inside: sta tile_y
.if ::COLOUR
        cpx drawn_page
        bne :+
        jsr note_colour
:
.endif
        ldy tile
        lda tile_top_left,y
        sta four
        lda tile_top_right,y
        sta four + 1
        lda tile_bottom_left,y
        sta four + 2
        lda tile_bottom_right,y
        sta four + 3
        lda page_high,x
.if ::COLOUR
        cpx painted_page
        bne put_cells
        jsr put_cells
        ldy tile
        lda tile_colour,y
        sta four
        sta four + 1
        sta four + 2
        sta four + 3
        lda #>COLOUR_RAM
.endif
        jmp put_cells
page_high:
        .byte >scroll_pages, >(scroll_pages + $400)
.endproc

.bss
four:            .res 4
.code

; Stores those of a tile's four cells that are in view.
; In: A = the high byte of a page, four, tile_x, tile_y   Clobbers: A, X, Y
.proc put_cells
        ldx tile_y
        clc
        adc row_high,x
        sta cells + 1
        lda row_low,x
        sta cells
        ldy tile_x
        beq right_half
        dey
        txa
        beq :+
        lda four
        sta (cells),y
:       cpx #VIEW_ROWS
        bcs :+
        tya
        adc #SCREEN_COLUMNS
        tay
        lda four + 2
        sta (cells),y
:       ldy tile_x
right_half:
        txa
        beq :+
        lda four + 1
        sta (cells),y
:       cpx #VIEW_ROWS
        bcs :+
        tya
        adc #SCREEN_COLUMNS
        tay
        lda four + 3
        sta (cells),y
:       rts
row_low:
.repeat ::VIEW_ROWS + 1, row
        .byte <(40 * (row - 1))
.endrepeat
row_high:
.repeat ::VIEW_ROWS + 1, row
        .byte >(40 * (row - 1))
.endrepeat
.endproc

.if COLOUR
; In: X = drawn_page, tile_x, tile_y, tile   Out: colours   Clobbers: A, Y
.proc note_colour
        ldy tile_y
        lda low,y
        sta cells
        lda high,y
        sta cells + 1
        ldy tile
        lda tile_colour,y
        ldy tile_x
        sta (cells),y
        rts
; By tile_y, which is even on an odd page.
low:
.repeat ::VIEW_ROWS + 1, row
        .byte <(COLOURS_OF {(row + 1) / 2} + ODD_ROW * (1 - row .mod 2))
.endrepeat
high:
.repeat ::VIEW_ROWS + 1, row
        .byte >(COLOURS_OF {(row + 1) / 2} + ODD_ROW * (1 - row .mod 2))
.endrepeat
.endproc
.endif
