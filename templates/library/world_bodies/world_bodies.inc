; The bodies, for assembly. world_bodies.h says what each field holds.
; A body is named by its offset, 16 times its number, in X: `lda body_type,x`.

.include "world_map.inc"

BODIES      = WORLD_BODIES_COUNT
PLAYERS     = WORLD_BODIES_PLAYERS
HALF_WIDTH  = WORLD_BODIES_HALF_WIDTH
BODY_HEIGHT = WORLD_BODIES_HEIGHT
BODY_SIZE   = 16
FROM_ABOVE  = WORLD_BODIES_FROM_ABOVE

.global _bodies, _body_given, _body_found, _body_value, _body_spawn_new
.global body_more, bodies_moved_at, bodies_steps, whole_pixels
.global body_move_x, body_move_y, body_give, body_give_none, body_reverse_x, kind_near_body
.globalzp body_step_x, body_step_y, crossings_left

.define body_x       _bodies + 0
.define body_y       _bodies + 2
.define body_speed_x _bodies + 4
.define body_speed_y _bodies + 5
.define body_type    _bodies + 6
.define body_mode    _bodies + 7
.define body_events  _bodies + 8
.define body_floor   _bodies + 9
.define body_heading _bodies + 9        ; in its place, from above
.define body_look    _bodies + 10
.define body_facing  _bodies + 11
.define body_colour  _bodies + 12
.define body_timer   _bodies + 13

; What the techniques keep to themselves.
.define body_fraction_x body_more + 0
.define body_fraction_y body_more + 1
.define body_settled    body_more + 2   ; $ff while the tile under its middle is its floor
.define body_moved_x    body_more + 3   ; pixels in the last step; kept for players and platforms
.define body_moved_y    body_more + 4
.define body_carrier    body_more + 5   ; the platform that it rides, or 0
.define body_actor      body_more + 6   ; its actor plus 1, or 0
.define body_showing    body_more + 7   ; its look, or $ff for none yet
.define body_unchanged  body_more + 8   ; twice that plus its facing, or $ff to choose a shape anew
.define body_due        body_more + 9   ; when its next frame is
.define body_shape      body_more + 10
.define body_to_come    body_more + 11  ; frames of its look, with this one
.define body_slope      body_more + 12  ; 16 times the slope that it is settled on
BODY_MORE_FIELDS = 7                    ; that start as 0

.enum
        BODY_STILL
        BODY_FLYING
        BODY_TUMBLING
        BODY_SHOT
        BODY_PLATFORM
        BODY_CLIMBING
        BODY_WALKING
        BODY_PATROLLING
        BODY_ROAMING
.endenum

BODY_LANDED  = 1
BODY_BLOCKED = 2
BODY_BUMPED  = 4
BODY_FELL    = 8
BODY_TIMED   = 16

; In: X = body   Clobbers: A
.macro REPORT event
        lda body_events,x
        ora #event
        sta body_events,x
.endmacro

; Adds a signed byte to a coordinate. In: A and N = the byte, X = body   Clobbers: A
.macro ADD_SIGNED_TO place
        .local forward, done
        clc
        bpl forward
        adc place,x
        sta place,x
        bcs done
        dec place + 1,x
        bcc done
forward:
        adc place,x
        sta place,x
        bcc done
        inc place + 1,x
done:
.endmacro
