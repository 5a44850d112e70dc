#include "stable_raster_irq.h"

void add_slots(void);

void bench_setup(void)
{
    stable_init();
    add_slots();
}

void bench_prepare(void) {}

void bench_frame(void) {}
