#include "config.h"
#include "lfsr_random.h"

unsigned char result;

void bench_setup(void) {}

void bench_prepare(void) {}

void bench_frame(void)
{
    unsigned char i;
    for (i = 0; i < LFSR_RANDOM_COUNT; ++i)
        result = random_byte();
}
