/* A scripted scene judges itself: its figures stand beside the expected ones, above PASS or FAIL
 * and the frame meter. */
#ifndef SCENE_VERDICT_H
#define SCENE_VERDICT_H

#include "config.h"

#define VERDICT_FIGURES SCENE_VERDICT_COUNT
/* The panel is the title, the figures in pairs, the verdict and the meter, down to row 23: the last
 * that shows under a vertical scroll. */
#define VERDICT_FIRST_ROW (21 - (VERDICT_FIGURES + 1) / 2)

#define FIGURE_DECIMAL 0 /* up to 9999 */
#define FIGURE_HEX 1

typedef struct {
    const char *label; /* up to 8 letters */
    const unsigned int *found;
    unsigned int expected;
    unsigned char base;
} Figure;

/* Draws the panel on a page that has the font, and resets the meter. */
void verdict_begin(unsigned char *page, const Figure *figures);

/* Call it once a frame. It lets RUN/STOP pause, and brings one figure up to date. */
void verdict_step(void);

/* PASS if every figure is as expected: a green border, and 1 in $02FF. Or FAIL, red and 2.
 * It holds the meter, and returns when fire is pressed on joystick 2. */
void verdict_give(void);

#endif
