/* Every sprite is on screen and moving down at its own speed. They overtake each other, and
 * one that leaves at the bottom comes back at the top. */
#include "c64.h"
#include "sprite_multiplex_game.h"

#define COUNT SPRITE_MULTIPLEX_GAME_COUNT
#define TOP 36
#define HEIGHT 208

static unsigned char frame;

void bench_setup(void)
{
    unsigned char slot;
    unsigned int x;
    sprites_init();
    sprite_screen = SCREENS_START >> 8;
    for (slot = 0; slot < COUNT; ++slot) {
        x = 24 + slot * 83u % 296;
        sprite_set_x(slot, x);
        sprite_y[slot] = TOP + slot * HEIGHT / COUNT;
    }
    sprites_commit();
}

void bench_prepare(void)
{
    unsigned char slot;
    ++frame;
    for (slot = 0; slot < COUNT; ++slot) {
        sprite_y[slot] += slot % 3 == 0 ? 2 : slot % 3 == 1 ? 1 : 1 + (frame & 1);
        if (sprite_y[slot] >= TOP + HEIGHT)
            sprite_y[slot] -= HEIGHT;
    }
}

void bench_frame(void)
{
    sprites_commit();
}
