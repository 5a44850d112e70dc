/* A multicolour bitmap in the top rows of a text screen, on black. The row below it stays black,
 * and hides the raster split. Its calls take several frames, through time_slices. */
#ifndef PICTURE_WINDOW_H
#define PICTURE_WINDOW_H

/* The bytes that `bitmap` must have. Past the pixels, they hold the colours that were unpacked. */
#define PICTURE_SIZE (400 * PICTURE_WINDOW_ROWS)

/* Call it once, before shell_run(). `bitmap` lies at a multiple of $2000 in the page's VIC bank. */
void picture_init(unsigned char *bitmap, unsigned char *page, const unsigned char *font);

/* Shows a picture that a story asset has packed. */
void picture_show(const unsigned char *packed);

/* Leaves its rows black. The screen then needs no split, so it can stay on during a save. */
void picture_hide(void);

#endif
