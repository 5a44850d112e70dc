/* charset_parallax: a repeating multicolour pattern that drifts behind the scrolling map.
 *
 * The pattern is four characters wide and `rows` high, with consecutive codes, row by row, from
 * the option `address`. Lay it across the map like any tile, or with `in_map: false` across rows
 * that only share the map's fine scroll. Its glyphs are redrawn shifted against the camera,
 * so it moves more slowly than the map and seems further away. */
#ifndef CHARSET_PARALLAX_H
#define CHARSET_PARALLAX_H

/* The pattern's 4 x rows glyphs, row by row. Set it, then call parallax_start(). */
extern const unsigned char *parallax_pattern;

/* Works out every shift of the pattern. It takes about a frame: call it with the screen off. */
void parallax_start(void);

/* The low byte of the camera's position in pixels, for the picture about to be shown. */
extern unsigned char parallax_camera;

/* Call it once a frame, before the beam reaches the pattern. */
void parallax_step(void);

/* 1 if the last step had to redraw the pattern. In the other frames there is time to spare. */
extern unsigned char parallax_moved;

#endif
