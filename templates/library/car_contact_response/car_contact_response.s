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
; Out: A = the overlap in pixels
.macro measure position, half_size, apart
        .local negated, outside_first, done
        sec
        lda position,y
        sbc position,x
        bcc negated
        eor #$ff
negated:
        adc half_size,x
        bcc outside_first
        clc
        adc half_size,y
        bcc done
outside_first:
        adc half_size,y
        bcc apart
        beq apart
done:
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
        bcs probe
        lda _car_crashed,y
        bne next_second
        ; Cars are strung out along a road, so Y dismisses most pairs.
        measure _car_y, _car_half_height, next_second
        sta overlap
        measure _car_x, _car_half_width, next_second
        inc _car_contacts
        cmp overlap
        bcs :+
        sta overlap
        jmp settle_x
:       jmp settle_y

probe:  lda _car_x,x            ; no later pair holds this car, so its place is final
        ldy _car_y,x
        jsr ground_at
        beq next_first
        jsr crash
next_first:
        inx
        cpx #CARS
        bcc first
        rts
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

.include "settle.inc"
