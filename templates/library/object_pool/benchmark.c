/* A full pool. On one frame in four, an object is freed and another takes its slot. */
#include "config.h"
#include "object_pool.h"

static unsigned char frame, victim;

void bench_setup(void)
{
    objects_reset();
    while (object_spawn(1) != OBJECT_NONE)
        ;
}

void bench_prepare(void)
{
    ++frame;
    victim = object_live[frame % OBJECT_POOL_COUNT];
}

void bench_frame(void)
{
    if (frame & 3)
        return;
    object_remove(victim);
    object_new_type = 1;
    object_alloc();
}
