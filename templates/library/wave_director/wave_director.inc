; What the wave director's parts share.

.include "config.inc"
.include "object_pool.inc"

OBJECT_NONE = $ff
RIGHT_EDGE = 344        ; a sprite here is behind the border, as one at x 0 is

.global _wave_source
.global paths_move      ; Clobbers: A, X, Y
.global path_begin      ; In: X = slot, A = path   Clobbers: A, Y
.global path_aim
.globalzp path_dy
