; Draws each creature as one of the terrain's figures.
;
; Figures come in pairs, facing right and left. The first pair is the walker, whose four glyphs go
; with its four places in a cell. Each other state has two pairs, which take turns.

.include "creature_state_machine.inc"

.export _creatures_define_figures, _creatures_stamp, _creature_glyphs

FIGURES     = 18
FIGURE      = 8                 ; strips
FACING_LEFT = FIGURE            ; a bit of the direction 255 that 1 lacks
PAIR        = 2 * FIGURE
TIMES       = 64
STEP_DOWN   = 2                 ; a fall that still looks like walking
.assert DESTRUCTIBLE_CHAR_TERRAIN_FIGURES >= FIGURES, error, "creatures need 18 of the terrain's figures"

.bss
_creature_glyphs: .res 2
glyph:          .res 8

.rodata
; By state from FALL, and by timer: the pair to show.
first_pose:     .byte 0 * TIMES, 1 * TIMES, 2 * TIMES, 3 * TIMES
poses:  .repeat TIMES, time
                .byte (time > STEP_DOWN) * (1 + time / 2 .mod 2) * PAIR
        .endrepeat
        .repeat 3, job
            .repeat TIMES, time
                .byte (3 + 2 * job + (time >> job & 1)) * PAIR
            .endrepeat
        .endrepeat

.code

; In: creature_first, creature_end   Clobbers: A, X, Y
.proc _creatures_stamp
        BEGIN_SLICE
creature:
        ldy _creature_state,x
        bne not_walking
        lda _creature_direction,x
        and #FACING_LEFT
draw:   stx creature_index
        ldy _creature_y,x
        sty terrain_line
        ldy _creature_x,x
        jsr terrain_stamp
        ldx creature_index
next:   inx
        cpx creature_stop
        bcc creature
        rts

not_walking:
        cpy #State::DEAD
        bcs next
        lda _creature_timer,x
        and #TIMES - 1
        ora first_pose-1,y
        tay
        lda _creature_direction,x
        and #FACING_LEFT
        ora poses,y
        bcc draw
.endproc

; In: creature_glyphs   Clobbers: A, X, Y
.proc _creatures_define_figures
        lda _creature_glyphs
        sta terrain_cell
        lda _creature_glyphs+1
        sta terrain_cell+1
        lda #<glyph
        sta terrain_source
        lda #>glyph
        sta terrain_source+1
        ldx #0
strips: stx creature_index
        jsr choose_glyph
        jsr copy_glyph
        ldx creature_index
        jsr terrain_define
        cpx #FIGURES * FIGURE
        bcc strips
        rts
.endproc

; In: X = strip   Out: Y = the offset of its glyph   Clobbers: A
.proc choose_glyph
        txa
        cmp #PAIR
        bcc walker
        and #<-PAIR
        lsr
        adc #3 * 8
        tay
        rts
walker: cmp #FACING_LEFT
        bcc :+
        eor #6                          ; walking left, it meets the places in the other order
:       and #6
        asl
        asl
        tay
        rts
.endproc

; Copies a glyph, and mirrors its three pixels for a figure that faces left.
; In: Y = its offset, creature_index = strip   Clobbers: A, X, Y
.proc copy_glyph
        ldx #0
row:    lda creature_index
        and #FACING_LEFT
        cmp #FACING_LEFT
        lda (terrain_cell),y
        bcc store
        and #%11001100
        asl                             ; swaps the nibbles
        adc #$80
        rol
        asl
        adc #$80
        rol
        sta glyph,x
        lda (terrain_cell),y
        and #%00110000
        ora glyph,x
store:  sta glyph,x
        iny
        inx
        cpx #8
        bcc row
        rts
.endproc
