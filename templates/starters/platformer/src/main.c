// The game's way from the title through its levels to an ending. game_shell calls game_title()
// and game_play(), and has the demo, the pause and the table of scores.
#include "frame_sync_loop.h"
#include "game.h"
#include "game_shell.h"
#include "sid_play_routine_pattern.h"
#include "world_actors.h"
#include "world_scroll.h"

#define FIRST_LEVEL 1
#define FIRST_LIVES 3 // up to 99

#define READY_TIME 80
#define DYING_TIME 110
#define CLEAR_TIME 170
#define ENDING_TIME 250

uint8_t state, level, lives;

static void next_step(void)
{
    view_next_frame();
    music_update();
    shell_input();
}

static void wait(uint8_t frames, uint8_t tune)
{
    music_play(tune);
    for (; frames; --frames) {
        next_step();
        if (state == STATE_CLEAR || state == STATE_WON)
            hero_cheer(&fox);
        if (state != STATE_READY)
            bodies_move();
    }
}

static void show_home(uint8_t new_state, const char *headline, const char *message)
{
    state = new_state;
    view_hide();
    level_load(LEVELS_HOME);
    level_restart();
    view_show(headline);
    panel_draw(message);
}

// One enemy a frame has the rules' attention, so a crowd costs no more here than one.
static void tend_an_enemy(void)
{
    Body *woken;

    if (body_noticed) {
        enemy_react(body_noticed);
    } else {
        woken = actors_update(bodies[0].x, bodies[0].y);
        if (woken)
            enemy_wake(woken);
    }
}

static void play_step(void)
{
    uint8_t busy; // with a slow job, so that the enemies must wait for another frame

    hero_control(&fox, joy_held, joy_pressed);
    bodies_move();
    busy = hero_meet(&fox);
    if (!busy && !bodies_crossed)
        tend_an_enemy();
}

static void play_life(void)
{
    state = STATE_READY;
    view_hide();
    level_restart();
    view_show(scene->name);
    panel_draw(scene->name);
    wait(READY_TIME, TUNE_SILENCE);
    view_hide();
    view_show(0);
    music_play(scene->tune);
    next_step();
    for (state = STATE_PLAY; state == STATE_PLAY; next_step())
        play_step();
}

// Returns 0 when the last life is lost.
static uint8_t play_level(void)
{
    view_hide();
    level_load(level);
    for (play_life(); state == STATE_DYING; play_life()) {
        --lives;
        panel_stale |= PANEL_LIVES;
        wait(DYING_TIME, TUNE_OUCH);
        if (!lives)
            return 0;
    }
    score_level();
    wait(CLEAR_TIME, TUNE_CLEAR);
    return 1;
}

static void start_game(void)
{
    score_start();
    lives = FIRST_LIVES;
    fox.has_feather = 0;
}

void game_play(void)
{
    start_game();
    for (level = FIRST_LEVEL; level < LEVELS_COUNT; ++level) {
        if (!play_level()) {
            show_home(STATE_OVER, "GAME OVER", "GAME OVER");
            wait(ENDING_TIME, TUNE_OVER);
            return;
        }
    }
    show_home(STATE_WON, "HOME AT LAST!", "HOME AT LAST!");
    wait(ENDING_TIME, TUNE_WON);
}

void game_title(void)
{
    start_game();
    show_home(STATE_TITLE, GAME_TITLE, "PRESS FIRE TO PLAY");
    music_play(scene->tune);
    for (;;) {
        next_step();
        hero_control(&fox, 0, 0);
        bodies_move();
    }
}

void main(void)
{
    frame_init();
    music_init();
    looks_init();
    view_init();
    shell_tune = TUNE_TITLE;
    shell_run(panel_page, font_chars);
}
