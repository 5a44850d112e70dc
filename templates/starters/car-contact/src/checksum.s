; Folds every car's state into the checksum. In C this would take half a frame.

.include "c64.inc"
.include "car_contact_response.inc"

.export _checksum, _fold_cars

.bss
_checksum:      .res 2

; Rotates the checksum left by one bit, flips the bits that are set in a word, and adds 13.
; Clobbers: A
.macro fold high, low
        lda _checksum + 1
        asl
        lda _checksum
        rol
        rol _checksum + 1
        eor low
        clc
        adc #13
        sta _checksum
        lda _checksum + 1
        eor high
        adc #0
        sta _checksum + 1
.endmacro

.code

; Out: checksum   Clobbers: A, X
.proc _fold_cars
        ldx #0
car:    fold {_car_x,x}, {_car_x_fraction,x}
        fold {_car_y,x}, {_car_y_fraction,x}
        fold {_car_vx,x}, {_car_vx_fraction,x}
        fold {_car_vy,x}, {_car_vy_fraction,x}
        fold #0, {_car_crashed,x}
        inx
        cpx #CAR_CONTACT_RESPONSE_COUNT
        beq done
        jmp car
done:   rts
.endproc
