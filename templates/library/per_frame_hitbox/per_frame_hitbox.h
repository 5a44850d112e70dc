/* per_frame_hitbox: each shape has its own boxes, so what can be hit follows the animation.
 *
 * A box lies inside the sprite's 24 x 21 pixels. It belongs to `groups` and looks for the
 * groups in `seeks`, one bit each. A shape's first box is its body, which is all that others
 * can find; further boxes (feet, a sword) only seek. A shape with no box touches nothing.
 *
 *     static const unsigned char boxes[] = {
 *         HITBOX(HERO_STAND, HERO_FALL, 6, 2, 12, 19, BODY, ENEMY),
 *         HITBOX(HERO_FALL, HERO_FALL, 4, 17, 16, 4, FEET, ENEMY),
 *         HITBOX(BUG_1, BUG_2, 2, 8, 20, 13, ENEMY, 0),
 *         HITBOXES_END
 *     };
 *     hitboxes_load(boxes);
 */
#ifndef PER_FRAME_HITBOX_H
#define PER_FRAME_HITBOX_H

#include "require.h"
#include "sprite_slots.h"

#define HITBOX(first_shape, last_shape, left, top, width, height, groups, seeks) \
    WITHIN(width, 1, 24 - (left), box_must_fit_24_pixels_across), \
    WITHIN(height, 1, 21 - (top), box_must_fit_21_pixels_down), \
    WITHIN(left, 0, 23, left_must_be_0_to_23), WITHIN(top, 0, 20, top_must_be_0_to_20), \
    (groups), (seeks), (first_shape), (last_shape)
#define HITBOXES_END 0

/* What a test found: hit_count slots, highest first. hit_by holds the groups of the tested
 * shape's boxes that touched each. */
extern unsigned char hit_count;
extern unsigned char hit_slot[];
extern unsigned char hit_by[];

extern unsigned char hitbox_slot;
extern unsigned char hitbox_x_lo, hitbox_x_hi, hitbox_y, hitbox_shape;
extern const unsigned char *hitbox_source;

/* Reads the table, an array of up to 31 boxes. Call it before any other use. */
#define hitboxes_load(table) \
    do { \
        REQUIRE(sizeof(table), 1, 256, table_must_have_at_most_31_boxes); \
        hitbox_source = (table); \
        hitboxes_read(); \
    } while (0)
void hitboxes_read(void);

/* Tests a slot against all the others from 0 to count - 1 that are not hidden. */
#define hitbox_test(slot) (hitbox_slot = (slot), hitbox_test_slot())
void hitbox_test_slot(void);

/* The same for a thing that has no slot: hitbox_shape at hitbox_x_lo, hitbox_x_hi, hitbox_y. */
void hitbox_test_shape(void);

#endif
