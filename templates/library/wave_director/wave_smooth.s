; On NTSC, shows the objects a little behind their places, so that five steps fill six pictures.
; A crowd has no time for that. It is shown in its places, and half a step on in the picture with no step.

.include "wave_director.inc"

.if SMOOTH

.import _frame_lag, _frame_resting
.export _paths_hold_back, _paths_catch_up, _path_player_dx, _path_player_dy
.export _paths_lagged, _path_lag_x, _path_lag_y

MOST_SIXTHS = 5
HALF_A_STEP = 3
SPEEDS      = 2 * TOP_SPEED + 1

.zeropage
lags:           .res 2          ; by speed
place:          .res 1          ; in the list of live objects

.bss
_path_player_dx: .res 1
_path_player_dy: .res 1
_paths_lagged:  .res 1
_path_lag_x:    .res SPRITE_SLOTS
_path_lag_y:    .res SPRITE_SLOTS

.rodata
; By frame_lag, and then by speed in quarters: the pixels, rounded. Row 0 is half a step ahead.
all_lags:
.repeat MOST_SIXTHS + 1, sixths
    .repeat SPEEDS, speed
        .scope
        travel = (sixths - HALF_A_STEP * (sixths = 0)) * (speed - TOP_SPEED)
        .byte <((travel + 12 * ((travel > 0) - (travel < 0))) / 24)
        .endscope
    .endrepeat
.endrepeat
lags_low:
.repeat MOST_SIXTHS + 1, sixths
        .byte <(all_lags + SPEEDS * sixths)
.endrepeat
lags_high:
.repeat MOST_SIXTHS + 1, sixths
        .byte >(all_lags + SPEEDS * sixths)
.endrepeat

.code

; In: frame_lag, frame_resting, path_player_dx, path_player_dy
; Out: the sprites' places, paths_lagged, path_lag_x, path_lag_y   Clobbers: A, X, Y
.proc _paths_hold_back
        ldy _object_count
        cpy #SMOOTH + 1
        lda _frame_resting
        ldx _frame_lag
        bcs :+
        txa
:       sta _paths_lagged
        cmp #0
        beq done
        lda lags_low,x
        sta lags
        lda lags_high,x
        sta lags + 1
        lda _path_player_dx
        clc
        adc #TOP_SPEED
        sta path_speed_x
        lda _path_player_dy
        clc
        adc #TOP_SPEED
        sta path_speed_y
        sty place
        ldx #0
slot:   ldy path_speed_y,x
        lda (lags),y
        sta _path_lag_y,x
        eor #$ff
        sec
        adc _sprite_y,x
        sta _sprite_y,x
        ldy path_speed_x,x
        lda (lags),y
        sta _path_lag_x,x
        beq next
        bpl :+
        inc _sprite_x_hi,x
:       eor #$ff
        sec
        adc _sprite_x_lo,x
        sta _sprite_x_lo,x
        bcs next
        dec _sprite_x_hi,x
next:   ldy place
        beq done
        ldx _object_live - 1,y
        dec place
        bpl slot                ; always
done:   rts
.endproc

; In: paths_lagged, path_lag_x, path_lag_y   Out: the sprites' places, as before   Clobbers: A, X, Y
.proc _paths_catch_up
        lda _paths_lagged
        beq done
        ldy _object_count
        ldx #0
slot:   lda _path_lag_y,x
        clc
        adc _sprite_y,x
        sta _sprite_y,x
        lda _path_lag_x,x
        beq next
        bpl :+
        dec _sprite_x_hi,x
:       clc
        adc _sprite_x_lo,x
        sta _sprite_x_lo,x
        bcc next
        inc _sprite_x_hi,x
next:   dey
        bmi done
        ldx _object_live,y
        bne slot                ; always
done:   rts
.endproc

.endif
