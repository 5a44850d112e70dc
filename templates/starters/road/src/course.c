// Loads and scrolls a course, and answers where its road is.
#include <string.h>

#include "frame_sync_loop.h"
#include "game.h"

#define ROOM 12 // pixels of road that a car wants on each side of its centre

uint8_t course, gear;
const char *const course_names[COURSES_COUNT] = {
    "COAST ROAD", "RED CANYON", "SNOW PASS", "THE CRATER", "HARBOUR",
};

void course_init(void)
{
    world_use_tiles(scenery, SCENERY);
    car_grounds = scenery_material;
    playfield_d011 = 0;
    playfield_d016 = CONTROL2_MULTICOLOUR | CONTROL2_40_COLUMNS;
    playfield_d018 = VIC_MEMORY_FOR(0, scenery_chars);
}

void course_load(void)
{
    frame_cut();
    world_load(courses, COURSES, course);
    gear = scroll_speed = 0;
    scroll_y = scroll_bottom();
    scroll_jump();
    playfield_background = courses_tarmac[course];
    VIC_BACKGROUND1 = courses_land[course];
    VIC_BACKGROUND2 = courses_water[course];
    memset(COLOUR_RAM, courses_paint[course] | 8, SCREEN_CELL(VIEW_ROWS, 0));
}

// Moves the view by one step of the game.
void course_advance(void)
{
    static const int8_t speeds[TOP_GEAR + 1] = {
        0, -GEAR_SPEED, -2 * GEAR_SPEED, -3 * GEAR_SPEED, -4 * GEAR_SPEED, -5 * GEAR_SPEED,
        -6 * GEAR_SPEED, -7 * GEAR_SPEED,
    };

    scroll_speed = speeds[gear];
    scroll_move();
}

// Whether a car would have road to spare on both sides.
uint8_t course_has_room(int x, int y)
{
    return is_road(x - ROOM, y) && is_road(x + ROOM, y);
}

// The x from which a car can go furthest straight ahead, amid the most others that are as good.
// It takes a frame for each column of road, and for every second of the rest.
int course_clearest_lane(int from_y)
{
    uint8_t here = 0, middle = 0, left; // the cells of road ahead in three columns side by side
    uint8_t least, best = 0, run = 0, widest = 0;
    int x, y, lane = VIEW_WIDTH / 2;

    for (x = 4; x < VIEW_WIDTH; x += 8) {
        left = middle;
        middle = here;
        here = 0;
        for (y = from_y; y >= scroll_y + CAR_AHEAD && is_road(x, y); y -= 8)
            ++here;
        least = left < middle ? left : middle;
        if (here < least)
            least = here;
        if (least > best) {
            best = least;
            run = widest = 0;
        }
        run = least == best ? run + 1 : 0;
        if (run > widest) {
            widest = run;
            lane = x - 4 - 4 * run;
        }
        if (here || (x & 8))
            next_frame();
    }
    return lane;
}
