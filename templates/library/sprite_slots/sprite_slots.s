; The arrays that the sprite techniques share.

.include "sprite_slots.inc"

.bss
_sprite_new_x:  .res 2

; Aligned, so that no indexed read pays for crossing a page.
.segment "PAGEBSS"
.align SPRITE_SLOTS
_sprite_x_lo:   .res SPRITE_SLOTS
_sprite_x_hi:   .res SPRITE_SLOTS
_sprite_shape:  .res SPRITE_SLOTS
_sprite_colour: .res SPRITE_SLOTS
_sprite_y:      .res SPRITE_SLOTS + 1   ; the last is always hidden: searches stop there

.code

; Clobbers: A, X
.proc _sprites_hide_all
        lda #SPRITE_HIDDEN
        ldx #SPRITE_SLOTS - 1
next:   sta _sprite_y,x
        dex
        bpl next
        rts
.endproc
