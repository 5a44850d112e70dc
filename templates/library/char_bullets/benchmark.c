/* Every bullet is in flight: one is fired on each frame that finds one free. */
#include "char_bullets.h"
#include "config.h"

void bench_setup(void)
{
    unsigned char bullet;
    bullets_reset();
    bullet_page = SCREENS_START >> 8;
    for (bullet = 0; bullet < CHAR_BULLETS_COUNT; ++bullet)
        bullet_fire(20 + 8 * bullet, 24 - bullet, 0, -1);
}

void bench_prepare(void) {}

void bench_frame(void)
{
    bullets_update();
    if (bullets_free)
        bullet_fire(80, 24, 1, -1);
}
