// Sets the picture up. perspective_road.inc says how the road lies in its two character sets.
#include "perspective_road.h"

#include <string.h>

#include "c64.h"
#include "frame_sync_loop.h"
#include "stable_raster_irq.h"

#define SKYLINE_STRIDE (ROAD_SKYLINE_COLUMNS + 38)
#define FOOT_ROW (ROAD_SKY_ROWS + 1 + ROAD_SKYLINE_ROWS)
#define ROAD_ROWS (ROAD_LINES / 8)
#define SET_BYTES (8 * 248)
#define MULTICOLOUR_CELL 8
#define DEPTH_PLAIN 128
#define DEPTH_BEYOND 192

extern unsigned char road_far_chars[2048], road_near_chars[SET_BYTES];
extern unsigned char road_skyline[ROAD_SKYLINE_ROWS * SKYLINE_STRIDE];
extern unsigned char road_ground_colours[256], road_stripe_colours[256];
extern unsigned char road_sky_memory, road_skyline_column;
extern const unsigned char *road_sky_chars;
void road_draw_solid_rows(void);
void road_draw_all(void);

static const unsigned char first_codes[ROAD_ROWS] = {60, 108, 156, 204, 4, 52, 100, 148};

static void colour_rows(unsigned char first, unsigned char count, unsigned char colour)
{
    memset(COLOUR_RAM + SCREEN_CELL(first, 0), colour | MULTICOLOUR_CELL, count * SCREEN_COLUMNS);
}

static void take_skyline(const unsigned char *skyline)
{
    unsigned char *strip = road_skyline;
    unsigned char row;

    for (row = 0; row < ROAD_SKYLINE_ROWS; ++row) {
        memcpy(strip, skyline, ROAD_SKYLINE_COLUMNS);
        memcpy(strip + ROAD_SKYLINE_COLUMNS, skyline, SKYLINE_STRIDE - ROAD_SKYLINE_COLUMNS);
        strip += SKYLINE_STRIDE;
        skyline += ROAD_SKYLINE_COLUMNS;
    }
    road_skyline_column = 255;
}

static void number_cells(void)
{
    unsigned char *cells = road_page + SCREEN_CELL(FOOT_ROW + 1, 0);
    unsigned char row, column;

    for (row = 0; row < ROAD_ROWS; ++row, cells += SCREEN_COLUMNS)
        for (column = 0; column < SCREEN_COLUMNS; ++column)
            cells[column] = first_codes[row] + column;
}

static void fill_stripes(void)
{
    unsigned char depth;

    for (depth = 0; depth < DEPTH_PLAIN; ++depth) {
        road_ground_colours[depth] = road_colours.ground[depth >> 5 & 1];
        road_stripe_colours[depth] = road_colours.stripe[depth >> 4 & 1];
    }
    memset(road_ground_colours + DEPTH_PLAIN, road_colours.ground[1], DEPTH_BEYOND - DEPTH_PLAIN);
    memset(road_ground_colours + DEPTH_BEYOND, road_colours.beyond, 256 - DEPTH_BEYOND);
    memset(road_stripe_colours + DEPTH_PLAIN, road_colours.stripe[0], 256 - DEPTH_PLAIN);
}

void road_open(const unsigned char *chars, const unsigned char *skyline)
{
    frame_cut();
    stable_init(); // the disk may have had the timer
    road_sky_memory = VIC_MEMORY_FOR(road_page, chars);
    memset(road_page, ' ', SCREEN_CELL(ROAD_SKY_ROWS, 0));
    colour_rows(ROAD_SKY_ROWS, 1, road_colours.low_sky);
    colour_rows(ROAD_SKY_ROWS + 1, ROAD_SKYLINE_ROWS + 1, road_colours.peaks);
    colour_rows(FOOT_ROW + 1, ROAD_ROWS, road_colours.paint);
    memset(road_far_chars, 0, SET_BYTES);
    memset(road_near_chars, 0, SET_BYTES);
    road_sky_chars = chars;
    road_draw_solid_rows();
    take_skyline(skyline);
    number_cells();
    fill_stripes();
    road_draw_all();
}
