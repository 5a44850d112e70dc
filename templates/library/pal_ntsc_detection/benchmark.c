#include "pal_ntsc_detection.h"

void bench_setup(void) {}

void bench_prepare(void) {}

void bench_frame(void)
{
    video_detect();
}
