/* A still panel under a scrolling playfield, each with its own mode, page and background. */
#ifndef SCROLL_PANEL_SPLIT_H
#define SCROLL_PANEL_SPLIT_H

/* The playfield's registers. Write them at any time: they reach the screen together, at the tick
   that ends frame_wait(), so a late frame shows the last picture again. */
extern unsigned char playfield_d011; /* bit 7 clear; with the option vertical, $10 + YSCROLL */
extern unsigned char playfield_d016;
extern unsigned char playfield_d018;
extern unsigned char playfield_background;

/* The panel's registers, read at each split. It shows its own page from the option row down. */
extern unsigned char panel_d016;
extern unsigned char panel_d018;
extern unsigned char panel_background;

/* Starts the split. Call it once, after frame_init() and after setting the registers above. */
void panel_init(void);

#endif
