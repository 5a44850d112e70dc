/* sprite_animation_table: steps each slot's sprite_shape through a sequence.
 *
 * Animations are numbered in the order of their table. Each is pairs of a shape and the
 * frames it stays (1 to 255), and then what follows:
 *
 *     enum { WALK, LAND };
 *     static const unsigned char animations[] = {
 *         STEP_1, 8, STEP_2, 8, ANIMATION_LOOP,
 *         CROUCH, 6, ANIMATION_THEN(WALK),
 *         ANIMATIONS_END
 *     };
 *     animations_load(animations);
 */
#ifndef SPRITE_ANIMATION_TABLE_H
#define SPRITE_ANIMATION_TABLE_H

#include "require.h"

#define ANIMATION_THEN(animation) (animation), 0
#define ANIMATION_LOOP 0xfd, 0
#define ANIMATION_HOLD 0xfe, 0 /* stays on the last shape, and is done */
#define ANIMATIONS_END 0xff, 0

extern unsigned char animation_id[];     /* by slot: the animation last started */
extern unsigned char animation_offset[]; /* by slot: added to each shape, to face the other way */
extern unsigned char animation_first[];
extern unsigned char animation_next[];
extern unsigned char animation_timer[];
extern const unsigned char *animation_source;

/* The first shape shows after the next animations_update(). */
#define animation_start(slot, animation) \
    (animation_id[slot] = (animation), animation_next[slot] = animation_first[animation], \
     animation_timer[slot] = 1)

/* The same, unless the slot is playing that animation already. */
#define animation_play(slot, animation) \
    do { if (animation_id[slot] != (animation)) animation_start(slot, animation); } while (0)

/* Leaves the slot's sprite_shape to the game. */
#define animation_stop(slot) (animation_next[slot] = 0xff, animation_id[slot] = 0xff)

/* True once a held animation has shown its last shape for its full time. */
#define animation_done(slot) (animation_next[slot] == 0xff)

/* Reads the table, an array of up to 256 bytes, and stops every slot. Call it before any
 * other use. */
#define animations_load(table) \
    do { \
        REQUIRE(sizeof(table), 1, 256, table_must_have_at_most_256_bytes); \
        animation_source = (table); \
        animations_read(); \
    } while (0)
void animations_read(void);

/* Once a frame, for slots 0 to count - 1. */
void animations_update(void);

#endif
