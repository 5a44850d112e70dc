#include "config.h"
#include "text_window.h"
#include "time_slices.h"

void game_next_frame(void) {}

void bench_setup(void) {}

void bench_prepare(void)
{
    window_open();
}

void bench_frame(void)
{
    unsigned char i;

    for (i = 0; i < TEXT_WINDOW_COUNT; ++i)
        window_print("words ");
}
