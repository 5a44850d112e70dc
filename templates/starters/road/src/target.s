; Finds the car that the player's shot has reached.

.include "car_contact_response.inc"

.export _target_find, _target

PLAYER = 6                      ; these two as in game.h
SHOT   = 7
REACH  = 4                      ; pixels from the shot's centre to its side

.bss
_target: .res 1                 ; a car, or 255

.code

; Out: _target   Clobbers: A, X
.proc _target_find
        ldx #PLAYER-1
car:    lda _car_y+SHOT         ; the shot comes from behind, so it meets the car's rear half
        sec
        sbc _car_y,x
        cmp _car_half_height,x
        bcc level
next:   dex
        bpl car
found:  stx _target
        rts

level:  lda _car_crashed,x
        bne next
        lda _car_x+SHOT
        sec
        sbc _car_x,x
        bcs :+
        eor #$ff
        sec
:       sbc #REACH
        bcc found
        cmp _car_half_width,x
        bcc found
        bcs next
.endproc
