; Makes the slip that `fault` numbers, in every frame. A comment names each for the tests.

.include "c64.inc"
.import _frame_init, _frame_wait
.export _main, fault

.zeropage
pointer:    .res 2
ticks:      .res 2

.bss
fault:      .res 1
first:      .res 1
trail:      .res 8
lives:      .res 4
tail:       .res 4

.rodata
colours:    .byte 1, 7, 3, 5
others:     .byte 2, 2, 2

.code
.proc _main
        jsr _frame_init
loop:   jsr _frame_wait         ; wait
        jsr innocent
        lda fault
        cmp #15
        bne :+
        pha
:       jsr dispatch            ; dispatch
        jmp loop
.endproc

.proc dispatch
        ldx fault
        lda high,x
        pha
        lda low,x
        pha
nothing: rts
.endproc

.proc innocent
        ldx #16
:       sta first,x             ; a byte stands for all after it
        dex
        bpl :-
        ldx #15
:       sta trail,x             ; several arrays, each of them whole
        dex
        bpl :-
        ldx #4
        lda colours,x           ; a stray read that nothing uses
        lda $9000               ; unset bits, masked away
        and #$F0
        ora #$F0
        sta VIC_BORDER
        lda $BA                 ; the KERNAL has set it
        beq :+
:       rts
.endproc

.proc index
        ldx #8
:       sta trail,x             ; index
        dex
        bpl :-
        rts
.endproc

.proc read
        ldx #4
        lda colours,x           ; read
        sta VIC_BORDER
        rts
.endproc

.proc by_pointer
        lda #<(trail + 4)
        sta pointer
        lda #>(trail + 4)
        sta pointer + 1
        ldy #5
        sta (pointer),y         ; pointer
        rts
.endproc

.proc null
        ldy #0
        sty pointer
        sty pointer + 1
        lda #$2F
        sta (pointer),y         ; null
        rts
.endproc

.proc unset_branch
        lda $9000
        clc
        adc #1
        bmi :+                  ; branch
:       rts
.endproc

.proc unset_chip
        ldx $9001
        stx VIC_BORDER          ; chip
        rts
.endproc

.proc constant
        sta others              ; constant
        rts
.endproc

.proc code
        lda #$EA
        sta spare               ; code
.endproc
.proc spare
        nop
        rts
.endproc

.proc recursion
        jsr recursion           ; recursion
.endproc

; Runs `handler` from a timer's NMI, once, in the middle of the wait that follows.
.macro INTERRUPT_WITH handler
        lda #<handler
        ldx #>handler
        jsr arm
.endmacro

.proc arm
        sta NMI_VECTOR
        stx NMI_VECTOR + 1
        lda #20
        sta $DD04
        lda #0
        sta $DD05
        bit CIA2_INTERRUPTS
        lda #$81
        sta CIA2_INTERRUPTS
        lda #$19
        sta $DD0E
        rts
.endproc

.proc pause
        ldy #10
:       dey
        bne :-
        rts
.endproc

.proc spoil_x
        INTERRUPT_WITH handler
        jmp pause
handler: inx
        rti                     ; spoils
.endproc

.proc careful
        INTERRUPT_WITH handler
        sed
        jsr pause
        cld
        rts
handler: pha
        cld
        adc #1
        pla
        rti
.endproc

.proc decimal
        INTERRUPT_WITH handler
        sed
        jsr pause
        cld
        rts
handler: pha
        adc #1                  ; decimal
        pla
        rti
.endproc

.proc count
        inc ticks
        inc ticks + 1
        rti
.endproc

.proc torn
        INTERRUPT_WITH count
        lda ticks
        jsr pause
        ldx ticks + 1           ; torn
        rts
.endproc

.proc read_until_agreed
        INTERRUPT_WITH count
again:  lda ticks
        jsr pause
        ldx ticks + 1
        cmp ticks
        bne again
        rts
.endproc

.proc spoil_decimal
        INTERRUPT_WITH handler
        jsr pause
        cld
        rts
handler: plp
        sed
        php
        rti                     ; sets decimal
.endproc

.proc underflow
        ldx #$FF
        txs
        pla                     ; underflow
:       jmp :-
.endproc

.proc wild_jump
        jmp $9100               ; wild jump
.endproc

.proc lost_hash
        lda 0
        sta VIC_BORDER          ; lost hash
        rts
.endproc

.proc directions
        lda 0
        ora #7
        sta 0
        rts
.endproc

.proc under_chips
        lda #0
        sta pointer
        lda #>shape
        sta pointer + 1
        ldy #1
        lda (pointer),y         ; under the chips
        rts
.endproc

.proc masked_out
        sei
        jsr chips_out
        cli
        rts
.endproc

.proc chips_out
        ldx #BANK_RAM
        stx CPU_PORT
        lda shape,x
        sta first               ; chips out
        lda #BANK_IO
        sta CPU_PORT
        rts
.endproc

.proc handler_banks
        INTERRUPT_WITH handler
        jsr pause
        jmp chips_out
handler: inc CPU_PORT
        dec CPU_PORT
        rti
.endproc

.proc borrow
        .importzp irq_x
        stx irq_x
        ldx irq_x               ; borrows
        rts
.endproc

.proc masked_borrow
        sei
        jsr borrow
        cli
        rts
.endproc

.proc quiet_borrow
        dec VIC_IRQ_ENABLE
        jsr borrow
        inc VIC_IRQ_ENABLE
        rts
.endproc

.segment "SPRITES"
shape:      .res 64

.rodata
.linecont +
.define ROUTINES dispatch::nothing - 1, index - 1, read - 1, by_pointer - 1, null - 1, \
        unset_branch - 1, unset_chip - 1, constant - 1, code - 1, recursion - 1, spoil_x - 1, \
        decimal - 1, torn - 1, careful - 1, read_until_agreed - 1, dispatch::nothing - 1, \
        wild_jump - 1, spoil_decimal - 1, underflow - 1, lost_hash - 1, directions - 1, \
        under_chips - 1, masked_out - 1, chips_out - 1, handler_banks - 1, borrow - 1, \
        masked_borrow - 1, quiet_borrow - 1
low:    .lobytes ROUTINES
high:   .hibytes ROUTINES
