#include "sprite_slots.h"

void bench_setup(void) {}
void bench_prepare(void) {}

void bench_frame(void)
{
    sprites_hide_all();
}
