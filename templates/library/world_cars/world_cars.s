; Steers and moves the cars, and reads the ground under them from the map.

.include "world_cars.inc"
.macpack longbranch

.import _world_x, _world_y
.export _cars_clear, _cars_start, _cars_step, _cars_probe, _car_grounds

ROOM_ABOVE = 33                         ; of the view, and below it: further out, a slot is freed
ROOM_BELOW = 38
USUAL_GRIP = 3
OFF_MAP    = 255

.assert TILE_WIDTH * WORLD_MAP_TILES <= 256, error, "world_cars: world_map's tiles times its tile_width must be 256 or less"

.segment "PAGEBSS"
.align 256
_cars:          .res 256

.zeropage
grounds:        .res 2
map_row:        .res 2
cell_row:       .res 2                  ; the tiles' tables for one row of their cells
top:            .res 2
grip:           .res 1
work:           .res 1

.bss
_car_grounds:   .res 2
_car_given:     .res 2
_cars_wrecked:  .res 1
car_turn:       .res 1

.rodata
cell_row_low:
.repeat TILE_HEIGHT, row
        .byte <(tile_cells + row * TILE_WIDTH * WORLD_MAP_TILES)
.endrepeat
cell_row_high:
.repeat TILE_HEIGHT, row
        .byte >(tile_cells + row * TILE_WIDTH * WORLD_MAP_TILES)
.endrepeat
.if TILE_WIDTH = 4
cell_column:
.repeat SCREEN_COLUMNS, column
        .byte column .mod TILE_WIDTH * WORLD_MAP_TILES
.endrepeat
.endif

.code

; Clobbers: A, X
.proc _cars_clear
        ldx #0
        txa
        sta car_turn
        sta _cars_wrecked
:       sta _cars,x
        inx
        bne :-
        rts
.endproc

; In: car_given, scroll_speed   Clobbers: A, X
.proc _cars_start
        ldx _car_given
        lda #0
        sta car_speed_x,x
        sta car_wish_x,x
        sta car_fraction_x,x
        sta car_ground,x
        sta car_skid,x
        sta car_chase,x
        sta car_side,x
        lda scroll_fraction
        sta car_fraction_y,x
        lda _scroll_speed
        sta car_speed_y,x
        sta car_wish_y,x
        lda #USUAL_GRIP
        sta car_grip,x
        lda #CAR_NOBODY
        sta car_hit_by,x
        lda #CAR_DRIVING
        sta car_state,x
        rts
.endproc

; Out: grounds   Clobbers: A
.macro TAKE_GROUNDS
        lda _car_grounds
        sta grounds
        lda _car_grounds + 1
        sta grounds + 1
.endmacro

; In: the cars, the view   Out: the cars, cars_touched, cars_bumped, cars_wrecked   Clobbers: A, X, Y
.proc _cars_step
        TAKE_GROUNDS
        ldx #PLAYER
        jsr steer
        lda car_turn
        clc
        adc #CAR_SIZE
        and #CAR_TURNS * CAR_SIZE - 1
        sta car_turn
        tax
        jsr steer
        lda car_turn
        ora #CAR_TURNS * CAR_SIZE
        cmp #PLAYER
        beq :+
        tax
        jsr steer
:       jsr move_all
        jmp cars_collide
.endproc

; Brings a speed `grip` nearer to its wish. In: X = car   Clobbers: A
.macro EASE speed, wish
        .local slower, reached, store, done
        lda wish,x
        sec
        sbc speed,x
        beq done
        bvc :+
        ror
:       bmi slower
        cmp grip
        bcc reached
        lda speed,x
        clc
        adc grip
        jmp store
slower: clc
        adc grip
        bcs reached
        lda speed,x
        sec
        sbc grip
        jmp store
reached:
        lda wish,x
store:  sta speed,x
done:
.endmacro

; After a blow a pursuer has no grip, and any other car a quarter of it sideways.
; In: X = car   Clobbers: A, Y
.proc steer
        lda car_state,x
        bmi :+
skids:  rts
:       lda car_chase,x
        beq drives
        jsr chase_player
        lda car_skid,x
        bne skids
drives: lda car_grip,x
        sta grip
        EASE car_speed_y, car_wish_y
        lda car_skid,x
        beq :+
        lsr grip
        lsr grip
:       EASE car_speed_x, car_wish_x
        rts
.endproc

; In: X = car, A and N = signed pixels   Clobbers: A
.macro ADD_PIXELS place
        .local forwards, done
        bpl forwards
        dec place + 1,x
forwards:
        clc
        adc place,x
        sta place,x
        bcc done
        inc place + 1,x
done:
.endmacro

; In: X = car   Clobbers: A, Y
.macro TRAVEL place, fraction, speed
        .local done
        lda speed,x
        beq done
        eor #$80
        clc
        adc fraction,x
        tay
        and #15
        sta fraction,x
        lda sixteenth,y
        sbc #8 - 1                      ; the carry is clear
        ADD_PIXELS place
done:
.endmacro

; Out: carry clear if car X is in view or near it. In: `top` = scroll_y less the room   Clobbers: A, Y
.macro TEST_IN_VIEW
        lda car_y,x
        sec
        sbc top
        tay
        lda car_y + 1,x
        sbc top + 1
        cpy #ROOM_ABOVE + VIEW_HEIGHT + ROOM_BELOW
        bcs :+
        cmp #1
:
.endmacro

; In: the view   Out: the places, cars_wrecked   Clobbers: A, X, Y
.proc move_all
        ldx #0
        stx _cars_wrecked
        lda _scroll_y
        sec
        sbc #ROOM_ABOVE
        sta top
        lda _scroll_y + 1
        sbc #0
        sta top + 1
car:    lda car_state,x
        bmi drives
        jeq next
        cmp #CAR_LYING
        beq stays
        bcc prop
        inc _cars_wrecked
        bne stays
prop:   lda scroll_stepped
        ADD_PIXELS car_y
drives: lda car_skid,x
        beq moves
        dec car_skid,x
moves:  TRAVEL car_x, car_fraction_x, car_speed_x
        TRAVEL car_y, car_fraction_y, car_speed_y
stays:  TEST_IN_VIEW
        bcc next
        jsr leave_view
next:   txa
        clc
        adc #CAR_SIZE
        tax
        jcc car
        rts
.endproc

; Frees a car's slot, unless the view has only gone round the map's end: then the car goes too.
; In: X = car, top   Clobbers: A, Y
.proc leave_view
        lda car_y,x
        cmp top
        lda car_y + 1,x
        sbc top + 1
        bmi above
        lda car_y,x
        sec
        sbc scroll_length
        sta car_y,x
        lda car_y + 1,x
        sbc scroll_length + 1
        jmp moved
above:  lda car_y,x
        clc
        adc scroll_length
        sta car_y,x
        lda car_y + 1,x
        adc scroll_length + 1
moved:  sta car_y + 1,x
        TEST_IN_VIEW
        bcc done
        lda #CAR_UNUSED
        sta car_state,x
done:   rts
.endproc

; In: world_x, world_y   Out: world_found = the class of ground   Clobbers: A, Y
.proc _cars_probe
        TAKE_GROUNDS
        ldy _world_y
        lda _world_y + 1
        jsr select_row
        lda _world_x + 1
        ldy _world_x
        jsr ground_at_x
        sta _world_found
        rts
.endproc

; Past an end of the map lies its other end.
; In: Y = a y's low byte, A and N = its high byte   Out: map_row, cell_row   Clobbers: A, Y
.proc select_row
        bmi above
        TILE_ALONG ::TILE_HEIGHT
        cmp _world_height
        bcc found
        sbc _world_height
wrapped:
        cmp _world_height
        bcc found
        lda #0                          ; more than a map away
found:  sta work
        tya
        lsr
        lsr
        lsr
        and #TILE_HEIGHT - 1
        tay
        lda cell_row_low,y
        sta cell_row
        lda cell_row_high,y
        sta cell_row + 1
        ldy work
        lda world_row_low,y
        sta map_row
        lda world_row_high,y
        sta map_row + 1
        rts
above:  TILE_ALONG ::TILE_HEIGHT
        clc
        adc _world_height
        jmp wrapped
.endproc

; In: X = car   Out: A and Z = the class of ground under its centre   Clobbers: Y
.proc ground_under
        ldy car_y,x
        lda car_y + 1,x
        jsr select_row
        ldy car_x,x
        lda car_x + 1,x
        ; fall through
.endproc

; In: Y = an x's low byte, A = its high byte, the selected row   Out: A and Z = the class
; Clobbers: Y
.proc ground_at_x
        lsr
        bne off_map
        tya
        ror
        lsr
        lsr
        ; fall through
.endproc

; In: A = a column of characters, the selected row   Out: A and Z = the class   Clobbers: Y
.proc ground_in_column
        cmp #SCREEN_COLUMNS
        bcs off_map
.if ::TILE_WIDTH = 2
        lsr
        tay
        lda (map_row),y
        bcc :+
        ora #WORLD_MAP_TILES
:
.else
        sta work
        lsr
        lsr
        tay
        lda (map_row),y
        ldy work
        ora cell_column,y
.endif
        tay
        lda (cell_row),y
        tay
        lda (grounds),y
        rts
.endproc

off_map:
        lda #OFF_MAP
        rts
