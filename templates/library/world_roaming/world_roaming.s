; Moves bodies that are seen from above. Each is a box that stands on its place: half_width to each
; side, and `depth` up. It looks at the map only when its front is about to enter another tile.

.include "world_roaming.inc"

.import _body_noticed
.export _bodies_move, _bodies_notice, _body_touch_given

DEPTH     = WORLD_ROAMING_DEPTH
ALTERNATE = WORLD_ROAMING_ALTERNATE
KEEP_IN_VIEW = .defined(USES_WORLD_SCROLL) .and PLAYERS > 1
WALLS     = TILE_SOLID | TILE_LOW
FIGURE_WIDTH  = 24
FIGURE_HEIGHT = 22

.assert FROM_ABOVE, error, "world_roaming: leave world_bodies' option from_above unset"
.if .defined(USES_WORLD_SHOTS) .or .defined(USES_WORLD_LADDERS) .or .defined(USES_WORLD_PLATFORMS)
.error "world_roaming: world_shots, world_ladders and world_platforms are for a view from the side"
.endif

.zeropage
pointer:    .res 2
step = body_step_x                      ; whole pixels, signed

.bss
column:     .res 1
row:        .res 1
other:      .res 1                      ; the second column or row that the front meets
walls:      .res 1                      ; the kinds that stop this body

.code

; The column or row of a place near a body. In: X = body   Out: A   Clobbers: Y
.macro TILE_AT place, offset
        lda place,x
        clc
        adc #<(offset)
        tay
        lda place + 1,x
        adc #>(offset)
        TILE_OF_Y_A
.endmacro

; Carry is set if a player is `edge` pixels or more into the view. In: X = body   Clobbers: A, Y
.macro PAST_EDGE axis, edge
        lda body_x + axis,x
        sec
        sbc camera + axis
        tay
        lda body_x + axis + 1,x
        sbc camera + axis + 1
        eor #$80
        cpy #<(edge)
        sbc #>(edge) + $80
.endmacro

; `axis` is 0 or 2. The box runs from `first` to `last`, and `frames` pass at once.
; In: X = body   Clobbers: A, Y
.macro MOVE_ALONG axis, first, last, meet, frames, least_in_view, most_in_view
        .local back, go_on, go_back, ahead, done
        lda body_speed_x + axis / 2,x
        beq ahead
        bmi back
.ifnblank most_in_view
        PAST_EDGE axis, most_in_view
        bcs ahead
        lda body_speed_x + axis / 2,x
.endif
        WHOLE_STEP axis, frames, ahead
        lda body_x + axis,x
        clc
        adc #<(last)
        ora #$f0
        clc
        adc step
        bcc go_on
        jsr meet
        bcs ahead
go_on:  lda body_x + axis,x
        adc step
        sta body_x + axis,x
        bcc ahead
        inc body_x + axis + 1,x
ahead:  jmp done
back:
.ifnblank least_in_view
        PAST_EDGE axis, least_in_view + 1
        bcc done
        lda body_speed_x + axis / 2,x
.endif
        WHOLE_STEP axis, frames, done
        lda body_x + axis,x
        clc
        adc #<(first)
        and #$0f
        clc
        adc step
        bcs go_back
        jsr meet
        bcs done
go_back:
        lda body_x + axis,x
        clc
        adc step
        sta body_x + axis,x
        bcs done
        dec body_x + axis + 1,x
done:
.endmacro

; In: A = a speed, X = body   Out: step; or goes to `none`   Clobbers: A, Y
.macro WHOLE_STEP axis, frames, none
.if frames = 2
        asl
.endif
        clc
        adc body_fraction_x + axis / 2,x
        tay
        and #15
        sta body_fraction_x + axis / 2,x
        lda whole_pixels,y
        beq none
        sta step
.endmacro

; Counts the timer down, and returns from the routine if the body is still. Clobbers: A
.macro START_MOVE frames
        .local store, timed, moves
        lda body_timer,x
        beq timed
        sec
        sbc #frames
        beq :+
        bcs store
:       REPORT BODY_TIMED
        lda #0
store:  sta body_timer,x
timed:  lda body_mode,x
        bne moves
        rts
moves:
.endmacro

; Clobbers: A, X, Y
.macro MOVE_OTHERS first, stride
.repeat (::BODIES - ::PLAYERS - first + stride - 1) / stride, number
        lda body_type + (PLAYERS + first + stride * number) * BODY_SIZE
        beq :+
        ldx #(PLAYERS + first + stride * number) * BODY_SIZE
        jsr move_other
:
.endrepeat
        rts
.endmacro

; Out: the bodies   Clobbers: A, X, Y
.proc _bodies_move
        lda #2 * PLAYERS
        sta crossings_left
.repeat ::PLAYERS, number
        lda body_type + number * BODY_SIZE
        beq :+
        ldx #number * BODY_SIZE
        jsr move_player
:
.endrepeat
        lda #WORLD_BODIES_CROSSINGS
        sta crossings_left
.if ::ALTERNATE
        inc bodies_steps
        lda bodies_steps
        lsr
        bcc odd_ones
        MOVE_OTHERS 0, 2
odd_ones:
        MOVE_OTHERS 1, 2
.else
        MOVE_OTHERS 0, 1
.endif
.endproc

; In: X = body   Clobbers: A, Y
.proc move_player
        START_MOVE 1
.if ::KEEP_IN_VIEW
        MOVE_ALONG 0, -HALF_WIDTH, HALF_WIDTH - 1, meet_across, 1, FIGURE_WIDTH / 2, VIEW_WIDTH - FIGURE_WIDTH / 2
        MOVE_ALONG 2, -DEPTH, -1, meet_down, 1, FIGURE_HEIGHT, VIEW_HEIGHT
.else
        MOVE_ALONG 0, -HALF_WIDTH, HALF_WIDTH - 1, meet_across, 1
        MOVE_ALONG 2, -DEPTH, -1, meet_down, 1
.endif
        rts
.endproc

; In: X = body   Clobbers: A, Y
.proc move_other
        START_MOVE 1 + ::ALTERNATE
        MOVE_ALONG 0, -HALF_WIDTH, HALF_WIDTH - 1, meet_across, 1 + ::ALTERNATE
        MOVE_ALONG 2, -DEPTH, -1, meet_down, 1 + ::ALTERNATE
        rts
.endproc

; In: Y = row, walls   Out: Z clear if the tile is in the way   Clobbers: A, Y
.macro TEST_TILE a_column
        lda world_row_low,y
        sta pointer
        lda world_row_high,y
        sta pointer + 1
        ldy a_column
        lda (pointer),y
        tay
        lda tile_kind,y
        and walls
.endmacro

; Returns from the routine with carry set if the body must wait for another frame.
; In: X = body   Out: walls   Clobbers: A, Y
.macro CHOOSE_WALLS
.if ::WORLD_BODIES_CROSSINGS < ::BODIES
        dec crossings_left
        bpl :+
        sec
        rts
:
.endif
        lda #WALLS
        ldy body_mode,x
        cpy #BODY_FLYING
        bne :+
        lda #0
:       sta walls
.endmacro

; The ends of both routines below. A body that goes straight at a corner slips round it, a pixel
; at a time. One that is stopped keeps its speed only if it is a player.
; In: X = body   Out: carry set   Clobbers: A
.macro SLIP_OR_STOP axis, slip_on, slip_back, stop
slip_on:
        lda body_speed_y - axis / 2,x
        bne stop
        inc body_y - axis,x
        bne :+
        inc body_y - axis + 1,x
:       sec
        rts
slip_back:
        lda body_speed_y - axis / 2,x
        bne stop
        lda body_y - axis,x
        bne :+
        dec body_y - axis + 1,x
:       dec body_y - axis,x
        sec
        rts
stop:   REPORT BODY_BLOCKED
        cpx #PLAYERS * BODY_SIZE
        bcc :+
        lda #0
        sta body_speed_x + axis / 2,x
:       sec
        rts
.endmacro

; Whether the next column stops a body. In: X = body, step   Out: carry set if so   Clobbers: A, Y
.proc meet_across
        CHOOSE_WALLS
        TILE_AT body_y, -DEPTH
        sta row
        TILE_AT body_y, -1
        sta other
        ldy body_x,x
        lda body_x + 1,x
        TILE_OF_Y_A
        tay
        bit step
        bmi left
        cpy world_last_column
        bcs stop
        iny
        bne look                        ; always
left:   tya
        beq stop
        dey
look:   sty column
        ldy row
        TEST_TILE column
        php
        ldy other
        TEST_TILE column
        bne second_is_wall
        plp
        bne slip_on
        clc
        rts
second_is_wall:
        plp
        bne stop
        beq slip_back
        SLIP_OR_STOP 0, slip_on, slip_back, stop
.endproc

; Whether the next row stops a body. In: X = body, step   Out: carry set if so   Clobbers: A, Y
.proc meet_down
        CHOOSE_WALLS
        TILE_AT body_x, -HALF_WIDTH
        sta column
        TILE_AT body_x, HALF_WIDTH - 1
        sta other
        bit step
        bmi up
        TILE_AT body_y, 16 - 1
        bcc look                        ; always, within the map
up:     TILE_AT body_y, -DEPTH - 16
look:   cmp _world_height
        bcs stop
        tay
        TEST_TILE column
        php
        ldy other
        lda (pointer),y
        tay
        lda tile_kind,y
        and walls
        bne second_is_wall
        plp
        bne slip_on
        clc
        rts
second_is_wall:
        plp
        bne stop
        beq slip_back
        SLIP_OR_STOP 2, slip_on, slip_back, stop
.endproc

; In: body_noticed, the last that it gave   Out: body_found, body_noticed   Clobbers: A, X, Y
.proc _bodies_notice
        ldy #BODIES - PLAYERS
        ldx _body_noticed
next:   txa
        sec
        sbc #BODY_SIZE
        bcc last
        cmp #PLAYERS * BODY_SIZE
        bcs look
last:   lda #(BODIES - 1) * BODY_SIZE
look:   tax
        lda body_events,x
        beq pass
        lda body_type,x
        beq pass
        stx _body_noticed
        lda #>_bodies
        sta _body_noticed + 1
        jmp body_give
pass:   dey
        bne next
        jmp body_give_none
.endproc

; The item at a body's feet, or else at its chest.
; In: body_given   Out: world_found, world_column, world_row   Clobbers: A, X, Y
.proc _body_touch_given
        ldx _body_given
        lda #TILE_SOLID | TILE_ITEM
        sta walls
        TILE_AT body_x, 0
        sta _world_column
        TILE_AT body_y, -1
        jsr item_in_row
        beq found
        TILE_AT body_y, -DEPTH
        jsr item_in_row
        beq found
        ldy #0
found:  sty _world_found
        rts
.endproc

; In: A = row, world_column, walls   Out: world_row, Y = the tile, Z set for an item   Clobbers: A
.proc item_in_row
        sta _world_row
        tay
        TEST_TILE _world_column
        cmp #TILE_ITEM
        rts
.endproc

.ifdef USES_WORLD_SCROLL
.import _scroll_focus_x, _scroll_focus_y
.export _players_follow

; The middle of two players' places, less an offset. In: X, Y = the players   Clobbers: A
.macro FOCUS_BETWEEN focus, place, offset
        lda place,x
        clc
        adc place,y
        sta focus
        lda place + 1,x
        adc place + 1,y
        lsr
        sta focus + 1
        ror focus
.if offset
        lda focus
        sec
        sbc #offset
        sta focus
        bcs :+
        dec focus + 1
:
.endif
.endmacro

; Between the first player and the last. With none it stays.
; Out: scroll_focus_x, scroll_focus_y   Clobbers: A, X, Y
.proc _players_follow
.repeat ::PLAYERS, number
        ldx #number * BODY_SIZE
        lda body_type + number * BODY_SIZE
        bne find_last
.endrepeat
        rts
find_last:
.repeat ::PLAYERS, number
        ldy #(PLAYERS - 1 - number) * BODY_SIZE
        lda body_type + (PLAYERS - 1 - number) * BODY_SIZE
        bne both
.endrepeat
both:   FOCUS_BETWEEN _scroll_focus_x, body_x, 0
        FOCUS_BETWEEN _scroll_focus_y, body_y, ::FIGURE_HEIGHT / 2
        rts
.endproc
.endif
