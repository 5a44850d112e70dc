/* Scrolls a tile map down the screen, so that the player travels up it, above a fixed panel.
 *
 * Two screen pages take turns. Each pixel of travel prepares an eighth of the hidden one, so no
 * frame pays for a whole page and nothing is written under the beam. The hidden page is shifted
 * in place: what a game draws on the page on display never spreads to the other one.
 */
#ifndef SOFT_SCROLL_V_H
#define SOFT_SCROLL_V_H

/* Set these, then call scroll_v_start(). The map is stored top row first, as it is drawn. Travel
 * starts at its bottom row, and comes round to it again after the top. */
extern const unsigned char *scroll_v_map;   /* 40 / tile_width tile numbers a row */
extern const unsigned char *scroll_v_tiles; /* tile_width x tile_height screen codes a tile */
extern unsigned int scroll_v_map_rows;      /* in tiles */

/* Pixels a frame in sixteenths, up to 16 x the max_speed option. */
extern unsigned char scroll_v_speed;

/* What the last step did. All of it shows from the next frame on. */
extern unsigned char scroll_v_moved;   /* whole pixels */
extern unsigned char scroll_v_flipped; /* 1 if the pages changed places: all moved down a row */
extern unsigned char scroll_v_fine;    /* YSCROLL: screen row r starts on line 48 + fine + 8 r */
extern unsigned char scroll_v_page;    /* high byte of the page's address */
extern unsigned int scroll_v_distance; /* pixels since the start */
extern unsigned int scroll_v_top;      /* character rows from the map's bottom to screen row 0 */

/* The last kept_rows rows that were unpacked, which reach rows_ahead rows past the screen's top.
 * Row n, counted as scroll_v_top is, has its 40 screen codes at entry n % kept_rows. */
extern const unsigned char scroll_v_row_low[], scroll_v_row_high[];

/* Draws both pages at the map's bottom. It takes a few frames: call it with the screen off. */
void scroll_v_start(void);

/* Moves by scroll_v_speed. Call it once a frame, at any raster line. */
void scroll_v_step(void);

#endif
