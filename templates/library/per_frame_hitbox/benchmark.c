/* One test a frame: a hero with a body and feet crosses enemies spread over the screen.
 * As in play, one that has been touched does not stay. */
#include "config.h"
#include "per_frame_hitbox.h"
#include "sprite_slots.h"

enum { HERO, BUG };
enum { BODY = 1, FEET = 2, ENEMY = 4 };

static const unsigned char boxes[] = {
    HITBOX(HERO, HERO, 6, 2, 12, 19, BODY, ENEMY),
    HITBOX(HERO, HERO, 4, 17, 16, 4, FEET, ENEMY),
    HITBOX(BUG, BUG, 2, 8, 20, 13, ENEMY, 0),
    HITBOXES_END
};

static unsigned int hero_x;
static unsigned char hero_y;

void bench_setup(void)
{
    unsigned char slot;
    unsigned int x;
    hitboxes_load(boxes);
    for (slot = 1; slot < PER_FRAME_HITBOX_COUNT; ++slot) {
        x = 24 + slot * 83u % 296;
        sprite_set_x(slot, x);
        sprite_y[slot] = 50 + slot * 180u / PER_FRAME_HITBOX_COUNT;
        sprite_shape[slot] = BUG;
    }
}

void bench_prepare(void)
{
    while (hit_count) {
        --hit_count;
        sprite_x_lo[hit_slot[hit_count]] ^= 0x80;
    }
    hero_x = (hero_x + 7) % 320;
    sprite_y[0] = 50 + hero_y++ % 180;
    sprite_set_x(0, hero_x);
}

void bench_frame(void)
{
    hitbox_test(0);
}
