/* Trains of weaving and homing objects, which keep about `count` in flight. */
#include "config.h"
#include "sprite_slots.h"
#include "wave_director.h"

enum { WEAVE, POUNCE };

static const unsigned char paths[] = {
    PATH_MOVE(8, 9, 6), PATH_MOVE(8, 3, 6), PATH_MOVE(8, -3, 6),
    PATH_MOVE(8, -9, 6), PATH_MOVE(8, -3, 6), PATH_MOVE(8, 3, 6), PATH_REPEAT(6),
    PATH_MOVE(32, 0, 6), PATH_AIM(6), PATH_END,
    PATHS_END
};

/* An object takes some 140 frames to cross the screen. */
#define GAP (280 / WAVE_DIRECTOR_COUNT)

static const unsigned char waves[] = {
    WAVE(0, 255, 1, WEAVE, 80, 33, GAP, 0),
    WAVE(GAP / 2, 255, 1, POUNCE, 260, 33, GAP, 0),
    WAVES_END
};

void bench_setup(void)
{
    unsigned char frame;
    sprite_x_lo[0] = 172;
    sprite_y[0] = 230;
    objects_reset();
    paths_load(paths);
    waves_start(waves);
    for (frame = 0; frame < 200; ++frame)
        waves_update();
}

void bench_prepare(void) {}

void bench_frame(void)
{
    waves_update();
}
