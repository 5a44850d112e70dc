/* Scrolls a tile map down the screen, so that the player travels up it, above a fixed panel.
 *
 * Two screen pages take turns. Each pixel of travel prepares an eighth of the hidden one, so no
 * frame pays for a whole page and nothing is written under the beam. The hidden page is shifted
 * in place: what a game draws on the page on display never spreads to the other one.
 */
#ifndef SOFT_SCROLL_V_H
#define SOFT_SCROLL_V_H

/* Set these, then call scroll_v_start(). The map is stored top row first, as it is drawn. Travel
 * starts at its bottom row. After the top row it goes on to the bottom of whichever map is named
 * here by then: the same one again, or the next. */
extern const unsigned char *scroll_v_map;   /* 40 / tile_width tile numbers a row */
extern unsigned int scroll_v_map_rows;      /* in tiles */
extern const unsigned char *scroll_v_tiles; /* every tile's first cell, then every second, ... */
extern unsigned char scroll_v_tile_count;   /* 0 stands for 256 */

/* The two pages, 1,024 bytes each. The scroller puts the right one into playfield_d018 and keeps
 * the character set that is named there. It writes no row from the panel's first on. */
extern unsigned char scroll_v_pages[2048];

/* Pixels a frame in sixteenths, up to 16 x the max_speed option (42 if that is 3). */
extern unsigned char scroll_v_speed;

/* What the last step did. All of it shows from the next frame on. */
extern unsigned char scroll_v_moved;   /* whole pixels */
extern unsigned char scroll_v_flipped; /* 1 if the pages changed places: all moved down a row */
extern unsigned char scroll_v_fine;    /* YSCROLL: screen row r starts on line 48 + fine + 8 r */
extern unsigned char scroll_v_page;    /* high byte of the page's address */
extern unsigned int scroll_v_distance; /* pixels since the start */
extern unsigned int scroll_v_top;      /* character rows from the map's bottom to screen row 0 */

/* How many maps have been begun. It counts when a map's bottom row is unpacked. */
extern unsigned char scroll_v_maps_begun;

/* The last kept_rows rows that were unpacked, which reach rows_ahead rows past the screen's top.
 * Row n, counted as scroll_v_top is, has its 40 screen codes at entry n % kept_rows. */
extern const unsigned char scroll_v_row_low[], scroll_v_row_high[];

/* Goes to the map's bottom. The next steps draw two rows each without moving, until
 * scroll_v_ready is 1: keep the screen off meanwhile, or take it as a wipe. */
void scroll_v_start(void);
extern unsigned char scroll_v_ready;

/* Moves by scroll_v_speed. Call it once a frame, at any raster line. */
void scroll_v_step(void);

#endif
