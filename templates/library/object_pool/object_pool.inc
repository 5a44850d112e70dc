; The object pool, for assembly. object_pool.h says what each array holds.

.include "sprite_slots.inc"

.global _object_type, _object_live, _object_count, _objects_reset
.global object_alloc    ; In: A = type   Out: X = slot, or carry set if full   Clobbers: Y
.global object_free     ; In: X = slot   Clobbers: A, X, Y
