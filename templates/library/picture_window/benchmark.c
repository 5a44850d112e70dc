#include "picture_window.h"
#include "time_slices.h"

extern unsigned char picture_is_shown;

void game_next_frame(void) {}

// What it takes in every frame is its split.
void bench_setup(void)
{
    picture_init((unsigned char *)0xE000, (unsigned char *)0xC000, (unsigned char *)0xC800);
    picture_is_shown = 1;
}

void bench_prepare(void) {}

void bench_frame(void) {}
