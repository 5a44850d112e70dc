; The eight headings, clockwise from up: their speeds, and the one from a body to another.

.include "world_roaming.inc"

.import _body_thrust
.export _heading_of_stick, _body_head_given, _body_aim_given, _body_seek_given
.export _body_bearing, _body_gap_x, _body_gap_y

.enum
        UP
        UP_RIGHT
        RIGHT
        DOWN_RIGHT
        DOWN
        DOWN_LEFT
        LEFT
        UP_LEFT
        NONE
.endenum
STICK_UP    = 1
STICK_DOWN  = 2
STICK_LEFT  = 4
STICK_RIGHT = 8

.zeropage
speed_across:  .res 1
speed_down:    .res 1

.bss
gap_x:         .res 1
gap_y:         .res 1
stick:         .res 1                   ; the way to the other body, as a joystick's bits
_body_bearing: .res 1
_body_gap_x:   .res 1
_body_gap_y:   .res 1
best_stick:    .res 1
best_sum:      .res 1

.rodata
_heading_of_stick:
        .byte NONE, UP, DOWN, NONE, LEFT, UP_LEFT, DOWN_LEFT, LEFT
        .byte RIGHT, UP_RIGHT, DOWN_RIGHT, RIGHT, NONE, UP, DOWN, NONE
; By heading. Down is a quarter turn on from across, so the two tables overlap.
sign_down:
        .byte $ff, $ff
sign_across:
        .byte 0, 1, 1, 1, 0, $ff, $ff, $ff

.code

; In: Y = heading, speed_down = a speed   Out: A = it, 0 or its negative
.macro ALONG signs
        .local forward, done
        lda signs,y
        beq done
        bpl forward
        eor speed_down
        clc
        adc #1
        jmp done
forward:
        lda speed_down
done:
.endmacro

; A diagonal has three quarters of the speed along each axis.
; In: A = speed, Y = heading   Out: speed_across, speed_down   Clobbers: A
.proc heading_speeds
        sta speed_down
        tya
        lsr
        bcc straight
        lda speed_down
        lsr
        lsr
        eor #$ff
        sec
        adc speed_down
        sta speed_down
straight:
        ALONG sign_across
        sta speed_across
        ALONG sign_down
        sta speed_down
        rts
.endproc

; In: body_given, body_value = heading, body_thrust = speed   Clobbers: A, X, Y
.proc _body_head_given
        ldx _body_given
        lda _body_value
        and #7
        sta body_heading,x
        tay
        cmp #DOWN_LEFT
        lda #0
        rol
        sta body_facing,x
        lda _body_thrust
        jsr heading_speeds
        lda speed_across
        sta body_speed_x,x
        lda speed_down
        sta body_speed_y,x
        rts
.endproc

; In: X = body, Y = the other   Out: gap, 255 at most; A = `back` or `on`
.macro MEASURE place, gap, back, on
        .local behind, near_behind, done
        lda place,y
        sec
        sbc place,x
        sta gap
        lda place + 1,y
        sbc place + 1,x
        bmi behind
        beq :+
        lda #255
        sta gap
:       lda #on
        bne done                        ; always
behind: cmp #$ff
        bne :+
        lda #0
        sbc gap                         ; the carry is set
        bne near_behind
:       lda #255
near_behind:
        sta gap
        lda #back
done:
.endmacro

; Takes the other body as the best so far, unless one was nearer.
; In: X = body, Y = the other, best_sum   Out: body_gap_x, body_gap_y, best_stick   Clobbers: A
.proc consider
        MEASURE body_x, gap_x, STICK_LEFT, STICK_RIGHT
        sta stick
        MEASURE body_y, gap_y, STICK_UP, STICK_DOWN
        ora stick
        sta stick
        lda gap_x
        clc
        adc gap_y
        ror
        cmp best_sum
        beq :+
        bcs done
:       sta best_sum
        lda gap_x
        sta _body_gap_x
        lda gap_y
        sta _body_gap_y
        lda stick
        sta best_stick
done:   rts
.endproc

; In: body_given, body_found   Out: body_bearing, body_gap_x, body_gap_y   Clobbers: A, X, Y
.proc _body_aim_given
        lda #255
        sta best_sum
        ldx _body_given
        ldy _body_found
        jsr consider
        jmp choose_heading
.endproc

; In: body_given   Out: body_bearing, body_gap_x, body_gap_y   Clobbers: A, X, Y
.proc _body_seek_given
        lda #255
        sta best_sum
        sta _body_gap_x
        sta _body_gap_y
        lda #STICK_DOWN
        sta best_stick
        ldx _body_given
.repeat ::PLAYERS, number
        lda body_type + number * BODY_SIZE
        beq :+
        ldy #number * BODY_SIZE
        jsr consider
:
.endrepeat
        ; fall through
.endproc

; Carry is clear if `minor` is no more than three eighths of `major`. Clobbers: A
.macro UNLESS_SLIGHT minor, major
        lda major
        lsr
        lsr
        sta stick
        lsr
        sec
        adc stick
        sta stick
        lda minor
        cmp stick
.endmacro

; In: body_gap_x, body_gap_y, best_stick   Out: body_bearing   Clobbers: A, Y
.proc choose_heading
        UNLESS_SLIGHT _body_gap_x, _body_gap_y
        lda #STICK_UP | STICK_DOWN
        bcc chosen
        UNLESS_SLIGHT _body_gap_y, _body_gap_x
        lda #STICK_LEFT | STICK_RIGHT
        bcc chosen
        lda #$ff
chosen: and best_stick
        tay
        lda _heading_of_stick,y
        sta _body_bearing
        rts
.endproc
