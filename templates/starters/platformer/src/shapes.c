// How the sprites' frames are played, and where each can be hit.
#include "game.h"
#include "per_frame_hitbox.h"
#include "sprite_animation_table.h"

// Shapes count from the hero's first frame. The creatures' frames follow his.
#define CREATURE(name) (HERO_COUNT + CREATURES_##name)

// Pairs of a shape and its time in 25ths of a second, in the order of the names in game.h.
static const uint8_t animations[] = {
    HERO_STAND, 60, HERO_BLINK, 4, ANIMATION_LOOP,
    HERO_RUN1, 3, HERO_RUN2, 2, HERO_RUN3, 3, HERO_RUN4, 2, ANIMATION_LOOP,
    HERO_JUMP, 1, ANIMATION_HOLD,
    HERO_FALL, 1, ANIMATION_HOLD,
    HERO_HURT, 1, ANIMATION_HOLD,
    CREATURE(BEETLE1), 5, CREATURE(BEETLE2), 5, ANIMATION_LOOP,
    CREATURE(HEDGEHOG1), 3, CREATURE(HEDGEHOG2), 3, ANIMATION_LOOP,
    CREATURE(FROG_SIT), 6, ANIMATION_LOOP,
    CREATURE(FROG_CROUCH), 1, ANIMATION_HOLD,
    CREATURE(FROG_LEAP), 1, ANIMATION_HOLD,
    CREATURE(BAT1), 3, CREATURE(BAT2), 2, CREATURE(BAT3), 3, CREATURE(BAT2), 2, ANIMATION_LOOP,
    CREATURE(SQUASHED), 8, ANIMATION_THEN(ENEMY_BURSTING),
    CREATURE(PUFF1), 3, CREATURE(PUFF2), 1, ANIMATION_HOLD,
    ANIMATIONS_END
};

// The same box for a run of frames and for their mirror images.
#define ENEMY_BOX(first, last, left, top, width, height) \
    HITBOX(CREATURE(first), CREATURE(last), left, top, width, height, BOX_ENEMY, 0), \
    HITBOX(CREATURE(first) + ENEMY_FACING_LEFT, CREATURE(last) + ENEMY_FACING_LEFT, \
           left, top, width, height, BOX_ENEMY, 0)

// Boxes are a little smaller than the pictures, so that a near miss is a miss.
static const uint8_t boxes[] = {
    HITBOX(0, HERO_COUNT - 1, 8, 4, 8, 17, BOX_BODY, BOX_ENEMY),
    HITBOX(HERO_FALL, HERO_FALL, 3, 15, 18, 6, BOX_FEET, BOX_ENEMY),
    HITBOX(HERO_FALL_LEFT, HERO_FALL_LEFT, 3, 15, 18, 6, BOX_FEET, BOX_ENEMY),
    ENEMY_BOX(BEETLE1, BEETLE2, 3, 10, 18, 11),
    ENEMY_BOX(FROG_SIT, FROG_CROUCH, 4, 11, 16, 10),
    ENEMY_BOX(FROG_LEAP, FROG_LEAP, 5, 5, 14, 12),
    ENEMY_BOX(HEDGEHOG1, HEDGEHOG2, 4, 11, 16, 10),
    ENEMY_BOX(BAT1, BAT3, 5, 9, 14, 8),
    HITBOXES_END
};

void shapes_load(void)
{
    animations_load(animations);
    hitboxes_load(boxes);
}
