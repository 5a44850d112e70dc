#include "config.h"
#include "scroll_panel_split.h"

void bench_setup(void)
{
    panel_init();
}

void bench_prepare(void)
{
#if SCROLL_PANEL_SPLIT_VERTICAL
    playfield_d011 = 0x10 | ((playfield_d011 + 1) & 7);
#endif
}

void bench_frame(void) {}
