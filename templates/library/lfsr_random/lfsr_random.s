; A 16-bit xorshift register (left 7, right 9, left 8): eight fresh bits a step.

.export _random_next, _random_next_below, _random_mend_seed
.export _random_state, _random_value, _random_limit

FIRST_STATE = $2a6d

.data
_random_state:  .word FIRST_STATE
_random_value:  .byte 0
_random_limit:  .byte 0

low  = _random_state
high = _random_state + 1

.code

; Out: A and random_value   Clobbers: A
.proc _random_next
        lda high
        lsr a
        lda low
        ror a                   ; the high byte of state << 7; the carry is its low byte's top bit
        eor high
        sta high
        ror a                   ; that bit, with state >> 9 under it
        eor low
        sta low
        eor high                ; state << 8
        sta high
        sta _random_value
        rts
.endproc

; Scales a random byte by the limit, which takes the same time for any limit.
; In: random_limit   Out: A and random_value   Clobbers: A
.proc _random_next_below
        jsr _random_next
        lda #0
.repeat 8
        lsr _random_value
        bcc :+
        clc
        adc _random_limit
:       ror a
.endrepeat
        sta _random_value
        rts
.endproc

; Clobbers: A
.proc _random_mend_seed
        lda low
        ora high
        bne :+
        lda #<FIRST_STATE
        sta low
        lda #>FIRST_STATE
        sta high
:       rts
.endproc
