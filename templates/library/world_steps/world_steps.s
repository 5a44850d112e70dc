; A step has two halves of four frames. Each draws the hidden page in three, flips to it, and paints
; its colours in the fourth. Both pages come from one copy of the map, so the first shows every
; change at once. The second is only needed if the camera moves.
;
; The camera rests three pixels into a cell. From there, moving on crosses its edge in the third
; frame, and so does moving back if that starts a frame later.
;
; NTSC has six pictures for five frames of a step. The camera's lowest bit, which never takes it out
; of its cell, holds it a pixel back before each rest and lets it on in the rest: 2, 2, 1, 2, 2, 1.

.include "world_scroll.inc"

.import _scroll_unpainted, _frame_lag, _frame_resting
.export _steps_jump, _steps_begin, _steps_paint, _steps_advance
.export _steps_column, _steps_row, _steps_frame

.assert ACROSS && DOWN && COLOUR, error, "world_steps: leave world_scroll's across, down and colour on"

FRAMES      = 8
PIXELS      = 2
HOLD_LAG    = 3                         ; from here on, frame_behind(1) is 1
REST_X      = 8 + 3                     ; so that the walls at both ends are in view
REST_Y      = 3
SEEN_ROWS   = (REST_Y + VIEW_HEIGHT + 15) / 16
COPY_WIDTH  = COLUMNS + 1
COPY_HEIGHT = VIEW_ROWS / 2 + 2
EVERY_CELL  = STAY + 3 * STAY           ; as a move for paint_move

.zeropage
from:           .res 2
to:             .res 2

; Each pair is x, then y. An axis is the offset of its half: 0 or 2.
.bss
focus:          .res 3
_steps_column = focus
_steps_row    = focus + 2
corner:         .res 3                  ; the tile in which the camera rests after this step
steps_copied:   .res 3                  ; the copy's top left tile
move:           .res 3                  ; BACK, STAY or ON
last_move:      .res 3                  ; the same, a frame ago
page_tile:      .res 3                  ; the newest page's corner
page_odd:       .res 3                  ; and 1 where that is the tile's second half
_steps_frame:   .res 1
paint:          .res 1
steps_copy:     .res COPY_WIDTH * COPY_HEIGHT

.rodata
seen:           .byte COLUMNS, 0, SEEN_ROWS
middle:         .byte COLUMNS / 2, 0, SEEN_ROWS / 2
slack:          .byte WORLD_STEPS_SLACK_COLUMNS, 0, WORLD_STEPS_SLACK_ROWS
rest:           .byte REST_X, 0, REST_Y
slices:         .byte 7, 7, 6
by_three:       .byte 0, 3, 6
copy_row_low:
.repeat TILE_ROWS + 2, row
        .byte <(steps_copy + COPY_WIDTH * row)
.endrepeat
copy_row_high:
.repeat TILE_ROWS + 2, row
        .byte >(steps_copy + COPY_WIDTH * row)
.endrepeat

.code

.macro FOR_AXES routine
        ldx #0
        jsr routine
        ldx #2
        jsr routine
.endmacro

; In: steps_column, steps_row, the map   Out: camera_x, camera_y   Clobbers: A, X, Y
.proc _steps_jump
        FOR_AXES centre
        jsr copy_view
        jsr start_page
        lda #COLUMNS
        jsr draw_columns
        lda #FRAMES
        sta _steps_frame
        lda #EVERY_CELL
        jsr flip
        jsr publish
        ; fall through
.endproc

; In: scroll_unpainted, paint   Clobbers: A, X, Y
.proc _steps_paint
        lda _scroll_unpainted
        beq done
        dec _scroll_unpainted
        lda paint
        jmp paint_move
done:   rts
.endproc

; In: X = axis   Out: A = the last tile in which the camera may rest   Clobbers: Y
.proc last_corner
        lda world_size,x
        sec
        sbc seen,x
        bcs :+
        ldy world_size + 1,x
        bne :+
        lda #0                          ; the map is smaller than the view
:       rts
.endproc

; In: X = axis   Out: the camera, at rest   Clobbers: A, Y
.proc centre
        jsr last_corner
        sta corner,x
        lda focus,x
        sec
        sbc middle,x
        bcs :+
        lda #0
:       cmp corner,x
        bcs :+
        sta corner,x
:       lda corner,x
        sta steps_copied,x
        sta page_tile,x
        tay
        asl
        asl
        asl
        asl
        ora rest,x
        sta camera,x
        lda sixteenth,y
        sta camera + 1,x
        lda rest,x
        lsr
        lsr
        lsr
        sta page_odd,x
        lda #STAY
        sta move,x
        sta last_move,x
        rts
.endproc

; In: steps_column, steps_row, the map   Clobbers: A, X, Y
.proc _steps_begin
        FOR_AXES choose_move
        lda #0
        sta _steps_frame
        ; fall through
.endproc

; In: steps_copied, the map   Out: steps_copy   Clobbers: A, X, Y
.proc copy_view
        ldx #COPY_HEIGHT - 1
row:    txa
        clc
        adc steps_copied + 2
        tay
        lda world_row_low,y
        adc steps_copied
        sta from
        lda world_row_high,y
        adc #0
        sta from + 1
        lda copy_row_low,x
        sta to
        lda copy_row_high,x
        sta to + 1
.repeat ::COPY_WIDTH, column
        ldy #column
        lda (from),y
        sta (to),y
.endrepeat
        dex
        bmi done
        jmp row
done:   rts
.endproc

; In: X = axis   Out: move, corner, steps_copied   Clobbers: A, Y
.proc choose_move
        lda corner,x
        sta steps_copied,x
        clc
        adc middle,x
        sec
        sbc focus,x
        bcc past_middle
        cmp slack,x
        beq stay
        bcc stay
        lda corner,x
        beq stay
        dec corner,x
        dec steps_copied,x
        lda #BACK
        beq chosen
past_middle:
        adc slack,x
        bcs stay
        jsr last_corner
        cmp corner,x
        beq stay
        inc corner,x
        lda #ON
        bne chosen
stay:   lda #STAY
chosen: sta move,x
        rts
.endproc

; In: frame_resting   Out: camera_x, camera_y, steps_frame, the playfield's registers
; Clobbers: A, X, Y
.proc _steps_advance
        jsr _steps_paint                ; late, but the next page is about to take their place
        lda _frame_resting
        beq :+
        FOR_AXES catch_up
        jmp publish
:       sta _scroll_tiles_waiting       ; the copy shows what world_put() has changed
        lda _steps_frame
        cmp #FRAMES
        beq waiting
        jsr draw_on
        inc _steps_frame
        bne glide_on
waiting:
        lda #STAY
        sta move
        sta move + 2
glide_on:
        FOR_AXES glide
        jmp publish
.endproc

; In: steps_frame, move   Clobbers: A, X, Y
.proc draw_on
        lda #EVERY_CELL
        ldx _steps_frame
        cpx #FRAMES / 2
        bcc :+
        ldx move + 2
        lda by_three,x
        clc
        adc move
        cmp #EVERY_CELL
        beq done
:       sta paint
        lda _steps_frame
        and #3
        bne started
        FOR_AXES next_cell
        jsr start_page
        lda #0
started:
        cmp #3
        beq done
        pha
        tax
        lda slices,x
        jsr draw_columns
        pla
        cmp #2
        bne done
        lda paint
        jmp flip
done:   rts
.endproc

; In: A = the move to paint for   Out: shown_page, scroll_unpainted   Clobbers: A
.proc flip
        sta paint
        lda drawn_page
        sta shown_page
        lda #1
        sta _scroll_unpainted
        rts
.endproc

; In: X = axis, move   Out: page_tile, page_odd   Clobbers: A, Y
.proc next_cell
        ldy move,x
        cpy #STAY
        beq done
        lda page_odd,x
        eor #1
        sta page_odd,x
        bcc back
        bne done
        inc page_tile,x
done:   rts
back:   beq done
        dec page_tile,x
        rts
.endproc

; Readies the hidden page to be drawn from the copy. In: page_tile, page_odd, steps_copied
; Out: drawn_page and its corner, map_rows   Clobbers: A, X, Y
.proc start_page
        lda shown_page
        eor #1
        sta drawn_page
        tax
        lda page_tile
        sta page_column,x
        lda page_odd
        sta page_odd_column,x
        lda page_tile + 2
        sta page_row,x
        lda page_odd + 2
        sta page_odd_row,x
        jsr draw_start
        lda page_tile + 2
        sec
        sbc steps_copied + 2
        tay
        ldx #0
row:    lda copy_row_low,y              ; less the columns to the left, since it is read by column
        sec
        sbc steps_copied
        sta map_rows,x
        lda copy_row_high,y
        sbc #0
        sta map_rows + 1,x
        txa
        ora page_odd + 2                ; an even page has no row above its first whole one
        beq :+
        iny
:       inx
        inx
        cpx #2 * TILE_ROWS
        bne row
        rts
.endproc

; In: X = axis, move, last_move, frame_lag   Out: the camera, last_move   Clobbers: A, Y
.proc glide
        ldy last_move,x
        .assert BACK = 0, error, "the test below takes BACK for 0"
        bne moved_back
        lda camera,x
        ldy _frame_lag
        cpy #HOLD_LAG
        bcc :+
        ora #1
:       sec
        sbc #PIXELS
        sta camera,x
        bcs moved_back
        dec camera + 1,x
moved_back:
        lda move,x
        sta last_move,x
        cmp #ON
        bne done
        lda camera,x
        ldy _frame_lag
        cpy #HOLD_LAG
        bcc :+
        and #<~1
:       clc
        adc #PIXELS
        sta camera,x
        bcc done
        inc camera + 1,x
done:   rts
.endproc

; Moves the pixel that glide held back. In: X = axis, last_move   Out: the camera   Clobbers: A, Y
.proc catch_up
        ldy last_move,x
        cpy #STAY
        beq done
        lda camera,x
        and #<~1
        adc #0                          ; the carry is set for ON
        sta camera,x
done:   rts
.endproc
