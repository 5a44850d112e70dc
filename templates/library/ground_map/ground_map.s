; Looks up the class of ground under a point.

.include "ground_map.inc"

.export _ground_probe, _ground_x, _ground_y, _ground_class

.zeropage
ground_row: .res 2

.bss
_ground_row_low:  .res GROUND_ROWS
_ground_row_high: .res GROUND_ROWS
_ground_classes:  .res 256
_ground_top:      .res 2
_ground_x:        .res 1
_ground_y:        .res 1
_ground_class:    .res 1

.code

; In: _ground_x, _ground_y   Out: _ground_class   Clobbers: A, Y
.proc _ground_probe
        lda _ground_x
        ldy _ground_y
        jsr ground_at
        sta _ground_class
        rts
.endproc

; In: A = screen X, Y = screen Y   Out: A = class, Z set on road   Clobbers: Y
.proc ground_at
        pha
        tya
        eor #$ff
        sec
        adc _ground_top
        tay
        lda _ground_top+1
        sbc #0
        lsr                     ; the ring is 512 pixels long: only bit 8 matters
        tya
        ror
        lsr
        lsr
        tay
        ground_select_row
        pla
        lsr
        lsr
        lsr
        tay
        ground_read
        rts
.endproc
