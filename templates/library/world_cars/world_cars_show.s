; Shows each car on the hardware sprite of its slot.
;
; A car that moves is placed against scroll_y with both their fractions, so that one which keeps pace
; with the view stands still in it. On NTSC it is held back as the camera is. One that lies on the ground
; goes by the camera itself.

.include "world_cars.inc"
.macpack longbranch

.export _cars_show

HALF_WIDTH = 12                         ; of a sprite
HALF_HEIGHT = 10
TO_LEFT    = VIEW_LEFT - HALF_WIDTH
TO_TOP     = VIEW_TOP - HALF_HEIGHT
PANEL_Y    = VIEW_TOP + VIEW_HEIGHT + 1 ; no sprite starts here or below
LEAN_SPEED = 10
LAGS       = 1 + 5 * FRAME_SYNC_LOOP_SAME_SPEED

.zeropage
shown:          .res 1                  ; a bit for each sprite
tall:           .res 1
x_high:         .res 1
pointers:       .res 2
sixteenths:     .res 2                  ; by a quarter of the speed: 128 less what is held back
to_sprite:      .res 1                  ; from the low byte of a y
sprite_y:       .res 1
pointer:        .res 1

.rodata
held_back:
.repeat LAGS, lag
    .repeat 64, quarter
        .byte 256 - (lag * 4 * (quarter - 64 * (quarter >= 32)) + 6 * 128) / 6
    .endrepeat
.endrepeat
held_low:
.repeat LAGS, lag
        .byte <(held_back + 64 * lag)
.endrepeat
held_high:
.repeat LAGS, lag
        .byte >(held_back + 64 * lag)
.endrepeat

.code

; In: X = car, A = its speed   Out: A = 128 + its fraction, less what is held back   Clobbers: Y
.macro SIXTEENTHS fraction
        lsr
        lsr
        tay
        lda (sixteenths),y
        clc
        adc fraction,x
.endmacro

; In: the cars, the view, scroll_page   Out: the sprites   Clobbers: A, X, Y
.proc _cars_show
        lda #<SPRITE_POINTERS
        sta pointers
        lda _scroll_page
        ora #>SPRITE_POINTERS
        sta pointers + 1
        ldx scroll_lag
        lda held_low,x
        sta sixteenths
        lda held_high,x
        sta sixteenths + 1
        lda #TO_TOP - 8
        sec
        sbc _scroll_y
        sta to_sprite

        ldx #256 - CAR_SIZE
car:    lda car_pointer,x
        sta pointer
        lda car_state,x
        bmi drives
        bne :+
        asl shown
        asl tall
        asl x_high
        jmp next
:       cmp #CAR_PROP
        bne lies
        lda car_speed_y,x
        SIXTEENTHS car_fraction_y
        jmp moves
lies:   lda scroll_owed
        clc
        adc #8
        sta sprite_y
        lda #8
        bne place

drives: lda car_speed_x,x               ; it may bear left or right
        clc
        adc #LEAN_SPEED
        cmp #2 * LEAN_SPEED
        bcc :+
        inc pointer
        asl
        bcs :+
        inc pointer
:       lda car_speed_y,x
        sec
        sbc _scroll_speed
        SIXTEENTHS car_fraction_y
        sec
        sbc scroll_fraction
moves:  tay
        lda sixteenth,y
        sta sprite_y
        lda car_speed_x,x
        SIXTEENTHS car_fraction_x
        tay
        lda sixteenth,y

place:  clc                             ; A and sprite_y are 8 more than the pixels to add
        adc #TO_LEFT - 8
        adc car_x,x
        ldy sixteenth,x                 ; twice the slot
        sta VIC_SPRITE_XY,y
        lda car_x + 1,x
        adc #0
        lsr
        rol x_high
        lda car_tall,x
        lsr
        lda sprite_y
        bcc :+
        sbc #HALF_HEIGHT
        sec
:       rol tall
        clc
        adc car_y,x
        clc
        adc to_sprite
        sta VIC_SPRITE_XY + 1,y
        eor #$ff
        cmp #256 - PANEL_Y
        rol shown
        tya
        lsr
        tay
        lda car_colour,x
        sta VIC_SPRITE_COLOUR,y
        lda pointer
        sta (pointers),y
next:   txa
        sec
        sbc #CAR_SIZE
        tax
        jcs car
        lda shown
        sta VIC_SPRITE_ENABLE
        lda tall
        sta VIC_SPRITE_TALL
        lda x_high
        sta VIC_SPRITE_X_HIGH
        rts
.endproc
