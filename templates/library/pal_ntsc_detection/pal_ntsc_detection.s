; Counts the raster lines past 255: PAL has 56 of them, NTSC 6 or 7.

.include "c64.inc"

.export _video_detect, _video_ntsc

PAL_ONLY_LINE = 280

.bss
_video_ntsc:    .res 1

.code

; Out: video_ntsc   Clobbers: A, X
.proc _video_detect
        php
        sei
:       bit VIC_CONTROL1               ; joining those lines at their very end would look like NTSC
        bmi :-
:       bit VIC_CONTROL1
        bpl :-
        ldx #0
watch:  lda VIC_RASTER
        cmp #<PAL_ONLY_LINE
        bcs done
        bit VIC_CONTROL1
        bmi watch
        inx
done:   stx _video_ntsc
        plp
        rts
.endproc
