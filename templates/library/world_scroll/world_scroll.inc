; What the scroller's camera (world_scroll.s) and its drawing (world_scroll_draw.s) share.

.include "c64.inc"
.include "world_map.inc"

ACROSS  = WORLD_SCROLL_ACROSS
DOWN    = WORLD_SCROLL_DOWN
COLOUR  = WORLD_SCROLL_COLOUR
SPEED   = WORLD_SCROLL_SPEED
COLUMNS = 20                            ; of tiles, in a page
LAST_HALF = VIEW_ROWS - 1               ; rows count in halves of tiles; an odd page has row -1
TILE_ROWS = LAST_HALF / 2 + 2           ; that a page can touch, with the one above an odd page

; A move from one character cell to the next, along one axis.
BACK    = 0
STAY    = 1
ON      = 2

; By page, 0 or 1: the tile in its top left corner, and 1 where only its second half is in.
.global page_column, page_row, page_odd_column, page_odd_row
.global drawn_page                      ; the page being drawn, or drawn last
.global painted_page                    ; the page whose colours are in colour RAM
.global _panel_page
.global scroll_pages, draw_start, draw_columns, paint_move, show_waiting_tile, _scroll_tiles_waiting

; For world_steps, which has its own camera and draws from a copy of the map.
.global shown_page, publish
.globalzp map_rows
