; Things on and beside the road. The nearest get the sprites, each in the size for its distance.

.include "perspective_road.inc"

.export _things_move, _things_show
.export _thing_look, _thing_colour, _thing_side, _thing_scale, _thing_order
.export _thing_at_lo, _thing_at_hi, _thing_speed_lo, _thing_speed_hi
.export _thing_frame_pointer, _thing_frame_from, _thing_frame_expand

THINGS       = SCALED_SPRITES_COUNT
MOVING       = SCALED_SPRITES_MOVING
FRAMES       = SCALED_SPRITES_FRAMES
FIRST_SPRITE = SCALED_SPRITES_FIRST_SPRITE
GAMES_OWN    = (1 << FIRST_SPRITE) - 1
THING_NONE   = 255
EXPAND_TALL  = 2
SIGHT_PAGES  = 4                ; things are seen for 1,024
RIGHT_BORDER = 335

.assert MOVING <= THINGS, error, "scaled_sprites: moving is more than the count"

.zeropage
sums:           .res 2          ; into the two tables of squares
differences:    .res 2
eye:            .res 2
rank:           .res 1
sprite:         .res 1
scale:          .res 1
expand:         .res 1
x_low:          .res 1
line:           .res 1
high_bits:      .res 1
wide_bits:      .res 1
tall_bits:      .res 1

.bss
_thing_look:     .res THINGS
_thing_colour:   .res THINGS
_thing_side:     .res THINGS
_thing_scale:    .res THINGS
_thing_at_lo:    .res THINGS
_thing_at_hi:    .res THINGS
_thing_speed_lo: .res THINGS
_thing_speed_hi: .res THINGS
fractions:       .res THINGS
_thing_frame_pointer: .res FRAMES
_thing_frame_from:    .res FRAMES + 1
_thing_frame_expand:  .res FRAMES

.data
_thing_order:
.repeat THINGS, thing
        .byte thing
.endrepeat

.segment "PAGEDATA"
; a x b / 32 is ((a + b)^2 - (a - b)^2) / 128, for a side of 0 to 128 and a scale.
.align 256
sum_squares:
.repeat 129 + ROAD_NEAR_SCALE, n
        .byte <(n * n / 128)
.endrepeat
.align 256
difference_squares:
.repeat 129 + ROAD_NEAR_SCALE, n
        .byte (n - 128) * (n - 128) / 128
.endrepeat

.rodata
far_scales:                     ; by the top half of a distance's low byte, plus its high byte
.repeat $f0 + SIGHT_PAGES, index
        .byte ROAD_LENS / (ROAD_EYE + 256 * (index & 15) + (index & $f0) + 8)
.endrepeat
near_scales:                    ; by distance
.repeat 256, distance
        .byte ROAD_LENS / (ROAD_EYE + distance)
.endrepeat
sprite_bits:    .byte 1, 2, 4, 8, 16, 32, 64, 128
bits_below:     .byte 0, 1, 3, 7, 15, 31, 63, 127, 255
left_edges:                     ; by expand: the X of a sprite on a centre of 0
        .byte ROAD_CENTRE_X - 12, ROAD_CENTRE_X - 24, ROAD_CENTRE_X - 12, ROAD_CENTRE_X - 24
top_lines:                      ; the Y of a sprite that stands on the road's first line
.repeat 4, expanded
        .byte ROAD_FIRST_LINE - 21 * (1 + expanded / EXPAND_TALL)
.endrepeat

.code

; In: thing_speed   Out: thing_at   Clobbers: A, X
.proc _things_move
    .if ::MOVING
        ldx #MOVING - 1
thing:  clc
        lda fractions,x
        adc _thing_speed_lo,x
        sta fractions,x
        lda _thing_at_lo,x
        adc _thing_speed_hi,x
        sta _thing_at_lo,x
        bcc :+
        inc _thing_at_hi,x
:       dex
        bpl thing
    .endif
        rts
.endproc

; Clobbers: A, X, Y
.macro FIND_SCALES first, count, from
        .local thing, near, unseen, done
        ldx #(count) - 1
thing:  lda _thing_at_lo + first,x
        sec
        sbc from
        tay
        lda _thing_at_hi + first,x
        sbc from + 1
        beq near
        cmp #SIGHT_PAGES
        bcs unseen
        sta scale
        tya
        and #$f0
        ora scale
        tay
        lda far_scales,y
        sta _thing_scale + first,x
        dex
        bpl thing
        bmi done
near:   lda near_scales,y
        sta _thing_scale + first,x
        dex
        bpl thing
        bmi done
unseen: lda #0
        sta _thing_scale + first,x
        dex
        bpl thing
done:
.endmacro

; Things that move are not drawn road_behind, since they are behind by about as much themselves.
; Out: thing_scale, which is 0 out of sight   Clobbers: A, X, Y
.proc find_scales
    .if ::MOVING
        FIND_SCALES 0, MOVING, _road_position
    .endif
    .if ::MOVING < ::THINGS
        lda _road_position
        sec
        sbc _road_behind
        sta eye
        lda _road_position + 1
        sbc #0
        sta eye + 1
        FIND_SCALES MOVING, THINGS - MOVING, eye
    .endif
        rts
.endproc

; Last frame's order is the starting point, so few entries move.
; In: thing_scale   Out: thing_order, nearest first   Clobbers: A, X, Y
.proc sort_things
        ldx #0
        ldy _thing_order
        lda _thing_scale,y
compare:
        cpx #THINGS - 1
        beq done
        inx
        ldy _thing_order,x
        cmp _thing_scale,y
        bcc insert
        lda _thing_scale,y
        bcs compare
done:   rts

insert: stx rank
        sty sprite
        lda _thing_scale,y
        sta scale
shift:  ldy _thing_order - 1,x
        lda _thing_scale,y
        cmp scale
        bcs place
        tya
        sta _thing_order,x
        dex
        bne shift
place:  lda sprite
        sta _thing_order,x
        ldx rank
        ldy _thing_order,x
        lda _thing_scale,y
        jmp compare
.endproc

; In: A = the bits of the things' sprites   Clobbers: A
.macro SET_BITS register
        eor register
        and #<~GAMES_OWN
        eor register
        sta register
.endmacro

; Out: the sprites' registers and pointers   Clobbers: A, X, Y
.proc _things_show
        jsr find_scales
        jsr sort_things
        lda #>sum_squares
        sta sums + 1
        lda #>difference_squares
        sta differences + 1
        lda #0
        sta high_bits
        sta wide_bits
        sta tall_bits
        lda #FIRST_SPRITE
        sta sprite
        lda #<-1
        sta rank

next:   inc rank
        ldy rank
        cpy #THINGS
        beq no_more
        ldx _thing_order,y
        lda _thing_scale,x
        bne choose_frame
no_more:
        jmp finish

        ; A look's frames grow from a first whose `from` is 0.
smaller:
        dec _thing_look,x
        bcc choose_frame
larger: inc _thing_look,x
choose_frame:
        ldy _thing_look,x
        cpy #THING_NONE
        beq next
        cmp _thing_frame_from,y
        bcc smaller
        cmp _thing_frame_from + 1,y
        sta scale
        bcc chosen
        lda _thing_frame_from + 1,y
        beq chosen
        lda scale
        bcs larger
chosen: lda _thing_frame_expand,y
        sta expand
        lda _thing_frame_pointer,y
        ldy sprite
        sta _road_page + SPRITE_POINTERS,y
        lda _thing_colour,x
        sta VIC_SPRITE_COLOUR,y

        ldy scale
        cpy #ROAD_SCALES
        bcs sinking
        lda (road_line_of),y
        bmi next
has_line:
        sta line
        lda (road_shear),y
        adc (road_curve),y
        sta x_low
        lda _thing_side,x
        bmi right

        sta differences
        eor #$7f
        adc #1
        sta sums
        lda (differences),y
        sec
        sbc (sums),y            ; the way to the left, negated
        beq straight
        clc
        adc x_low
        bcs inside
        ldy expand              ; left of centre 0
        adc left_edges,y
        bcs low
        jmp next

        ; Nearer than the lowest line, a thing only sinks out of the picture.
sinking:
        tya
        adc #ROAD_LINES - 1 - ROAD_NEAR_SCALE - 1
        ldy #ROAD_NEAR_SCALE
        bne has_line

straight:
        lda x_low
        jmp inside
right:  and #$7f
        sta sums
        eor #$7f
        adc #1
        sta differences
        lda (sums),y
        sec
        sbc (differences),y
        clc
        adc x_low
        bcc inside
        ldy expand
        clc
        adc left_edges,y
        bcc high
outside:
        jmp next

inside: ldy expand
        clc
        adc left_edges,y
        bcc low
high:   cmp #<RIGHT_BORDER
        bcs outside
        ldx sprite
        pha
        lda sprite_bits,x
        ora high_bits
        sta high_bits
        pla
low:    sta x_low
        lda sprite
        asl a
        tax
        lda x_low
        sta VIC_SPRITE_XY,x
        lda line
        adc top_lines,y
        sta VIC_SPRITE_XY + 1,x
        tya
        beq placed
        ldx sprite
        lsr a
        bcc :+
        lda sprite_bits,x
        ora wide_bits
        sta wide_bits
:       cpy #EXPAND_TALL
        bcc placed
        lda sprite_bits,x
        ora tall_bits
        sta tall_bits
placed: inc sprite
        lda sprite
        cmp #8
        beq finish
        jmp next

finish: lda high_bits
        SET_BITS VIC_SPRITE_X_HIGH
        lda wide_bits
        SET_BITS VIC_SPRITE_WIDE
        lda tall_bits
        SET_BITS VIC_SPRITE_TALL
        ldx sprite
        lda bits_below,x
        SET_BITS VIC_SPRITE_ENABLE
        rts
.endproc
