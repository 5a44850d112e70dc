; What a technique needs to do its part of the tick interrupt.

.globalzp frame_ready           ; in a hook: not 0 if the game has finished a new frame
.global frame_add_hook

FRAME_TICK_LINE = 251

; Calls `routine` in every tick, after those added earlier. It may clobber A, X and Y.
; Clobbers: A, X, Y
.macro FRAME_ADD_HOOK routine
        lda #<routine
        ldy #>routine
        jsr frame_add_hook
.endmacro
