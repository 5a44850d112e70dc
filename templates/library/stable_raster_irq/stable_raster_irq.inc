; Exact timing within a raster line, on a stretch with no badline and no sprite fetch.

.include "c64.inc"

.global _stable_init, stable_wait, stable_timer_top

STABLE_TIMER      = $dd06       ; CIA 2, timer B: it runs once round each line
STABLE_TIMER_ZERO = 51          ; the cycle of the line on which it would read 0
STABLE_CYCLE      = 74          ; after STABLE_ENTER, counted from the start of the slot's line

; Opens a handler in place of IRQ_ENTER, and ends on STABLE_CYCLE.
.macro STABLE_ENTER
        IRQ_ENTER
        jsr stable_wait
.endmacro

; Ends so that the next instruction starts on `cycle` of this line. It takes 32 to 63 cycles, and
; must start before cycle 43. Clobbers: A
.macro STABLE_WAIT_UNTIL cycle
        .local first, bit1, bit2, bit3, bit4, last
        sec
        lda STABLE_TIMER
        sbc #STABLE_TIMER_ZERO + 27 - (cycle)
        lsr a                   ; each bit that is set adds its own weight in cycles
first:  bcs bit1
bit1:   lsr a
        bcc bit2
        bit CPU_PORT
bit2:   lsr a
        bcc bit3
        bit CPU_PORT
        nop
bit3:   lsr a
        bcc bit4
        pha
        pla
        nop
bit4:   lsr a
        bcc last
        pha
        pla
        pha
        pla
        bit CPU_PORT
last:
        .assert >bit1 = >last, lderror, "STABLE_WAIT_UNTIL must not cross a page"
.endmacro
