; Hands out the bodies, and moves each by its mode. world_bodies_walk.s has the two modes that
; meet the map. Seen from above, world_roaming moves them instead.

.include "world_bodies.inc"

.import _world_x, _world_y
.export _bodies_clear, _bodies_crossed, _body_noticed, _body_thrust

.assert PLAYERS < BODIES, error, "world_bodies: the count must be more than the option players"

.zeropage
body_step_x:     .res 1                 ; whole pixels, signed
body_step_y:     .res 1
crossings_left:  .res 1

.bss
_body_given:     .res 2
_body_found:     .res 2
_body_noticed:   .res 2
_bodies_crossed: .res 1
bodies_steps:    .res 1                 ; since bodies_clear, so that a recording plays alike
_body_value:     .res 1
_body_thrust:    .res 1
bodies_moved_at: .res 1                 ; the frame_count

.segment "PAGEBSS"
.align 256
_bodies:         .res BODIES * BODY_SIZE
.align 256
body_more:       .res BODIES * BODY_SIZE

.segment "PAGEDATA"
.align 256
whole_pixels:                           ; by signed sixteenths
.repeat 256, value
        .byte value >> 4 | $f0 * (value >> 7)
.endrepeat

.code

; Clobbers: A, X
.proc _bodies_clear
        lda #0
        sta _body_noticed
        sta _body_noticed + 1
        sta bodies_steps
        ldx #<(BODIES * BODY_SIZE)
next:   dex
        sta _bodies,x
        sta body_more,x
        bne next
        lda #$ff
.repeat ::BODIES, number
        sta body_showing + number * BODY_SIZE
        sta body_unchanged + number * BODY_SIZE
.endrepeat
        rts
.endproc

; In: body_value = type, world_x, world_y
; Out: body_found; X = the body, or carry set if none is free   Clobbers: A
.proc _body_spawn_new
.repeat ::BODIES - ::PLAYERS, number
        ldx #(PLAYERS + number) * BODY_SIZE
        lda body_type,x
        beq free
.endrepeat
        jmp body_give_none
free:
.repeat ::BODY_SIZE - 4, field
        sta body_speed_x + field,x
.endrepeat
.repeat ::BODY_MORE_FIELDS, field
        sta body_more + field,x
.endrepeat
        lda #$ff
        sta body_showing,x
        sta body_unchanged,x
        lda _body_value
        sta body_type,x
.repeat 2, half
        lda _world_x + half
        sta body_x + half,x
        lda _world_y + half
        sta body_y + half,x
.endrepeat
        ; fall through
.endproc

; In: X = body   Out: body_found, carry clear   Clobbers: A
.proc body_give
        stx _body_found
        lda #>_bodies
        sta _body_found + 1
        clc
        rts
.endproc

; Out: body_found = 0, carry set   Clobbers: A
.proc body_give_none
        lda #0
        sta _body_found
        sta _body_found + 1
        sec
        rts
.endproc

.if !FROM_ABOVE
.import _frame_count, body_walk, body_fall
.export _bodies_move, _body_steer_given

; The players move last, after any platform that carries them.
; Out: the bodies, body_noticed   Clobbers: A, X, Y
.proc _bodies_move
        lda _frame_count
        sta bodies_moved_at
.if ::WORLD_BODIES_CROSSINGS < ::BODIES
        inc bodies_steps
        lda bodies_steps
        and #3
        beq :+
.endif
        lda #WORLD_BODIES_CROSSINGS
:       sta crossings_left
        sta _bodies_crossed
        lda #0
        sta _body_noticed
.ifdef ::USES_WORLD_PLATFORMS
        .import platform_count
        sta platform_count
.endif
        ldy world_reshaped
        beq others
        sta world_reshaped
.repeat ::BODIES, number
        sta body_settled + number * BODY_SIZE
.endrepeat
others:
.repeat ::BODIES - ::PLAYERS, number
        lda body_type + (BODIES - 1 - number) * BODY_SIZE
        beq :+
        ldx #(BODIES - 1 - number) * BODY_SIZE
        jsr move_body
        lda body_events,x
        beq :+
        stx _body_noticed
:
.endrepeat
        ldx _body_noticed
        beq :+
        lda body_type,x
        beq :+
        lda #>_bodies
        bne noticed
:       lda #0
        sta _body_noticed
noticed:
        sta _body_noticed + 1
        lda _bodies_crossed
        beq :+
        eor crossings_left
        sta _bodies_crossed
:       lda #PLAYERS
        sta crossings_left
.repeat ::PLAYERS, number
        ldx #number * BODY_SIZE
        jsr move_player
.endrepeat
        rts
.endproc

; In: X = body   Out: body_moved_x, body_moved_y   Clobbers: A, Y
.proc move_player
        lda body_type,x
        beq done
        lda body_x,x
        pha
        lda body_y,x
        pha
        jsr move_body
        pla
        eor #$ff
        sec
        adc body_y,x
        sta body_moved_y,x
        pla
        eor #$ff
        sec
        adc body_x,x
        sta body_moved_x,x
done:   rts
.endproc

; In: X = body   Clobbers: A, Y
.proc move_body
        lda body_timer,x
        beq move
        dec body_timer,x
        bne move
        REPORT BODY_TIMED
move:   lda body_mode,x
        cmp #BODY_WALKING
        bcc :+
        jmp body_walk
:       cmp #BODY_FLYING
        bne :+
        jsr body_move_x
        jmp body_move_y
:       cmp #BODY_TUMBLING
        beq tumble
.ifdef ::USES_WORLD_SHOTS
        .import shot_move
        cmp #BODY_SHOT
        bne :+
        jmp shot_move
:
.endif
.ifdef ::USES_WORLD_PLATFORMS
        .import platform_move
        cmp #BODY_PLATFORM
        bne :+
        jmp platform_move
:
.endif
.ifdef ::USES_WORLD_LADDERS
        .import ladder_move
        cmp #BODY_CLIMBING
        bne done
        jmp ladder_move
.endif
done:   rts

tumble: jsr body_move_x
        jsr body_fall
        ldy body_y,x
        lda body_y + 1,x
        bmi done
        TILE_OF_Y_A
        sec
        sbc _world_height
        bcc done
        cmp #2                          ; until it is out of sight
        bcc done
        lda #BODY_STILL
        sta body_mode,x
        REPORT BODY_FELL
        rts
.endproc

.macro MOVE_BY speed, fraction, place, step
        lda fraction,x
        clc
        adc speed,x
        tay
        and #15
        sta fraction,x
        lda whole_pixels,y
        sta step
        ADD_SIGNED_TO place
        rts
.endmacro

; In: X = body   Out: body_step_x   Clobbers: A, Y
.proc body_move_x
        MOVE_BY body_speed_x, body_fraction_x, body_x, body_step_x
.endproc

; In: X = body   Out: body_step_y   Clobbers: A, Y
.proc body_move_y
        MOVE_BY body_speed_y, body_fraction_y, body_y, body_step_y
.endproc

; Turns a body round. In: X = body   Clobbers: A
.proc body_reverse_x
        lda #0
        sec
        sbc body_speed_x,x
        sta body_speed_x,x
        asl
        lda #0
        rol
        sta body_facing,x
        rts
.endproc

; In: body_given, body_value = the speed wanted, body_thrust   Clobbers: A, X, Y
.proc _body_steer_given
        ldx _body_given
        lda _body_value
        eor #$80                        ; so that speeds compare as unsigned
        sta body_step_x
        lda body_speed_x,x
        eor #$80
        cmp body_step_x
        bcs slower
        adc _body_thrust
        bcs reached
        cmp body_step_x
        bcc store
        bcs reached
slower: sbc _body_thrust
        bcc reached
        cmp body_step_x
        bcs store
reached:
        lda body_step_x
store:  eor #$80
        sta body_speed_x,x
        rts
.endproc
.endif
