#include "assets.h"
#include "c64.h"
#include "perspective_road.h"

static unsigned char skyline[ROAD_SKYLINE_ROWS * ROAD_SKYLINE_COLUMNS];
static unsigned char time;

void bench_setup(void)
{
    road_init();
    road_open(font_chars, skyline);
    VIC_CONTROL1 = CONTROL1_TEXT;
}

// Swerves through an S-bend, over a hill.
void bench_prepare(void)
{
    signed char turn = ++time & 64 ? -1 : 1;

    road_position += 8;
    road_heading += 256;
    road_hill = turn * ROAD_MOST_HILL;
    if (time & 1) {
        road_bend += turn;
        road_camera -= turn;
    }
}

void bench_frame(void) { road_show(); }
