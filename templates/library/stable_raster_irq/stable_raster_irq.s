; An interrupt waits for the instruction under way, so its handler starts up to eight cycles
; late. A timer that runs once round each raster line tells how late, and a delay makes up the rest.

.include "stable_raster_irq.inc"

.import _video_ntsc

TIMER_CONTROL = $dd0f
LOAD_AND_RUN  = $11
PAL_LINE      = 63              ; NTSC's is 2 cycles longer
RTS_CYCLES    = 6
QUIET_LINE    = 16              ; above the picture

.segment "PAGECODE"
.align 128                      ; a branch into another page would take a cycle more

; Clobbers: A, X, Y
.proc _stable_init
        php
        sei
        lda VIC_SPRITE_ENABLE
        pha
        lda #0
        sta VIC_SPRITE_ENABLE
        sta STABLE_TIMER + 1
        lda _video_ntsc
        asl a
        adc #PAL_LINE - 1
        sta STABLE_TIMER
        ldx #QUIET_LINE + 64    ; by now every sprite has ended
:       cpx VIC_RASTER
        bne :-
        ldx #QUIET_LINE
:       cpx VIC_RASTER
        bne :-
        nop

        ; One cycle shorter than a line, so each reading comes a cycle earlier than the last,
        ; until one falls on the last cycle of the line before.
creep:  ldy _video_ntsc
        beq :+
        bit CPU_PORT
:       ldy #9
:       dey
        bne :-
        inx
        cpx VIC_RASTER
        beq creep

        ldy #8                  ; sets STABLE_TIMER_ZERO
:       dey
        bne :-
        lda #LOAD_AND_RUN
        sta TIMER_CONTROL
        pla
        sta VIC_SPRITE_ENABLE
        plp
        rts
.endproc

.assert >_stable_init = >*, lderror, "stable_init must not cross a page"

; Clobbers: A
.proc stable_wait
        STABLE_WAIT_UNTIL ::STABLE_CYCLE - RTS_CYCLES
        rts
.endproc
