; Sprite animation, for assembly. sprite_animation_table.h describes the table.

.include "sprite_slots.inc"

ANIMATION_DONE = $ff    ; in _animation_next

.global _animation_id, _animation_offset, _animation_next, _animation_timer, _animation_first
.global _animations_update
.global animation_start ; In: X = slot, A = animation   Clobbers: A, Y
