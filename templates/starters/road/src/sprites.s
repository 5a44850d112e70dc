; Shows each car slot on the hardware sprite of the same number.

.include "c64.inc"
.include "car_contact_response.inc"

.import _scroll_v_pages
.export _sprites_show, _car_pointer, _car_colour, _car_tall, _panel_page

SLOTS      = 8
X_OFFSET   = SPRITE_LEFT + 32 - 12      ; from a car's centre, four columns in, to its sprite
PANEL_LINE = 48 + 8 * SCROLL_PANEL_SPLIT_ROW
LEAN_SPEED = 160                        ; 256ths of a pixel a frame

.segment "SCREENS"
.align $400
_panel_page: .res $400

.zeropage
shown:  .res 1                  ; a bit for each sprite
tall:   .res 1
x_high: .res 1

.bss
_car_pointer: .res SLOTS
_car_colour:  .res SLOTS
_car_tall:    .res SLOTS

.code

; Call it straight after frame_wait(). Clobbers: A, X, Y
.proc _sprites_show
        ldx #SLOTS-1
        ldy #2 * (SLOTS-1)
slot:   lda _car_crashed,x
        cmp #CAR_UNUSED
        beq hidden
        lda _car_tall,x
        lsr
        lda _car_y,x
        bcc :+
        sbc #10                 ; never borrows, so the carry stays set
:       rol tall
        sec
        sbc #11
        sta VIC_SPRITE_XY+1,y
        eor #$ff
        cmp #255 - PANEL_LINE   ; no sprite starts under the panel, where it would only cost time
        rol shown
        lda _car_x,x
        clc
        adc #X_OFFSET
        sta VIC_SPRITE_XY,y
        rol x_high
        lda _car_colour,x
        sta VIC_SPRITE_COLOUR,x

        ; The two frames after a car's own show it bearing left and right.
        lda _car_crashed,x
        bne straight
        lda _car_vx_fraction,x
        clc
        adc #LEAN_SPEED
        lda _car_vx,x
        adc #0
        bmi left
        lda _car_vx_fraction,x
        cmp #LEAN_SPEED
        lda _car_vx,x
        sbc #0
        bmi straight
        lda #2
        bne point
left:   lda #1
        bne point
straight:
        lda #0
point:  clc
        adc _car_pointer,x
        sta _scroll_v_pages + SPRITE_POINTERS,x
        sta _scroll_v_pages + $400 + SPRITE_POINTERS,x
next:   dey
        dey
        dex
        bpl slot
        lda shown
        sta VIC_SPRITE_ENABLE
        lda tall
        sta VIC_SPRITE_TALL
        lda x_high
        sta VIC_SPRITE_X_HIGH
        rts

hidden: asl shown
        asl tall
        asl x_high
        jmp next
.endproc
