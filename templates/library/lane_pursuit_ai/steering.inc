; The second half of lane_pursuit_ai.s: amends a car's goal for other cars and the road's edges,
; then steers and paces the car towards it. Every routine takes the car in X and keeps X.

SPACING_X    = WIDTH + 8
SPACING_Y    = 2 * LENGTH * PIXEL
SWERVE_X     = 32
SIDE_MARGIN  = 12               ; the side probe's reach past the body
ROOM_COLUMNS = 8                ; counted each way to choose a swerve
LEFTMOST     = 8
RIGHTMOST    = 248 - WIDTH

; Sideways limits: speeds in sixteenths of a pixel a frame, grips in 256ths a frame squared.
CRUISE_SPEED = 16
CRUISE_GRIP  = 32
RAM_SPEED    = 48
RAM_GRIP     = 96
SWERVE_SPEED = 32
SWERVE_GRIP  = 128

; Forward limits, relative to the player, in sixteenths.
CHASE_GAIN   = 24
LEAVE_GAIN   = 48
THROTTLE     = 2

.zeropage
column:      .res 1
last_column: .res 1
coming:      .res 1             ; the car's X in 16 frames' time

.code

; Gives way to the first other pursuer that is too near, and drops back if that one is ahead.
; Out: aim, shortfall   Clobbers: A, Y
.proc keep_apart
        ldx #0
other:  cpx car
        beq next
        lda _pursuer_x,x
        distance_to here
        cmp #SPACING_X
        bcs next
        lda _pursuer_state,x
        beq next
        ldy car
        sec
        lda _pursuer_y_low,x
        sbc _pursuer_y_low,y
        sta work
        lda _pursuer_y_high,x
        sbc _pursuer_y_high,y
        ldy work
        unless_within SPACING_Y, next
        bcc too_near
next:   inx
        cpx #PURSUERS
        bcc other
        ldx car
        rts

too_near:
        note PURSUER_SPACED
        lda work+1
        bmi sideways
        ora work
        beq sideways
        sec
        lda work
        sbc #<SPACING_Y
        sta shortfall
        lda work+1
        sbc #>SPACING_Y
        sta shortfall+1
sideways:
        ldy here
        lda _pursuer_x,x
        cmp here
        bne :+
        cpx car                 ; dead in line: the lower slot goes left
:       lda #SPACING_X
        bcc :+
        lda #<-SPACING_X
:       ldx car
        jmp aim_from
.endproc

; Selects the ground row that lies `pixels` ahead of the car's rear.
.macro select_row_ahead pixels
        clc
        lda _pursuer_y_low,x
        adc #<((pixels) * PIXEL)
        tay
        lda _pursuer_y_high,x
        adc #>((pixels) * PIXEL)
        cpy #$80
        rol
        and #GROUND_ROWS-1
        tay
        ground_select_row
.endmacro

.macro pixel_to_column
        lsr
        lsr
        lsr
.endmacro

; Swerves if the span that the car is about to sweep is not all road. Otherwise stops it from
; steering into an edge beside it.
; Out: aim, top_speed, grip   Clobbers: A, Y
.proc mind_edges
        jsr predict
        select_row_ahead LENGTH - 1 + LOOK_AHEAD
        lda here
        ldy coming
        cmp coming
        bcc :+
        tya
        ldy here
:       pixel_to_column
        tax
        tya
        clc
        adc #WIDTH-1
        bcc :+
        lda #255
:       pixel_to_column
        sta last_column
sweep:  txa
        tay
        ground_read
        bne swerve
        cpx last_column
        inx
        bcc sweep
        ldx car
        jmp mind_side
.endproc

; Turns towards the side with more road on the selected row, or right if they are equal.
.proc swerve
        lda coming
        clc
        adc #WIDTH/2
        pixel_to_column
        sta column
        ldx #ROOM_COLUMNS
        stx work                ; grows with road on the right, shrinks with road on the left
each:   txa
        clc
        adc column
        cmp #GROUND_COLUMNS
        bcs left
        tay
        ground_read
        bne left
        inc work
left:   txa
        eor #$ff
        sec
        adc column
        bcc next
        tay
        ground_read
        bne next
        dec work
next:   dex
        bne each

        ldx car
        note PURSUER_AVOIDED
        lda #SWERVE_SPEED
        sta top_speed
        lda #SWERVE_GRIP
        sta grip
        lda work
        cmp #ROOM_COLUMNS
        lda #SWERVE_X
        bcs :+
        lda #<-SWERVE_X
:       ldy here
        jmp aim_from
.endproc

.proc mind_side
        lda #CRUISE_SPEED
        ldy #CRUISE_GRIP
        sta top_speed
        lda _pursuer_state,x
        cmp #PURSUER_RAM
        bne :+
        lda #RAM_SPEED
        ldy #RAM_GRIP
        sta top_speed
:       sty grip

        lda here
        cmp aim
        beq probe
        bcs left
        adc #WIDTH - 1 + SIDE_MARGIN
        bcc probe
off_the_map:
        rts
left:   sbc #SIDE_MARGIN
        bcc off_the_map
probe:  pixel_to_column
        sta column
        select_row_ahead LENGTH - 1 + 8
        ldy column
        ground_read
        bne hold
        select_row_ahead 0
        ldy column
        ground_read
        bne hold
        rts
hold:   lda here
        sta aim
        lda #SWERVE_GRIP
        sta grip
        note PURSUER_HELD
        rts
.endproc

; Out: coming, kept on the map   Clobbers: A, Y
.proc predict
        lda _pursuer_vx_fraction,x
        ldy _pursuer_vx,x
        bpl :+
        clc
        adc #15                 ; so that the shift rounds towards zero
        bcc :+
        iny
:       sty work
        .repeat 4
        lsr work
        ror
        .endrepeat
        cpy #$80
        bcs leftwards
        adc here
        bcc limit
        lda #255
        bne limit
leftwards:
        clc
        adc here
        bcs limit
        lda #0
limit:  cmp #255 - WIDTH
        bcc :+
        lda #255 - WIDTH
:       sta coming
        rts
.endproc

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
        tay
        lda work+1
        adc _pursuer_vx,x
        sta _pursuer_vx,x
        tya
        clc
        adc _pursuer_x_fraction,x
        sta _pursuer_x_fraction,x
        lda here
        adc _pursuer_vx,x
        sta _pursuer_x,x
        rts
.endproc

; Seeks to gain an eighth of the shortfall a frame, and frees a car that has left.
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

        ldy #0
        ora #0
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
