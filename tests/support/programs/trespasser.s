; On its tenth frame, calls the routine that `fault` numbers. Each but the first breaks a rule.

.import _frame_init, _frame_wait
.export _main, fault, clock

.zeropage
own:    .res 1

.bss
fault:  .res 1
clock:  .res 1

.code
.proc _main
        jsr _frame_init
        lda #$1B
        sta $D011
loop:   jsr _frame_wait
        inc clock
        sta own
        sta $D020
        sta $9100               ; written, then read
        lda $9100
        lda clock
        cmp #10
        bne loop
        jsr patched
        jmp loop
.endproc

.proc patched
        ldx fault
        lda low,x
        sta jump + 1
        lda high,x
        sta jump + 2
jump:   jmp $0000
.endproc

.proc innocent
        rts
.endproc

.proc chip
        sta $D418
        rts
.endproc

.proc vector
        sta $FFFA
        rts
.endproc

.proc zero_page
        sta $FB
        rts
.endproc

.proc vandal
        sta chip + 1
        rts
.endproc

; Pushes round the whole stack page, putting back what was there, so that it can still return.
.proc recursion
        ldy #0
:       tsx
        lda $0100,x
        pha
        iny
        bne :-
        rts
.endproc

.proc stray_read
        lda $9000
        rts
.endproc

.proc scribble
        sta low
        rts
.endproc

.rodata
.define ROUTINES innocent, chip, vector, zero_page, vandal, recursion, stray_read, scribble
low:    .lobytes ROUTINES
high:   .hibytes ROUTINES
