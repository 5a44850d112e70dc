// The player's car, and who drives it in the demo.
#include "game.h"
#include "game_shell.h"

#define STEER_SPEED 36
#define GRIP 4
#define LOWEST_GEAR 2
#define SHIFT_FRAMES 7

// From the top of the view.
#define REST_Y 141 // the car stands this low, less its speed: brake, and pursuers shoot past
#define START_Y 125
#define HIGHEST_Y 45
#define LOWEST_Y 141

static uint8_t until_shift;

// The engine is an effect for each gear, which every other sound outranks.
static const uint8_t engine_sounds[TOP_GEAR + 1] = {
    SFX_ENGINE1, SFX_ENGINE1, SFX_ENGINE2, SFX_ENGINE3, SFX_ENGINE4, SFX_ENGINE5, SFX_ENGINE6,
    SFX_ENGINE7,
};

void player_place(void)
{
    int x = course_clearest_lane(scroll_y + START_Y);

    cars_clear();
    car_launch(player, VEHICLES_PLAYER, x, scroll_y + START_Y);
    player->grip = GRIP;
    until_shift = 0;
}

// The car stays in its gear until the player changes it.
static void work_gears(void)
{
    if (until_shift) {
        --until_shift;
    } else if (gear < LOWEST_GEAR || ((joy_held & JOY_UP) && gear < TOP_GEAR)) {
        ++gear;
        until_shift = SHIFT_FRAMES;
    } else if ((joy_held & JOY_DOWN) && gear > LOWEST_GEAR) {
        --gear;
        until_shift = SHIFT_FRAMES / 2;
    }
    if (!sfx_playing || until_shift == SHIFT_FRAMES)
        sfx_play(engine_sounds[gear]);
}

void player_step(void)
{
    uint8_t in_view = player->y - scroll_y;

    work_gears();
    player->wish_x = 0;
    if (joy_held & JOY_LEFT)
        player->wish_x = -STEER_SPEED;
    else if (joy_held & JOY_RIGHT)
        player->wish_x = STEER_SPEED;

    if (in_view < HIGHEST_Y)
        player->y = scroll_y + HIGHEST_Y;
    else if (in_view > LOWEST_Y)
        player->y = scroll_y + LOWEST_Y;
    player->wish_y = REST_Y - in_view;
    player->wish_y += scroll_speed + scroll_speed; // once to keep up with the view, once to stand higher
}

// Flat out and firing, away from any verge ahead.
uint8_t game_demo(void)
{
    int ahead = player->y - 40;

    if (!is_road(player->x - 24, ahead))
        return JOY_RIGHT;
    if (!is_road(player->x + 24, ahead))
        return JOY_LEFT;
    return JOY_UP | JOY_FIRE;
}
