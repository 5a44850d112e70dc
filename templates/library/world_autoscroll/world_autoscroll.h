/* world_autoscroll: moves the camera up or down the world at a speed that the game sets.
 *
 *     for (;;) {
 *         frame_wait();
 *         scroll_move();
 *         ... the rules, which go by scroll_y ...
 *         scroll_step();
 *         ... place the sprites, which go by camera_y ...
 *     }
 *
 * The map is as wide as the screen, and its top joins its bottom. Colour RAM stands still. */
#ifndef WORLD_AUTOSCROLL_H
#define WORLD_AUTOSCROLL_H

#include "scroll_panel_split.h"
#include "world_map.h"

/* In sixteenths of a pixel a step. Less than 0 travels up the map. */
extern signed char scroll_speed;
#define SCROLL_TOP_SPEED (WORLD_AUTOSCROLL_SPEED == 3 ? 42 : 16 * WORLD_AUTOSCROLL_SPEED)

/* The top of the view for the rules, which is the same on every machine. camera_y follows it. */
extern int scroll_y;
#define scroll_bottom() (world_height * (8 * WORLD_MAP_TILE_HEIGHT) - VIEW_HEIGHT)

/* The page that the panel shows, from row WORLD_AUTOSCROLL_PANEL_ROW down. */
extern unsigned char panel_page[];

/* Call it once, after frame_init(), in place of panel_init(). First set the character sets, as in
   playfield_d018 = VIC_MEMORY_FOR(0, tiles_chars), and panel_d018 likewise. */
void scroll_init(void);

/* Puts the camera at scroll_y and draws all of the view. It takes over a frame: for a cut. */
void scroll_jump(void);

/* Adds scroll_speed to scroll_y. Call it once in a step. */
void scroll_move(void);

/* Brings the camera after scroll_y for the next picture, at any raster line. A game that also
   calls it in the rests of frame_next() scrolls evenly on NTSC. */
void scroll_step(void);

/* What that did: the pixels moved; the rows by which every character went down, which is -1, 0 or
   1; and the high byte of the page that the next picture shows. */
extern signed char scroll_moved, scroll_flipped;
extern unsigned char scroll_page;

/* Shows one tile that world_put() has changed. Call it first thing after frame_wait(). */
void scroll_paint(void);
extern unsigned char scroll_tiles_waiting;

#endif
