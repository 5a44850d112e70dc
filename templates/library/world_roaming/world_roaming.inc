; Bodies seen from above, for assembly.

.include "world_bodies.inc"

TILE_LOW = TILE_LEDGE

.global heading_speeds
.globalzp speed_across, speed_down
