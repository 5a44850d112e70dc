#include "joystick_edge_detect.h"

void bench_setup(void) {}

void bench_prepare(void) {}

void bench_frame(void)
{
    joy_read();
}
