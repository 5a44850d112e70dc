#include "frame_sync_loop.h"

void bench_setup(void) {}

void bench_prepare(void) {}

void bench_frame(void)
{
    frame_wait();
}
