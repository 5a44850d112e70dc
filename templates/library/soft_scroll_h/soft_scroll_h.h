/* soft_scroll_h: scrolls the tile map left and right, up to two pixels a frame, in 38 columns.
 *
 * Three screen pages hold the map at the camera's column and at the column to either side, so
 * crossing a column only shows another page. The page that this frees is redrawn over the next
 * four frames, while it is hidden. Rows above and below the map are left to the game. */
#ifndef SOFT_SCROLL_H_H
#define SOFT_SCROLL_H_H

#define SCROLL_H_PAGES 3
#define SCROLL_H_PAGE_SIZE 0x400
#define SCROLL_H_WIDTH 304 /* pixels in view */
#define SCROLL_H_LEFT 31   /* the sprite X of the first of them */

extern unsigned char scroll_h_pages[];

/* The camera moves to keep this place in the map between the options band_left and band_right,
 * which count pixels from the left of the view. It stops at both ends of the map. */
extern unsigned char scroll_h_focus_lo, scroll_h_focus_hi;

/* The next picture. Show scroll_h_page and scroll_h_fine together, between two frames. */
extern unsigned int scroll_h_camera;  /* the leftmost pixel in view */
extern unsigned char scroll_h_column; /* the same in characters */
extern unsigned char scroll_h_fine;   /* XSCROLL */
extern unsigned char scroll_h_page;   /* the high byte of the page's address */

/* Cuts to the focus and draws all three pages. It takes a frame: call it with the screen off. */
void scroll_h_start(void);

/* Call it once a frame. */
void scroll_h_step(void);

/* After map_put(), shows the new tile on all three pages. */
void scroll_h_show_tile(void);

#endif
