// Shows the scene, and judges it by the figures that c64-kb publishes for it.
#include <string.h>

#include "assets.h"
#include "c64.h"
#include "car_contact_response.h"
#include "frame_sync_loop.h"
#include "scene.h"
#include "scene_verdict.h"
#include "scroll_panel_split.h"

#define ROAD_LEFT 8 // the X of the screen's first pixel

extern uint8_t screen[1024];

static const Figure figures[VERDICT_FIGURES] = {
    {"CHECKSUM", &checksum, 0x01E9, FIGURE_HEX},
    {"WRECKS", &wrecks, 4, FIGURE_DECIMAL},
    {"CONTACTS", &contacts, 14, FIGURE_DECIMAL},
    {"IMPULSES", &impulses, 7, FIGURE_DECIMAL},
};

static void draw_road(void)
{
    const uint8_t *map = road_causeway_map + ROAD_LEFT / 8;
    uint16_t cell = 0;
    uint8_t row, column;

    for (row = 0; row < ROAD_HEIGHT; ++row, map += ROAD_WIDTH)
        for (column = 0; column < SCREEN_COLUMNS; ++column, ++cell) {
            screen[cell] = map[column];
            COLOUR_RAM[cell] = ground_colour[map[column]];
        }
    memset(COLOUR_RAM + cell, BLACK, SCREEN_COLUMNS); // the row in which the panel takes over
    VIC_BACKGROUND1 = GROUND_MULTICOLOUR1;
    VIC_BACKGROUND2 = GROUND_MULTICOLOUR2;
}

static uint8_t shape_of(uint8_t car)
{
    if (!car_crashed[car])
        return car_heavy[car] ? CARS_TRUCK : CARS_CAR;
    if (car_crashed[car] == GROUND_WATER)
        return CARS_SPLASH;
    return car_heavy[car] ? CARS_TRUCK_WRECK : CARS_WRECK;
}

static void show_cars(void)
{
    uint8_t car, shape;

    for (car = 0; car < CARS; ++car) {
        shape = shape_of(car);
        screen[SPRITE_POINTERS + car] = cars_pointer[shape];
        VIC_SPRITE_XY[2 * car] = car_x[car] - cars_half_width[shape] + (SPRITE_LEFT - ROAD_LEFT);
        VIC_SPRITE_XY[2 * car + 1] = car_y[car] - cars_half_height[shape] - (ROAD_TOP - SPRITE_TOP);
    }
    VIC_SPRITE_ENABLE = (1 << CARS) - 1;
}

static void set_up_screen(void)
{
    uint8_t car;

    draw_road();
    for (car = 0; car < CARS; ++car)
        VIC_SPRITE_COLOUR[car] = starts[car].colour;
    VIC_BACKGROUND = playfield_background = GROUND_BACKGROUND;
    playfield_d011 = CONTROL1_TEXT;
    playfield_d016 = CONTROL2_40_COLUMNS | CONTROL2_MULTICOLOUR;
    playfield_d018 = VIC_MEMORY_FOR(screen, ground_chars);
    panel_d016 = CONTROL2_40_COLUMNS;
    panel_d018 = VIC_MEMORY_FOR(screen, font_chars);
    panel_init();
}

void main(void)
{
    frame_init();
    set_up_screen();
    for (;;) {
        verdict_begin(screen, figures);
        scene_start();
        for (;;) {
            frame_wait();
            show_cars();
            if (scene_frame == SCENE_FRAMES)
                break;
            scene_step();
            verdict_step();
        }
        verdict_give();
    }
}
