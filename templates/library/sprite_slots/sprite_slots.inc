; The sprite slots, for assembly. sprite_slots.h says what each array holds.

.ifndef SPRITE_SLOTS
SPRITE_SLOTS = 32
SPRITE_HIDDEN = 0
SPRITE_WIDTH = 24
SPRITE_HEIGHT = 21

.global _sprite_x_lo, _sprite_x_hi, _sprite_y, _sprite_shape, _sprite_colour
.global _sprite_new_x, _sprites_hide_all
.endif
