/* colour_ram_scroll: moves the colour RAM along with a scrolling screen.
 *
 * Each character code has one colour. The technique covers `count` rows from the option
 * `first_row`. There is only one colour RAM, so it cannot be prepared out of sight: call a
 * shift straight after the frame_wait() that puts the moved characters on display. It then
 * works from the top down, ahead of the beam. */
#ifndef COLOUR_RAM_SCROLL_H
#define COLOUR_RAM_SCROLL_H

extern const unsigned char *colour_of_code; /* by character code: its colour RAM value */
extern unsigned char colour_page;           /* the high byte of the screen on display */

/* Colours every cell afresh. It takes most of a frame: call it between scenes. */
void colours_fill(void);

/* The characters have moved one cell this way. With the option `vertical` only up and down
 * exist, and without it only left and right. */
void colours_left(void);
void colours_right(void);
void colours_up(void);
void colours_down(void);

#endif
