; The ground map, for assembly. ground_map.h explains it.

GROUND_ROWS    = 64
GROUND_COLUMNS = 32

.global _ground_row_low, _ground_row_high, _ground_classes, _ground_top, ground_at
.globalzp ground_row

; Points ground_row at a row.
; In: Y = row, 0 to 63   Clobbers: A
.macro ground_select_row
        lda _ground_row_low,y
        sta ground_row
        lda _ground_row_high,y
        sta ground_row+1
.endmacro

; In: Y = column of the selected row   Out: A = class, Z set on road   Clobbers: Y
.macro ground_read
        lda (ground_row),y
        tay
        lda _ground_classes,y
.endmacro
