#include "charset_parallax.h"

static unsigned char pattern[4 * 4 * 8];
static unsigned char camera;

void bench_setup(void)
{
    parallax_pattern = pattern;
    parallax_start();
}

/* A redraw every frame. At two pixels a frame there is one in every two: plan it with `every`. */
void bench_prepare(void) { camera += 4; }

void bench_frame(void)
{
    parallax_camera = camera;
    parallax_step();
}
