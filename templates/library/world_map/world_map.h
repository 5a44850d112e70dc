/* world_map: one map of tiles, and one camera.
 *
 * A place in the world is x and y in pixels from the map's top left corner, as two ints.
 * With the usual tiles of 2 x 2 characters, its tile is at column x / 16, row y / 16. */
#ifndef WORLD_MAP_H
#define WORLD_MAP_H

#include "config.h"
#include "level_rle_decoder.h"
#include "require.h"

/* What a tile is to a body: the tile asset's table `kind`. A ladder's top is a ledge too. */
#define TILE_SOLID 0x80
#define TILE_LEDGE 0x40
#define TILE_LADDER 0x20
#define TILE_TURN 0x10 /* turns a platform or a patrol round */
#define TILE_ITEM 0x08 /* body_touch() finds it */
#define TILE_SLOPE 0x07 /* any of these: */
#define TILE_STEEP_UP 1
#define TILE_STEEP_DOWN 2
#define TILE_GENTLE_UP_LOW 3
#define TILE_GENTLE_UP_HIGH 4
#define TILE_GENTLE_DOWN_HIGH 5
#define TILE_GENTLE_DOWN_LOW 6

extern int camera_x, camera_y;        /* the view's top left pixel; a scroller moves it */
extern int world_width, world_height; /* in tiles */
extern unsigned char world_tiles[];   /* row after row. Change them with world_put() */

/* By tile, copied from the asset. A game may change them, before scroll_jump(). */
extern unsigned char world_tile_colours[], world_tile_kinds[];

/* Takes a `tiles` asset by its name in both cases: world_use_tiles(tiles, TILES). It has a table
   `kind`, and `colour_by: tile` unless the scroller leaves colour RAM alone. */
#define world_use_tiles(name, NAME) \
    do { \
        REQUIRE(NAME##_TILE_COUNT, 1, WORLD_MAP_TILES, raise_the_option_tiles_of_world_map); \
        REQUIRE(NAME##_TILE_WIDTH, WORLD_MAP_TILE_WIDTH, WORLD_MAP_TILE_WIDTH, \
                tiles_must_match_the_option_tile_width_of_world_map); \
        REQUIRE(NAME##_TILE_HEIGHT, WORLD_MAP_TILE_HEIGHT, WORLD_MAP_TILE_HEIGHT, \
                tiles_must_match_the_option_tile_height_of_world_map); \
        world_cells = name##_cells; \
        world_colours = WORLD_IF_COLOURED_(name##_tile_colour, name##_kind); \
        world_kinds = name##_kind; \
        world_tile_count = (unsigned char)NAME##_TILE_COUNT; \
        world_read_tiles(); \
    } while (0)

/* Unpacks one level of a `map` asset: world_load(levels, LEVELS, 0). It has `compress: rle`, or
   `compress: packed` in a game that uses the technique unpack. */
#define world_load(name, NAME, level) \
    do { \
        REQUIRE(NAME##_MAX_TILES, 1, WORLD_MAP_SIZE, raise_the_option_size_of_world_map); \
        REQUIRE(NAME##_HEIGHT, 1, WORLD_MAP_HEIGHT, raise_the_option_height_of_world_map); \
        WORLD_REQUIRE_WIDTH_(NAME##_WIDTH); \
        REQUIRE(NAME##_IS_RLE + NAME##_IS_PACKED * WORLD_CAN_UNPACK_, 1, 1, \
                compress_must_be_rle_or_else_packed_with_unpack); \
        world_packed = NAME##_IS_PACKED; \
        rle_source = (const unsigned char *)(name##_map_lo[level] | name##_map_hi[level] << 8); \
        world_width = name##_width[level] | name##_width_hi[level] << 8; \
        world_height = name##_height[level]; \
        world_unpack(); \
    } while (0)

/* The size of the view in pixels, and where its first pixel is for a sprite's x and y. */
#ifdef USES_WORLD_SCROLL
#define VIEW_ROWS (WORLD_SCROLL_PANEL_ROW - 1 + WORLD_SCROLL_DOWN)
#define VIEW_LEFT (24 + 7 * WORLD_SCROLL_ACROSS)
#define VIEW_TOP (50 + 4 * WORLD_SCROLL_DOWN)
#define VIEW_WIDTH (320 - 16 * WORLD_SCROLL_ACROSS)
#define VIEW_HEIGHT (8 * VIEW_ROWS - 7 * WORLD_SCROLL_DOWN)
#elif defined(USES_WORLD_AUTOSCROLL)
#define VIEW_ROWS WORLD_AUTOSCROLL_PANEL_ROW
#define VIEW_LEFT 24
#define VIEW_TOP 54
#define VIEW_WIDTH 320
#define VIEW_HEIGHT (8 * VIEW_ROWS - 7)
#else
#define VIEW_LEFT 24
#define VIEW_TOP 50
#define VIEW_WIDTH 320
#define VIEW_HEIGHT 200
#endif

/* The tile at a place, or at a column and row. Outside the map it is tile 0. Each leaves
   world_column and world_row at that tile. */
#define world_tile_at(x, y) (world_x = (x), world_y = (y), world_look(), world_found)
#define world_tile(column, row) \
    (world_column = (column), world_row = (row), world_get(), world_found)
extern unsigned char world_column, world_row;

/* Changes a tile in the map at once, and on the screen a frame or two later.
   Outside the map it does nothing. */
#define world_put(column, row, tile) \
    (world_column = (column), world_row = (row), world_found = (tile), world_set())

/* What the macros above use. */
#ifdef USES_WORLD_AUTOSCROLL
#define WORLD_REQUIRE_WIDTH_(width) \
    REQUIRE((width) * WORLD_MAP_TILE_WIDTH, 40, 40, a_level_must_be_as_wide_as_the_screen)
#else
#define WORLD_REQUIRE_WIDTH_(width) \
    REQUIRE((width) * WORLD_MAP_TILE_WIDTH, 1, 512, a_level_must_be_at_most_4096_pixels_across)
#endif
#if defined(USES_WORLD_AUTOSCROLL) || (defined(USES_WORLD_SCROLL) && !WORLD_SCROLL_COLOUR)
#define WORLD_IF_COLOURED_(then, otherwise) otherwise
#else
#define WORLD_IF_COLOURED_(then, otherwise) then
#endif
#ifdef USES_UNPACK
#define WORLD_CAN_UNPACK_ 1
#else
#define WORLD_CAN_UNPACK_ 0
#endif
extern const unsigned char *world_cells, *world_colours, *world_kinds;
extern unsigned char world_tile_count, world_packed, world_found;
extern int world_x, world_y;
void world_read_tiles(void);
void world_unpack(void);
void world_look(void);
void world_get(void);
void world_set(void);

#endif
