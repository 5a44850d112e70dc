; Shifts the colour RAM by a cell, in bands of rows from the top down. A band is finished before
; the beam reaches it, and the cells that come in take the colour of their character.

.include "c64.inc"

.export _colour_of_code, _colour_page, _colours_fill

ROWS = COLOUR_RAM_SCROLL_COUNT
FIRST_ROW = COLOUR_RAM_SCROLL_FIRST_ROW
LAST_ROW = FIRST_ROW + ROWS - 1
LAST_COLUMN = SCREEN_COLUMNS - 1
BAND = 6                        ; rows; the first band must fit an NTSC machine's lower border
BANDS = (ROWS + BAND - 1) / BAND
.assert LAST_ROW < SCREEN_ROWS, error, "colour_ram_scroll: first_row + count is more than 25"

; Sets `height` to the rows of a band, and `top` to the offset of its first cell.
.macro TAKE_BAND band
height .set .min(::BAND, ::ROWS - band * ::BAND)
top .set (::FIRST_ROW + band * ::BAND) * ::SCREEN_COLUMNS
.endmacro

.zeropage
table:           .res 2
codes:           .res 2
colours:         .res 2

.bss
_colour_of_code: .res 2
_colour_page:    .res 1
row:             .res 1

.rodata
row_lo:
.repeat SCREEN_ROWS, number
        .byte <(number * SCREEN_COLUMNS)
.endrepeat
row_hi:
.repeat SCREEN_ROWS, number
        .byte >(number * SCREEN_COLUMNS)
.endrepeat

.code

.macro LOAD_TABLE
        lda _colour_of_code
        sta table
        lda _colour_of_code + 1
        sta table + 1
.endmacro

; Clobbers: A, X, Y
.proc _colours_fill
        LOAD_TABLE
        ldx #FIRST_ROW
next:   stx row
        jsr colour_row
        ldx row
        inx
        cpx #LAST_ROW + 1
        bne next
        rts
.endproc

; Colours a row from its characters. In: X = row   Clobbers: A, X, Y
.proc colour_row
        lda row_lo,x
        sta codes
        sta colours
        lda row_hi,x
        ora _colour_page
        sta codes + 1
        lda row_hi,x
        ora #>COLOUR_RAM
        sta colours + 1
        ldx #LAST_COLUMN
        ldy #LAST_COLUMN
next:   lda (codes),y
        tay
        lda (table),y
        pha
        txa
        tay
        pla
        sta (colours),y
        dex
        dey
        bpl next
        rts
.endproc

.if COLOUR_RAM_SCROLL_VERTICAL

.export _colours_up, _colours_down

.bss
carried:         .res SCREEN_COLUMNS    ; the row that the band above pushed out

.code

; Clobbers: A, X, Y
.proc _colours_up
.repeat ::BANDS, band
        TAKE_BAND band
        ldx #LAST_COLUMN
:
    .repeat height, line
        .if band * ::BAND + line < ::ROWS - 1
        lda COLOUR_RAM + top + (line + 1) * SCREEN_COLUMNS,x
        sta COLOUR_RAM + top + line * SCREEN_COLUMNS,x
        .endif
    .endrepeat
        dex
        bpl :-
.endrepeat
        LOAD_TABLE
        ldx #LAST_ROW
        jmp colour_row
.endproc

; Clobbers: A, X, Y
.proc _colours_down
        LOAD_TABLE
        lda #<(FIRST_ROW * SCREEN_COLUMNS)
        sta codes
        lda #>(FIRST_ROW * SCREEN_COLUMNS)
        ora _colour_page
        sta codes + 1
.repeat ::BANDS, band
        TAKE_BAND band
        ldx #LAST_COLUMN
:
    .if band = 0
        txa
        tay
        lda (codes),y
        tay
        lda (table),y
        tay
    .else
        ldy carried,x
    .endif
    .if band < ::BANDS - 1
        lda COLOUR_RAM + top + (BAND - 1) * SCREEN_COLUMNS,x
        sta carried,x
    .endif
    .repeat height - 1, line
        lda COLOUR_RAM + top + (height - line - 2) * SCREEN_COLUMNS,x
        sta COLOUR_RAM + top + (height - line - 1) * SCREEN_COLUMNS,x
    .endrepeat
        tya
        sta COLOUR_RAM + top,x
        dex
        bpl :-
.endrepeat
        rts
.endproc

.else

.export _colours_left, _colours_right

; Colours one cell in each row of the band from its character.
.macro COLOUR_COLUMN column
.repeat height, line
        lda #>(top + line * SCREEN_COLUMNS + column)
        ora _colour_page
        sta codes + 1
        ldy #<(top + line * SCREEN_COLUMNS + column)
        lda (codes),y
        tay
        lda (table),y
        sta COLOUR_RAM + top + line * SCREEN_COLUMNS + column
.endrepeat
.endmacro

; Clobbers: A, X, Y
.proc _colours_left
        LOAD_TABLE
        lda #0
        sta codes
.repeat ::BANDS, band
        TAKE_BAND band
        ldx #0
:
    .repeat height, line
        lda COLOUR_RAM + top + line * SCREEN_COLUMNS + 1,x
        sta COLOUR_RAM + top + line * SCREEN_COLUMNS,x
    .endrepeat
        inx
        cpx #LAST_COLUMN
        bne :-
        COLOUR_COLUMN LAST_COLUMN
.endrepeat
        rts
.endproc

; Clobbers: A, X, Y
.proc _colours_right
        LOAD_TABLE
        lda #0
        sta codes
.repeat ::BANDS, band
        TAKE_BAND band
        ldx #LAST_COLUMN - 1
:
    .repeat height, line
        lda COLOUR_RAM + top + line * SCREEN_COLUMNS,x
        sta COLOUR_RAM + top + line * SCREEN_COLUMNS + 1,x
    .endrepeat
        dex
        bpl :-
        COLOUR_COLUMN 0
.endrepeat
        rts
.endproc

.endif
