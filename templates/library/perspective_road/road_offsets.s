; How far the camera and the bend move the road sideways, at each scale. Both tables have a row for
; each of their 63 values, and any two entries of one scale add up to a centre without a carry.

.include "perspective_road.inc"

.export road_shears, road_curves

LEVELS     = 2 * ROAD_MOST_BEND + 1
ROW_BYTES  = 64
MOST_SWING = 108                ; pixels, of the road's far end in the sharpest bend
FLATNESS   = 60                 ; a lower figure keeps more of a bend for the far end

.zeropage
entry:  .res 2

.bss
step:   .res 2
value:  .res 2

.segment "PAGEBSS"
.align 256
road_shears: .res 64 * ROW_BYTES
road_curves: .res LEVELS * ROW_BYTES

.rodata
; By scale, in 256ths of a pixel: the entry of the first row, and the step from row to row.
.macro COLUMNS part
    .repeat ROAD_SCALES, scale
        ahead .set ROAD_NEAR_SCALE - scale
        farthest .set ROAD_NEAR_SCALE - ROAD_FAR_SCALE
        shear .set 2 * 256 * scale / ROAD_NEAR_SCALE
        curve .set 256 * MOST_SWING / ROAD_MOST_BEND * ahead * ahead * (ROAD_FAR_SCALE + FLATNESS)
        curve .set (scale >= ROAD_FAR_SCALE) * curve / (scale + FLATNESS) / (farthest * farthest)
        middle .set (ROAD_MOST_BEND * shear + 128) / 256
        shear_first .set 256 * middle + 128 + ROAD_MOST_BEND * shear
        shear_step .set -shear & $ffff
        curve_first .set 256 * (ROAD_AHEAD - middle) + 128 - ROAD_MOST_BEND * curve
        curve_step .set curve
        .word part
    .endrepeat
.endmacro

shear_firsts: COLUMNS shear_first
shear_steps:  COLUMNS shear_step
curve_firsts: COLUMNS curve_first
curve_steps:  COLUMNS curve_step

.code

; In: A = the table's page, Y = scale, value, step   Clobbers: A, X
.proc fill_column
        sta entry + 1
        lda #0
        sta entry
        ldx #LEVELS
level:  lda value + 1
        sta (entry),y
        clc
        lda value
        adc step
        sta value
        lda value + 1
        adc step + 1
        sta value + 1
        clc
        lda entry
        adc #ROW_BYTES
        sta entry
        bcc :+
        inc entry + 1
:       dex
        bne level
        rts
.endproc

.macro FILL_COLUMN table, firsts, steps
        tya
        asl a
        tax
    .repeat 2, half
        lda firsts + half,x
        sta value + half
        lda steps + half,x
        sta step + half
    .endrepeat
        lda #>table
        jsr fill_column
.endmacro

; Out: road_shears, road_curves   Clobbers: A, X, Y
.proc road_make_offsets
        ldy #ROAD_NEAR_SCALE
:       FILL_COLUMN road_shears, shear_firsts, shear_steps
        FILL_COLUMN road_curves, curve_firsts, curve_steps
        dey
        bpl :-
        rts
.endproc
