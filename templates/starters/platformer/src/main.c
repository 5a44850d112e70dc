// The frame loop, and the game's way from the title through its levels to an ending.
#include "charset_parallax.h"
#include "frame_sync_loop.h"
#include "game.h"
#include "joystick_edge_detect.h"
#include "sid_play_routine_pattern.h"
#include "soft_scroll_h.h"
#include "sprite_animation_table.h"
#include "tile_grid_collision.h"
#include "tile_map_render.h"

#define FIRST_LIVES 3

// In frames, of which there are 50 a second on every machine.
#define TITLE_PAUSE 150
#define READY_TIME 60
#define DYING_TIME 110
#define CLEAR_TIME 170
#define ENDING_TIME 250

uint8_t state, level, lives;
static uint8_t timer, hero_had_turn, view_waited;
static uint16_t tour_x; // where the title's camera is looking

static void enter(uint8_t next, uint8_t frames, uint8_t tune)
{
    state = next;
    timer = frames;
    music_play(tune);
}

static void start_title(void)
{
    view_hide();
    level = 0;
    lives = FIRST_LIVES;
    level_load();
    level_restart();
    animations_update();
    view_show();
    sky_write(GAME_TITLE);
    panel_draw("PRESS FIRE TO PLAY");
    tour_x = SOFT_SCROLL_H_BAND_RIGHT;
    enter(STATE_TITLE, TITLE_PAUSE, TUNE_TITLE);
}

static void start_life(uint8_t new_level)
{
    view_hide();
    if (new_level)
        level_load();
    level_restart();
    animations_update();
    view_show();
    sky_write(scene->name);
    panel_draw(scene->name);
    enter(STATE_READY, READY_TIME, TUNE_SILENCE);
}

static void start_game(void)
{
    score_start();
    start_life(1);
}

static void end_game(uint8_t ending, uint8_t tune, const char *message)
{
    save_high_score();
    sky_write(message);
    panel_draw(message);
    enter(ending, ENDING_TIME, tune);
}

void lose_life(void)
{
    --lives;
    panel_stale |= PANEL_LIVES;
    hero_die();
    enter(STATE_DYING, DYING_TIME, TUNE_OUCH);
}

void clear_level(void)
{
    score_level();
    set_speed_x(HERO, 0);
    enter(STATE_CLEAR, CLEAR_TIME, TUNE_CLEAR);
}

// Jobs that need not run in every frame take turns, so that no frame has them all. The skyline
// moves in every other frame at most, and the hero's tests, which can cost most, avoid those.
static void take_turns(void)
{
    if (hero_had_turn || parallax_moved) {
        hero_had_turn = 0;
        if (enemies_take_turn() && !view_waited) {
            view_waited = 1; // but never twice running, or the panel would fall behind
        } else {
            view_waited = 0;
            view_animate();
        }
    } else {
        hero_had_turn = 1;
        if (state == STATE_PLAY)
            hero_take_turn();
        else
            animations_update();
    }
}

static void play(void)
{
    hero_control();
    bodies_update();
    scroll_h_focus_lo = sprite_x_lo[HERO];
    scroll_h_focus_hi = sprite_x_hi[HERO];
}

// The camera tours the first level until fire is pressed.
static void title(void)
{
    bodies_update();
    if (timer) {
        --timer;
    } else {
        tour_x += 2;
        scroll_h_focus_lo = (uint8_t)tour_x;
        scroll_h_focus_hi = tour_x >> 8;
    }
    if (joy_pressed & JOY_FIRE)
        start_game();
    else if ((uint8_t)(tour_x >> 4) > map_width)
        start_title();
}

// Every other state only lasts a while.
static void wait_a_while(void)
{
    if (state != STATE_READY) {
        if (state == STATE_CLEAR || state == STATE_WON)
            hero_cheer();
        bodies_update();
    }
    if (--timer)
        return;
    switch (state) {
    case STATE_READY:
        sky_draw();
        hero_had_turn = 0;
        enter(STATE_PLAY, 0, scene->tune);
        break;
    case STATE_DYING:
        if (lives)
            start_life(0);
        else
            end_game(STATE_OVER, TUNE_OVER, "GAME OVER");
        break;
    case STATE_CLEAR:
        if (level + 1 < LEVELS_COUNT) {
            ++level;
            start_life(1);
        } else {
            end_game(STATE_WON, TUNE_WON, "HOME AT LAST!");
        }
        break;
    default:
        start_title();
    }
}

void main(void)
{
    load_high_score();
    frame_init();
    music_init();
    shapes_load();
    view_init();
    start_title();
    for (;;) {
        view_finish_frame();
        frame_wait();
        view_start_frame();
        music_update();
        joy_read();
        if (state == STATE_PLAY)
            play();
        else if (state == STATE_TITLE)
            title();
        else
            wait_a_while();
        take_turns();
    }
}
