; Part of lane_pursuit_ai.s: steers and paces the car in X towards its goal.

LEFTMOST     = 8
RIGHTMOST    = 248 - WIDTH

; Forward limits, relative to the player, in sixteenths.
CHASE_GAIN   = 24
LEAVE_GAIN   = 48
THROTTLE     = 2 * TURNS

; Seeks a sideways speed of a sixteenth of the way to the aim, within top_speed and grip.
; Clobbers: A, Y
.proc steer
        lda aim
        cmp #LEFTMOST
        bcs :+
        lda #LEFTMOST
:       cmp #RIGHTMOST
        bcc :+
        lda #RIGHTMOST
:       ldy #0
        sec
        sbc here
        bcc leftwards
        cmp top_speed
        bcc scale
        lda top_speed
        bcs scale
leftwards:
        dey
        adc top_speed
        bcs :+
        lda #0
        sec
:       sbc top_speed
scale:  sty work+1
        .repeat 4
        asl
        rol work+1
        .endrepeat

        sec                     ; the change that is wanted, in Y (low) and A (high)
        sbc _pursuer_vx_fraction,x
        tay
        lda work+1
        sbc _pursuer_vx,x
        bmi slower
        bne :+
        cpy grip
        bcc change
:       ldy grip
        lda #0
        beq change
slower: cmp #$ff
        bne :+
        tya
        clc
        adc grip
        bcs :++
:       lda #0
        sec
        sbc grip
        tay
:       lda #$ff
change: sta work+1
        tya
        clc
        adc _pursuer_vx_fraction,x
        sta _pursuer_vx_fraction,x
        lda work+1
        adc _pursuer_vx,x
        sta _pursuer_vx,x
        rts
.endproc

; Seeks to gain an eighth of the shortfall a frame.
; Clobbers: A, Y
.proc pace
        lda #CHASE_GAIN
        ldy _pursuer_state,x
        cpy #PURSUER_LEAVE
        bne :+
        lda #LEAVE_GAIN
:       sta top_speed

        lda shortfall
        ldy shortfall+1
        bpl magnitude
        eor #$ff
        clc
        adc #1
        pha
        tya
        eor #$ff
        adc #0
        tay
        pla
magnitude:
        cpy #2
        bcs flat_out
        cpy #1
        ror
        lsr
        lsr
        cmp top_speed
        bcc :+
flat_out:
        lda top_speed
:       bit shortfall+1
        bpl :+
        eor #$ff
        clc
        adc #1

:       sec                     ; the change that is wanted, which may overflow a byte
        sbc _pursuer_gain,x
        bvc :+
        ror
:       bmi brake
        cmp #THROTTLE
        bcc change
        lda #THROTTLE
        bne change
brake:  cmp #<-THROTTLE
        bcs change
        lda #<-THROTTLE
change: clc
        adc _pursuer_gain,x
        sta _pursuer_gain,x
        rts
.endproc

; Moves the car, and frees it if it has left.
; Clobbers: A, Y
.proc move
        clc
        lda _pursuer_vx_fraction,x
        adc _pursuer_x_fraction,x
        sta _pursuer_x_fraction,x
        lda _pursuer_vx,x
        adc _pursuer_x,x
        sta _pursuer_x,x

        ldy #0
        lda _pursuer_gain,x
        bpl :+
        dey
:       clc
        adc _quarry_speed
        bcc :+
        iny
:       clc
        adc _pursuer_y_low,x
        sta _pursuer_y_low,x
        tya
        adc _pursuer_y_high,x
        sta _pursuer_y_high,x

        ldy _pursuer_state,x
        cpy #PURSUER_LEAVE
        bne done
        sec
        lda _pursuer_y_low,x
        sbc _quarry_y
        tay
        lda _pursuer_y_high,x
        sbc _quarry_y+1
        cpy #<-GONE_Y
        sbc #>-GONE_Y
        bpl done
        lda #PURSUER_OFF
        sta _pursuer_state,x
done:   rts
.endproc
