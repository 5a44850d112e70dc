; The camera. It moves freely within a character cell. To leave the cell it needs the hidden page
; drawn for the next one, which takes FRAMES frames, so it looks that far ahead of the focus.
; A diagonal move crosses both edges in one frame, and so costs one page like any other.

.include "world_scroll.inc"
.include "frame_sync_loop.inc"

.import _panel_init, _panel_d018, _playfield_d011, _playfield_d016, _playfield_d018
.export _scroll_init, _scroll_jump, _scroll_step, _scroll_paint, _scroll_focus_x, _scroll_focus_y
.export _scroll_shift_rows, _scroll_rows, _scroll_page, _scroll_unpainted

PAINT_FRAME = COLOUR .and SPEED < 4     ; the frame after a flip is kept for the colours
FRAMES = 8 / SPEED - PAINT_FRAME
LAST_LINE = WORLD_SCROLL_LAST_LINE
COLUMN_LINES = (VIEW_ROWS * (46 + 9 * COLOUR) + 160) / 110      ; at 55 cycles a line, as sprites leave
NO_MOVE = STAY + 3 * STAY
.assert ACROSS | DOWN, error, "world_scroll: set at least one of the options across and down"

.segment "SPRITES"
.align 64
no_sprite:      .res 64

; Each pair is x, then y. An axis is the offset of its half: 0 or 2.
.bss
focus:          .res 4
_scroll_focus_x = focus
_scroll_focus_y = focus + 2
_scroll_rows:   .res 1
_scroll_page:   .res 1
limit:          .res 4                  ; the camera's greatest
last_focus:     .res 3
next:           .res 3                  ; the camera's place, from the start of the cell before its own
ahead:          .res 3                  ; the same, in FRAMES frames
foreseen:       .res 3                  ; that as BACK, STAY or ON
target:         .res 3                  ; the same, for the hidden page
just_flipped:   .res 1
frames_left:    .res 1                  ; until the hidden page is ready
shown_page:     .res 1
_scroll_unpainted: .res 1                  ; not 0 between a flip and its colours
flip_move:      .res 1
.if LAST_LINE
columns_owed:   .res 1                  ; signed: what earlier slices had no time for
.endif

.zeropage
least:          .res 1
most:           .res 1
gap:            .res 1
cell:           .res 1
occupied:       .res 1                  ; 0 if a page may be started in this frame

.rodata
middle:         .word VIEW_WIDTH / 2, VIEW_HEIGHT / 2
to_gap:         .word (128 - VIEW_WIDTH / 2) & $ffff, (128 - VIEW_HEIGHT / 2) & $ffff
view_size:      .word VIEW_WIDTH, VIEW_HEIGHT
slack_end:      .byte 128 + WORLD_SCROLL_SLACK_X, 0, 128 + WORLD_SCROLL_SLACK_Y
slack_start:    .byte 128 - WORLD_SCROLL_SLACK_X, 0, 128 - WORLD_SCROLL_SLACK_Y
; An axis that does not scroll keeps the camera on a whole tile.
still_mask:     .byte $f0 + $0f * ACROSS, 0, $f0 + $0f * DOWN
; By the focus's speed, plus SPEED: how much further it may get before a page can be ready.
lead:
.repeat 2 * SPEED + 1, speed
        .byte <(((speed > SPEED) - (speed < SPEED)) * SPEED * (FRAMES - 1))
.endrepeat
; By the frames left afterwards: the columns to draw. At speed 4 the first has the colours too.
slices:
.if SPEED = 4
        .byte 10 + 4 * COLOUR, 10 - 4 * COLOUR
.elseif SPEED = 2 .and COLOUR
        .byte 7, 7, 6
.elseif SPEED = 2
        .byte 5, 5, 5, 5
.elseif COLOUR
        .byte 3, 3, 3, 3, 3, 3, 2
.else
        .byte 3, 3, 3, 3, 2, 2, 2, 2
.endif
by_three:       .byte 0, 3, 6
cell_step:      .byte <-8, 0, 8
cell_step_high: .byte $ff, 0, 0

.code

; Calls a routine with X = each axis that scrolls.
.macro FOR_AXES routine
.if ::ACROSS
        ldx #0
        jsr routine
.endif
.if ::DOWN
        ldx #2
        jsr routine
.endif
.endmacro

; In: the character set's bits of panel_d018   Clobbers: A, X, Y
.proc _scroll_init
        lda #SPRITE_POINTER_FOR(no_sprite)      ; so that sprites end where the panel starts
        ldx #7
:       sta _panel_page + SPRITE_POINTERS,x
        dex
        bpl :-
        lda _panel_d018
        and #$0f
        ora #VIC_MEMORY_FOR(_panel_page, 0)
        sta _panel_d018
        jsr publish
        jmp _panel_init
.endproc

; In: scroll_focus_x, scroll_focus_y, the map   Out: camera_x, camera_y   Clobbers: A, X, Y
.proc _scroll_jump
        ldx #0
        jsr centre
        ldx #2
        jsr centre
        jsr place_hidden_page
        jsr draw_start
        lda #COLUMNS
        jsr draw_columns
        lda drawn_page
        sta shown_page
        lda #0
        sta frames_left
.if ::LAST_LINE
        sta columns_owed
.endif
        sta just_flipped
        sta _scroll_unpainted
        sta _scroll_tiles_waiting
.if ::COLOUR                            ; two opposite moves paint every cell between them
        lda #NO_MOVE - (1 + 2 * DOWN)
        jsr paint_move
        lda #NO_MOVE + (1 + 2 * DOWN)
        jsr paint_move
.endif
        jmp publish
.endproc

; In: X = axis   Out: its limit and camera, and no move planned   Clobbers: A, Y
.proc centre
        lda world_size,x
        sta limit,x
        lda world_size + 1,x
        ldy #4
:       asl limit,x
        rol
        dey
        bne :-
        tay
        lda limit,x
        sec
        sbc view_size,x
        sta limit,x
        tya
        sbc view_size + 1,x
        bcs :+
        lda #0
        sta limit,x
:       sta limit + 1,x

        lda focus,x
        sta last_focus,x
        sec
        sbc middle,x
        sta camera,x
        lda focus + 1,x
        sbc middle + 1,x
        bpl :+
        lda #0
        sta camera,x
:       sta camera + 1,x
        lda camera,x
        cmp limit,x
        lda camera + 1,x
        sbc limit + 1,x
        bcc :+
        lda limit + 1,x
        sta camera + 1,x
        lda limit,x
        sta camera,x
:       lda camera,x
        and still_mask,x
        sta camera,x
        lda #STAY
        sta target,x
        sta foreseen,x
        rts
.endproc

; In: scroll_rows   Out: camera_y and scroll_focus_y, that many tiles further down
; Clobbers: A, X, Y
.proc _scroll_shift_rows
        lda _scroll_tiles_waiting
        beq :+
        jsr show_waiting_tile
        jmp _scroll_shift_rows
:       ldx #1
page:   lda page_row,x
        clc
        adc _scroll_rows
        sta page_row,x
        dex
        bpl page
        lda _scroll_rows
        tay
        asl
        asl
        asl
        asl
        tax
        clc
        adc last_focus + 2
        sta last_focus + 2
        txa
        clc
        adc _camera_y
        sta _camera_y
        lda sixteenth,y
        adc _camera_y + 1
        sta _camera_y + 1
        txa
        clc
        adc _scroll_focus_y
        sta _scroll_focus_y
        lda sixteenth,y
        adc _scroll_focus_y + 1
        sta _scroll_focus_y + 1
        rts
.endproc

; In: scroll_unpainted, flip_move, the waiting tiles   Clobbers: A, X, Y
.proc _scroll_paint
        lda _scroll_unpainted
        bne paint_colours
        lda _scroll_tiles_waiting
        beq paint_colours
        jmp show_waiting_tile
.endproc

; In: scroll_unpainted, flip_move   Clobbers: A, X, Y
.proc paint_colours
.if ::COLOUR
        lda _scroll_unpainted
        beq done
        dec _scroll_unpainted
        lda flip_move
        jmp paint_move
.endif
done:   rts
.endproc

; In: scroll_focus_x, scroll_focus_y   Out: camera_x, camera_y, the playfield's registers
; Clobbers: A, X, Y
.proc _scroll_step
        jsr paint_colours               ; late, but the next page is about to take their place
        lda frames_left
        ora just_flipped
        sta occupied
        FOR_AXES aim
        lda frames_left
        bne draw
        lsr just_flipped
        bcc :+
        jmp within
:       jsr plan
        lda frames_left
        beq ready
draw:   dec frames_left
        ldx frames_left
        cpx #FRAMES - 1
        bne :+
        jsr place_hidden_page
        jsr draw_start
        ldx frames_left
:       lda slices,x
.if ::LAST_LINE
        jsr draw_in_time
.else
        jsr draw_columns
.endif
.if ::ACROSS .and ::DOWN
        lda target
        ora target + 2
        lsr
        bcs :+                          ; one of them is STAY
        FOR_AXES keep_up
:
.endif
        lda frames_left
        bne within

ready:  lda target
        and target + 2
        lsr
        bcs within                      ; both are STAY: no page is drawn
        ldx #2
arrived:
        lda target,x
        cmp #STAY
        beq :+
        lda next,x
        lsr
        lsr
        lsr
        cmp target,x
        bne within
:       dex
        dex
        bpl arrived

        ldx target + 2
        lda by_three,x
        clc
        adc target
        sta flip_move
        lda drawn_page
        sta shown_page
        lda #COLOUR
        sta _scroll_unpainted
        lda #PAINT_FRAME
        sta just_flipped
        FOR_AXES cross
        jmp publish

within: FOR_AXES move_within_cell
        ; fall through
.endproc

; In: shown_page, the camera   Out: the playfield's registers, sprite_screen   Clobbers: A, X
.proc publish
        ldx shown_page
        lda _playfield_d018
        and #$0f
        ora page_bits,x
        sta _playfield_d018
        lda page_high,x
        sta _scroll_page
.ifdef ::USES_SPRITE_MULTIPLEX_GAME
        .import _sprite_screen
        sta _sprite_screen
.endif
.if ::ACROSS
        lda _camera_x
        and #7
        eor #7
        eor _playfield_d016
        and #$0f
        eor _playfield_d016
        sta _playfield_d016
.else
        lda _playfield_d016
        ora #CONTROL2_40_COLUMNS
        sta _playfield_d016
.endif
.if ::DOWN
        lda _camera_y
        and #7
        eor #7
        eor _playfield_d011
        and #$0f
        eor _playfield_d011
        sta _playfield_d011
.endif
        rts
page_bits:
        .byte VIC_MEMORY_FOR(scroll_pages, 0), VIC_MEMORY_FOR(scroll_pages + $400, 0)
page_high:
        .byte >scroll_pages, >(scroll_pages + $400)
.endproc

.if LAST_LINE
; Draws what there is time for before LAST_LINE, and leaves the rest to the next frame. If that is
; after the last slice, the camera waits for the page.
; In: A = the slice's columns, frames_left   Out: columns_owed, frames_left   Clobbers: A, X, Y
.proc draw_in_time
        clc
        adc columns_owed
        tay
        ldx VIC_RASTER
        cpx #FRAME_TICK_LINE
        bcs in_time                     ; the frame has only just begun
        txa
        cmp latest_start,y
        bcc in_time
        sty columns_owed
fewer:  dey
        beq :+
        cmp latest_start,y
        bcs fewer
:       tya
        eor #$ff
        sec
        adc columns_owed
        ldx frames_left
        bne owe
        inc frames_left                 ; the last slice comes again, with only these
        sec
        sbc slices
owe:    sta columns_owed
        tya
        bne draw
        rts
in_time:
        lda #0
        beq owe
draw:   jmp draw_columns
latest_start:
.repeat ::COLUMNS + 1, columns
        .byte .max(LAST_LINE - columns * COLUMN_LINES, 0)
.endrepeat
.endproc
.endif

; Works out where the camera would like to be in the next picture, and in FRAMES pictures.
; In: X = axis   Out: next, ahead, foreseen   Clobbers: A, Y
.proc aim
        lda focus,x           ; gap = 128 + how far the focus is past the middle
        sec
        sbc camera,x
        tay
        lda focus + 1,x
        sbc camera + 1,x
        sta gap
        tya
        clc
        adc to_gap,x
        tay
        lda gap
        adc to_gap + 1,x
        bmi far_back
        bne far_on
        cpy #224
        bcs far_on
        cpy #32
        bcs near
far_back:
        ldy #32
        bne near
far_on: ldy #224
near:   sty gap

        ldy #0                          ; least and most = 8 + the moves that the map allows
        lda camera + 1,x
        bne :+
        lda #8
        sec
        sbc camera,x
        bcc :+
        tay
:       sty least
        lda limit,x
        sec
        sbc camera,x
        tay
        lda limit + 1,x
        sbc camera + 1,x
        bne roomy
        tya
        cmp #8
        bcc :+
roomy:  lda #8
        clc
:       adc #8
        sta most

        lda camera,x
        and #7
        sta cell
        lda gap
        jsr wish
        cmp #8 - SPEED
        bcs :+
        lda #8 - SPEED
:       cmp #8 + SPEED
        bcc :+
        lda #8 + SPEED
        clc
:       adc cell
        sta next,x

        lda focus,x
        ldy occupied
        beq foresee
        sta last_focus,x
        rts
foresee:
        tay
        sec
        sbc last_focus,x
        clc
        adc #SPEED
        bpl :+
        lda #0
:       cmp #2 * SPEED
        bcc :+
        lda #2 * SPEED
:       pha
        tya
        sta last_focus,x
        pla
        tay
        lda lead,y
        clc
        adc gap
        jsr wish
        cmp #8 - FRAMES * SPEED         ; no further than it can get by then
        bcs :+
        lda #8 - FRAMES * SPEED
:       cmp #8 + FRAMES * SPEED
        bcc :+
        lda #8 + FRAMES * SPEED
        clc
:       adc cell
        sta ahead,x
        lsr
        lsr
        lsr
        sta foreseen,x
        rts
.endproc

; In: A = a gap, X = axis, least, most   Out: A = 8 + the move that brings it within the slack
; Clobbers: nothing else
.proc wish
        cmp slack_end,x
        bcs on
        sec
        sbc slack_start,x
        bcs none
        adc #8
        bcc at_least
        cmp least
        bcs done
at_least:
        lda least
done:   rts
none:   lda #8
        rts
on:     sbc slack_end,x
        adc #8 - 1                      ; the carry is set
        cmp most
        bcc done
        lda most
        rts
.endproc

; Starts a page for the move foreseen, unless the one that is ready will still be needed.
; In: foreseen, ahead, next, target   Out: target, frames_left   Clobbers: A, X, Y
.proc plan
        ldx #2
needed: lda target,x
        cmp #STAY
        beq :+
        cmp foreseen,x
        beq done
        lda next,x
        lsr
        lsr
        lsr
        cmp target,x
        beq done
:       dex
        dex
        bpl needed
        lda foreseen
        and foreseen + 2
        lsr
        bcs done                        ; both are STAY
.if ::ACROSS .and ::DOWN
        lda foreseen                    ; a page for y alone would stall a run, so it waits for
        cmp #STAY                       ; x if that is about to need one too
        bne start
        lda _camera_x
        and #7
        ora #8
        cmp next
        beq start
        lda ahead
        bcs :+
        cmp #12
        bcs done
        bcc start
:       cmp #12
        bcc done
.endif
start:  lda foreseen
        sta target
        lda foreseen + 2
        sta target + 2
        lda #FRAMES
        sta frames_left
done:   rts
.endproc

; Where the camera will be along an axis. Out: A = tile, carry = its second half   Clobbers: Y
.macro TARGET_TILE axis
        ldy target + axis
        lda _camera_x + axis
        clc
        adc cell_step,y
        sta cell
        lda _camera_x + axis + 1
        adc cell_step_high,y
        ldy cell
        TILE_OF_Y_A
        pha
        tya
        and #8
        cmp #8
        pla
.endmacro

; In: the camera, target   Out: drawn_page and its corner   Clobbers: A, X, Y
.proc place_hidden_page
        lda shown_page
        eor #1
        sta drawn_page
        tax
        TARGET_TILE 0
        sta page_column,x
        lda #0
        rol
        sta page_odd_column,x
        TARGET_TILE 2
        sta page_row,x
        lda #0
        rol
        sta page_odd_row,x
        rts
.endproc

.if ACROSS .and DOWN
; In a diagonal move, keeps the camera near enough to the edge to cross it on time.
; In: X = axis, frames_left   Out: next   Clobbers: A, Y
.proc keep_up
        ldy frames_left
        lda target,x
        beq back
        lda least_on,y
        cmp next,x
        bcs pull
        rts
back:   lda most_back,y
        cmp next,x
        bcs done
pull:   sta next,x
done:   rts
least_on:
.repeat ::FRAMES, left
        .byte 16 - left * SPEED
.endrepeat
most_back:
.repeat ::FRAMES, left
        .byte 7 + left * SPEED
.endrepeat
.endproc
.endif

; Moves the camera in the frame of a flip. In: X = axis, next   Out: target   Clobbers: A, Y
.proc cross
        ldy target,x
        cpy #STAY
        beq move_within_cell
        lda #STAY
        sta target,x
        lda camera,x
        and #$f8
        clc
        adc cell_step,y
        sta camera,x
        lda camera + 1,x
        adc cell_step_high,y
        sta camera + 1,x
        lda next,x
        and #7
        ora camera,x
        sta camera,x
        rts
.endproc

; In: X = axis, next   Out: the camera, as near as its cell allows   Clobbers: A
.proc move_within_cell
        lda next,x
        cmp #8
        bcs :+
        lda #8
:       cmp #16
        bcc :+
        lda #15
:       eor camera,x
        and #7
        eor camera,x
        sta camera,x
        rts
.endproc
