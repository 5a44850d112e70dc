/* A bitmap with raster splits: a multicolour logo over hires text, say. */
#ifndef BITMAP_SPLITS_H
#define BITMAP_SPLITS_H

#include "bitmap_screen.h"

/* In place of bitmap_show(), for an asset with `splits: true`. */
#define bitmap_show_split(name) \
    (bitmap_open(name##_bitmap, name##_screen, name##_colour, 0), bitmap_split(name##_rows))

/* After bitmap_open(). Each of the 25 rows has its background, plus 16 if it is multicolour. The
   splits end with the picture. */
void bitmap_split(const unsigned char *rows);

#endif
