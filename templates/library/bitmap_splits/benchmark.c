#include "bitmap_splits.h"

static unsigned char colours[1000];
static const unsigned char rows[25] = {16, 16, 16, 16, 16, 16, 16, 16};

void bench_setup(void)
{
    bitmap_open((const unsigned char *)0x2000, colours, colours, 0);
}

void bench_prepare(void) {}

void bench_frame(void)
{
    bitmap_split(rows);
}
