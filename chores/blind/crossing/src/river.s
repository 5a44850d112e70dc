; Copies a window of a lane's pattern to its two rows of the screen.

.export _river_draw
.import _river_from, _river_to

.zeropage
from:   .res 2
top:    .res 2
bottom: .res 2

.code
; In: river_from, river_to. Out: nothing. Clobbers: A, Y.
_river_draw:
        lda _river_from
        sta from
        lda _river_from+1
        sta from+1
        lda _river_to
        sta top
        clc
        adc #40
        sta bottom
        lda _river_to+1
        sta top+1
        adc #0
        sta bottom+1
        ldy #39
:       lda (from),y
        sta (top),y
        sta (bottom),y
        dey
        bpl :-
        rts
