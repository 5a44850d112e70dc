/* A scroll of one pixel a frame, which crosses a cell on one frame in eight. */
#include "colour_ram_scroll.h"
#include "config.h"

static unsigned char colours[256];
static unsigned char frame;

void bench_setup(void)
{
    colour_of_code = colours;
    colour_page = SCREENS_START >> 8;
}

void bench_prepare(void)
{
    ++frame;
}

void bench_frame(void)
{
    if (frame & 7)
        return;
#if COLOUR_RAM_SCROLL_VERTICAL
    colours_down();
#else
    colours_left();
#endif
}
