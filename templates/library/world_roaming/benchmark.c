#include "world_roaming.h"

static const unsigned char blank[] = {0};

/* A yard with rows of pillars. Each body turns when one stops it. */
void bench_setup(void)
{
    unsigned char i;
    Body *body;

    rle_source = blank;
    world_width = 20;
    world_height = 13;
    world_unpack();
    world_tile_kinds[1] = TILE_SOLID;
    for (i = 0; i < 24; ++i)
        world_put(1 + i % 6 * 3, 1 + i / 6 * 3, 1);
    for (i = 0; i < WORLD_ROAMING_COUNT; ++i) {
        body = &bodies[i];
        body_place(body, 24 + 21 * i, 48 + 48 * (i % 3));
        body->type = 1;
        body->mode = BODY_ROAMING;
        body->timer = 250;
        body_head(body, 3 * i + 1, i < 2 ? 16 : 8 + i / 2);
    }
}

void bench_prepare(void)
{
    unsigned char i;
    Body *body;

    for (i = 0; i < WORLD_ROAMING_COUNT; ++i) {
        body = &bodies[i];
        if (body->events)
            body_head(body, body->heading + 3, i < 2 ? 16 : 8 + i / 2);
        body->events = 0;
    }
}

void bench_frame(void)
{
    bodies_move();
}
