; What the camera (world_autoscroll.s) and its drawing (world_autoscroll_draw.s) share.

.include "c64.inc"
.include "world_map.inc"

TILE_WIDTH  = WORLD_MAP_TILE_WIDTH
TILE_HEIGHT = WORLD_MAP_TILE_HEIGHT
PAIRS       = SCREEN_COLUMNS / 2        ; a page is drawn two columns at a time

.global _scroll_y, _scroll_speed, _scroll_page
.global scroll_length                   ; of the map, in pixels
.globalzp scroll_fraction               ; the sixteenths of a pixel past scroll_y
.globalzp scroll_stepped                ; signed: the pixels that scroll_move last added
.globalzp scroll_owed                   ; signed: the pixels from camera_y to scroll_y
.globalzp scroll_lag                    ; the sixths of a step by which the picture is held back
; By page, 0 or 1: its first row of tiles, and how many of that one's rows of cells are above it.
.global page_row, page_cut
.global scroll_pages, draw_start, draw_pairs, _scroll_tiles_waiting
