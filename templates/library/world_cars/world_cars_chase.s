; A pursuer's driver. It draws level with the player, waits, rams and drops back, and keeps clear of
; other pursuers and of the road's edges. All that it does to its car is to set the wishes and the grip.

.include "world_cars.inc"

.export _chase_patience

.enum
        CHASE_NONE
        CHASE_APPROACH
        CHASE_ALONGSIDE
        CHASE_RAM
        CHASE_BACK_OFF
        CHASE_LEAVE
.endenum

; Pixels between centres.
BESIDE      = 28
BACKED_OFF  = 44
BEHIND      = 40                        ; while backing off, or queueing for a side
LEVEL_X     = 6                         ; this near to its place counts as there
LEVEL_Y     = 8
STRIKE_X    = 16
STRIKE_Y    = 20
SPACING_X   = 22
SPACING_Y   = 40
FAR         = 80                        ; any further is all the same
LOOK_AHEAD  = 49
SIDE_PROBE  = 19

RAM_TURNS   = 24 / CAR_TURNS
BACK_TURNS  = 48 / CAR_TURNS

; Sixteenths of a pixel a step: sideways, and then gained on the view.
CRUISE_SPEED = 16
SWERVE_SPEED = 32
RAM_SPEED    = 48
CHASE_GAIN   = 24
LEAVE_GAIN   = 48
CRUISE_GRIP  = 8
HARD_GRIP    = 16

.zeropage
beside:         .res 1                  ; signed pixels, from the player to the car
behind:         .res 1
way_x:          .res 1                  ; signed pixels, from the car to where it wants to be
way_y:          .res 1
top_speed:      .res 1
gap:            .res 1
gap_y:          .res 1
me:             .res 1
column:         .res 1
last_column:    .res 1
room:           .res 1

.data
_chase_patience: .byte 40 / CAR_TURNS

.bss
holder:         .res 2                  ; the last car to claim the player's left, and right

.code

; Out: `gap` = the signed pixels from the player to car X, up to FAR   Clobbers: A, Y
.macro FROM_PLAYER place, gap
        .local before, store
        sec
        lda place,x
        sbc place + PLAYER
        tay
        lda place + 1,x
        sbc place + 1 + PLAYER
        bmi before
        bne :+
        cpy #FAR
        bcc store
:       ldy #FAR
        bne store
before: cmp #$ff
        bne :+
        cpy #<-FAR
        bcs store
:       ldy #<-FAR
store:  sty gap
.endmacro

; Goes to `outside` unless a signed byte is nearer to 0 than `limit`. Clobbers: A
.macro UNLESS_WITHIN value, limit, outside
        lda value
        clc
        adc #limit - 1
        cmp #2 * limit - 1
        bcs outside
.endmacro

; In: X = car, the player   Out: its chase, timer, wishes and grip   Clobbers: A, Y
.proc chase_player
        stx me
        FROM_PLAYER car_x, beside
        FROM_PLAYER car_y, behind
        lda #CRUISE_SPEED
        sta top_speed
        lda #CRUISE_GRIP
        sta car_grip,x
        jsr choose_goal
        jsr keep_apart
        jsr mind_edges

        lda way_x                       ; a sixteenth of the way in each step
        jsr limit
        sta car_wish_x,x
        lda #LEAVE_GAIN
        ldy car_chase,x
        cpy #CHASE_LEAVE
        beq gain
        lda #CHASE_GAIN / 2             ; and an eighth
        sta top_speed
        lda way_y
        jsr limit
        asl
gain:   clc
        adc _scroll_speed
        sta car_wish_y,x
        rts
.endproc

; In: A and N = a signed speed   Out: A = that, within top_speed   Clobbers: nothing else
.proc limit
        bmi backwards
        cmp top_speed
        bcc done
        lda top_speed
done:   rts
backwards:
        clc
        adc top_speed
        bcs :+
        lda #0
        sec
:       sbc top_speed
        rts
.endproc

; In: X = car, beside, behind   Out: way_x, way_y   Clobbers: A, Y
.proc choose_goal
        ldy car_chase,x
        dey
        beq approach
        dey
        beq alongside
        dey
        beq ram
        dey
        bne queue

        dec car_timer,x
        bne back_off
        lda #CHASE_APPROACH
        sta car_chase,x
        lda #0
        sta car_side,x
queue:  lda beside
        jmp stay_behind
back_off:
        lda #BACKED_OFF
        ldy car_side,x
        bpl stay_behind
        lda #<-BACKED_OFF
stay_behind:
        ldy #BEHIND
        bne aim

alongside:
        dec car_timer,x
        bne draw_level
        lda #RAM_TURNS
        sta car_timer,x
        inc car_chase,x
draw_level:
        lda car_side,x
        ldy #0
aim:    sec                             ; A is beside the player, and Y behind
        sbc beside
        sta way_x
        tya
        sec
        sbc behind
        sta way_y
        rts

approach:
        jsr claim_side
        bcc queue
        jsr draw_level
        UNLESS_WITHIN way_x, LEVEL_X, done
        UNLESS_WITHIN way_y, LEVEL_Y, done
        lda _chase_patience
next_state:
        sta car_timer,x
        inc car_chase,x
done:   rts

ram:    lda #RAM_SPEED
        sta top_speed
        lda #HARD_GRIP
        sta car_grip,x
        lda car_speed_x + PLAYER        ; at where the player will be in eight steps
        cmp #$80
        ror
        jsr aim                         ; Y is 0
        dec car_timer,x
        beq ram_over
        UNLESS_WITHIN beside, STRIKE_X, done
        UNLESS_WITHIN behind, STRIKE_Y, done
ram_over:
        lda #BACK_TURNS
        bne next_state
.endproc

; Takes the side of the player that the car is on, or else the other.
; In: X = car, beside   Out: car_side, or carry clear if both are held   Clobbers: A, Y
.proc claim_side
        lda #0
        sta car_side,x
        ldy #1
        bit beside
        bpl :+
        dey
:       jsr try
        bcs done
        tya
        eor #1
        tay
try:    ldx holder,y
        lda car_side,x
        cmp sides,y
        bne free
        lda car_state,x
        bpl free
        lda car_chase,x
        beq free
        cmp #CHASE_BACK_OFF
        bcs free
        ldx me
done:   rts
free:   ldx me
        txa
        sta holder,y
        lda sides,y
        sta car_side,x
        sec
        rts
sides:  .byte <-BESIDE, BESIDE
.endproc

; Gives way to the first other pursuer that is too near, and drops back if that one is ahead.
; In: X = car   Out: way_x, way_y   Clobbers: A, Y
.proc keep_apart
        ldy #0
other:  lda car_chase,y
        beq next
        cpy me
        beq next
        lda car_state,y
        bpl next
        DISTANCE car_x, gap, next
        cmp #SPACING_X
        bcs next
        DISTANCE car_y, gap_y, next
        cmp #SPACING_Y
        bcc too_near
next:   tya
        clc
        adc #CAR_SIZE
        tay
        bcc other
        rts

too_near:
        lda gap_y
        bpl :+
        clc
        adc #SPACING_Y
        sta way_y
:       lda gap
        bne :+
        tya                             ; dead in line: the lower slot goes left
        cmp me
        ror
        eor #$80
:       asl
        lda #SPACING_X
        bcs :+
        lda #<-SPACING_X
:       sta way_x
        rts
.endproc

; In: X = car, A = signed pixels from its centre   Out: the selected row   Clobbers: A, Y
.proc select_row_near
        clc
        bmi ahead
        adc car_y,x
        tay
        lda car_y + 1,x
        adc #0
        jmp select_row
ahead:  adc car_y,x
        tay
        lda car_y + 1,x
        adc #$ff
        jmp select_row
.endproc

; In: X = car, A and N = signed pixels from its centre   Out: A = the column, or 0 left of the map
; Clobbers: Y
.proc column_near
        clc
        bmi left
        adc car_x,x
        tay
        lda car_x + 1,x
        adc #0
        bpl found
left:   adc car_x,x
        tay
        lda car_x + 1,x
        adc #$ff
        bpl found
        lda #0
        rts
found:  lsr
        tya
        ror
        lsr
        lsr
        rts
.endproc

; Swerves if what the car will sweep in 16 steps is not all road ahead.
; In: X = car   Out: way_x, top_speed, its grip   Clobbers: A, Y
.proc mind_edges
        lda #<-LOOK_AHEAD
        jsr select_row_near
        lda car_speed_x,x
        bmi :+
        lda #0
:       sec
        sbc car_half_width,x
        jsr column_near
        sta column
        lda car_speed_x,x
        bpl :+
        lda #0
:       clc
        adc car_half_width,x
        sbc #0                          ; less 1, as the carry is clear
        jsr column_near
        sta last_column
sweep:  lda column
        jsr ground_in_column
        bne swerve
        lda column
        inc column
        cmp last_column
        bcc sweep
        ; fall through
.endproc

; Holds the car's line if there is no road on the side that it steers for.
; In: X = car, way_x   Out: way_x, its grip   Clobbers: A, Y
.proc mind_side
        lda way_x
        beq done
        asl
        lda #SIDE_PROBE - 1
        bcc :+
        lda #<-SIDE_PROBE
:       jsr column_near
        sta column
        lda #<-17                       ; a row before its nose, and level with its tail
        jsr select_row_near
        lda column
        jsr ground_in_column
        bne hold
        lda #10
        jsr select_row_near
        lda column
        jsr ground_in_column
        beq done
hold:   lda #0
        sta way_x
        lda #HARD_GRIP
        sta car_grip,x
done:   rts
.endproc

; Turns towards the side with more road on the selected row, or else on the way it is going.
; In: X = car   Out: way_x, top_speed, its grip   Clobbers: A, Y
.proc swerve
        lda car_speed_x,x
        jsr column_near
        sta column
        lda #0
        sta room                        ; grows with road to the right, and shrinks with road to the left
.repeat 4, probe
        lda column
        clc
        adc #2 * probe + 2
        jsr ground_in_column
        bne :+
        inc room
:       lda column
        sec
        sbc #2 * probe + 2
        jsr ground_in_column
        bne :+
        dec room
:
.endrepeat
        lda room
        bne :+
        lda car_speed_x,x
:       asl
        lda #SWERVE_SPEED
        sta top_speed
        bcc :+
        lda #<-SWERVE_SPEED
:       sta way_x
        lda #HARD_GRIP
        sta car_grip,x
        rts
.endproc
