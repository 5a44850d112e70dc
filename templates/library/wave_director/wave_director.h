/* wave_director: sends in waves of objects from a table, and flies each along a path.
 *
 * Paths are numbered in the order of their table. Speeds are in quarter pixels a frame, from
 * -28 to 28, and distances are exact when the frames are a multiple of four.
 *
 *     enum { DIVE, ZIGZAG };
 *     static const unsigned char paths[] = {
 *         PATH_MOVE(40, 0, 6), PATH_AIM(10), PATH_END,
 *         PATH_MOVE(32, 6, 4), PATH_MOVE(32, -6, 4), PATH_REPEAT(2),
 *         PATHS_END
 *     };
 *     static const unsigned char waves[] = {
 *         WAVE(50, 5, DART, DIVE, 60, 30, 12, 40),
 *         WAVE_PAIR(150, 4, MINE, ZIGZAG, 80, 30, 20, 0),
 *         WAVES_CLEAR,
 *         WAVES_END
 *     };
 */
#ifndef WAVE_DIRECTOR_H
#define WAVE_DIRECTOR_H

#include "object_pool.h"
#include "require.h"
#include "sprite_slots.h"

#define PATH_MOVE(frames, dx, dy) \
    WITHIN(frames, 1, 255, frames_must_be_1_to_255), \
    WITHIN(dx, -28, 28, dx_must_be_minus_28_to_28), WITHIN(dy, -28, 28, dy_must_be_minus_28_to_28)
/* Turns towards slot 0. */
#define PATH_AIM(speed) 0, 1, WITHIN(speed, 1, 15, speed_must_be_1_to_15)
/* Flies on. */
#define PATH_KEEP(frames) 0, 2, WITHIN(frames, 1, 255, frames_must_be_1_to_255)
/* Ends a path: goes back this far. */
#define PATH_REPEAT(lines) 0, 3, WITHIN(lines, 1, 254, lines_must_be_1_to_254)
#define PATH_END PATH_KEEP(255), PATH_REPEAT(1) /* ends a path: flies on for good */
#define PATH_REMOVE 0, 4, 0 /* ends a path: frees the object */
#define PATHS_END 0, 0, 0

/* Add it to a path to swap left and right. In a wave it mirrors x and step_x too. */
#define PATH_MIRRORED 0x80

/* `wait` frames (0 to 255) after the line above, `count` objects of `type` start along `path`,
 * one every `gap` frames: the first at x, y, and each further one step_x to the right.
 * x (0 to 342) and step_x are even. Four waves can be coming in at once; a fifth waits. */
#define WAVE(wait, count, type, path, x, y, gap, step_x) \
    WITHIN(count, 1, 255, count_must_be_1_to_255), WITHIN(wait, 0, 255, wait_must_be_0_to_255), \
    (type), (path), WITHIN((x) / 2, 0, 171, x_must_be_0_to_342), \
    WITHIN(y, 1, 247, y_must_be_1_to_247), WITHIN(gap, 0, 255, gap_must_be_0_to_255), \
    WITHIN((step_x) / 2, -128, 127, step_x_must_be_minus_256_to_254)
#define WAVE_PAIR(wait, count, type, path, x, y, gap, step_x) \
    WAVE(wait, count, type, path, x, y, gap, step_x), \
    WAVE(0, count, type, (path) | PATH_MIRRORED, x, y, gap, step_x)
#define WAVES_CLEAR 0, 1 /* waits until every wave is in and the pool is empty */
#define WAVES_END 0, 0

extern unsigned char wave_spawned;  /* the slot that the last update filled, or OBJECT_NONE */
extern unsigned char waves_done;    /* 1 once the table has ended and every wave is in */
extern unsigned char waves_refused; /* objects left out since the start: the pool was full */

extern const unsigned char *wave_source;
extern unsigned char path_slot, path_wanted;

/* Reads the paths: an array of up to 64 paths and 255 lines. Call it before any other use. */
#define paths_load(table) \
    do { \
        REQUIRE(sizeof(table), 1, 3 * 255, table_must_have_at_most_255_lines); \
        wave_source = (table); \
        paths_read(); \
    } while (0)
void paths_read(void);

#define waves_start(table) (wave_source = (table), waves_restart())
void waves_restart(void);

/* Once a frame. Moves every object of the pool, frees those that have left the screen, and
 * brings in at most one, which the game then gives its shape and colour. */
void waves_update(void);

/* Puts an object on a path. Every object that the game spawns itself needs one. */
#define path_follow(slot, path) (path_slot = (slot), path_wanted = (path), path_begin())
void path_begin(void);

/* With the option `smooth`, for a loop on frame_next(). Call one just before sprites_commit(), and
 * the other just after. Slot 0 is held back too, by the speed that the game
 * gives here in quarter pixels. */
void paths_hold_back(void);
void paths_catch_up(void);
extern signed char path_player_dx, path_player_dy;

/* If paths_lagged is not 0, each was shown this many pixels short of its place. */
extern unsigned char paths_lagged;
extern signed char path_lag_x[], path_lag_y[];

#endif
