#include "config.h"
#include "level_rle_decoder.h"

/* 128 values, in runs and loose, as in a row of a level. */
#define PIECE 0x94, 0, 3, 1, 2, 3, 0x8c, 4, 1, 5, 0xa0, 0, 6, 1, 2, 1, 2, 1, 2, 0xb6, 7
static const unsigned char packed[] = {PIECE, PIECE, PIECE, PIECE, PIECE, PIECE, PIECE, PIECE, 0};
static unsigned char unpacked[8 * 128];

void bench_setup(void) {}
void bench_prepare(void) {}

void bench_frame(void)
{
    unsigned char i;
    rle_source = packed;
    rle_target = unpacked;
    rle_count = 128;
    rle_start();
    for (i = 0; i < LEVEL_RLE_DECODER_COUNT; ++i)
        rle_read();
}
