; Bullets as characters, merged with the glyph under them. They are erased in the opposite order
; to the one they were drawn in, so two in one cell give the background back unharmed.

.include "config.inc"

.export _bullet_half_x, _bullet_row, _bullet_dx, _bullet_dy, _bullet_pixels, _bullets_free
.export _bullet_page, _bullet_scroll, _bullets_reset, _bullet_launch, _bullets_update
.export _bullet_new_half_x, _bullet_new_row, _bullet_new_dx, _bullet_new_dy

COUNT = CHAR_BULLETS_COUNT
ROWS = CHAR_BULLETS_ROWS
CHARSET = CHAR_BULLETS_CHARSET
FIRST_CODE = CHAR_BULLETS_FIRST_CODE
GLYPHS = CHARSET + 8 * FIRST_CODE
COLUMNS = 40
LEFT = 24 / 2
FREE = $80
.assert FIRST_CODE + COUNT <= 256, error, "char_bullets: first_code + count is more than 256"
.assert CHARSET .mod $800 = 0, error, "char_bullets: charset is not a multiple of $800"

.zeropage
cell:           .res 2          ; its low byte stays 0, and Y is the rest
under:          .res 2
bullet:         .res 1

.bss
_bullet_half_x: .res COUNT
_bullet_row:    .res COUNT
_bullet_dx:     .res COUNT
_bullet_dy:     .res COUNT
drawn_lo:       .res COUNT
drawn_hi:       .res COUNT      ; 0: not drawn
covered:        .res COUNT
_bullet_pixels: .res 8
_bullets_free:  .res 1
_bullet_page:   .res 1
_bullet_scroll: .res 1
_bullet_new_half_x: .res 1
_bullet_new_row:    .res 1
_bullet_new_dx:     .res 1
_bullet_new_dy:     .res 1

.rodata
row_lo:
.repeat ROWS, row
        .byte <(row * COLUMNS)
.endrepeat
row_hi:
.repeat ROWS, row
        .byte >(row * COLUMNS)
.endrepeat
own_code:
.repeat COUNT, number
        .byte FIRST_CODE + number
.endrepeat
own_glyph:
.repeat COUNT, number
        .byte 8 * number
.endrepeat

.code

; Clobbers: A, X
.proc _bullets_reset
        ldx #COUNT
        stx _bullets_free
next:   lda #FREE
        sta _bullet_row - 1,x
        lda #0
        sta drawn_hi - 1,x
        dex
        bne next
        sta cell
        rts
.endproc

; Clobbers: A, X
.proc _bullet_launch
        lda _bullets_free
        beq done
        dec _bullets_free
        ldx #COUNT
find:   dex
        lda _bullet_row,x
        bpl find
        lda _bullet_new_half_x
        sta _bullet_half_x,x
        lda _bullet_new_row
        sta _bullet_row,x
        lda _bullet_new_dx
        sta _bullet_dx,x
        lda _bullet_new_dy
        sta _bullet_dy,x
done:   rts
.endproc

; Clobbers: A, X, Y
.proc _bullets_update
.repeat ::COUNT, number
        lda drawn_hi + number
        beq :+
        sta cell + 1
        ldy drawn_lo + number
        lda covered + number
        sta (cell),y
:
.endrepeat
        lda #0
        sta _bullets_free
        ldx #COUNT - 1
        bpl next                        ; always

gone:   lda #FREE
        sta _bullet_row,x
idle:   lda #0
        sta drawn_hi,x
        inc _bullets_free
        dex
        bpl next
        rts

next:   lda _bullet_row,x
        bmi idle
        clc
        adc _bullet_dy,x
        clc
        adc _bullet_scroll
        cmp #ROWS
        bcs gone
        sta _bullet_row,x
        tay
        lda _bullet_half_x,x
        adc _bullet_dx,x
        sta _bullet_half_x,x
        sec
        sbc #LEFT
        cmp #4 * COLUMNS
        bcs gone
        lsr
        lsr
        clc
        adc row_lo,y
        sta drawn_lo,x
        lda row_hi,y
        adc _bullet_page
        sta drawn_hi,x
        sta cell + 1

        ldy drawn_lo,x
        lda (cell),y
        sta covered,x
        asl                             ; times eight: the top three bits go round to the bottom
        rol
        rol
        sta under + 1
        and #$f8
        sta under
        lda under + 1
        rol
        and #7
        ora #>CHARSET
        sta under + 1
        lda own_code,x
        sta (cell),y

        stx bullet
        lda own_glyph,x
        tax
        ldy #0
.repeat 8, line
        lda (under),y
        ora _bullet_pixels + line
        sta GLYPHS + line,x
    .if line < 7
        iny
    .endif
.endrepeat
        ldx bullet
        dex
        bmi done
        jmp next
done:   rts
.endproc
