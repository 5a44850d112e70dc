#include "high_score_persist.h"

void bench_setup(void) {}

void bench_prepare(void)
{
    ++high_score_data[0];
}

/* This is the computer's own work. A real drive adds seconds, with the screen blank. */
void bench_frame(void)
{
    high_score_save();
}
