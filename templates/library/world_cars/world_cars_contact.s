; Parts the cars that overlap and trades their speeds, and wrecks those that have left the road.

.include "world_cars.inc"
.macpack longbranch

.export _cars_find, _cars_touched, _cars_bumped

SKID_STEPS = 16
MOST_PAIRS = 4                          ; settled in a step; the rest of a pile-up waits for the next
NEAR       = 2 * 24                     ; no two cars touch from further apart
REACH      = 5                          ; how near a car must come to a centre to be over it

.zeropage
first:          .res 1
second:         .res 1
near_from:      .res 1                  ; the low byte of the first car's y, less NEAR
gap_x:          .res 1                  ; signed, from the first car to the second
gap_y:          .res 1
overlap:        .res 1
overlap_y:      .res 1
share:          .res 1                  ; of it, for the car at the lower place
closing:        .res 1

.bss
_cars_touched:  .res 1
_cars_bumped:   .res 1

.code

; Goes to `apart` unless cars X and Y overlap along an axis, as far as the low bytes tell.
; Out: A = by how much, `gap`
.macro OVERLAP place, half_size, gap, apart
        lda place,y
        sec
        sbc place,x
        sta gap
        clc
        bmi :+
        eor #$ff
        sec
:       adc half_size,x
        clc
        adc half_size,y
        bmi apart
        beq apart
.endmacro

; Goes to `apart` if that gap is 256 pixels out. Clobbers: A
.macro CONFIRM place, gap, apart
        lda place,y
        cmp place,x
        lda place + 1,y
        sbc place + 1,x
        bit gap
        bpl :+
        eor #$ff
:       cmp #0
        bne apart
.endmacro

; Out: cars_touched, cars_bumped   Clobbers: A, X, Y
.proc cars_collide
        ldx #0
        stx _cars_touched
        stx _cars_bumped
car:    lda car_state,x
        bpl next_car
        lda _cars_touched
        cmp #MOST_PAIRS
        bcs placed
        lda car_y,x
        sec
        sbc #NEAR
        sta near_from
        txa
        tay
other:  tya
        clc
        adc #CAR_SIZE
        bcs placed
        tay
        lda car_state,y
        bpl other
        lda car_y,y                     ; cars are strung out along a road, so this settles most pairs
        sbc near_from
        cmp #2 * NEAR
        bcs other
        bcc measure

placed: cpx #PLAYER                     ; no later pair holds this car, so its place is final
        beq probe
        txa                             ; the others are probed in every second step
        eor car_turn
        and #CAR_SIZE
        bne next_car
probe:  jsr ground_under
        beq next_car
        jsr wreck
next_car:
        NEXT_CAR_X car
        rts

measure:
        OVERLAP car_x, car_half_width, gap_x, other
        sta overlap
        OVERLAP car_y, car_half_height, gap_y, apart
        sta overlap_y
        CONFIRM car_x, gap_x, apart
        CONFIRM car_y, gap_y, apart
        stx first
        sty second
        jsr settle
        ldx first
        ldy second
        inc _cars_touched
        lda _cars_touched
        cmp #MOST_PAIRS
        jcs placed
apart:  jmp other
.endproc

; In: X = car, A = the class of ground   Clobbers: A
.proc wreck
        sta car_ground,x
        lda #CAR_WRECKED
        sta car_state,x
        inc _cars_wrecked
        rts
.endproc

; Pushes car X back and car Y on, and trades their speeds if they are closing. In an elastic
; collision they part as fast as they closed; against a light car, a heavy one changes by a quarter.
; In: X = the car at the lower place, Y = the other, overlap   Clobbers: A
.macro SETTLE place, speed
        .local trade, heavy_x, heavy_y, store_x, store_y, done
        jsr divide_overlap
        clc
        adc place,y
        sta place,y
        bcc :+
        lda place + 1,y
        adc #0
        sta place + 1,y
:       lda place,x
        sec
        sbc share
        sta place,x
        bcs :+
        dec place + 1,x

:       lda car_skid,x
        beq trade
        lda car_skid,y
        bne done
trade:  lda speed,x
        sec
        sbc speed,y
        beq done
        sta closing
        bvc :+
        eor #$80
:       bmi done
        jsr note_blow
        lda car_heavy,x
        cmp car_heavy,y
        bcc heavy_y
        bne heavy_x
        lda speed,y
        jmp store_x
heavy_x:
        lda speed,x
        sbc share                       ; the carry is set
store_x:
        sta speed,x
        eor #$80
        clc
        adc closing
        bcs :+
        cmp #$80 + FASTEST
        bcc store_y
:       lda #$80 + FASTEST
store_y:
        eor #$80
        sta speed,y
done:   rts
heavy_y:
        lda speed,y
        adc share                       ; the carry is clear
        sta speed,y
        eor #$80
        sec
        sbc closing
        bcc :+
        cmp #$80 - FASTEST
        bcs :++
:       lda #$80 - FASTEST
:       eor #$80
        sta speed,x
        rts
.endmacro

; Settles a pair along the axis on which it overlaps less.
; In: X = first, Y = second, overlap = that along x, overlap_y, gap_x, gap_y
; Clobbers: A, X, Y
.proc settle
        lda overlap_y
        cmp overlap
        beq along_y
        jcs along_x
along_y:
        sta overlap
        bit gap_y
        bpl :+
        ldx second
        ldy first
:       SETTLE car_y, car_speed_y
along_x:
        bit gap_x
        bpl :+
        ldx second
        ldy first
:       SETTLE car_x, car_speed_x
.endproc

; Equal cars give way by half each. Against a light car, a heavy one gives a quarter.
; In: X, Y, overlap   Out: share = car X's pixels, A = car Y's   Clobbers: nothing else
.proc divide_overlap
        lda car_heavy,x
        cmp car_heavy,y
        lda overlap
        bcc light_x
        lsr
        sta share
        lda car_heavy,x
        eor car_heavy,y
        beq rest
        lsr share
rest:   lda overlap
        sec
        sbc share
        rts
light_x:
        lsr
        lsr
        eor #$ff
        sec
        adc overlap
        sta share
        bcs rest                        ; always
.endproc

; In: X, Y, closing   Out: share = a quarter of closing   Clobbers: A
.proc note_blow
        inc _cars_bumped
        lda #SKID_STEPS
        sta car_skid,x
        sta car_skid,y
        lda sixteenth,y
        lsr
        sta car_hit_by,x
        lda sixteenth,x
        lsr
        sta car_hit_by,y
        lda closing
        lsr
        lsr
        sta share
        rts
.endproc

; Goes to `apart` unless car X is within REACH of car Y's centre along an axis. Clobbers: A, gap_x
.macro UNLESS_OVER place, half_size, apart
        DISTANCE place, gap_x, apart
        sec
        sbc half_size,x
        bcc :+
        cmp #REACH
        bcs apart
:
.endmacro

; In: car_given   Out: car_given = a car, or 0   Clobbers: A, X, Y
.proc _cars_find
        ldy _car_given
        lda car_y,y
        sec
        sbc #NEAR / 2 + REACH + 1
        sta near_from
        ldx #0
car:    lda car_state,x
        bpl next
        lda car_y,x
        sbc near_from
        cmp #NEAR + 2 * REACH + 2
        bcs next
        cpx _car_given
        beq next
        UNLESS_OVER car_x, car_half_width, next
        UNLESS_OVER car_y, car_half_height, next
        stx _car_given
        rts
next:   NEXT_CAR_X car
        stx _car_given
        stx _car_given + 1
        rts
.endproc
