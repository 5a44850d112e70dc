/* Every slot animates, at three speeds and out of step, as things do that appeared one by one. */
#include "config.h"
#include "sprite_animation_table.h"

static const unsigned char animations[] = {
    0, 4, 1, 4, 2, 4, 3, 4, ANIMATION_LOOP,
    4, 6, 5, 6, ANIMATION_LOOP,
    6, 8, 7, 8, ANIMATION_LOOP,
    ANIMATIONS_END
};

void bench_setup(void)
{
    unsigned char slot, animation;
    animations_load(animations);
    for (slot = 0; slot < SPRITE_ANIMATION_TABLE_COUNT; ++slot) {
        animation = slot % 3;
        animation_start(slot, animation);
        animations_update();
    }
}

void bench_prepare(void) {}

void bench_frame(void)
{
    animations_update();
}
