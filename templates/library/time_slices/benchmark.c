#include "config.h"
#include "time_slices.h"

void game_next_frame(void) {}

void bench_setup(void) {}

void bench_prepare(void) {}

void bench_frame(void)
{
    unsigned char i;

    for (i = 0; i < TIME_SLICES_COUNT; ++i)
        slice_check();
}
