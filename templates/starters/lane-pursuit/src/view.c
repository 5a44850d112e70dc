// The player stays on one line of the screen, and the road and the pursuers move past it.
#include "view.h"

#include <string.h>

#include "assets.h"
#include "c64.h"
#include "frame_sync_loop.h"
#include "lane_pursuit_ai.h"
#include "scene.h"
#include "scroll_panel_split.h"
#include "soft_scroll_v.h"

#define PLAYER PURSUERS // its sprite
#define CAR_LENGTH 16
#define ROAD_END (47 + 8 * SCROLL_PANEL_SPLIT_ROW) // its last raster line
#define PLAYER_Y (ROAD_END - 8 * START_ROW - CAR_LENGTH)
#define HIGHEST_Y (SPRITE_TOP - CAR_LENGTH)
#define LOWEST_Y (ROAD_END - 2)
#define GROUND_LEFT (SPRITE_LEFT + 8 * FIRST_COLUMN)
#define SECOND_PAGE 1024
#define MULTICOLOUR_CELL 8

static const uint8_t colours[] = {LIGHT_RED, PURPLE, CYAN, ORANGE, YELLOW};
static const uint8_t bits[] = {1, 2, 4, 8};
// By pursuer_state.
static const uint8_t shapes[] = {CARS_NOTHING, CARS_HUNTER, CARS_HUNTER,
                                 CARS_RAMMER,  CARS_HUNTER, CARS_HIT};

void view_init(void)
{
    uint8_t sprite;

    for (sprite = 0; sprite <= PLAYER; ++sprite) {
        VIC_SPRITE_COLOUR[sprite] = colours[sprite];
        panel_page[SPRITE_POINTERS + sprite] = cars_pointer[CARS_NOTHING]; // hides a car there
    }
    scroll_v_pages[SPRITE_POINTERS + PLAYER] = cars_pointer[CARS_PLAYER];
    scroll_v_pages[SECOND_PAGE + SPRITE_POINTERS + PLAYER] = cars_pointer[CARS_PLAYER];
    VIC_SPRITE_XY[2 * PLAYER + 1] = PLAYER_Y;
    VIC_SPRITE_MULTICOLOUR = 0xFF;
    VIC_SPRITE_SHARED0 = CARS_MULTICOLOUR1;
    VIC_SPRITE_SHARED1 = CARS_MULTICOLOUR2;
    VIC_BACKGROUND1 = GROUND_MULTICOLOUR1;
    VIC_BACKGROUND2 = GROUND_MULTICOLOUR2;
    memset(COLOUR_RAM, MULTICOLOUR_CELL | WHITE, SCREEN_CELL(SCROLL_PANEL_SPLIT_ROW, 0));

    scroll_v_map = road_lap_map;
    scroll_v_map_rows = ROAD_HEIGHT;
    scroll_v_tiles = ground_cells;
    scroll_v_tile_count = GROUND_TILE_COUNT;
    playfield_d011 = CONTROL1_DISPLAY;
    playfield_d016 = CONTROL2_40_COLUMNS | CONTROL2_MULTICOLOUR;
    playfield_d018 = VIC_MEMORY_FOR(scroll_v_pages, ground_chars);
    playfield_background = GROUND_BACKGROUND;
    panel_d016 = CONTROL2_40_COLUMNS;
    panel_d018 = VIC_MEMORY_FOR(panel_page, font_chars);
    panel_background = BLACK;
    panel_init();
}

void view_start(void)
{
    VIC_SPRITE_ENABLE = 0;
    scroll_v_start();
    while (!scroll_v_ready) {
        frame_wait();
        scroll_v_step();
    }
}

// On NTSC five steps are spread over six pictures.
void view_scroll(void)
{
    int8_t pixels = (uint8_t)(SPEED * scene_frame - frame_behind(SPEED) - scroll_v_distance);

    scroll_v_speed = pixels > 0 ? 16 * pixels : 0;
    scroll_v_step();
}

// Those of the pursuers that are in view.
static void show_pursuers(void)
{
    uint8_t car, state, pointer;
    int16_t y;

    for (car = 0; car < PURSUERS; ++car) {
        state = pursuer_state[car];
        y = pursuer_y_high[car] * 256;
        y += pursuer_y_low[car];
        y = PLAYER_Y - ((int16_t)(y - quarry_y) >> 4);
        if (state == PURSUER_OFF || (uint16_t)(y - HIGHEST_Y) > LOWEST_Y - HIGHEST_Y)
            continue;
        pointer = cars_pointer[shapes[state]];
        scroll_v_pages[SPRITE_POINTERS + car] = pointer;
        scroll_v_pages[SECOND_PAGE + SPRITE_POINTERS + car] = pointer;
        VIC_SPRITE_XY[2 * car] = pursuer_x[car] + GROUND_LEFT;
        VIC_SPRITE_XY[2 * car + 1] = (uint8_t)y;
        VIC_SPRITE_ENABLE |= bits[car];
        if (pursuer_x[car] > 255 - GROUND_LEFT)
            VIC_SPRITE_X_HIGH |= bits[car];
    }
}

void view_show_cars(void)
{
    VIC_SPRITE_XY[2 * PLAYER] = quarry_x + GROUND_LEFT;
    VIC_SPRITE_X_HIGH = quarry_x > 255 - GROUND_LEFT ? 1 << PLAYER : 0;
    VIC_SPRITE_ENABLE = 1 << PLAYER;
    show_pursuers();
}
