#include "world_bullets.h"
#include "world_figures.h"
#include "world_scroll.h"

static const unsigned char blank[] = {0};
static const Look looks[] = {{0, 1, 1, 0, 1, 1, 7, 16, 1}};
static const Gun guns[] = {{60, 30, 0, 0}, {28, 80, 8, 1}};
static unsigned char frame;
unsigned char news;

/* A player in a ring of eleven bodies. Every bullet is kept in flight, and the page flips in
   every eighth frame. */
void bench_setup(void)
{
    unsigned char i;

    rle_source = blank;
    world_width = 20;
    world_height = 13;
    world_unpack();
    looks_load(looks);
    body_place(bodies, 152, 90);
    bodies->type = 1;
    for (i = 0; i < 11; ++i)
        body_spawn(1, 22 + 26 * i, i & 1 ? 30 : 150);
    scroll_jump();
    bullets_clear();
}

void bench_prepare(void)
{
    ++frame;
    while (bullet_fire(bodies, frame, &guns[0])) {
    }
    while (bullet_fire(&bodies[1 + (frame & 7)], frame & 1 ? HEADING_DOWN : HEADING_UP, &guns[1])) {
    }
    if (!(frame & 7))
        scroll_jump();
}

void bench_frame(void)
{
    news = bullets_move();
    bullets_show();
}
