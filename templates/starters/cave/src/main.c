// The game's way from the title through its caves to an ending. game_shell calls game_title()
// and game_play(), and has the demo, the pause and the table of scores.
#include "frame_sync_loop.h"
#include "game.h"
#include "game_shell.h"
#include "sid_play_routine_pattern.h"
#include "tile_rules.h"
#include "world_steps.h"

#define FIRST_CAVE 1 // level 0 is the sign, behind headlines
#define FIRST_LIVES 3
#if FIRST_LIVES > 9
#error "The panel has one digit for lives: see panel.c"
#endif

// In steps.
#define CARD_TIME 14
#define DYING_TIME 12
#define CLEAR_TIME 12

#define ENDING_DROPS 22
#define RAIN_ROW 2

uint8_t state, cave, lives;

static void next_frame(void)
{
    view_next_frame();
    music_update();
    shell_input();
    hero_listen();
}

// Shows the cave as it is, and meanwhile works out its next state, a slice in each frame.
// If a cave is too busy for seven slices, the step takes longer.
static void run_step(void)
{
    rules_sound();
    view_begin_step();
    rules_begin();
    next_frame();
    while (rules_state || steps_frame < STEP_FRAMES) {
        rules_run();
        next_frame();
    }
}

static void wait(uint8_t steps)
{
    for (; steps; --steps)
        run_step();
}

static void show_sign(uint8_t new_state, const char *headline, const char *message, uint8_t tune)
{
    state = new_state;
    view_hide();
    cave_load(CAVES_SIGN);
    headline_carve(headline);
    if (state == STATE_TITLE || state == STATE_CARD) { // the panel shows what is to come
        gems_wanted = caves_quota[cave];
        seconds_left = caves_seconds[cave];
    }
    panel_draw(message);
    view_show();
    music_play(tune);
}

// Drops things on the headline, with some steps after each.
static void rain(uint8_t tile, uint8_t drops, uint8_t gap)
{
    static uint8_t column;

    for (; drops; --drops) {
        column = (column + 7) % (CAVES_SIGN_WIDTH - 2); // 7 reaches every column in turn
        world_put(column + 1, RAIN_ROW, tile);
        wait(gap);
    }
}

static void play_life(void)
{
    view_hide();
    cave_load(cave);
    panel_draw(stories[cave].hint);
    view_show();
    music_play(stories[cave].tune);
    state = STATE_PLAY;
    next_frame();
    do {
        cave_step_clock();
        hero_step();
        run_step();
    } while (state == STATE_PLAY);
}

static void leave_cave(void)
{
    music_play(TUNE_CLEAR);
    hero_rest(HERO_CHEER, HERO_STAND);
    while (seconds_left) {
        score_seconds();
        run_step();
    }
    wait(CLEAR_TIME);
}

// Returns 0 when the last life is lost.
static uint8_t play_cave(void)
{
    show_sign(STATE_CARD, stories[cave].name, stories[cave].hint, TUNE_SILENCE);
    wait(CARD_TIME);
    play_life();
    while (state == STATE_DYING) {
        music_play(TUNE_SILENCE);
        --lives;
        panel_stale |= PANEL_LIVES;
        wait(DYING_TIME);
        if (!lives)
            return 0;
        play_life();
    }
    leave_cave();
    return 1;
}

static void start_game(void)
{
    score_start();
    lives = FIRST_LIVES;
    cave = FIRST_CAVE;
}

static void win(void)
{
    show_sign(STATE_WON, "UP INTO THE DAYLIGHT!", "THE RICHEST MOLE THAT EVER DUG", TUNE_WON);
    hero_rest(HERO_CHEER, HERO_STAND);
    rain(TILES_FALLING_GEM, ENDING_DROPS, 2);
}

static void lose(void)
{
    show_sign(STATE_OVER, "GAME OVER", "THE DARK KEEPS ITS GEMS", TUNE_OVER);
    hero_rest(HERO_BLINK, HERO_BLINK);
    rain(TILES_FALLING_ROCK, ENDING_DROPS, 2);
}

void game_play(void)
{
    start_game();
    while (play_cave()) {
        if (cave == CAVES_COUNT - 1) {
            win();
            return;
        }
        ++cave;
    }
    lose();
}

void game_title(void)
{
    start_game();
    show_sign(STATE_TITLE, GAME_TITLE, "PRESS FIRE TO PLAY", TUNE_TITLE);
    for (;;) {
        rain(TILES_FALLING_GEM, 2, 4);
        rain(TILES_FALLING_ROCK, 1, 4);
    }
}

void main(void)
{
    frame_init();
    music_init();
    rules_init();
    view_init();
    shell_tune = TUNE_TITLE;
    shell_run(panel_page, font_chars);
}
