#include "scene_verdict.h"

static unsigned char page[1000];
static unsigned int found;
static Figure figures[VERDICT_FIGURES];

void bench_setup(void)
{
    unsigned char i;

    for (i = 0; i < VERDICT_FIGURES; ++i) {
        figures[i].label = "FIGURE";
        figures[i].found = &found;
        figures[i].base = i & 1 ? FIGURE_DECIMAL : FIGURE_HEX;
    }
    verdict_begin(page, figures);
}

void bench_prepare(void)
{
    found += 37;
}

void bench_frame(void)
{
    verdict_step();
}
