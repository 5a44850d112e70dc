/* Things on and beside a perspective_road: cars, trees, signs. The nearest get the sprites, each in
 * the size for its distance.
 *
 * A look is a run of frames in a sprites asset, from the smallest up, each standing in the middle
 * of the sprite's lowest line. The asset has two tables:
 *   from     the least scale at which the frame is shown, which is 0 for the first of a look
 *   expand   1 for double width, 2 for double height, 3 for both */
#ifndef SCALED_SPRITES_H
#define SCALED_SPRITES_H

#include <string.h>

#include "config.h"
#include "perspective_road.h"
#include "require.h"

#define THINGS SCALED_SPRITES_COUNT
#define THING_NONE 255
#define THING_SIGHT 1024 /* how far ahead of road_position things are seen */
#define THING_MIDDLE 128 /* the side of the road's middle */
#define THING_EDGE 64    /* from there to its edges */

/* The distance ahead of road_position at which a thing has this scale. */
#define THING_DISTANCE(scale) (64 * ROAD_NEAR_SCALE / (scale) - 47)

/* Any frame of its look, or THING_NONE. things_show() moves it to the right size. */
extern unsigned char thing_look[THINGS];
extern unsigned char thing_colour[THINGS];
extern unsigned char thing_side[THINGS];                             /* from left to right */
extern unsigned char thing_at_lo[THINGS], thing_at_hi[THINGS];       /* as road_position */
extern unsigned char thing_speed_lo[THINGS], thing_speed_hi[THINGS]; /* in 256ths, a step */

/* From things_show(): each thing's scale, or 0 out of sight; and their numbers, nearest first.
   Those with no look are among them. */
extern unsigned char thing_scale[THINGS], thing_order[THINGS];

/* Call once, with the asset's name in small letters and in capitals. */
#define things_load(asset, ASSET) \
    do { \
        REQUIRE(ASSET##_COUNT, 1, SCALED_SPRITES_FRAMES, the_option_frames_is_too_low); \
        memcpy(thing_frame_pointer, asset##_pointer, ASSET##_COUNT); \
        memcpy(thing_frame_from, asset##_from, ASSET##_COUNT); \
        memcpy(thing_frame_expand, asset##_expand, ASSET##_COUNT); \
        things_clear(); \
    } while (0)

#define things_clear() memset(thing_look, THING_NONE, THINGS)

/* Moves the first `moving` things along the road. */
void things_move(void);

/* Call it straight after road_show(). It sets the sprites from `first_sprite` up. */
void things_show(void);

/* What the macros above use. */
extern unsigned char thing_frame_pointer[SCALED_SPRITES_FRAMES];
extern unsigned char thing_frame_from[SCALED_SPRITES_FRAMES + 1];
extern unsigned char thing_frame_expand[SCALED_SPRITES_FRAMES];

#endif
