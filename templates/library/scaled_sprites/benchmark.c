#include "assets.h"
#include "c64.h"
#include "scaled_sprites.h"

static unsigned char skyline[ROAD_SKYLINE_ROWS * ROAD_SKYLINE_COLUMNS];

void bench_setup(void)
{
    unsigned char thing;

    road_init();
    road_open(font_chars, skyline);
    things_load(posts, POSTS);
    for (thing = 0; thing < THINGS; ++thing) {
        thing_look[thing] = POSTS_POST1;
        thing_side[thing] = thing & 1 ? THING_MIDDLE + 70 : THING_MIDDLE - 40;
        thing_at_lo[thing] = thing * 100;
        thing_at_hi[thing] = thing * 100 >> 8;
        thing_speed_hi[thing] = thing & 7;
    }
    VIC_CONTROL1 = CONTROL1_TEXT;
}

// What falls behind comes round again.
void bench_prepare(void)
{
    unsigned char thing;

    road_position += 8;
    for (thing = 0; thing < THINGS; ++thing)
        if (thing_at_hi[thing] < road_position >> 8)
            thing_at_hi[thing] += 5;
}

void bench_frame(void)
{
    things_move();
    things_show();
}
