#include "actor_activation_window.h"

static unsigned char frame;

void bench_setup(void)
{
    unsigned char i;
    actors_reset();
    for (i = 0; i < 32; ++i)
        actor_add(1, 64 * i + 8, 100);
}

void bench_prepare(void)
{
    if ((++frame & 3) == 0)
        ++actor_view;
}

void bench_frame(void) { actors_update(); }
