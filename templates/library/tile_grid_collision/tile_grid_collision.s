; Bodies against the tile map. A body is a foot point with half_width pixels to each side, so it
; covers its own column of tiles and, near an edge, one more.
.include "config.inc"
.include "sprite_slots.inc"
.include "fixed_point_8_8.inc"
.include "jump_arc_table.inc"
.include "tile_map_render.inc"
.include "slope_collision.inc"

.export _body_mode, _body_events, _body_floor, _body_noticed, _body_item, _body_slot
.export _bodies_update, _body_touch_slot

SLOTS = TILE_GRID_COLLISION_COUNT
HALF_WIDTH = TILE_GRID_COLLISION_HALF_WIDTH
HEIGHT = TILE_GRID_COLLISION_HEIGHT
KNEE = 2 * HALF_WIDTH           ; walls start here, so a body on a slope clears the plateau
SNAP = HALF_WIDTH               ; the most that a floor rises or falls in one step
TOP = 29 + 8 * MAP_TOP_ROW      ; the sprite_y that stands on the map's first pixel
BOTTOM = .min(TOP + 16 * MAP_ROWS + 24, 248)

.enum
        STILL
        FLYING
        TUMBLING
        WALKING
        PATROLLING
.endenum

LANDED = 1
BLOCKED = 2
BUMPED = 4
FELL = 8

.zeropage
side_column: .res 2
side:        .res 1             ; where that column is: negative left, positive right, 0 for none
feet:        .res 1
feet_row:    .res 1
step:        .res 1             ; pixels moved across in this frame
fall:        .res 1             ; and down

.bss
_body_mode:    .res SLOTS
_body_events:  .res SLOTS
_body_floor:   .res SLOTS
level_ground:  .res SLOTS       ; not 0 while the body's own tile is its floor, and flat
_body_noticed: .res 1
_body_item:    .res 1
_body_slot:    .res 1

.code

; Out: feet, Y = feet_row
.macro FIND_FEET
        lda _sprite_y,x
        sec
        sbc #TOP
        sta feet
        ROW_OF_A
        sty feet_row
.endmacro

; Out: Y = the row of the pixel so far above the feet
.macro ROW_ABOVE pixels
        lda feet
        sec
        sbc #pixels
        ROW_OF_A
.endmacro

.proc _bodies_update
        lda #0
        sta _body_noticed
.repeat ::SLOTS, slot
        lda _sprite_y + slot
        beq :+
        ldx #slot
        jsr move_body
    .if slot > 0
        lda _body_events + slot
        beq :+
        stx _body_noticed
    .endif
:
.endrepeat
        rts
.endproc

; Every routine from here on takes the slot in X and keeps it.

; In: A = event
.proc report
        ora _body_events,x
        sta _body_events,x
        rts
.endproc

.proc move_freely
        cmp #FLYING
        bcc done
        bne :+
        jmp motion_move
:       jsr motion_move_x
        jsr jump_step
        jmp check_bottom
done:   rts
.endproc

.proc move_body
        lda _body_mode,x
        cmp #WALKING
        bcc move_freely
        jsr motion_move_x
        bne moved
        lda _jump_phase,x
        bpl probe
done:   rts

; On a flat tile, nothing can happen until the body nears the far side or has crossed it.
moved:  lda _jump_phase,x
        and level_ground,x
        bpl probe
        sty step
        lda _sprite_x_lo,x
        and #15
        bit step
        bmi going_left
        cmp step
        bcc probe
        cmp #16 - HALF_WIDTH
        bcs look_around
        rts
going_left:
        cmp #HALF_WIDTH
        bcc look_around
        sbc step
        cmp #16
        bcc done

probe:  jsr look_around
        lda _jump_phase,x
        bmi :+
        jmp move_in_air
:       jmp follow_floor
.endproc

; Finds the body's tiles, and meets whatever is in the side column.
; Out: probe_column, probe_across, side, side_column, feet, feet_row
.proc look_around
        FIND_FEET
        PROBE_AT {_sprite_x_lo,x}, {_sprite_x_hi,x}
        cmp #HALF_WIDTH
        bcc left
        cmp #16 - HALF_WIDTH
        bcs right
        lda #0
        sta side
        rts

right:  ldy #1
        lda probe_column
        adc #16 - 1             ; the carry is set
        sta side_column
        lda probe_column+1
        adc #0
        bne beside
left:   ldy #$FF
        lda probe_column
        sbc #16 - 1             ; the carry is clear
        sta side_column
        lda probe_column+1
        sbc #0
beside: sta side_column+1
        sty side
        jmp meet_side
.endproc

; In: A = the floor's Y, floor_kind
.proc stand
        clc
        adc #TOP
        sta _sprite_y,x
        lda _floor_kind
        sta _body_floor,x
        bmi flat
        cmp #TILE_FIRST_SLOPE
        lda #0
        bcs :+
flat:   lda #$FF
:       sta level_ground,x
        rts
.endproc

; Stands on the floor in row Y if that is within a step of the feet; else goes on.
.macro TRY_FLOOR
        .local none
        jsr find_floor
        bcc none
        tay
        sbc feet
        clc
        adc #SNAP
        cmp #2 * SNAP + 1
        tya
        bcc stand
none:
.endmacro

.proc follow_floor
        ldy feet_row
        TRY_FLOOR
        ldy feet_row
        iny
        TRY_FLOOR
        lda #0
        sta fall
        jsr find_edge
        bcs stand_on_edge
        lda #JUMP_APEX
        sta _jump_phase,x
        rts
.endproc

.proc stand_on_edge
        jsr stand
        lda #0
        sta level_ground,x
        rts
.endproc

; Looks beside the body for a flat top that its feet have just reached.
; Out: carry set if there is one, A = its Y, floor_kind
.proc find_edge
        lda side
        beq none
        ldy feet_row
        lda (side_column),y
        sta _floor_kind
        bmi solid
        and #TILE_FLOOR
        cmp #TILE_LEDGE
        bne none
        lda feet
        and #15
        cmp fall
        beq found
        bcs none
found:  lda feet
        and #$F0
        sec
        rts
solid:  lda feet
        and #15
        cmp #KNEE
        bcc found
none:   clc
        rts
.endproc

; Keeps the body out of a wall in the side column, and a patrol from a drop there.
.proc meet_side
        ROW_ABOVE KNEE
        lda (side_column),y
        bmi wall
        ROW_ABOVE HEIGHT
        lda (side_column),y
        bmi wall
        lda _body_mode,x
        cmp #PATROLLING
        bne clear
        lda _jump_phase,x
        and level_ground,x
        bpl clear
        ldy feet_row
        lda (side_column),y
        and #TILE_SHAPE
        beq wall
clear:  rts

wall:   lda #HALF_WIDTH
        ldy side
        bmi :+
        lda #15 - HALF_WIDTH
:       sta probe_across
        ora probe_column
        sta _sprite_x_lo,x
        lda #0
        sta side
        tya
        eor _speed_x_hi,x
        bmi clear               ; it was moving away already
        lda _body_mode,x
        cmp #PATROLLING
        beq turn
        lda #0
        sta _speed_x_lo,x
        sta _speed_x_hi,x
        beq :+
turn:   jsr motion_reverse_x
:       lda #BLOCKED
        jmp report
.endproc

.proc move_in_air
        jsr jump_step
        sty fall
        FIND_FEET
        lda _jump_phase,x
        cmp #JUMP_APEX + 1
        bcc rising

        jsr find_floor
        bcs floor
        jsr find_edge
        bcc check_bottom
        jsr stand_on_edge
        jmp landed

floor:  tay
        eor #$FF
        adc feet                ; how far the feet are below it, as the carry is set
        bcc done
        cmp fall
        bcc land
        beq land
        lda _floor_kind         ; only a ledge lets feet stay below its top
        and #TILE_SHAPE
        cmp #TILE_LEDGE
        beq done
land:   tya
        jsr stand
landed: lda #JUMP_GROUNDED
        sta _jump_phase,x
        lda #0
        sta _fraction_y,x
        lda #LANDED
        jmp report

rising: jsr find_floor          ; near the apex, a slope can rise faster than the jump
        bcc ceiling
        cmp feet
        bcs ceiling
        tay
        lda _floor_kind
        bmi ceiling
        cmp #TILE_FIRST_SLOPE
        bcs land
ceiling:
        ROW_ABOVE HEIGHT
        lda (probe_column),y
        bmi bump
done:   rts
.endproc

.proc check_bottom
        lda _sprite_y,x
        cmp #BOTTOM
        bcs :+
        rts
:       lda #STILL
        sta _body_mode,x
        lda #FELL
        jmp report
.endproc

.proc bump
        lda feet
        sec
        sbc #HEIGHT
        ora #15
        clc
        adc #1 + HEIGHT + TOP
        sta _sprite_y,x
        lda #JUMP_APEX
        sta _jump_phase,x
        lda #BUMPED
        jmp report
.endproc

.proc _body_touch_slot
        ldx _body_slot
        PROBE_AT {_sprite_x_lo,x}, {_sprite_x_hi,x}
        lda _sprite_y,x
        sec
        sbc #TOP + HEIGHT + 1 - 16
        ROW_OF_A
        lda (probe_column),y
        and #TILE_ITEM
        bne found
        dey
        bmi :+
        lda (probe_column),y
        and #TILE_ITEM
        bne found
:       sta _body_item
        rts

found:  sta _body_item
        sty _map_row
        lda _sprite_x_hi,x
        ora probe_column        ; the column's two nibbles, swapped
        asl
        adc #$80
        rol
        asl
        adc #$80
        rol
        sta _map_column
        rts
.endproc
