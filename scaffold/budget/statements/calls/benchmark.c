/* Four calls with no argument and no result. */
#ifndef __OSCAR64C__
#define __noinline
#endif

__noinline void move(void) {}
__noinline void draw(void) {}

void bench_setup(void) {}
void bench_prepare(void) {}

void bench_frame(void)
{
    move();
    draw();
    move();
    draw();
}
