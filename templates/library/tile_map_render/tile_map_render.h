/* tile_map_render: a level of 2 x 2 metatiles, up to 128 across, unpacked into two maps.
 *
 * map_chars holds the screen codes, one 256-byte page for each row of characters, ready to
 * be scrolled. map_kinds holds what each tile is to the game, laid out so that a pixel
 * position finds its tile with no shifts or multiplication. */
#ifndef TILE_MAP_RENDER_H
#define TILE_MAP_RENDER_H

/* Pixel x, y lies in the tile at this index. Rows above and below the map are of kind 0. */
#define MAP_INDEX(x, y) (((x) & 0x7F0) | (unsigned char)(y) >> 4)

/* The kind of the map's first and last column, in every row, so that nothing leaves by the side. */
#define MAP_EDGE 0x80

extern unsigned char map_kinds[];
extern unsigned char map_chars[];

/* Set these and rle_source, then call map_load(). The level is stored row by row. */
extern const unsigned char *map_tile_cells; /* each tile's top left code, then top right, ... */
extern const unsigned char *map_tile_kinds; /* a byte for each tile */
extern unsigned char map_tile_count;
extern unsigned char map_width; /* in tiles, 20 to 128 */

/* Takes about twelve frames: call it with the screen off. */
void map_load(void);

/* Puts map_tile at map_column, map_row in both maps. */
extern unsigned char map_tile, map_column, map_row;
void map_put(void);

#endif
