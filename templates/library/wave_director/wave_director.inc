; What the wave director's parts share.

.include "config.inc"
.include "object_pool.inc"

OBJECT_NONE = $ff
RIGHT_EDGE = 344        ; a sprite here is behind the border, as one at x 0 is
TOP_SPEED = 28          ; in quarter pixels
SMOOTH = WAVE_DIRECTOR_SMOOTH

.global _wave_source
.global paths_move      ; Clobbers: A, X, Y
.global path_begin      ; In: X = slot, A = path   Clobbers: A, Y
.global path_aim
.global path_speed_x, path_speed_y      ; by slot, plus TOP_SPEED; only with the option smooth
.globalzp path_dy
