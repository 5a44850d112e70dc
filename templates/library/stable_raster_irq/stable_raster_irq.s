; An interrupt waits for the instruction under way, so its handler starts up to eight cycles
; late. A timer that runs once round each raster line tells how late, and a delay makes up the rest.

.include "stable_raster_irq.inc"

TIMER_CONTROL = $dd0f
LOAD_AND_RUN  = $11
SHORTEST_LINE = 63              ; PAL's; the 6567R56A has 64, the 6567R8 and the Drean 65
RTS_CYCLES    = 6
QUIET_LINE    = 16              ; above the picture
TIMED_LINES   = 16

; Returns 0 to 6 cycles after a line begins. In: X = the line   Clobbers: nothing
.macro WAIT_FOR_LINE_X
:       cpx VIC_RASTER
        bne :-
.endmacro

.bss
stable_timer_top: .res 1        ; one less than the cycles in a line

.code

; Times sixteen lines, which outweighs the polling. Interrupts and sprites must be off.
; Out: A = the cycles in a line, less SHORTEST_LINE   Clobbers: X
.proc measure_line
        lda #$ff
        sta STABLE_TIMER
        sta STABLE_TIMER + 1
        ldx #QUIET_LINE + 64    ; by now every sprite has ended
        WAIT_FOR_LINE_X
        lda #LOAD_AND_RUN
        ldx #QUIET_LINE
        WAIT_FOR_LINE_X
        sta TIMER_CONTROL
        ldx #QUIET_LINE + TIMED_LINES
        WAIT_FOR_LINE_X
        lda STABLE_TIMER
        eor #$ff                ; the cycles gone by, but for the 2 that the timer took to start
        sec
        sbc #<(TIMED_LINES * SHORTEST_LINE - 2 - TIMED_LINES / 2)
.repeat 4
        lsr a
.endrepeat
        rts
.endproc

.segment "PAGECODE"
.align 128                      ; a branch into another page would take a cycle more

; Out: stable_timer_top; STABLE_TIMER runs in step with the beam   Clobbers: A, X, Y
.proc _stable_init
        php
        sei
        lda VIC_SPRITE_ENABLE
        pha
        lda #0
        sta VIC_SPRITE_ENABLE
        jsr measure_line
        clc
        adc #SHORTEST_LINE - 1
        sta STABLE_TIMER
        sta stable_timer_top
        ldx #0
        stx STABLE_TIMER + 1
        ldx #QUIET_LINE + TIMED_LINES + 2
        WAIT_FOR_LINE_X
        nop

        ; One cycle shorter than a line, so each reading comes a cycle earlier than the last,
        ; until one falls on the last cycle of the line before.
creep:  cmp #SHORTEST_LINE      ; a branch that is taken adds the cycle of a longer line
        bcs :+
:       cmp #SHORTEST_LINE + 1
        bcs :+
:       ldy #8
:       dey
        bne :-
        nop
        nop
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

; Returns on STABLE_CYCLE. In: STABLE_TIMER   Clobbers: A
.proc stable_wait
        STABLE_WAIT_UNTIL ::STABLE_CYCLE - RTS_CYCLES
        rts
.endproc
