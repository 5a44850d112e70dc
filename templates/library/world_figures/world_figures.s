; Fills the sprite slots from the bodies. Body n has slot n, so the multiplexer's order changes
; little. The further parts of large figures take the slots after the bodies'.

.include "world_bodies.inc"
.include "sprite_slots.inc"

.import _frame_count, _frame_resting, _frame_lag
.export _figures_show, _looks_read, _looks_given
.export look_half_width, look_height, look_group

LOOKS      = WORLD_FIGURES_LOOKS
SLOTS      = SPRITE_MULTIPLEX_GAME_COUNT
LOOK_SIZE  = 9
RIGHT_EDGE = 344

.assert SLOTS >= BODIES, error, "world_figures: sprite_multiplex_game needs a count of at least world_bodies'"

.zeropage
pointer:    .res 2
left:       .res 2                      ; taken from a body's place for its sprite's
top:        .res 2
clock:      .res 1                      ; it stands still while the rules rest
spare_slot: .res 1
lag_row:    .res 1

.bss
_looks_given:    .res 2
; In the order of a Look's fields.
look_shape:      .res LOOKS
look_frames:     .res LOOKS
look_time:       .res LOOKS
look_left:       .res LOOKS
look_across:     .res LOOKS
look_down:       .res LOOKS
look_half_width: .res LOOKS
look_height:     .res LOOKS
look_group:      .res LOOKS
look_parts:      .res LOOKS

slots_used:      .res 1
part_x:          .res 2
part_y:          .res 2
first_x:         .res 2
part_shape:      .res 1
part_step:       .res 1
part_slot:       .res 1
across_left:     .res 1
down_left:       .res 1

.code

; In: looks_given, body_value = how many   Out: the look_ tables   Clobbers: A, X, Y
.proc _looks_read
        lda _looks_given
        sta pointer
        lda _looks_given + 1
        sta pointer + 1
        ldx #0
next:
.repeat ::LOOK_SIZE, field
        ldy #field
        lda (pointer),y
        sta look_shape + field * LOOKS,x
.endrepeat
        ldy look_down,x
        lda #0
        clc
:       adc look_across,x
        dey
        bne :-
        sta look_parts,x
        lda pointer
        clc
        adc #LOOK_SIZE
        sta pointer
        bcc :+
        inc pointer + 1
:       inx
        cpx _body_value
        bne next
        rts
.endproc

; On NTSC five steps are spread over six pictures, so a player is drawn a little behind his place.
; In: X = player, lag_row   Out: A = the pixels to hold back, signed   Clobbers: Y
.macro BEHIND moved
        .local near
        lda moved,x
        clc
        adc #8
        cmp #16
        bcc near
        lda #8
near:   ora lag_row
        tay
        lda sixths,y
.endmacro

; Out: lag_row, and Z set if there is no lag   Clobbers: A
.macro FIND_LAG_ROW
        .local none
        lda _frame_count
        eor bodies_moved_at
        cmp #1
        lda #0
        bcs none
        lda _frame_lag
        asl
        asl
        asl
        asl
none:   sta lag_row
.endmacro

.rodata
; By frame_lag, and then by the pixels moved plus 8. A single pixel is not spread, so that a rider
; keeps his place on a platform.
sixths:
.repeat 6, lag
    .repeat 7, back
        .byte <-((lag * (8 - back) + 3) / 6)
    .endrepeat
        .byte 0, 0, 0
    .repeat 6, on
        .byte (lag * (2 + on) + 3) / 6
    .endrepeat
.endrepeat
.code

; result = word - a signed byte. In: A and N = the byte   Clobbers: A, Y
.macro WORD_LESS_SIGNED result, word
        .local negative
        ldy #0
        eor #$ff
        bpl negative
        dey
negative:
        sec
        adc word,x
        sta result
        tya
        adc word + 1,x
        sta result + 1
.endmacro

.ifdef USES_WORLD_SCROLL
.import _scroll_focus_x, _scroll_focus_y
.export _figures_follow_given

; In: body_given   Out: scroll_focus_x, scroll_focus_y   Clobbers: A, X, Y
.proc _figures_follow_given
        ldx _body_given
        FIND_LAG_ROW
        BEHIND body_moved_x
        WORD_LESS_SIGNED _scroll_focus_x, body_x
        BEHIND body_moved_y
        clc
        adc #WORLD_FIGURES_EYE_LEVEL
        WORD_LESS_SIGNED _scroll_focus_y, body_y
        rts
.endproc
.endif

; origin = camera + a signed byte. In: A and N = the byte   Clobbers: A, Y
.macro SET_ORIGIN origin, camera
        .local positive
        ldy #0
        ora #0
        bpl positive
        dey
positive:
        clc
        adc camera
        sta origin
        tya
        adc camera + 1
        sta origin + 1
.endmacro

TO_LEFT = <(SPRITE_WIDTH / 2 - VIEW_LEFT)
TO_TOP  = <(SPRITE_HEIGHT - VIEW_TOP)

; The usual frame of a body: it only moves. Clobbers: A, X, Y
.macro SHOW_BODY number
        .local body, changed, place, across, hidden, store
        body = (number) * BODY_SIZE
        lda body_type + body
        beq store
        lda body_facing + body
        lsr
        lda body_look + body
        rol
        cmp body_unchanged + body
        bne changed
        lda body_due + body
        cmp clock
        bne place
changed:
        ldx #body
        jsr animate
        bcs store
place:  lda body_x + body
        sec
        sbc left
        sta _sprite_x_lo + number
        tay
        lda body_x + 1 + body
        sbc left + 1
        sta _sprite_x_hi + number
        beq across
        cpy #<RIGHT_EDGE
        sbc #>RIGHT_EDGE
        bcs hidden
across: lda body_colour + body
        sta _sprite_colour + number
        lda body_y + body
        sec
        sbc top
        tay
        lda body_y + 1 + body
        sbc top + 1
        bne hidden
        tya
        bne store
hidden: lda #SPRITE_HIDDEN
store:  sta _sprite_y + number
.endmacro

; In: the bodies, the camera   Out: the sprite slots   Clobbers: A, X, Y
.proc _figures_show
        lda _frame_resting
        bne :+
        inc clock
:       lda #BODIES
        sta spare_slot
        lda #TO_LEFT
        SET_ORIGIN left, _camera_x
        lda #TO_TOP
        SET_ORIGIN top, _camera_y
.repeat ::BODIES - ::PLAYERS, number
        SHOW_BODY PLAYERS + number
.endrepeat
.if !::FROM_ABOVE
        FIND_LAG_ROW
.endif
.repeat ::PLAYERS, number
    .if !::FROM_ABOVE
        lda lag_row
        beq :+
        ldx #number * BODY_SIZE
        jsr hold_back
:
    .endif
        SHOW_BODY number
.endrepeat
        ldx spare_slot                  ; hides the parts that were shown last time and not now
        lda #SPRITE_HIDDEN
:       cpx slots_used
        bcs :+
        sta _sprite_y,x
        inx
        bne :-
:       lda spare_slot
        sta slots_used
        rts
.endproc

; In: X = player, lag_row   Out: left, top   Clobbers: A, Y
.proc hold_back
        BEHIND body_moved_x
        clc
        adc #TO_LEFT
        SET_ORIGIN left, _camera_x
        BEHIND body_moved_y
        clc
        adc #TO_TOP
        SET_ORIGIN top, _camera_y
        rts
.endproc

; Chooses a body's shape. A figure of several sprites comes here in every frame, and is placed too.
; In: X = body   Out: its sprite_shape; or carry set, its slots, and A = its sprite_y   Clobbers: Y
.proc animate
        ldy body_look,x
        tya
        cmp body_showing,x
        bne new_look
        lda body_due,x
        cmp clock
        bne shaped
        dec body_to_come,x
        beq new_look
        lda body_shape,x
        clc
        adc look_parts,y
        bcc next_frame                  ; always
new_look:
        tya
        sta body_showing,x
        lda look_frames,y
        sta body_to_come,x
        lda look_shape,y
next_frame:
        sta body_shape,x
        lda look_time,y
        clc
        adc clock
        sta body_due,x

shaped: lda look_parts,y
        cmp #2
        bcs show_large
        lda body_facing,x
        lsr
        tya
        rol
        sta body_unchanged,x
        lsr
        lda #0
        bcc :+
        lda look_left,y
        clc
:       adc body_shape,x
        ldy sixteenth,x
        sta _sprite_shape,y
        clc
        rts
.endproc

; Facing left, a mirrored figure has its columns the other way round.
; In: X = body   Out: as animate   Clobbers: Y
.proc show_large
        ldy sixteenth,x
        sty part_slot
        lda #$ff
        sta body_unchanged,x
        lda #SPRITE_HIDDEN
        sta _sprite_y,y
        ldy body_look,x
        lda body_shape,x
        sta part_shape
        lda #SPRITE_WIDTH
        sta part_step
        lda look_left,y
        beq :+
        lda body_facing,x
        beq :+
        lda part_shape
        clc
        adc look_left,y
        sta part_shape
        lda #<-SPRITE_WIDTH
        sta part_step
:       lda look_down,y
        sta down_left
        tay
        lda to_top_row - 1,y
        sta part_y
        lda body_y,x
        sec
        sbc top
        tay
        lda body_y + 1,x
        sbc top + 1
        sta part_y + 1
        tya
        sec
        sbc part_y
        sta part_y
        bcs :+
        dec part_y + 1
:       ldy body_look,x
        lda look_across,y
        tay
        lda half_span - 1,y
        bit part_step
        bpl :+
        eor #$ff
        clc
        adc #1
:       WORD_LESS_SIGNED first_x, body_x
        lda first_x
        sec
        sbc left
        sta first_x
        lda first_x + 1
        sbc left + 1
        sta first_x + 1

next_row:
        ldy body_look,x
        lda look_across,y
        sta across_left
        lda first_x
        sta part_x
        lda first_x + 1
        sta part_x + 1
next_part:
        jsr show_part
        inc part_shape
        lda part_step
        SET_ORIGIN part_x, part_x
        dec across_left
        bne next_part
        lda #SPRITE_HEIGHT
        SET_ORIGIN part_y, part_y
        dec down_left
        bne next_row
        ldy sixteenth,x
        lda _sprite_y,y
        sec
        rts

to_top_row:
        .byte 0, 21, 42, 63, 84, 105, 126, 147
half_span:
        .byte 0, 12, 24, 36, 48, 60, 72, 84
.endproc

; The first part in view has the body's own slot. One for which no slot is left is not shown.
; In: X = body, part_x, part_y, part_shape, part_slot   Clobbers: A, Y
.proc show_part
        lda part_y + 1
        bne done
        lda part_x
        cmp #<RIGHT_EDGE
        lda part_x + 1
        sbc #>RIGHT_EDGE
        bcs done
        ldy part_slot
        bpl fill
        ldy spare_slot
        cpy #SLOTS
        bcs done
        inc spare_slot
fill:   lda #$ff
        sta part_slot
        lda part_x
        sta _sprite_x_lo,y
        lda part_x + 1
        sta _sprite_x_hi,y
        lda part_y
        sta _sprite_y,y
        lda part_shape
        sta _sprite_shape,y
        lda body_colour,x
        sta _sprite_colour,y
done:   rts
.endproc
