; Scrolls a tile map down two screen pages, preparing the hidden one a slice for each pixel moved.

.include "config.inc"

.import _playfield_d011, _playfield_d018
.export _scroll_v_start, _scroll_v_step, _scroll_v_ready, _scroll_v_pages
.export _scroll_v_map, _scroll_v_map_rows, _scroll_v_tiles, _scroll_v_tile_count
.export _scroll_v_speed, _scroll_v_moved, _scroll_v_flipped, _scroll_v_fine, _scroll_v_page
.export _scroll_v_distance, _scroll_v_top, _scroll_v_maps_begun
.export _scroll_v_row_low, _scroll_v_row_high

COLUMNS     = 40
ROWS        = SCROLL_PANEL_SPLIT_ROW
TILE_WIDTH  = SOFT_SCROLL_V_TILE_WIDTH
TILE_HEIGHT = SOFT_SCROLL_V_TILE_HEIGHT
MAX_SPEED   = SOFT_SCROLL_V_MAX_SPEED
KEPT_ROWS   = SOFT_SCROLL_V_KEPT_ROWS
ROWS_AHEAD  = SOFT_SCROLL_V_ROWS_AHEAD
MAP_WIDTH   = COLUMNS / TILE_WIDTH

SLICES       = 8                ; one unpacks a row, and seven each redraw a few columns
PAGE_SIZE    = $400

; In sixteenths: a row must take enough frames for its slices to be done MAX_SPEED at a time.
TOP_SPEED = 16 * SLICES / ((SLICES + MAX_SPEED - 1) / MAX_SPEED)

.assert SCROLL_PANEL_SPLIT_VERTICAL, error, "soft_scroll_v needs scroll_panel_split's option vertical"
.assert KEPT_ROWS >= ROWS_AHEAD + 2, error, "soft_scroll_v: kept_rows must be rows_ahead + 2 or more"

.zeropage
column:  .res 1                 ; where a slice ends
map_row: .res 2                 ; the row of tiles being unpacked
source:  .res 2
target:  .res 2
planes:  .res 2 * TILE_WIDTH    ; for each cell across a tile: its character, by tile

.segment "SCREENS"
.align PAGE_SIZE
_scroll_v_pages: .res 2 * PAGE_SIZE

.bss
_scroll_v_map:        .res 2
_scroll_v_map_rows:   .res 2
_scroll_v_tiles:      .res 2
_scroll_v_tile_count: .res 1
_scroll_v_speed:      .res 1
_scroll_v_page:       .res 1
_scroll_v_top:        .res 2
state_begin:
_scroll_v_ready:      .res 1
_scroll_v_moved:      .res 1
_scroll_v_flipped:    .res 1
_scroll_v_fine:       .res 1
_scroll_v_distance:   .res 2
_scroll_v_maps_begun: .res 1
sixteenths:           .res 1    ; travel that is not yet a whole pixel
slices_done:          .res 1
slices_due:           .res 1
shown:                .res 1    ; the page, 0 or 1
next_row:             .res 1    ; low byte of the number of the row to unpack
cell_rows_left:       .res 1    ; in the row of tiles
tile_rows_left:       .res 2    ; above that row
STATE_BYTES = * - state_begin
kept:                 .res KEPT_ROWS * COLUMNS

.rodata
_scroll_v_row_low:
.repeat KEPT_ROWS, row
        .byte <(kept + row * COLUMNS)
.endrepeat
_scroll_v_row_high:
.repeat KEPT_ROWS, row
        .byte >(kept + row * COLUMNS)
.endrepeat

.code

; Clobbers: A, X
.proc _scroll_v_start
        lda #0
        ldx #STATE_BYTES
:       sta state_begin-1,x
        dex
        bne :-
        sta _scroll_v_top+1
        lda #ROWS-1
        sta _scroll_v_top
        jmp publish
.endproc

; Clobbers: A, X, Y
.proc _scroll_v_step
        lda _scroll_v_ready
        bne move
        jsr fill_row
        lda _scroll_v_ready
        bne done
        jmp fill_row
done:   rts

move:   lda _scroll_v_speed
        cmp #TOP_SPEED
        bcc :+
        lda #TOP_SPEED
:       clc
        adc sixteenths
        tax
        and #15
        sta sixteenths
        txa
        lsr
        lsr
        lsr
        lsr
        sta _scroll_v_moved
        clc
        adc _scroll_v_distance
        sta _scroll_v_distance
        bcc :+
        inc _scroll_v_distance+1
:       and #7
        sta _scroll_v_fine
        cmp _scroll_v_moved
        bcc flip

        ; The page just hidden was on display during the step that flipped, so its slices start
        ; late. They catch up without a step ever doing more than MAX_SPEED of them.
        lda #0
        sta _scroll_v_flipped
        lda slices_done
        adc #MAX_SPEED - 1      ; carry is set
        cmp _scroll_v_fine
        bcc :+
        lda _scroll_v_fine
:       jsr prepare
        jmp publish

flip:   lda #SLICES
        jsr prepare
        lda #0
        sta slices_done
        lda #1
        sta _scroll_v_flipped
        lda shown
        eor #1
        sta shown
        inc _scroll_v_top
        bne publish
        inc _scroll_v_top+1
        ; falls through
.endproc

; Hands the page and the fine scroll to the split, which shows them from the same frame on.
; Clobbers: A
.proc publish
        lda _playfield_d011
        and #%01110000
        ora _scroll_v_fine
        sta _playfield_d011
        lda shown
        asl
        asl
        adc #>_scroll_v_pages
        sta _scroll_v_page
        asl
        asl
        eor _playfield_d018
        and #$f0
        eor _playfield_d018
        sta _playfield_d018
        rts
.endproc

; In: A = how many slices of the hidden page must be done   Clobbers: A, X, Y
.proc prepare
        sta slices_due
        jmp test
slice:  jsr prepare_slice
        inc slices_done
test:   lda slices_done
        cmp slices_due
        bcc slice
        rts
.endproc

; In: A = the low byte of a row's number   Clobbers: A, X
.macro point_at_row pointer
        and #KEPT_ROWS-1
        tax
        lda _scroll_v_row_low,x
        sta pointer
        lda _scroll_v_row_high,x
        sta pointer+1
.endmacro

; The hidden page is a row behind the shown one and must get a row ahead: it moves down by two,
; under two new rows.
; In: Y = the first column, column = the one after the last, source and target = the new rows
.macro redraw_columns page
        .local next, done
next:
.repeat ::ROWS - 2, up
        lda page + (ROWS - 3 - up) * COLUMNS,y
        sta page + (ROWS - 1 - up) * COLUMNS,y
.endrepeat
        lda (target),y
        sta page + COLUMNS,y
        lda (source),y
        sta page,y
        iny
        cpy column
        beq done
        jmp next
done:   rts
.endmacro

; In: A = the slice   Clobbers: A, X, Y
.proc prepare_slice
        tax
        bne :+
        jmp unpack_row
:       lda slice_ends,x
        sta column
        ldy slice_ends-1,x
        lda _scroll_v_top
        point_at_row target
        inx
        txa
        point_at_row source
        lda shown
        beq second_page
        jmp first_page
second_page:
        redraw_columns _scroll_v_pages + PAGE_SIZE
first_page:
        redraw_columns _scroll_v_pages
.endproc

.rodata
slice_ends: .byte 0, 6, 12, 17, 23, 29, 34, COLUMNS

.code

; Unpacks one of the first rows, and draws it on both pages if it is in view.
; Clobbers: A, X, Y
.proc fill_row
        jsr unpack_row
        lda next_row
        cmp #ROWS + ROWS_AHEAD
        bcc :+
        inc _scroll_v_ready
:       lda #ROWS
        sec
        sbc next_row            ; its screen row on page 0
        bcc done
        tax
        asl
        asl
        sta source
        txa
        adc source              ; five times the row
        ldy #0
        sty source+1
        .repeat 3
        asl
        rol source+1
        .endrepeat
        sta source
        lda source+1
        adc #>_scroll_v_pages
        sta source+1
        jsr draw
        txa
        beq done
        lda source              ; page 1 is a row behind
        adc #<(PAGE_SIZE - COLUMNS)
        sta source
        lda source+1
        adc #>(PAGE_SIZE - COLUMNS)
        sta source+1
draw:   ldy #COLUMNS-1
:       lda (target),y
        sta (source),y
        dey
        bpl :-
done:   rts
.endproc

.include "unpack.inc"
