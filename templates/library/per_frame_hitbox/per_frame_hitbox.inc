; Hit boxes, for assembly. per_frame_hitbox.h says what each routine and variable is.

.include "sprite_slots.inc"

.global _hit_count, _hit_slot, _hit_by
.global _hitbox_x_lo, _hitbox_x_hi, _hitbox_y, _hitbox_shape, _hitbox_test_shape
.global hitbox_test     ; In: X = slot   Clobbers: A, X, Y
