; frame_sync_loop's wait, with a stopwatch. A frame's cost is a sum of stretches: the main loop's
; work, and each interrupt that comes while the game waits.
;
; No handler is changed. The wait loop restarts CIA 1's two timers in turn, and after each looks
; whether IRQ_ENTER has stored to irq_y. If so, the older timer has run through the interrupt, and
; through a known number of the loop's own cycles.

.include "c64.inc"
.include "irq_chain_table.inc"

.importzp frame_waiting
.import _frame_count, _frame_late, frame_in_cut
.ifdef USES_GAME_PAUSE
.import _game_paused
.endif
.export meter_wait, _meter_reset
.export _meter_page, _meter_last, _meter_worst, _meter_typical, _meter_held
; The proofs take all between these two for waiting.
.export frame_spin, frame_spin_end

TIMER_A   = $dc04
TIMER_B   = $dc06
CONTROL_A = $dc0e
CONTROL_B = $dc0f
RESTART   = $19                 ; from the latch, to run down once

LONGEST    = 45000              ; the most work that leaves the sum room for interrupts
FREE_LINES = 14                 ; that a chore needs, with no interrupt in them
CHORES     = 5                  ; the most in a frame

; The meter's own cycles in a stretch, by the way that the stretch came to its end.
AROUND_WORK = 76
IN_LOOP     = 25
AFTER_SUM   = 50

.bss
_meter_last:    .res 2
_meter_worst:   .res 2
_meter_typical: .res 2
late:           .res 2
_meter_held:    .res 1
debt:           .res 2          ; minus the cycles of this frame so far
too_long:       .res 1          ; $FF if the timer could not tell
counted:        .res 1          ; frame_count when the last frame ended
fresh:          .res 1          ; not 0 until meter_last has joined the median
chores_left:    .res 1
saved_x:        .res 1
saved_y:        .res 1

; Ends the stretch of one timer, and starts the other.
; In: A = the meter's own cycles in it, Y = RESTART   Out: debt   Clobbers: A, X
.macro end_stretch control, timer, other_control
        ldx #0
        stx irq_y
        stx control
        sty other_control
        clc
        adc timer
        bcc :+
        inc debt + 1
        clc
:       adc debt
        sta debt
        lda timer + 1
        adc debt + 1
        sta debt + 1
.endmacro

.segment "PAGECODE"
        .align 256              ; a branch across a page would take a cycle more

; Returns when the tick has cleared frame_waiting.
; Out: A = 0, meter_last, meter_worst   Clobbers: A
meter_wait:
        stx saved_x
        sty saved_y
        ldy #RESTART
        ldx #$ff
        stx TIMER_A
        stx TIMER_A + 1
        stx TIMER_B
        stx TIMER_B + 1         ; the KERNAL's serial bus calls change this one
        lda CONTROL_A
        lsr
        bcc ran_down
        lda TIMER_A + 1
        cmp #>-LONGEST
        bcs in_range
ran_down:
        stx too_long
in_range:
        lda #AROUND_WORK

frame_spin:
in_a:   end_stretch CONTROL_A, TIMER_A, CONTROL_B
b_runs: sty CONTROL_A
        lda #AFTER_SUM
        ldx irq_y
        bne in_b

a_runs: ldx frame_waiting
        beq leave
        ldx chores_left
        beq spin
        sec
        lda irq_next_line
        sbc VIC_RASTER
        cmp #FREE_LINES
        bcc spin
        lda irq_guest_line
        beq free
        sbc VIC_RASTER
        cmp #FREE_LINES
        bcc spin
free:   ldx irq_y
        bne spin
        dec chores_left
        jsr do_chore
        ldy #RESTART
        sty CONTROL_A
        bne a_runs

spin:   lda #IN_LOOP
:       sty CONTROL_B
        ldx irq_y
        bne in_a
        sty CONTROL_A
        ldx irq_y
        beq :-
        nop                     ; as long as the two branches on the way to in_a
in_b:   end_stretch CONTROL_B, TIMER_B, CONTROL_A
        sty CONTROL_B
        lda #AFTER_SUM
        ldx irq_y
        beq b_runs
to_a:   jmp in_a

leave:  ldx irq_y               ; the tick may have come only now
        bne to_a
        jmp frame_spin_end
.assert >* = >meter_wait, lderror, "the meter's wait must not cross a page"

.include "chores.inc"

frame_spin_end:
        lda _frame_count
        cmp counted
        beq next_frame          ; it was a rest, to keep PAL's speed on NTSC
        sta counted
        lda frame_in_cut
        ora _meter_held
.ifdef USES_GAME_PAUSE
        ora _game_paused
.endif
        bne next_frame

        sec
        sbc debt
        ora too_long
        sta _meter_last
        tax
        lda #0
        sbc debt + 1
        ora too_long
        sta _meter_last + 1
        sty fresh
        cpx _meter_worst
        sbc _meter_worst + 1
        bcc next_frame
        stx _meter_worst
        lda _meter_last + 1
        sta _meter_worst + 1

next_frame:
        lda #CHORES
        sta chores_left
        lda #0
        sta debt
        sta debt + 1
        sta too_long
        sty CONTROL_A
        ldx saved_x
        ldy saved_y
        rts

.code

; Out: meter_last, meter_worst, meter_typical, frame_late   Clobbers: A, X
.proc _meter_reset
        lda #0
        tax
:       sta frames_in_bin,x
        inx
        bne :-
        ldx #late - _meter_last - 1
:       sta _meter_last,x
        dex
        bpl :-
        sta _frame_late
        sta fresh
        sta frames
        sta oldest
        sta below
        sta unsettled
        rts
.endproc
