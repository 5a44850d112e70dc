/* Multicolour character terrain that can be dug and built on pixel by pixel, with small figures
 * drawn over it. It is 160 pixels wide and 8 x the option `rows` high. */
#ifndef DESTRUCTIBLE_CHAR_TERRAIN_H
#define DESTRUCTIBLE_CHAR_TERRAIN_H

#include "config.h"

#define TERRAIN_WIDTH 160
#define TERRAIN_HEIGHT (8 * DESTRUCTIBLE_CHAR_TERRAIN_ROWS)

/* What a tile is made of. */
#define TERRAIN_SOIL 0    /* every pixel that is not background is solid, and can be changed */
#define TERRAIN_STEEL 1   /* solid in the same way, but never changes */
#define TERRAIN_SCENERY 2 /* only seen; building in its cell replaces it */

/* Call once at start-up. */
void terrain_init(void);

/* Lays out a level; it takes about three frames. Tile 0 must be blank. The colour RAM is the
 * game's to fill. */
extern unsigned char terrain_tile_count;       /* at most the option `tiles` */
extern const unsigned char *terrain_tiles;     /* 8 bytes for each tile */
extern const unsigned char *terrain_materials; /* a byte for each tile */
extern const unsigned char *terrain_level;     /* 40 tile numbers for each row */
void terrain_load(void);

/* The screen page, followed by the second with the option double_buffer. */
extern unsigned char terrain_screen[];
extern unsigned char terrain_d018; /* shows the last finished picture */

/* To read only: the terrain without its figures, as codes laid out like a page, and their glyphs. */
extern unsigned char terrain_cells[], terrain_chars[];

/* Sets terrain_hit to other than 0 if a pixel is solid. So is everything outside the level. */
#define terrain_probe(x, y) (terrain_x = (x), terrain_y = (y), terrain_probe_pixel())

/* Sets 1 to 4 pixels from (x, y) rightwards to a bit pair: 0 digs, 1 to 3 build. Afterwards
 * terrain_hit says whether any was solid, and terrain_steel whether steel was in the way. */
#define terrain_paint(x, y, width, ink) \
    (terrain_x = (x), terrain_y = (y), terrain_width = (width), terrain_ink = (ink), \
     terrain_paint_span())

extern unsigned char terrain_hit;
extern unsigned char terrain_steel;

/* Gives a tile of scenery a new glyph, wherever it is: for water, say. */
#define terrain_animate(tile, glyph) \
    (terrain_tile = (tile), terrain_glyph = (glyph), terrain_replace_tile())

/* The pool of private glyphs. The last two count modulo 256. */
extern unsigned char terrain_free;    /* left now */
extern unsigned char terrain_freed;   /* given back */
extern unsigned char terrain_refused; /* pixels left unchanged because the pool was empty */

/* The fewest left since terrain_load. */
#define terrain_least_free() (terrain_free < terrain_low_water ? terrain_free : terrain_low_water)

/* A picture is terrain_erase, up to 31 terrain_draw, then terrain_show. Probes never see figures. */
void terrain_erase(void);
void terrain_show(void);

/* Makes a figure from the first three pixels of each row of a glyph. */
#define terrain_define(figure, glyph) \
    (terrain_figure = (figure), terrain_glyph = (glyph), terrain_define_figure())

/* Draws a figure with the middle of its bottom row at (x, y), which must be inside the level. */
#define terrain_draw(figure, x, y) \
    (terrain_figure = (figure), terrain_x = (x), terrain_y = (y), terrain_draw_figure())

/* What the macros above use. */
extern unsigned char terrain_x, terrain_y, terrain_width, terrain_ink, terrain_tile, terrain_figure;
extern unsigned char terrain_low_water;
extern const unsigned char *terrain_glyph;
void terrain_probe_pixel(void);
void terrain_paint_span(void);
void terrain_replace_tile(void);
void terrain_define_figure(void);
void terrain_draw_figure(void);

#endif
