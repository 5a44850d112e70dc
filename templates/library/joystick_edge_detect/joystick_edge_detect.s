; Reads one joystick port and finds its edges.

.include "config.inc"

.export _joy_read, _joy_held, _joy_pressed, _joy_released

PORT = $dc02 - JOYSTICK_EDGE_DETECT_PORT        ; port 2 is $DC00, port 1 is $DC01

.data
_joy_held:      .byte 0
_joy_pressed:   .byte 0
_joy_released:  .byte 0

.code

; Out: joy_held, joy_pressed, joy_released   Clobbers: A, X, Y
.proc _joy_read
        lda PORT
        eor #$ff                ; a closed switch reads 0
        and #$1f
        tax
        eor _joy_held
        tay                     ; the switches that changed
        and _joy_held
        sta _joy_released
        stx _joy_held
        tya
        and _joy_held
        sta _joy_pressed
        rts
.endproc
