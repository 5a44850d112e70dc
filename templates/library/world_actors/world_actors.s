; Each call looks at a few sleepers and one body. The window follows a place of the game's and not
; the camera, which may differ by a pixel between machines, so the rules are the same on all.

.include "world_bodies.inc"

.import _bodies_clear, _world_x, _world_y
.export _actors_read, _actors_update_near, _actor_release_given, _actors_start_x, _actors_start_y
.export _actor_sleeping, _actor_column, _actor_row, _actor_count
.export _actor_types, _actor_columns, _actor_rows, _actor_first

SCAN   = 8                              ; sleepers looked at in a call
ACTORS = (WORLD_ACTORS_ACTORS + SCAN - 1) / SCAN * SCAN
; In tiles from the middle of the view. Beyond half of it, they allow for the camera's slack, the
; time that a scan takes, and the size of a sprite.
HALF_COLUMNS = VIEW_WIDTH / 32
HALF_ROWS    = VIEW_HEIGHT / 32
WAKE_COLUMNS = HALF_COLUMNS + WORLD_ACTORS_MARGIN
WAKE_ROWS    = HALF_ROWS + WORLD_ACTORS_MARGIN + 1
SLEEP_MORE   = 2
CORNER       = 40                       ; pixels

.zeropage
pointer:         .res 2
middle_column:   .res 1
middle_row:      .res 1

.bss
_actor_types:    .res 2
_actor_columns:  .res 2
_actor_rows:     .res 2
_actor_first:    .res 2
_actors_start_x: .res 2
_actors_start_y: .res 2
_actor_count:    .res 1
_actor_sleeping: .res ACTORS
_actor_column:   .res ACTORS
_actor_row:      .res ACTORS
next_actor:      .res 1
next_body:       .res 1
column:          .res 1

.code

; In: A and X = the low and high byte of a list, actor_first   Out: pointer   Clobbers: A
.proc point_at_first
        clc
        adc _actor_first
        sta pointer
        txa
        adc _actor_first + 1
        sta pointer + 1
        rts
.endproc

; Copies actor_count bytes, and makes the rest 0. Clobbers: A, X, Y
.macro READ_LIST table, source
        .local next, store
        lda source
        ldx source + 1
        jsr point_at_first
        ldy #ACTORS
next:   dey
        lda #0
        cpy _actor_count
        bcs store
        lda (pointer),y
store:  sta table,y
        tya
        bne next
.endmacro

; In: actor_types, actor_columns, actor_rows, actor_first, actor_count   Clobbers: A, X, Y
.proc _actors_read
        jsr _bodies_clear
        READ_LIST _actor_sleeping, _actor_types
        READ_LIST _actor_column, _actor_columns
        READ_LIST _actor_row, _actor_rows
        sty next_actor
        sty next_body
        lda #CORNER                     ; for a level that marks no start
        sta _actors_start_x
        sta _actors_start_y
        sty _actors_start_x + 1
        sty _actors_start_y + 1
next:   cpy _actor_count
        beq done
        lda _actor_sleeping,y
        bne :+
        jsr find_place
.repeat 2, half
        lda _world_x + half
        sta _actors_start_x + half
        lda _world_y + half
        sta _actors_start_y + half
.endrepeat
:       iny
        bne next
done:   rts
.endproc

; In: Y = actor   Out: world_x, world_y = the middle of its tile's bottom   Clobbers: A, X
.proc find_place
        ldx _actor_column,y
        lda sixteenth,x
        sta _world_x + 1
        txa
        sec
        rol
        asl
        asl
        asl
        sta _world_x
        ldx _actor_row,y
        inx
        lda sixteenth,x
        sta _world_y + 1
        txa
        asl
        asl
        asl
        asl
        sta _world_y
        rts
.endproc

; The tile in the middle of a view that follows a coordinate. Clobbers: A, Y
.macro FIND_MIDDLE middle, place, size, half
        .local least, store
        ldy place
        lda place + 1
        bmi least
        TILE_OF_Y_A
        sta middle
        lda size
        sec
        sbc #half + 1
        cmp middle
        bcc store
        lda middle
        cmp #half
        bcs store
least:  lda #half
store:  sta middle
.endmacro

; Goes to `far` unless A is within `reach` tiles of `middle`. Clobbers: A
.macro UNLESS_NEAR middle, reach, far
        .local positive
        sec
        sbc middle
        bcs positive
        eor #$ff
        adc #1
positive:
        cmp #reach + 1
        bcs far
.endmacro

; In: world_x, world_y   Out: body_found   Clobbers: A, X, Y
.proc _actors_update_near
        FIND_MIDDLE middle_column, _world_x, _world_width, HALF_COLUMNS
        FIND_MIDDLE middle_row, _world_y, _world_height, HALF_ROWS
        lda next_body
        bne :+
        lda #<(BODIES * BODY_SIZE)
:       sec
        sbc #BODY_SIZE
        sta next_body
        tax
        lda body_type,x
        beq scan
        lda body_actor,x
        beq scan
        jsr sleep_if_far

scan:   ldy next_actor
next:   lda _actor_sleeping,y
        beq pass
        lda _actor_column,y
        UNLESS_NEAR middle_column, WAKE_COLUMNS, pass
        lda _actor_row,y
        UNLESS_NEAR middle_row, WAKE_ROWS, pass
        jsr find_place
        lda _actor_sleeping,y
        sta _body_value
        jsr _body_spawn_new
        bcs pass
        lda #0
        sta _actor_sleeping,y
        iny
        tya
        sta body_actor,x
        bne :+                          ; always
pass:   iny
        tya
        and #SCAN - 1
        bne next
        jsr body_give_none
:       cpy _actor_count
        bcc :+
        ldy #0
:       sty next_actor
        rts
.endproc

; In: X = the body of an actor, middle_column, middle_row   Clobbers: A, Y
.proc sleep_if_far
        ldy body_x,x
        lda body_x + 1,x
        TILE_OF_Y_A
        sta column
        lda body_y,x
        sec
        sbc #1
        tay
        lda body_y + 1,x
        sbc #0
        TILE_OF_Y_A
        tay
        UNLESS_NEAR middle_row, WAKE_ROWS + SLEEP_MORE, sleep
        lda column
        UNLESS_NEAR middle_column, WAKE_COLUMNS + SLEEP_MORE, sleep
        rts
sleep:  cpy _world_height
        bcs remove                      ; it has left the map
        lda world_last_column
        cmp column
        bcc remove
        tya
        ldy body_actor,x
        sta _actor_row - 1,y
        lda column
        sta _actor_column - 1,y
        lda body_type,x
        sta _actor_sleeping - 1,y
remove: lda #0
        sta body_type,x
        rts
.endproc

; In: body_given   Clobbers: A, X
.proc _actor_release_given
        ldx _body_given
        lda #0
        sta body_actor,x
        rts
.endproc
