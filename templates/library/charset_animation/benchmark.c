#include "charset_animation.h"

static const unsigned char strips[] = {
    CHARSET_STRIP(0, 16, 4), CHARSET_STRIP(4, 32, 4), CHARSET_STRIP(8, 48, 2),
    CHARSET_STRIP(12, 56, 2), CHARSET_STRIPS_END};
static unsigned char glyphs[64 * 8];

void bench_setup(void)
{
    charset_animation_strips = strips;
    charset_animation_frames = charset_animation_charset = glyphs;
    charset_animation_start();
}

void bench_prepare(void) {}
void bench_frame(void) { charset_animation_step(); }
