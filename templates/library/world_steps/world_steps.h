/* world_steps: the view for a game that moves in steps of a tile, and changes the map freely.
 * It takes the place of world_scroll's camera, and draws with its routines.
 *
 *     for (;;) {
 *         frame_wait();
 *         steps_paint();
 *         if (steps_frame == STEP_FRAMES) {
 *             ... move the hero, and set steps_column and steps_row ...
 *             steps_begin();
 *         }
 *         steps_advance();
 *     }
 */
#ifndef WORLD_STEPS_H
#define WORLD_STEPS_H

#include "world_scroll.h"

#define STEP_FRAMES 8 /* in which the camera moves one tile */

/* The tile to keep near the middle of the view. */
extern unsigned char steps_column, steps_row;

/* The frames of this step so far. It stays at STEP_FRAMES until the next begins. */
extern unsigned char steps_frame;

/* Puts the camera on that tile and draws all of the view. It takes two frames: for a cut. */
void steps_jump(void);

/* Copies the view's part of the map, which the step's third picture then shows all at once.
   The map may change from here on. Call it only when steps_frame is STEP_FRAMES. */
void steps_begin(void);

/* Brings the colours up to date. Call it first thing after frame_wait(): it races the beam. */
void steps_paint(void);
#define steps_paint_is_due() scroll_unpainted

/* Draws on, and moves the camera for the next picture. Call it once a frame. A game that also
   calls it in the rests of frame_next() scrolls evenly on NTSC. */
void steps_advance(void);

#endif
