// How things look, and where they can be hit. The pictures are in assets/sprites.txt.
#include "game.h"

#include <string.h>

#include "char_bullets.h"
#include "per_frame_hitbox.h"
#include "sprite_animation_table.h"
#include "sprite_multiplex_game.h"

// In the order of the types in game.h, and then of the further animations. They step on every
// second frame, so a 3 lasts six.
static const uint8_t animations[] = {
    SPRITES_SHIP1, 1, SPRITES_SHIP2, 1, ANIMATION_LOOP,
    SPRITES_DART1, 3, SPRITES_DART2, 3, ANIMATION_LOOP,
    SPRITES_SPINNER1, 3, SPRITES_SPINNER2, 2, SPRITES_SPINNER3, 3, SPRITES_SPINNER4, 3,
    ANIMATION_LOOP,
    SPRITES_MINE1, 6, SPRITES_MINE2, 6, ANIMATION_LOOP,
    SPRITES_SEEKER1, 4, SPRITES_SEEKER2, 4, ANIMATION_LOOP,
    SPRITES_ROCK1, 5, SPRITES_ROCK2, 5, SPRITES_ROCK3, 5, SPRITES_ROCK4, 5, ANIMATION_LOOP,
    SPRITES_GUNSHIP1, 3, SPRITES_GUNSHIP2, 3, ANIMATION_LOOP,
    SPRITES_CARRIER1, 4, SPRITES_CARRIER2, 4, ANIMATION_LOOP,
    SPRITES_BOSS_LOW1, 4, SPRITES_BOSS_LOW2, 4, ANIMATION_LOOP,
    SPRITES_SHOT1, 3, SPRITES_SHOT2, 3, ANIMATION_LOOP,
    SPRITES_POWER1, 4, SPRITES_POWER2, 4, ANIMATION_LOOP,
    SPRITES_BLAST1, 2, SPRITES_BLAST2, 2, SPRITES_BLAST3, 2, SPRITES_BLAST4, 2, SPRITES_BLAST5, 3,
    ANIMATION_HOLD,
    SPRITES_SHIP_LEFT, 1, ANIMATION_HOLD,
    SPRITES_SHIP_RIGHT, 1, ANIMATION_HOLD,
    SPRITES_BOSS_TOP1, 4, SPRITES_BOSS_TOP2, 4, ANIMATION_LOOP,
    ANIMATIONS_END
};

#define ENEMY (HITS_SHIP | TAKES_BULLETS)

// The ship's box is much smaller than its picture, so that a near miss is a miss. A bullet's is
// long, because each bullet is tested on one frame in three or four.
static const uint8_t boxes[] = {
    HITBOX(SPRITES_SHIP1, SPRITES_SHIP_RIGHT, 8, 6, 8, 10, 4, HITS_SHIP),
    HITBOX(BULLET_SHAPE, BULLET_SHAPE, 0, 0, 8, 21, 4, TAKES_BULLETS),
    HITBOX(SPRITES_DART1, SPRITES_DART2, 3, 2, 18, 17, ENEMY, 0),
    HITBOX(SPRITES_SPINNER1, SPRITES_CARRIER2, 2, 2, 20, 17, ENEMY, 0),
    HITBOX(SPRITES_POWER1, SPRITES_POWER2, 0, 0, 24, 21, HITS_SHIP, 0),
    HITBOX(SPRITES_SHOT1, SPRITES_SHOT2, 9, 8, 6, 5, HITS_SHIP, 0),
    HITBOX(SPRITES_BOSS_TOP_LEFT, SPRITES_RAVEN_LOW_RIGHT, 0, 2, 24, 13, ENEMY, 0),
    HITBOXES_END
};

// Multicolour, in the scenery's highlight.
static const uint8_t bolt[8] = {0x3C, 0x3C, 0x3C, 0x3C, 0x3C, 0x00, 0x3C, 0x00};

void looks_init(void)
{
    animations_load(animations);
    hitboxes_load(boxes);
    memcpy(bullet_pixels, bolt, sizeof bolt);
    sprite_first_pointer = sprites_pointer[0];
    VIC_SPRITE_MULTICOLOUR = 0xFF;
    VIC_SPRITE_SHARED0 = SPRITES_MULTICOLOUR1;
    VIC_SPRITE_SHARED1 = SPRITES_MULTICOLOUR2;
}
