; The skyline: five rows that wrap round after 64 columns, and slide as the road turns.

.include "perspective_road.inc"

.export _road_heading, _road_skyline, _road_skyline_column
.export _road_sky_chars, _road_draw_solid_rows

ROWS      = 5
COLUMNS   = 64
SHOWN     = 39
STRIDE    = COLUMNS + SHOWN - 1 ; each row ends with its own beginning
FIRST_ROW = ROAD_FIRST_ROW - 1 - ROWS
SOLID_CHAR = 30
FOOT_CHAR  = 31

.zeropage
chars:  .res 2

.rodata
solid_glyphs:
        .res 8, PEN_PAINT
        .res 6, PEN_TARMAC
        .res 2, PEN_GROUND

.bss
_road_heading:        .res 2    ; in 128ths of a pixel
_road_skyline:        .res ROWS * STRIDE
_road_skyline_column: .res 1    ; the first that is on the page
road_skyline_scroll:  .res 1
_road_sky_chars:      .res 2

.code

; Draws the rows above and below the skyline. The interrupts change registers while the beam is in
; these, which show none of them. In: road_sky_chars   Clobbers: A, Y
.proc _road_draw_solid_rows
        lda _road_sky_chars
        sta chars
        lda _road_sky_chars + 1
        sta chars + 1
        ldy #8 * SOLID_CHAR
:       lda solid_glyphs - 8 * SOLID_CHAR,y
        sta (chars),y
        sta _road_far_chars,y
        iny
        bne :-
        ldy #39
:       lda #SOLID_CHAR
        sta _road_page + (FIRST_ROW - 1) * 40,y
        lda #FOOT_CHAR
        sta _road_page + (FIRST_ROW + ROWS) * 40,y
        dey
        bpl :-
        rts
.endproc

; Out: A = the column that road_heading wants   Clobbers: nothing
.macro WANTED_COLUMN
        lda _road_heading + 1
        lsr a
        lsr a
.endmacro

; Out: the page, road_skyline_scroll; carry set if the page was written   Clobbers: A, X, Y
.proc road_skyline_show
        WANTED_COLUMN
        cmp _road_skyline_column
        bne shift
        jsr road_skyline_slide
        clc
        rts
shift:  sta _road_skyline_column
        clc
        adc #SHOWN / 3 - 1
        tax
        ldy #SHOWN / 3 - 1
copy:
    .repeat ::ROWS, row
        .repeat 3, third
        lda _road_skyline + row * STRIDE + third * SHOWN / 3,x
        sta _road_page + (FIRST_ROW + row) * 40 + third * SHOWN / 3,y
        .endrepeat
    .endrepeat
        dex
        dey
        bpl copy
        jsr road_skyline_slide
        sec
        rts
.endproc

; Follows road_heading as far as the fine scroll reaches. Out: road_skyline_scroll   Clobbers: A
.proc road_skyline_slide
        WANTED_COLUMN
        sec
        sbc _road_skyline_column
        beq within
        and #COLUMNS / 2
        beq right_end
        lda #CONTROL2_MULTICOLOUR | 7
        bne set
right_end:
        lda #CONTROL2_MULTICOLOUR
        bne set
within: lda _road_heading
        asl a
        lda _road_heading + 1
        rol a
        and #7
        eor #CONTROL2_MULTICOLOUR | 7
set:    sta road_skyline_scroll
        rts
.endproc
