// Loads and scrolls a course, and answers where its road is.
#include <string.h>

#include "game.h"
#include "ground_map.h"
#include "scroll_panel_split.h"
#include "soft_scroll_v.h"

#define ROWS SCROLL_PANEL_SPLIT_ROW
#define FIRST_COLUMN 4            // cars keep to the middle 32 columns, so X fits a byte
#define LAST_LINE (47 + 8 * ROWS) // of the playfield
#define FINISH_FROM_TOP 200       // pixels of a course that are left when the player finishes
#define ROOM 12                   // pixels of road that a car wants on each side of its centre

uint8_t course;
uint16_t course_length;
const char *const course_names[COURSES_COUNT] = {
    "COAST ROAD", "RED CANYON", "SNOW PASS", "THE CRATER", "HARBOUR",
};

// The ground map reads the rows that the scroller keeps, so the two can never disagree.
void course_init(void)
{
    uint8_t row;
    uint16_t cells;

    for (row = 0; row < GROUND_ROWS; ++row) {
        cells = scroll_v_row_low[row] + (scroll_v_row_high[row] << 8) + FIRST_COLUMN;
        ground_row_low[row] = (uint8_t)cells;
        ground_row_high[row] = cells >> 8;
    }
    memcpy(ground_classes, scenery_material, SCENERY_CHAR_COUNT);
    scroll_v_tiles = scenery_cells;
    scroll_v_tile_count = (uint8_t)SCENERY_TILE_COUNT;
    playfield_d011 = 0;
    playfield_d016 = CONTROL2_MULTICOLOUR | CONTROL2_40_COLUMNS;
    playfield_d018 = VIC_MEMORY_FOR(scroll_v_pages, scenery_chars);
}

void course_load(void)
{
    scroll_v_map = (const uint8_t *)(courses_map_lo[course] + (courses_map_hi[course] << 8));
    scroll_v_map_rows = courses_height[course] + (courses_height_hi[course] << 8);
    course_length = scroll_v_map_rows * (8 * SCENERY_TILE_HEIGHT) - FINISH_FROM_TOP;
    scroll_v_speed = 0;
    scroll_v_start();
    playfield_background = courses_tarmac[course];
    VIC_BACKGROUND1 = courses_land[course];
    VIC_BACKGROUND2 = courses_water[course];
    memset(COLOUR_RAM, courses_paint[course] | 8, SCREEN_CELL(ROWS, 0));
}

void course_scroll(void)
{
    scroll_v_step();
    ground_top = scroll_v_distance + LAST_LINE;
}

// Whether a car at new_x, new_y would have road to spare on both sides.
uint8_t course_has_room(void)
{
    ground_y = new_y;
    ground_x = new_x - ROOM;
    ground_probe();
    if (ground_class != GROUND_ROAD)
        return 0;
    ground_x += 2 * ROOM;
    ground_probe();
    return ground_class == GROUND_ROAD;
}

// The X of the middle of the widest road across a line. It is too slow for a frame of play.
uint8_t course_widest_lane(uint8_t y)
{
    uint8_t run = 0, widest = 0, middle = 128;

    ground_y = y;
    ground_x = 0;
    do {
        ground_probe();
        run = ground_class == GROUND_ROAD ? run + 1 : 0;
        ground_x += 8;
        if (run > widest) {
            widest = run;
            middle = ground_x - 4 * run;
        }
    } while (ground_x);
    return middle;
}
