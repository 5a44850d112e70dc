; What the game does to creatures: releasing them, picking one out and giving it a job.

.include "creature_state_machine.inc"

.export _creatures_reset, _creature_add, _creature_find, _creature_employ
.export _creature_at_x, _creature_at_y, _creature_chosen, _creature_job, _creature_accepted

REACH = CREATURE_STATE_MACHINE_REACH
NONE  = 255

.bss
_creature_at_x:     .res 1
_creature_at_y:     .res 1
_creature_chosen:   .res 1
_creature_job:      .res 1
_creature_accepted: .res 1
nearest:            .res 1
across:             .res 1

.code

; Clobbers: A, X
.proc _creatures_reset
        lda #0
        ldx #TERRAIN_WIDTH
:       sta creature_blocker_at-1,x
        dex
        bne :-
        sta _creatures_released
        sta _creatures_dead
        sta _creatures_saved
        sta _creatures_working
        sta _creature_events
        lda #NONE
        sta _creature_exit_x
        sta _creature_chosen
        rts
.endproc

; In: creature_at_x, creature_at_y   Clobbers: A, X
.proc _creature_add
        ldx _creatures_released
        cpx #CREATURES
        bcs done
        inc _creatures_released
        lda _creature_at_x
        sta _creature_x,x
        lda _creature_at_y
        sta _creature_y,x
        lda #State::FALL
        sta _creature_state,x
        lda #1
        sta _creature_direction,x
        lda #0
        sta _creature_timer,x
        sta _creature_bricks,x
done:   rts
.endproc

; In: A, carry set   Out: A = |A - value|
.macro distance_to value
        sbc value
        bcs :+
        eor #$ff
        adc #1
:
.endmacro

; Pixels are twice as wide as they are high, so a step across counts double.
; In: creature_at_x, creature_at_y   Out: creature_chosen   Clobbers: A, X, Y
.proc _creature_find
        lda #NONE
        sta _creature_chosen
        sta nearest
        ldx _creatures_released
next:   dex
        bmi done
        lda _creature_x,x
        sec
        distance_to _creature_at_x
        cmp #REACH / 2 + 1
        bcs next
        ldy _creature_state,x
        beq can_work
        cpy #State::BLOCK
        bne next
can_work:
        asl
        sta across
        lda _creature_y,x
        sec
        distance_to _creature_at_y
        cmp #REACH + 1
        bcs next
        adc across
        cmp nearest
        bcs next
        sta nearest
        stx _creature_chosen
        bcc next
done:   rts
.endproc

; In: creature_chosen, creature_job   Out: creature_accepted   Clobbers: A, X, Y
.proc _creature_employ
        lda #0
        sta _creature_accepted
        ldx _creature_chosen
        cpx _creatures_released
        bcs refuse
        lda _creature_state,x
        ldy _creature_job
        beq stand_down
        cmp #State::WALK
        bne refuse
        cpy #State::BLOCK
        beq block
        bcs refuse
        cpy #State::DIG
        bcc refuse
        inc _creatures_working
        lda #CREATURE_STATE_MACHINE_BRICKS
        sta _creature_bricks,x
accept: lda _creature_job
        sta _creature_state,x
        lda #0
        sta _creature_timer,x
        inc _creature_accepted
refuse: rts

block:  ldy _creature_x,x
        lda creature_blocker_at,y
        sta creature_next_blocker,x
        inx
        txa
        dex
        sta creature_blocker_at,y
        jmp accept

stand_down:
        cmp #State::BLOCK
        bne refuse
        inx
        stx across                      ; as the lists name it
        dex
        ldy _creature_x,x
        lda creature_blocker_at,y
        cmp across
        bne search
        lda creature_next_blocker,x
        sta creature_blocker_at,y
        jmp accept
search: tay
        lda creature_next_blocker-1,y
        cmp across
        bne search
        lda creature_next_blocker,x
        sta creature_next_blocker-1,y
        jmp accept
.endproc
