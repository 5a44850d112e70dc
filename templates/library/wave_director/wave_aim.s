; Works out the speed that takes an object to slot 0, without a division.

.include "wave_director.inc"

.zeropage
speed:          .res 1
across:         .res 1          ; the way to the target, without signs
down:           .res 1
product:        .res 1

.bss
leftwards:      .res 1          ; bit 7 clear
upwards:        .res 1

.rodata
; At 16 a + b: 16 a / sqrt(a a + b b)
share:
        .byte  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0
        .byte 16, 11,  7,  5,  4,  3,  3,  2,  2,  2,  2,  1,  1,  1,  1,  1
        .byte 16, 14, 11,  9,  7,  6,  5,  4,  4,  3,  3,  3,  3,  2,  2,  2
        .byte 16, 15, 13, 11, 10,  8,  7,  6,  6,  5,  5,  4,  4,  4,  3,  3
        .byte 16, 16, 14, 13, 11, 10,  9,  8,  7,  6,  6,  5,  5,  5,  4,  4
        .byte 16, 16, 15, 14, 12, 11, 10,  9,  8,  8,  7,  7,  6,  6,  5,  5
        .byte 16, 16, 15, 14, 13, 12, 11, 10, 10,  9,  8,  8,  7,  7,  6,  6
        .byte 16, 16, 15, 15, 14, 13, 12, 11, 11, 10,  9,  9,  8,  8,  7,  7
        .byte 16, 16, 16, 15, 14, 14, 13, 12, 11, 11, 10,  9,  9,  8,  8,  8
        .byte 16, 16, 16, 15, 15, 14, 13, 13, 12, 11, 11, 10, 10,  9,  9,  8
        .byte 16, 16, 16, 15, 15, 14, 14, 13, 12, 12, 11, 11, 10, 10,  9,  9
        .byte 16, 16, 16, 15, 15, 15, 14, 13, 13, 12, 12, 11, 11, 10, 10,  9
        .byte 16, 16, 16, 16, 15, 15, 14, 14, 13, 13, 12, 12, 11, 11, 10, 10
        .byte 16, 16, 16, 16, 15, 15, 15, 14, 14, 13, 13, 12, 12, 11, 11, 10
        .byte 16, 16, 16, 16, 15, 15, 15, 14, 14, 13, 13, 13, 12, 12, 11, 11
        .byte 16, 16, 16, 16, 15, 15, 15, 14, 14, 14, 13, 13, 12, 12, 12, 11

.code

; In: A = a difference, carry clear if it is negative   Out: A = its size, sign: bit 7 = that carry
.macro TAKE_SIGN sign
        bcs :+
        eor #$ff
        adc #1
        clc
:       ror sign
.endmacro

.macro GIVE_SIGN sign
        bit sign
        bmi :+
        eor #$ff
        clc
        adc #1
:
.endmacro

; Points an object at slot 0, to within eight degrees; straight down if it is there already.
; In: A = speed, X = slot   Out: A = dx, path_dy   Clobbers: Y
.proc path_aim
        sta speed
        lda _sprite_y
        sec
        sbc _sprite_y,x
        TAKE_SIGN upwards
        lsr
        sta down
        lda _sprite_x_hi,x
        lsr
        lda _sprite_x_lo,x
        ror
        sta across
        lda _sprite_x_hi
        lsr
        lda _sprite_x_lo
        ror
        sec
        sbc across
        TAKE_SIGN leftwards
        sta across
        ora down
        bne shrink
        inc down
shrink: cmp #16
        bcc small
        lsr across
        lsr down
        lsr
        bne shrink                      ; always
small:  lda across
        asl
        asl
        asl
        asl
        ora down
        pha
        lda down
        asl
        asl
        asl
        asl
        ora across
        jsr share_of_speed
        GIVE_SIGN upwards
        sta path_dy
        pla
        jsr share_of_speed
        GIVE_SIGN leftwards
        rts
.endproc

; In: A = index in share   Out: A = speed x share / 16, rounded   Clobbers: Y
.proc share_of_speed
        tay
        lda speed
        sta product
        lda #8
.repeat 4
        lsr product
        bcc :+
        clc
        adc share,y
:       lsr
.endrepeat
        rts
.endproc
