; The world's map and camera, for assembly. world_map.h says what each holds.

.ifndef TILE_SOLID
.include "config.inc"

TILE_SOLID  = $80
TILE_LEDGE  = $40
TILE_LADDER = $20
TILE_TURN   = $10
TILE_ITEM   = $08
TILE_SLOPE  = $07

.global _camera_x, _camera_y, _world_width, _world_height, _world_tiles
.global _world_column, _world_row, _world_found
.global camera, world_size, world_last_column
.global world_reshaped                  ; not 0 once a floor or wall has changed; world_bodies clears it
.global world_row_low, world_row_high   ; by row: its address. Rows past the last repeat it
.global tile_top_left, tile_top_right, tile_bottom_left, tile_bottom_right, tile_colour, tile_kind
.global tile_cells                      ; WORLD_MAP_TILES bytes for each cell of a tile, row by row
.global sixteenth                       ; by byte: its high four bits

; The column or row of a 16 x 16 tile. In: Y = its low byte, A = its high byte   Out: A
.macro TILE_OF_Y_A
        asl
        asl
        asl
        asl
        ora sixteenth,y
.endmacro

; The same for tiles of any size. In: Y, A, as above, and the characters along a tile   Out: A
.macro TILE_ALONG characters
        TILE_OF_Y_A
.if characters = 4
        ror
.endif
.endmacro

; Where the view's first pixel is on the screen, as a sprite's x and y, and its size.
.ifdef USES_WORLD_SCROLL
VIEW_ROWS   = WORLD_SCROLL_PANEL_ROW - 1 + WORLD_SCROLL_DOWN
VIEW_LEFT   = 24 + 7 * WORLD_SCROLL_ACROSS
VIEW_TOP    = 50 + 4 * WORLD_SCROLL_DOWN
VIEW_WIDTH  = 320 - 16 * WORLD_SCROLL_ACROSS
VIEW_HEIGHT = 8 * VIEW_ROWS - 7 * WORLD_SCROLL_DOWN
.elseif .defined(USES_WORLD_AUTOSCROLL)
VIEW_ROWS   = WORLD_AUTOSCROLL_PANEL_ROW
VIEW_LEFT   = 24
VIEW_TOP    = 54
VIEW_WIDTH  = 320
VIEW_HEIGHT = 8 * VIEW_ROWS - 7
.else
VIEW_LEFT   = 24
VIEW_TOP    = 50
VIEW_WIDTH  = 320
VIEW_HEIGHT = 200
.endif
.endif
