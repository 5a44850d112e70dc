/* Runs a technique's benchmark. The runner times it by the stores to bench_phase. */
#include "c64.h"
#include "frame_sync_loop.h"

/* Inlined, the timed work could be moved out from between the stores. */
#ifndef __OSCAR64C__
#define __noinline
#endif

__noinline void bench_setup(void);
__noinline void bench_prepare(void);
__noinline void bench_frame(void);

volatile unsigned char bench_phase;

/* What calling this costs is taken off what calling bench_frame() does. */
__noinline void bench_nothing(void) {}

int main(void)
{
    VIC_CONTROL1 = CONTROL1_TEXT;
    frame_init();
    bench_setup();
    for (;;) {
        frame_wait();
        bench_prepare();
        bench_phase = 1;
        bench_nothing();
        bench_phase = 2;
        bench_frame();
        bench_phase = 0;
    }
    return 0;
}
