; Use STABLE_ENTER in place of IRQ_ENTER, on a line with no badline and no sprite.

.global stable_wait

; The next instruction starts this many cycles after the start of the slot's line.
STABLE_CYCLE = 66

.macro STABLE_ENTER
        IRQ_ENTER
        jsr stable_wait
.endmacro
