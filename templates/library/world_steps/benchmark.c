#include "world_steps.h"

static const unsigned char blank[] = {0};

void bench_setup(void)
{
    rle_source = blank;
    world_width = 64;
    world_height = 40;
    world_unpack();
    scroll_init();
    steps_jump();
    steps_column = steps_row = 39; /* a long diagonal */
}

void bench_prepare(void) {}

void bench_frame(void)
{
    steps_paint();
    if (steps_frame == STEP_FRAMES)
        steps_begin();
    steps_advance();
}
