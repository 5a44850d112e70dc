#include "story_parser.h"
#include "story_runner.h"
#include "text_window.h"
#include "time_slices.h"

void game_next_frame(void) {}

void game_show(void) {}

void game_signal(uint8_t signal)
{
    (void)signal;
}

void bench_setup(void) {}

void bench_prepare(void)
{
    window_open();
    story_begin();
}

void bench_frame(void)
{
    parser_start("THROW THE RED BALL TO THE DOG");
    parser_next();
}
