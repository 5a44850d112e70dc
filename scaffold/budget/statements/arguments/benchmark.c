/* One call that passes three bytes and gets one back. */
#ifndef __OSCAR64C__
#define __noinline
#endif

volatile unsigned char actor, damage, side, kept;

__noinline unsigned char hurt(unsigned char who, unsigned char by, unsigned char from)
{
    return who ^ by ^ from;
}

void bench_setup(void) {}
void bench_prepare(void) {}

void bench_frame(void)
{
    kept = hurt(actor, damage, side);
}
