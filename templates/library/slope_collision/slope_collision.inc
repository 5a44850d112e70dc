; See slope_collision.h.
.global _floor_x, _floor_y, _floor_kind, _floor_find
.global find_floor
.globalzp probe_column, probe_across

TILE_LEDGE = $10
TILE_FIRST_SLOPE = $20
TILE_FLOOR = $70
TILE_SHAPE = $F0
TILE_ITEM = $0F

; Points probe_column at the map's tiles for a pixel's X, and sets probe_across.
; Out: A = probe_across, the pixel's place in its tile
.macro PROBE_AT low, high
        lda high
        clc
        adc #>_map_kinds
        sta probe_column+1
        lda low
        and #$F0
        sta probe_column
        eor low
        sta probe_across
.endmacro

; In: A = a pixel's Y   Out: Y = its tile's row
.macro ROW_OF_A
        lsr
        lsr
        lsr
        lsr
        tay
.endmacro
