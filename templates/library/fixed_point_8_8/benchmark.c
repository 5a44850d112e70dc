#include "config.h"
#include "fixed_point_8_8.h"

static unsigned char frame, slot;
static int wanted;

void bench_setup(void) {}
void bench_prepare(void) { wanted = (++frame & 16) ? 0x0200 : -0x0200; }

void bench_frame(void)
{
    for (slot = 0; slot < FIXED_POINT_8_8_COUNT; ++slot) {
        motion_steer(slot, wanted, 48);
        motion_move(slot);
    }
}
