; One tick of each creature's state. jobs.s changes states for the game, and poses.s draws them.

.include "creature_state_machine.inc"

.export _creatures_step, _creature_exit_y, _creature_last_dead

FATAL_FALL  = CREATURE_STATE_MACHINE_FATAL_FALL
BUILD_TICKS = 4
NEAR        = 3                 ; how far above or below a blocker or the exit still counts
BRICKS      = %10101010

BUILT     = 1
MET_STEEL = 2
DIED      = 4
LEFT      = 8

.zeropage
creature_index: .res 1
creature_stop:  .res 1
ahead:          .res 1          ; the x that a walker is about to step to

.bss
_creature_x:            .res CREATURES
_creature_y:            .res CREATURES
_creature_state:        .res CREATURES
_creature_direction:    .res CREATURES
_creature_timer:        .res CREATURES
_creature_bricks:       .res CREATURES
creature_next_blocker:  .res CREATURES
creature_blocker_at:    .res TERRAIN_WIDTH
_creatures_released:    .res 1
_creatures_dead:        .res 1
_creatures_saved:       .res 1
_creatures_working:     .res 1
_creature_events:       .res 1
_creature_last_dead:    .res 1
_creature_exit_x:       .res 1
_creature_exit_y:       .res 1
_creature_first:        .res 1
_creature_end:          .res 1

; Clobbers: A
.macro report event
        lda _creature_events
        ora #event
        sta _creature_events
.endmacro

; In: A = a y   Out: carry clear if creature X is within NEAR of it   Clobbers: A
.macro compare_height
        sec
        sbc _creature_y,x
        clc
        adc #NEAR
        cmp #2 * NEAR + 1
.endmacro

.code

; In: creature_first, creature_end   Clobbers: A, X, Y
.proc _creatures_step
        BEGIN_SLICE
        jmp step
.endproc

; The handlers below take the creature in X, and hand it on unchanged.

; In: Y = 1 + a blocker in the column ahead, X = creature   Clobbers: A, Y
.proc meet_blockers
        lda _creature_y-1,y
        compare_height
        bcc turn
        lda creature_next_blocker-1,y
        tay
        bne meet_blockers
        ldy ahead
        jmp look_ahead
.endproc

; In: X = creature   Clobbers: A, Y
.proc turn
        lda _creature_direction,x
        eor #$fe
        sta _creature_direction,x
        ; falls into step_next
.endproc

step_next:
        inx
        cpx creature_stop
        bcc step
        rts

not_walking:
        cmp #State::DIG
        bcs at_work
        jmp fall
at_work:
        jmp other_states
blocked:
        tay
        bne meet_blockers
wall:   jmp climb

step:   lda _creature_state,x
        bne not_walking
        lda _creature_x,x
        clc
        adc _creature_direction,x
        cmp #TERRAIN_WIDTH
        bcs turn
        sta ahead
        tay
        lda creature_blocker_at,y
        bne blocked
look_ahead:
        TERRAIN_AIM
        ldy _creature_y,x
        TERRAIN_PROBE
        bne wall
        ldy _creature_y,x
        iny
        TERRAIN_PROBE
        bne move
        lda #State::FALL
        sta _creature_state,x
        lda #0
        sta _creature_timer,x
move:   lda ahead
        sta _creature_x,x
        cmp _creature_exit_x
        beq under_exit
        jmp step_next

; In: X = creature   Clobbers: A, Y
.proc under_exit
        lda _creature_exit_y
        compare_height
        bcs :+
        lda #State::SAVED
        sta _creature_state,x
        inc _creatures_saved
        report LEFT
:       jmp step_next
.endproc

; The pixel ahead is solid, so a creature that can get on top of it has ground to stand on.
; In: X = creature   Clobbers: A, Y
.proc climb
        ldy _creature_y,x
        dey
        jsr probe
        beq one
        ldy _creature_y,x
        dey
        dey
        jsr probe
        beq two
        jmp turn
two:    dec _creature_y,x
one:    dec _creature_y,x
        jmp move
.endproc

; In: Y = y   Out: Z clear if the pixel is solid   Clobbers: A, Y
.proc probe
        TERRAIN_PROBE
        rts
.endproc

; In: X = creature   Clobbers: A, Y
.proc fall
        ldy _creature_x,x
        TERRAIN_AIM
        ldy _creature_y,x
        iny
        TERRAIN_PROBE
        bne land
        lda _creature_y,x
        cmp #TERRAIN_HEIGHT - 2
        bcs die
        inc _creature_y,x
        inc _creature_timer,x
        jmp step_next
land:   lda _creature_timer,x
        cmp #FATAL_FALL + 1
        bcs die
        lda #State::WALK
        sta _creature_state,x
        jmp step_next
.endproc

; In: X = creature   Clobbers: A, Y
.proc die
        lda #State::DEAD
        sta _creature_state,x
        stx _creature_last_dead
        inc _creatures_dead
        report DIED
        jmp step_next
.endproc

; In: A = state, Z set for DIG, X = creature   Clobbers: A, Y
.proc other_states
        bne not_digging
        ; falls into dig
.endproc

; In: X = creature   Clobbers: A, Y
.proc dig
        lda _creature_timer,x
        beq keep_time                   ; it digs in every second tick
        ldy _creature_y,x
        iny
        lda #0
        sta _creature_timer,x
        sta terrain_pattern
        stx creature_index
        lda _creature_x,x
        tax
        dex
        TERRAIN_PAINT 3
        ldx creature_index
        lda _terrain_steel
        bne steel
        lda _terrain_hit
        beq fall_through
        inc _creature_y,x
        jmp step_next
steel:  report MET_STEEL
        bne stop_work
fall_through:
        lda #State::FALL
        bne change_state
.endproc

not_digging:
        cmp #State::BUILD
        beq build
keep_time:                              ; by which a blocker waves, too
        inc _creature_timer,x
        jmp step_next

stop_work:
        lda #State::WALK
change_state:
        sta _creature_state,x
        dec _creatures_working
        jmp step_next

; In: X = creature   Clobbers: A, Y
.proc build
        lda #BUILD_TICKS - 2
        cmp _creature_timer,x
        bcs keep_time
        lda #0
        sta _creature_timer,x
        lda _creature_bricks,x
        beq stop_work
        lda _creature_x,x
        adc _creature_direction,x       ; the carry is clear
        cmp #TERRAIN_WIDTH
        bcs stop_work
        sta ahead
        tay
        TERRAIN_AIM
        ldy _creature_y,x
        dey
        TERRAIN_PROBE
        bne stop_work

        lda ahead
        sta _creature_x,x
        ldy _creature_direction,x
        bmi leftwards
lay:    ldy _creature_y,x
        dec _creature_y,x
        dec _creature_bricks,x
        stx creature_index
        tax
        lda #BRICKS
        sta terrain_pattern
        TERRAIN_PAINT 2
        ldx creature_index
        report BUILT
        jmp step_next
leftwards:
        sec
        sbc #1                          ; a brick is painted from its left end
        jmp lay
.endproc
