; Bodies against the map. A body is a foot point with half_width pixels to each side, so it covers
; its own column of tiles and, near an edge, one more. Every routine keeps the body in X.

.include "world_bodies.inc"

.if !FROM_ABOVE
.export body_walk, body_fall, _body_touch_given

GRAVITY      = WORLD_BODIES_GRAVITY
FASTEST_FALL = WORLD_BODIES_FASTEST_FALL
KNEE         = 8                        ; walls start here, so a body on a slope clears the plateau
SNAP         = 5                        ; the most that a floor rises or falls in one step
FLAT         = TILE_SOLID | TILE_LEDGE

.zeropage
pointer:     .res 2
column:      .res 1
row:         .res 1
across:      .res 1                     ; the feet's place within that tile
depth:       .res 1
side:        .res 1                     ; negative left, positive right, 0 for no second column
side_column: .res 1
kind:        .res 1
was_on:      .res 1
tried_row:   .res 1

.rodata
; By slope and then from left to right: pixels from a tile's top to its floor.
depths: .byte 15,14,13,12,11,10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0   ; steep up
        .byte  0, 1, 2, 3, 4, 5, 6, 7, 8, 9,10,11,12,13,14,15   ; steep down
        .byte 15,15,14,14,13,13,12,12,11,11,10,10, 9, 9, 8, 8   ; gentle up
        .byte  7, 7, 6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1, 0, 0
        .byte  0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7   ; gentle down
        .byte  8, 8, 9, 9,10,10,11,11,12,12,13,13,14,14,15,15
; By `across`: how far it can go before its middle or its front enters another tile.
room_right:
.repeat 16, place
        .byte 15 - place - HALF_WIDTH * (place < 16 - HALF_WIDTH)
.endrepeat
room_left:                              ; negated, and less one
.repeat 16, place
        .byte 255 - place + HALF_WIDTH * (place >= HALF_WIDTH)
.endrepeat
rows_to_head:                           ; by `depth`
.repeat 16, place
        .byte (BODY_HEIGHT - place + 15) / 16
.endrepeat

.code

; In: Y = row   Out: Y = the tile, A and N = its kind
.macro KIND_IN a_column
        lda world_row_low,y
        sta pointer
        lda world_row_high,y
        sta pointer + 1
        ldy a_column
        lda (pointer),y
        tay
        lda tile_kind,y
.endmacro

; Out: Y = the row of the body's head   Clobbers: A
.macro HEAD_ROW
        .local inside
        ldy depth
        lda row
        sec
        sbc rows_to_head,y
        bcs inside
        lda #0
inside: tay
.endmacro

; Out: A = a coordinate's tile, `within` = its place in that tile   Clobbers: Y
.macro LOCATE place, within
        ldy place,x
        tya
        and #15
        sta within
        lda place + 1,x
        TILE_OF_Y_A
.endmacro

; In: kind = a slope, across   Out: A = its floor's depth   Clobbers: Y
.macro SLOPE_DEPTH
        lda kind
        and #TILE_SLOPE
        asl
        asl
        asl
        asl
        ora across
        tay
        lda depths - 16,y
.endmacro

; Nothing can happen to a settled body until it meets another tile, so most steps look at none.
; In: X = body   Clobbers: A, Y
.proc body_walk
        lda body_fraction_x,x
        clc
        adc body_speed_x,x
        tay
        and #15
        sta body_fraction_x,x
        lda whole_pixels,y
        sta body_step_x
        lda body_speed_y,x
        bne look_around
        lda body_floor,x
        and body_settled,x
        beq look_around
        lda body_x,x
        and #15
        tay
        lda body_step_x
        beq done
        bmi left
        cmp room_right,y
        bcc step
        beq step
cross:  dec crossings_left
        bpl look_around
        rts                             ; its turn comes in a later frame
left:   cmp room_left,y
        bcc cross
        beq cross
step:   clc
        adc body_x,x
        sta body_x,x
        ldy body_slope,x
        bne on_slope
done:   rts

on_slope:
        and #15
        ora body_slope,x
        tay
        lda depths - 16,y
        eor body_y,x
        and #15
        eor body_y,x
        sta body_y,x
        rts
.endproc

; In: X = body, body_step_x   Clobbers: A, Y
.proc look_around
.ifdef ::USES_WORLD_PLATFORMS
        .import platform_carry
        lda body_carrier,x
        beq :+
        jsr platform_carry
:
.endif
        lda body_step_x
        ADD_SIGNED_TO body_x
        LOCATE body_x, across
        sta column
        LOCATE body_y, depth
        sta row
        jsr meet_side
        lda body_speed_y,x
        bne in_air
        lda body_floor,x
        beq in_air
.ifdef ::USES_WORLD_PLATFORMS
        lda body_carrier,x
        bne in_air
.endif
        jmp follow_floor
in_air: jmp move_in_air
.endproc

; Keeps a body out of a wall beside it, and a patrol from a drop or a TILE_TURN there.
; The map's ends are walls.
; In: X = body, column, across, row, depth   Out: side, side_column   Clobbers: A, Y
.proc meet_side
        ldy column
        lda across
        cmp #HALF_WIDTH
        bcc left
        cmp #16 - HALF_WIDTH
        bcs right
        lda #0
        sta side
        rts

left:   lda #$ff
        sta side
        dey
        cpy #$ff
        bne beside
        jmp wall
right:  lda #1
        sta side
        cpy world_last_column
        bcc :+
        jmp wall
:       iny
beside: sty side_column
        ldy row
        beq :+
        lda depth
        cmp #KNEE
        bcs :+
        dey
:       sty tried_row
        KIND_IN side_column
        sta kind
        bpl :+
        jmp wall
:       HEAD_ROW
        cpy tried_row
        beq :+
        KIND_IN side_column
        bmi wall
:
.if ::BODY_HEIGHT > 16
        ldy depth                       ; a step up must not squeeze it into a gap of one tile
        dey
        cpy #KNEE - 1
        bcs :+
        jsr find_low_gap
        bmi wall
:
.endif
        lda body_mode,x
        cmp #BODY_PATROLLING
        bne clear
        lda kind
        and #TILE_TURN
        bne wall
        lda body_floor,x
        and body_settled,x
        and #FLAT
        beq clear
        ldy row
        KIND_IN side_column
        and #FLAT | TILE_SLOPE
        beq wall
clear:  rts

wall:   lda #HALF_WIDTH
        ldy side
        bmi :+
        lda #15 - HALF_WIDTH
:       sta across
        lda body_x,x
        and #$f0
        ora across
        sta body_x,x
        lda #0
        sta side
        tya
        eor body_speed_x,x
        bmi clear                       ; it was moving away already
        lda body_mode,x
        cmp #BODY_PATROLLING
        bne stop
        jmp body_reverse_x
stop:   lda #0
        sta body_speed_x,x
        REPORT BODY_BLOCKED
        rts
.endproc

; In: row, side_column   Out: N set if that tile and the second above it are solid   Clobbers: A, Y
.proc find_low_gap
        ldy row
        KIND_IN side_column
        bpl done
        ldy row
        dey
        beq done
        dey
        KIND_IN side_column
done:   rts
.endproc

; The floor in a tile of the body's column. Under a slope it is that slope's.
; In: Y = row, column, across   Out: carry set if there is one, kind, and A = its depth, -16 to 15
; Clobbers: Y
.proc find_floor
        sty tried_row
        KIND_IN column
        sta kind
        bmi solid
        and #TILE_LEDGE | TILE_SLOPE
        bne shaped
        clc
        rts
shaped: cmp #TILE_LEDGE
        bcs flat
        SLOPE_DEPTH
        sec
        rts

solid:  ldy tried_row
        beq flat
        dey
        KIND_IN column
        tay
        and #TILE_SLOPE
        beq flat
        sty kind
        SLOPE_DEPTH
        ora #$f0
        sec
        rts
flat:   lda #0
        sec
        rts
.endproc

; In: X = body, A = how far the floor is below its feet, signed; kind   Clobbers: A
.proc stand
        ora #0
        ADD_SIGNED_TO body_y
        lda kind
        sta body_floor,x
        and #TILE_SLOPE
        asl
        asl
        asl
        asl
        sta body_slope,x
        lda #$ff
        sta body_settled,x
        rts
.endproc

; Stands on the floor in row Y, `below` pixels under the feet's row, if it is within a step.
.macro TRY_FLOOR below
        .local none
        jsr find_floor
        bcc none
        sbc depth
        clc
        adc #below + SNAP
        cmp #2 * SNAP + 1
        bcs none
        sbc #SNAP - 1                   ; the carry is clear
        jmp stand
none:
.endmacro

; In: X = body, and what meet_side had and gave   Clobbers: A, Y
.proc follow_floor
        ldy row
        TRY_FLOOR 0
        ldy row
        iny
        TRY_FLOOR 16
        lda #0
        sta body_step_y
        jsr stand_on_edge
        bcs done
        lda #0
        sta body_floor,x
done:   rts
.endproc

; Stands with one foot on a flat top beside the body, if its feet have just reached one.
; In: X = body, side, side_column, row, depth, body_step_y   Out: carry set if so   Clobbers: A, Y
.proc stand_on_edge
        lda side
        beq none
        ldy row
        KIND_IN side_column
        sta kind
        ldy #KNEE - 1
        asl
        bcs :+
        bpl none
        ldy body_step_y
:       cpy depth
        bcc none
        lda #0
        sbc depth
        jsr stand
        inc body_settled,x
        sec
        rts
none:   clc
        rts
.endproc

; In: X = body   Out: body_step_y   Clobbers: A, Y
.proc body_fall
        lda body_speed_y,x
        clc
        adc #GRAVITY
        bvs fastest
        bmi store
        cmp #FASTEST_FALL
        bcc store
fastest:
        lda #FASTEST_FALL
store:  sta body_speed_y,x
        jmp body_move_y
.endproc

; In: X = body, and what meet_side had and gave   Clobbers: A, Y
.proc move_in_air
        lda body_floor,x
        sta was_on
        lda #0
        sta body_floor,x
        sta body_carrier,x
        jsr body_fall
        lda body_step_y
        clc
        adc depth
        tay
        and #15
        sta depth
        lda whole_pixels,y
        clc
        adc row
        sta row
        beq top
        cmp _world_height
        bcs outside
        tay
        lda body_speed_y,x
        bmi rising

        jsr find_floor
        bcc no_floor
        sbc depth                       ; 0 or less if the feet have reached it
        beq land
        bpl in_air
        bit kind
        bvc land
        tay                             ; only a ledge lets feet stay below its top
        clc
        adc body_step_y
        bmi no_floor
        tya
land:   jsr stand
landed: lda #0
        sta body_speed_y,x
        sta body_fraction_y,x
        lda was_on
        bne done
        REPORT BODY_LANDED
done:   rts
no_floor:
        jsr stand_on_edge
        bcs landed
in_air:
.ifdef ::USES_WORLD_PLATFORMS
        .import platform_catch
        cpx #PLAYERS * BODY_SIZE
        bcs done
        jsr platform_catch
        bcs landed
.endif
        rts

outside:
        lda body_y + 1,x
        bmi top
        lda #BODY_TUMBLING
        sta body_mode,x
        rts
top:    lda #16                         ; the map's first row is over every body's feet
        sta body_y,x
        lda #0
        sta body_y + 1,x
        sta body_speed_y,x
        rts

rising: jsr find_floor                  ; near the apex, a slope can rise faster than the jump
        bcc ceiling
        sbc depth
        bpl ceiling
        bit kind
        bmi ceiling
        bvs ceiling
        ora #0
        ADD_SIGNED_TO body_y
        rts
ceiling:
        HEAD_ROW
        KIND_IN column
        bmi bump
        rts
bump:   lda #BODY_HEIGHT - 1
        sec
        sbc depth
        and #15
        clc
        adc #1
        ADD_SIGNED_TO body_y
        lda #0
        sta body_speed_y,x
        sta body_fraction_y,x
        REPORT BODY_BUMPED
        rts
.endproc

; The kind of the tile at a place near a body. Outside the map it is solid.
; In: X = body, A = pixels to the right and Y = pixels down, both signed   Out: A and N
; Clobbers: Y
.proc kind_near_body
        sty depth
        ldy #0
        ora #0
        bpl :+
        dey
:       clc
        adc body_x,x
        sta across
        tya
        adc body_x + 1,x
        cmp #16
        bcs outside
        ldy across
        TILE_OF_Y_A
        sta column
        lda world_last_column
        cmp column
        bcc outside
        ldy #0
        lda depth
        bpl :+
        dey
:       clc
        adc body_y,x
        sta depth
        tya
        adc body_y + 1,x
        cmp #16
        bcs outside
        ldy depth
        TILE_OF_Y_A
        cmp _world_height
        bcs outside
        tay
        KIND_IN column
        rts
outside:
        lda #TILE_SOLID
        rts
.endproc

; In: body_given   Out: world_found, world_column, world_row   Clobbers: A, X, Y
.proc _body_touch_given
        ldx _body_given
        ldy body_x,x
        lda body_x + 1,x
        TILE_OF_Y_A
        sta _world_column
        lda body_y,x
        clc
        adc #<(15 - BODY_HEIGHT)        ; a tile below the pixel over its head
        tay
        lda body_y + 1,x
        adc #>(15 - BODY_HEIGHT)
        TILE_OF_Y_A
        sta _world_row
        cmp _world_height
        bcs none
        tay
        KIND_IN _world_column
        and #TILE_ITEM
        bne found
        ldy _world_row
        beq none
        dey
        sty _world_row
        KIND_IN _world_column
        and #TILE_ITEM
        bne found
none:   ldy #0
found:  sty _world_found
        rts
.endproc
.endif
