; Gives a PSID tune its time. For a multispeed tune the frame is cut into shares: the tick plays one,
; and the chain's guest each of the others. While a multiplexer is the guest, the tick plays them all.

.include "irq_chain_table.inc"
.import music_psid_share

SHARES = MUSIC_PSID_SHARES

.bss
share:          .res 1          ; which of the asset's, on this machine
owed:           .res 1
paying:         .res 1
.if SHARES > 1
guest_shares:   .res 1          ; so far in this frame
guest_turn:     .res 1          ; which of its lines is next
soonest_line:   .res 1
other_guest:    .res 2
first_line:     .res 1

EARLIEST_GUEST = 32             ; leaves the tick time to end
GUEST_NOTICE   = 8              ; lines
.macro guest_lines lines
    .repeat SHARES - 1, index
        .byte .max(EARLIEST_GUEST, FRAME_TICK_LINE + (index + 1) * lines / SHARES - lines)
    .endrepeat
        .byte 0
.endmacro

.rodata
pal_lines:      guest_lines 312
ntsc_lines:     guest_lines 263
.endif

.code

; In: Y = the machine, from measure_frame   Out: share   Clobbers: A, X
.proc psid_fit
        tya
        clc
        adc #4 * (SHARES - 1)
        sta share
    .if ::SHARES > 1
        ldx #0
        jsr guest_line
        sta first_line
    .endif
        rts
.endproc

; The tick's hook. Clobbers: A, X, Y
.proc psid_frame
        lda paying              ; no song may start in the middle of a call
        bne :+
        jsr play_frame
:
    .if ::SHARES = 1
        inc owed
        ; falls into pay
    .else
        lda owed
        clc
        adc #SHARES
        sec
        sbc guest_shares
        sta owed
        jsr pay
        lda #0
        sta guest_shares
        sta guest_turn

        ldx irq_guest_handler
        ldy irq_guest_handler+1
        cpx #<psid_guest
        bne other
        cpy #>psid_guest
        beq saved
other:  stx other_guest
        sty other_guest+1
saved:  lda irq_guest_line
        bne theirs
        ldy first_line
        lda VIC_CONTROL1        ; a line that has passed would cost the next tick
        bmi in_time
        lda VIC_RASTER
        cmp #FRAME_TICK_LINE
        bcs in_time
        adc #GUEST_NOTICE
        bcs theirs
        sta soonest_line
        ldx #$ff
later:  inx                     ; any share that the guest takes makes the next tick shorter
        jsr guest_line
        tay
        beq theirs
        cpy soonest_line
        bcc later
        stx guest_turn
in_time:
        sty irq_guest_line
        ldx #<psid_guest
        ldy #>psid_guest
set:    stx irq_guest_handler
        sty irq_guest_handler+1
        rts
theirs: ldx other_guest
        ldy other_guest+1
        jmp set
    .endif
.endproc

; Plays the shares that are owed, unless this has interrupted their playing.
; Clobbers: A, X, Y
.proc pay
        lda paying
        bne done
        inc paying
        cld
next:   lda owed
        beq paid
        dec owed
        lda paused
        bne next
        lda psid_song
        beq next
        ldx share
        jsr music_psid_share
        jmp next
paid:   sta paying
done:   rts
.endproc

.if SHARES > 1
; In: X = the guest's turn   Out: A = its line, or 0   Clobbers: A
.proc guest_line
        lda _video_ntsc
        beq :+
        lda ntsc_lines,x
        rts
:       lda pal_lines,x
        rts
.endproc

; Leaves the chain before it plays, so that the game's raster interrupts still come on time.
; Clobbers: nothing
.proc psid_guest
        IRQ_ENTER
        inc owed
        inc guest_shares
        inc guest_turn
        ldx guest_turn
        jsr guest_line
        sta irq_guest_line
        lda #>play
        pha
        lda #<play
        pha
        lda #0                  ; the flags that the chain's RTI restores
        pha
        jmp irq_resume
play:   pha
        txa
        pha
        tya
        pha
        jsr pay
        pla
        tay
        pla
        tax
        pla
        rti
.endproc
.endif
