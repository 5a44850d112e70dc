; Moves cars, parts those that overlap, and trades their speed as masses of 1 and 7 would.

.include "config.inc"
.include "car_contact_response.inc"
.include "ground_map.inc"

CARS    = CAR_CONTACT_RESPONSE_COUNT
COOLING = CAR_CONTACT_RESPONSE_COOLING_FRAMES
DRAG    = CAR_CONTACT_RESPONSE_DRAG

.zeropage
overlap:   .res 1               ; pixels, on the axis being settled
share:     .res 1               ; how many of them the first car gives way
direction: .res 1               ; bit 7: the second car is on the plus side of the first
closing:   .res 2               ; the first car's velocity less the second's
gain:      .res 2               ; what the second car's velocity gains
loss:      .res 2               ; what the first car's loses

.bss
cars_begin:
_car_x:           .res CARS
_car_x_fraction:  .res CARS
_car_y:           .res CARS
_car_y_fraction:  .res CARS
_car_vx:          .res CARS
_car_vx_fraction: .res CARS
_car_vy:          .res CARS
_car_vy_fraction: .res CARS
_car_half_width:  .res CARS
_car_half_height: .res CARS
_car_heavy:       .res CARS
_car_driven:      .res CARS
_car_cooling:     .res CARS
_car_hit_by:      .res CARS
_car_contacts:    .res 1
_car_impulses:    .res 1
CLEARED_BYTES = * - cars_begin
_car_crashed:     .res CARS

.assert CLEARED_BYTES < 256, error, "car_contact_response: too many cars"

.code

; Clobbers: A, X
.proc _cars_reset
        lda #0
        ldx #CLEARED_BYTES
:       sta cars_begin-1,x
        dex
        bne :-
        lda #CAR_UNUSED
        ldx #CARS
:       sta _car_crashed-1,x
        dex
        bne :-
        rts
.endproc

; Brings car X's velocity on one axis DRAG nearer to rest.
.macro slow_down whole, fraction
        .local backwards, rest, done
        lda fraction,x
        ldy whole,x
        bmi backwards
        sec
        sbc #DRAG
        bcs done
        dec whole,x
        bpl done
        inc whole,x
        beq rest
backwards:
        clc
        adc #DRAG
        bcc done
        inc whole,x
        bne done
rest:   lda #0
done:   sta fraction,x
.endmacro

.macro travel position, position_fraction, velocity, velocity_fraction
        clc
        lda position_fraction,x
        adc velocity_fraction,x
        sta position_fraction,x
        lda position,x
        adc velocity,x
        sta position,x
.endmacro

; Clobbers: A, X, Y
.proc _cars_move
        ldx #CARS-1
car:    lda _car_cooling,x
        beq :+
        dec _car_cooling,x
:       lda _car_crashed,x
        bne next
        lda _car_driven,x
        bne move
        jsr coast
move:   travel _car_x, _car_x_fraction, _car_vx, _car_vx_fraction
        travel _car_y, _car_y_fraction, _car_vy, _car_vy_fraction
next:   dex
        bpl car
        rts
.endproc

; In: X = car   Clobbers: A, Y
.proc coast
        slow_down _car_vx, _car_vx_fraction
        slow_down _car_vy, _car_vy_fraction
        rts
.endproc

; Goes to `apart` unless cars X and Y overlap on one axis.
; Out: A = 256 - the overlap in pixels
.macro measure position, half_size, apart
        .local distance, touching
        sec
        lda position,y
        sbc position,x
        bcs distance
        eor #$ff
        adc #1
        sec
distance:
        sbc half_size,x
        bcc touching
        cmp half_size,y
        bcs apart
touching:
        sec
        sbc half_size,y
.endmacro

; Clobbers: A, X, Y
.proc _cars_collide
        ldx #0
        stx _car_contacts
        stx _car_impulses
first:  lda _car_crashed,x
        bne next_first
        txa
        tay
next_second:
        iny
        cpy #CARS
        bcs next_first
        lda _car_crashed,y
        bne next_second
        ; Cars are strung out along a road, so Y dismisses most pairs.
        measure _car_y, _car_half_height, next_second
        sta overlap
        measure _car_x, _car_half_width, next_second
        inc _car_contacts
        cmp overlap             ; both are negated: the greater is the shallower
        beq lengthways
        bcc lengthways
        jsr settle_x
        jmp next_second
lengthways:
        lda overlap
        jsr settle_y
        jmp next_second
next_first:
        ; No later pair holds this car, so its place is final.
        lda _car_crashed,x
        bne :+
        lda _car_x,x
        ldy _car_y,x
        jsr ground_at
        beq :+
        jsr crash
:       inx
        cpx #CARS
        bcs :+
        jmp first
:       rts
.endproc

; In: X = car, A = class of ground   Clobbers: A
.proc crash
        sta _car_crashed,x
        lda #0
        sta _car_vx,x
        sta _car_vx_fraction,x
        sta _car_vy,x
        sta _car_vy_fraction,x
        rts
.endproc

; Parts cars X and Y on one axis and, if they are closing, trades their speed on it.
; In: A = 256 - the overlap   Clobbers: A
.macro settle position, velocity, velocity_fraction
        .local minus_side, parted, trade, done
        jsr divide_overlap
        lda position,y
        cmp position,x
        ror direction
        bpl minus_side
        clc
        adc overlap
        sta position,y
        sec
        lda position,x
        sbc share
        jmp parted
minus_side:
        sec
        sbc overlap
        sta position,y
        clc
        lda position,x
        adc share
parted: sta position,x

        lda _car_cooling,x
        beq trade
        lda _car_cooling,y
        bne done
trade:  sec
        lda velocity_fraction,x
        sbc velocity_fraction,y
        sta closing
        lda velocity,x
        sbc velocity,y
        sta closing+1
        eor direction
        bpl done                ; they are drawing apart already
        lda closing
        ora closing+1
        beq done
        jsr divide_impulse
        clc
        lda velocity_fraction,y
        adc gain
        sta velocity_fraction,y
        lda velocity,y
        adc gain+1
        sta velocity,y
        sec
        lda velocity_fraction,x
        sbc loss
        sta velocity_fraction,x
        lda velocity,x
        sbc loss+1
        sta velocity,x
done:   rts
.endmacro

.proc settle_x
        settle _car_x, _car_vx, _car_vx_fraction
.endproc

.proc settle_y
        settle _car_y, _car_vy, _car_vy_fraction
.endproc

; Equal cars give way by half each. Against a light car, a heavy one gives a quarter.
; In: A = 256 - the overlap, X and Y = cars
; Out: share = the first car's pixels, overlap = the second's   Clobbers: A
.proc divide_overlap
        eor #$ff
        sta overlap
        inc overlap
        lda _car_heavy,x
        cmp _car_heavy,y
        beq equal
        lda overlap
        bcc second_is_heavy
        lsr
        bpl halve
equal:  lda overlap
halve:  lsr
        sta share
        eor #$ff
        sec
        adc overlap
        sta overlap
        rts
second_is_heavy:
        sta share
        lsr
        lsr
        sta overlap
        eor #$ff
        sec
        adc share
        sta share
        rts
.endproc

; An elastic collision changes the two velocities by twice the closing speed in all. Equal cars
; take half each; with masses 1 and 7 the heavy car takes an eighth and the light one the rest.
; In: closing, X and Y = cars   Out: gain, loss   Clobbers: A
.proc divide_impulse
        inc _car_impulses
        lda #COOLING
        sta _car_cooling,x
        sta _car_cooling,y
        tya
        sta _car_hit_by,x
        txa
        sta _car_hit_by,y

        lda closing
        sta gain
        lda closing+1
        sta gain+1
        lda _car_heavy,x
        cmp _car_heavy,y
        php
        beq :+
        lda gain+1
        .repeat 2
        cmp #$80                ; keeps the sign
        ror
        ror gain
        .endrepeat
        sta gain+1
:       asl closing
        rol closing+1
        sec
        lda closing
        sbc gain
        sta loss
        lda closing+1
        sbc gain+1
        sta loss+1
        plp
        bcc done                ; the second car is the heavy one, and has the small part
        .repeat 2, byte
        lda gain+byte
        pha
        lda loss+byte
        sta gain+byte
        pla
        sta loss+byte
        .endrepeat
done:   rts
.endproc
