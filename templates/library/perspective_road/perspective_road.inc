; The road's measures, and what its files and scaled_sprites share.

.include "c64.inc"

; Lines and rows of the road count from its top.
ROAD_LINES      = 64
ROAD_ROWS       = ROAD_LINES / 8
ROAD_FIRST_ROW  = 25 - ROAD_ROWS
ROAD_FIRST_LINE = 51 + 8 * ROAD_FIRST_ROW

; A scale is half of the road's width in multicolour pixels, so it falls with the distance.
ROAD_NEAR_SCALE  = 56           ; on the lowest line
ROAD_FAR_SCALE   = 3
ROAD_BELOW_SCALE = 76           ; 20 lines below the picture
ROAD_SCALES      = ROAD_NEAR_SCALE + 1
ROAD_LENS        = 64 * ROAD_NEAR_SCALE ; a scale times its distance from the eye
ROAD_EYE         = ROAD_LENS / ROAD_BELOW_SCALE ; how far the eye is behind road_position

ROAD_MOST_BEND = 31             ; also for the camera
ROAD_MOST_HILL = 10
ROAD_AHEAD     = 132            ; the centre of a straight road
ROAD_CENTRE_X  = 52             ; the sprite X of a centre of 0

STRIPE_LENGTH = 64              ; of a light and a dark one together

; The pens, four pixels of each.
PEN_GROUND = %00000000
PEN_STRIPE = %01010101
PEN_TARMAC = %10101010
PEN_PAINT  = %11111111

; Every cell of the road has a character of its own, and there are 4 more beyond each side. That
; takes two character sets. They change in the middle of a row, since a badline leaves no time for
; it.
ROW_CODES   = 48
SPARE_CODES = 4
SPLIT_ROW   = 3
SPLIT_LINE  = 8 * SPLIT_ROW + 4
SET_CODES   = 248               ; the split row ends here in both sets, and the next starts at 0

; The order of RoadColours in perspective_road.h.
.struct RoadColours
        high_sky  .byte
        low_sky   .byte
        peaks     .byte
        far_hill  .byte
        near_hill .byte
        beyond    .byte
        ground    .byte 2
        tarmac    .byte
        stripe    .byte 2
        paint     .byte
.endstruct

.global _road_page, _road_far_chars, _road_near_chars, _road_colours, _road_sky_memory
.global _road_position, _road_behind, _road_centre, _road_scale, road_depth
.global _road_ground_colours, _road_stripe_colours, road_skyline_scroll
.global road_skyline_show, road_skyline_slide, road_make_offsets
.globalzp road_ground, road_stripe

; By scale. The first two add up to the road's centre; the last is its raster line less
; ROAD_FIRST_LINE, or 255 behind a crest.
.globalzp road_shear, road_curve, road_line_of
