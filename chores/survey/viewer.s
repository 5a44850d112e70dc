; A 16 KB cartridge that shows the asset `a`, a bitmap or a screen of 40 x 25 cells.
.include "assets.inc"

from = $02
to   = $04

.macro copy source, target, pages
        lda #<source
        sta from
        lda #>source
        sta from + 1
        lda #>target
        ldx #pages
        jsr copy_pages
.endmacro

.code
        .word start, start
        .byte $c3, $c2, $cd, $38, $30   ; CBM80

start:  copy _a_screen, $0400, 4
.ifdef A_CHAR_COUNT
        copy _a_chars, $2000, 8
        copy _a_colour, $d800, 4
        lda #A_MULTICOLOUR1
        sta $d022
        lda #A_MULTICOLOUR2
        sta $d023
        lda #A_BACKGROUND3
        sta $d024
        lda #$1b | A_EXTENDED << 6
.else
        copy _a_bitmap, $2000, 32
    .if A_MULTICOLOUR
        copy _a_colour, $d800, 4
    .endif
        lda #$3b
.endif
        sta $d011
        lda #$08 | A_MULTICOLOUR << 4
        sta $d016
        lda #$18
        sta $d018
        lda #A_BACKGROUND
        sta $d021
.ifdef A_SPLITS
frame:  ldx #0
        lda #50                 ; the last line above the row
row:    pha
        lda _a_rows, x
        tay
        and #$10
        ora #$08
        sta to
        pla
:       cmp $d012
        bne :-
        pha
.repeat 23                      ; into the right border
        nop
.endrepeat
        lda to
        sta $d016
        sty $d021
        pla
        clc
        adc #8
        inx
        cpx #25
        bne row
        beq frame
.endif
        jmp *

; In: from, A = the target's page, X = pages   Out: nothing   Clobbers: A, X, Y, from, to
.proc copy_pages
        sta to + 1
        ldy #0
        sty to
next:   lda (from), y
        sta (to), y
        iny
        bne next
        inc from + 1
        inc to + 1
        dex
        bne next
        rts
.endproc

.include "a.s"
