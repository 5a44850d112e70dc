; The road's profile for each value of road_hill: the scale on each line, and the line of each
; scale. On the flat the scale falls by one a line. A rise stretches the far end, and a crest folds
; it over.

.include "perspective_road.inc"

.export road_profiles_lo, road_profiles_hi

LEVEL_STEPS = 16                ; the nearest scales, which slope as the car does
HILL_STEPS  = ROAD_NEAR_SCALE - ROAD_FAR_SCALE - LEVEL_STEPS
HILL_CUBED  = HILL_STEPS * HILL_STEPS * HILL_STEPS
HILLS       = 2 * ROAD_MOST_HILL + 1

; Out: height, in lines above the lowest; in_sight
.macro PLACE hill, scale
        into .set .max(ROAD_NEAR_SCALE - (scale) - LEVEL_STEPS, 0)
    .if (hill) >= 0
        height .set ROAD_NEAR_SCALE - (scale) + (hill) * into * into / (HILL_STEPS * HILL_STEPS)
        in_sight .set (scale) >= ROAD_FAR_SCALE
    .else
        height .set ROAD_NEAR_SCALE - (scale) - 2 * -(hill) * into * into * into / HILL_CUBED
        in_sight .set (scale) >= ROAD_FAR_SCALE && 6 * -(hill) * into * into < HILL_CUBED
    .endif
.endmacro

.rodata

; A profile has ROAD_LINES scales, from the lowest line up, and then ROAD_SCALES lines.
profiles:
.repeat HILLS, level
    filled .set 0
    .repeat ROAD_SCALES, step
        PLACE (level - ROAD_MOST_HILL), (ROAD_NEAR_SCALE - step)
        .if in_sight && height >= filled
            .res height + 1 - filled, ROAD_NEAR_SCALE - step
            filled .set height + 1
        .endif
    .endrepeat
    .res ROAD_LINES - filled, 0
    .repeat ROAD_SCALES, scale
        PLACE (level - ROAD_MOST_HILL), scale
        .if in_sight
            .byte ROAD_LINES - 1 - height
        .else
            .byte 255
        .endif
    .endrepeat
.endrepeat

road_profiles_lo:
.repeat HILLS, level
        .lobytes profiles + level * (ROAD_LINES + ROAD_SCALES)
.endrepeat
road_profiles_hi:
.repeat HILLS, level
        .hibytes profiles + level * (ROAD_LINES + ROAD_SCALES)
.endrepeat
