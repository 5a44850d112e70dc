; The frame tick, the wait for it, and the hooks that put a finished frame on display.

.include "c64.inc"
.include "irq_chain_table.inc"
.include "frame_sync_loop.inc"

.import _irq_init, _video_detect, _video_ntsc
.export _frame_init, _frame_wait, _frame_next, _frame_cut, _frame_count, _frame_late
.export _frame_resting, _frame_lag, _frame_sixths
; The proofs time the game by these.
.export frame_resume, frame_tick, frame_missed, frame_in_cut

HOOKS           = 6
STEPS_TO_A_REST = 5
JSR_OPCODE      = $20
RTS_OPCODE      = $60

.zeropage
frame_ready:    .res 1
waiting:        .res 1

.bss
_frame_count:   .res 1
_frame_late:    .res 1
frame_in_cut:   .res 1
_frame_resting: .res 1
_frame_lag:     .res 1
passing:        .res 1                  ; 1 while frame_wait sits out a rest
hooks_size:     .res 1
hooks:          .res 3 * HOOKS + 1      ; a JSR for each hook, then RTS

.rodata
; By lag and then by speed: that many sixths of the speed, rounded.
_frame_sixths:
.repeat 1 + STEPS_TO_A_REST * FRAME_SYNC_LOOP_SAME_SPEED, lag
    .repeat 8, speed
        .byte (lag * speed + 3) / 6
    .endrepeat
.endrepeat

.code

; Out: video_ntsc   Clobbers: A, X, Y
.proc _frame_init
        jsr _irq_init
        jsr _video_detect
        lda #0
        sta frame_ready
        sta waiting
        sta _frame_count
        sta _frame_late
        sta _frame_resting
        sta _frame_lag
        sta hooks_size
        lda #RTS_OPCODE
        sta hooks
        IRQ_ADD FRAME_TICK_LINE, frame_tick
        ; fall through
.endproc

; Out: frame_in_cut   Clobbers: A
.proc _frame_cut
        lda #1
        sta frame_in_cut
        rts
.endproc

; In: A/Y = routine, low and high   Clobbers: A, X
.proc frame_add_hook
        ldx hooks_size
        cpx #3 * HOOKS
        bcs too_many_hooks
        sta hooks + 1,x
        tya
        sta hooks + 2,x
        lda #RTS_OPCODE
        sta hooks + 3,x
        lda #JSR_OPCODE         ; last, so that a tick never meets half a call
        sta hooks,x
        inx
        inx
        inx
        stx hooks_size
        rts
too_many_hooks:
        lda #RED
        sta VIC_BORDER
        .byte $02               ; jams the CPU
.endproc

; A rest comes before the finished frame is shown, so that the game always goes on in the tick
; that showed it: whatever races the beam then starts level with the picture.
; Out: frame_count, frame_lag   Clobbers: A
_frame_wait:
.if FRAME_SYNC_LOOP_SAME_SPEED
        lda _frame_lag
        cmp #STEPS_TO_A_REST
        bcc _frame_next
        inc passing
        bne wait
.endif
; Out: frame_count, frame_lag, frame_resting   Clobbers: A
_frame_next:
        lda #1
        sta frame_ready
wait:   sta waiting
.ifdef USES_FRAME_METER
        .import meter_wait
        .exportzp frame_waiting := waiting
        jsr meter_wait          ; the same loop, with timers
.else
        .export frame_spin, frame_spin_end
frame_spin:
        lda waiting
        bne frame_spin
frame_spin_end:
.endif
        sta frame_in_cut
.if FRAME_SYNC_LOOP_SAME_SPEED
        sta _frame_resting
        lda _video_ntsc
        beq step
        lda _frame_lag
        cmp #STEPS_TO_A_REST
        bcs rest
        inc _frame_lag
.endif
step:   inc _frame_count
frame_resume:
        rts
.if FRAME_SYNC_LOOP_SAME_SPEED
rest:   lda #0
        sta _frame_lag
        lsr passing
        bcs _frame_next
        inc _frame_resting
        rts
.endif

; The interrupt at FRAME_TICK_LINE. Out: frame_late   Clobbers: nothing
frame_tick:
        IRQ_ENTER
        jsr hooks
        lda waiting
        beq not_waiting
release:
        lda #0
        sta waiting
        sta frame_ready
        jmp irq_next
not_waiting:
        lda frame_in_cut
        bne release
frame_missed:
        inc _frame_late
        bne release
        dec _frame_late
        bne release
