; See tile_map_render.h.
.global _map_kinds, _map_chars, _map_tile_cells, _map_tile_kinds, _map_tile_count, _map_width
.global _map_load, _map_put, _map_tile, _map_column, _map_row

MAP_ROWS = TILE_MAP_RENDER_ROWS                 ; in tiles
MAP_TOP_ROW = TILE_MAP_RENDER_TOP_ROW           ; the screen row of the map's first characters
MAP_EDGE = $80

.assert MAP_TOP_ROW + 2 * MAP_ROWS <= 25, error, "tile_map_render: the map's rows do not fit on the screen"
