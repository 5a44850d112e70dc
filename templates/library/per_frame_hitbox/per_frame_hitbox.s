; Tests one shape's boxes against the body of every sprite. Boxes lie inside their sprite, so
; one subtraction of x's low byte rules most slots out, and what is left fits in single bytes.

.include "config.inc"
.include "per_frame_hitbox.inc"

.export _hitbox_slot, _hitbox_source, _hitbox_test_slot, _hitboxes_read

COUNT = PER_FRAME_HITBOX_COUNT
BOXES = 32              ; box 0 stands for none: it is in no group and seeks none
NO_SLOT = $ff
REACH_X = SPRITE_WIDTH - 1
REACH_Y = SPRITE_HEIGHT - 1

.zeropage
table:          .res 2
probe_x:        .res 2  ; the tested shape's x + REACH_X
probe_y:        .res 2  ; and its y + REACH_Y
shift_x:        .res 1  ; the tested shape's place less the other's, plus the reach
shift_y:        .res 1
found_by:       .res 1

.bss
_hitbox_source: .res 2
_hitbox_slot:   .res 1
_hitbox_x_lo:   .res 1
_hitbox_x_hi:   .res 1
_hitbox_y:      .res 1
_hitbox_shape:  .res 1
_hit_count:     .res 1
_hit_slot:      .res COUNT
_hit_by:        .res COUNT
own_slot:       .res 1
other_slot:     .res 1
own_body:       .res 1
touches:        .res 1  ; found_by cannot tell, as a box may be in no group
last_extra:     .res 1  ; heads the chain of boxes that are not the body of all their shapes

body_of:        .res 256
box_width:      .res BOXES      ; these eight are in the order of a row of the table
box_height:     .res BOXES
box_left:       .res BOXES
box_top:        .res BOXES
box_groups:     .res BOXES
box_seeks:      .res BOXES
box_first:      .res BOXES
box_last:       .res BOXES
box_chain:      .res BOXES
box_right:      .res BOXES      ; the last pixel, plus the reach
box_bottom:     .res BOXES

.code

; In: hitbox_slot   Out: hit_*   Clobbers: A, X, Y
.proc _hitbox_test_slot
        ldx _hitbox_slot
.endproc                                ; falls through

; In: X = slot   Out: hit_*   Clobbers: A, X, Y
.proc hitbox_test
        lda _sprite_shape,x
        sta _hitbox_shape
        lda _sprite_y,x
        sta _hitbox_y
        lda _sprite_x_lo,x
        ldy _sprite_x_hi,x
        jmp test_all_slots
.endproc

; In: hitbox_shape, hitbox_x_lo, hitbox_x_hi, hitbox_y   Out: hit_*   Clobbers: A, X, Y
.proc _hitbox_test_shape
        ldx #NO_SLOT
        lda _hitbox_x_lo
        ldy _hitbox_x_hi
.endproc                                ; falls through

; In: A, Y = x, X = the slot to leave out, _hitbox_y, _hitbox_shape   Out: _hit_*
; Clobbers: A, X, Y
.proc test_all_slots
        stx own_slot
        clc
        adc #REACH_X
        bcc :+
        iny
:       sta probe_x
        sty probe_x + 1
        tax
        lda #0
        sta _hit_count
        sta probe_y + 1
        lda _hitbox_y
        bne :+
        rts
:       clc
        adc #REACH_Y
        sta probe_y
        rol probe_y + 1
        ldy _hitbox_shape
        lda body_of,y
        sta own_body
        sec
.repeat ::COUNT, done
        txa
        sbc _sprite_x_lo + COUNT - 1 - done
        cmp #2 * REACH_X + 1
        bcs :+
        tay
        lda probe_y
        sec
        sbc _sprite_y + COUNT - 1 - done
        cmp #2 * REACH_Y + 1
        bcs :+
        ldx #COUNT - 1 - done
        jsr test_near_slot
:
.endrepeat
        rts
.endproc

; In: X = slot; A = shift_y and Y = shift_x, if the high bytes agree   Out: X = probe_x, carry set
; Clobbers: A, Y
.proc test_near_slot
        cpx own_slot
        beq done
        sta shift_y
        sty shift_x
        lda _sprite_y,x
        beq done
        lda probe_y
        cmp _sprite_y,x
        lda probe_y + 1
        sbc #0
        bne done
        lda probe_x
        cmp _sprite_x_lo,x
        lda probe_x + 1
        sbc _sprite_x_hi,x
        bne done
        sta found_by
        sta touches
        stx other_slot
        ldy _sprite_shape,x
        lda body_of,y
        tay
        ldx own_body
        jsr test_box
        ldx last_extra
        beq report
extra:  lda _hitbox_shape
        cmp box_first,x
        bcc skip
        lda box_last,x
        cmp _hitbox_shape
        bcc skip
        cpx own_body
        beq skip
        jsr test_box
skip:   lda box_chain,x
        tax
        bne extra
report: lda touches
        beq done
        lda found_by
        ldx _hit_count
        sta _hit_by,x
        lda other_slot
        sta _hit_slot,x
        inc _hit_count
done:   ldx probe_x
        sec
        rts
.endproc

; Two spans overlap if the other's last pixel less our first is from 0 to both sizes less 2.
; In: X = our box, Y = the other's body   Out: found_by, touches   Clobbers: A
.proc test_box
        lda box_seeks,x
        and box_groups,y
        beq apart
        lda box_bottom,y
        sec
        sbc shift_y
        bcc apart
        sbc box_top,x
        bcc apart
        sbc box_height,y
        bcc :+
        adc #0                          ; adds the carry
        cmp box_height,x
        bcs apart
:       lda box_right,y
        sec
        sbc shift_x
        bcc apart
        sbc box_left,x
        bcc apart
        sbc box_width,y
        bcc touch
        adc #0
        cmp box_width,x
        bcs apart
touch:  inc touches
        lda box_groups,x
        ora found_by
        sta found_by
apart:  rts
.endproc

; In: _hitbox_source   Clobbers: A, X, Y
.proc _hitboxes_read
        lda _hitbox_source
        sta table
        lda _hitbox_source + 1
        sta table + 1
        lda #0
        sta last_extra
        tax
        tay
clear:  sta body_of,x
        inx
        bne clear

row:    inx
        lda (table),y
        bne :+
        rts
:
.repeat 8, column
        lda (table),y
        sta box_width + column * BOXES,x
        iny
.endrepeat
        lda box_left,x
        clc
        adc box_width,x
        adc #REACH_X - 1
        sta box_right,x
        lda box_top,x
        adc box_height,x
        adc #REACH_Y - 1
        sta box_bottom,x
        tya
        pha
        jsr give_to_shapes
        pla
        tay
        jmp row
.endproc

; Makes a box the body of those of its shapes that have none, and an extra box of the rest.
; In: X = box   Clobbers: A, Y
.proc give_to_shapes
        ldy box_first,x
next:   lda body_of,y
        bne extra
        txa
        sta body_of,y
        bne step                        ; always
extra:  cpx last_extra
        beq step
        lda last_extra
        sta box_chain,x
        stx last_extra
step:   tya
        iny
        cmp box_last,x
        bcc next
        rts
.endproc
