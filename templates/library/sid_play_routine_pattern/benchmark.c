#include "assets.h"
#include "config.h"
#include "sid_play_routine_pattern.h"

static unsigned char until_effect = 1;

void bench_setup(void)
{
    music_init();
    music_play(TUNE_BUSY);
}

/* The gap is prime, so that effects meet every stage of a note. */
void bench_prepare(void)
{
    if (!--until_effect) {
        until_effect = 29;
        sfx_play(SFX_ZAP);
    }
}

void bench_frame(void)
{
#if !SID_PLAY_ROUTINE_PATTERN_IN_INTERRUPT
    music_update();
#endif
}
