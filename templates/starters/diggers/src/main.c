// The course of a game: title, then briefing, play and result for each cave, then an ending.
#include "frame_sync_loop.h"
#include "game.h"
#include "scroll_panel_split.h"

#define LIVES 3
#if LIVES > 9
#error "The panel has one digit for lives: see panel.c"
#endif
#define POINTS_A_CREATURE 100
#define POINTS_A_SECOND 5
#define POINTS_A_SPARE_JOB 50
#define ENDING_FRAMES 1000

uint8_t state, level, lives;

static const uint8_t cave_tunes[] = {TUNE_WORK, TUNE_DEEP};

static void next_frame(void)
{
    playfield_d018 = terrain_d018;
    frame_next();
    if (frame_resting) { // NTSC's sixth picture, in which only the cursor moves
        cursor_glide();
        frame_next();
    }
    shell_input();
}

static void wait_for_fire(void)
{
    do
        next_frame();
    while (!(joy_pressed & JOY_FIRE));
}

// Loading takes many frames, so the picture is switched off meanwhile.
static void change_scene(uint8_t which)
{
    playfield_d011 = CONTROL1_TEXT & ~CONTROL1_DISPLAY;
    frame_wait();
    frame_cut();
    cave_load(which);
    crew_start(which);
    props_start();
    panel_clear();
    playfield_d011 = CONTROL1_TEXT;
}

static void show_scene(uint8_t new_state, uint8_t scene, uint8_t tune, const char *words)
{
    state = new_state;
    change_scene(scene);
    score_keep_best();
    panel_say(0, YELLOW, words);
    panel_scores(1);
    panel_say(2, WHITE, "PRESS FIRE");
    music_play(tune);
}

static void brief(void)
{
    state = STATE_BRIEFING;
    change_scene(level);
    panel_say(0, YELLOW, "CAVE 00: BRING 00 HOME");
    panel_figure(0, 14, 2, level - FIRST_CAVE + 1);
    panel_figure(0, 24, 2, levels_quota[level]);
    panel_say(1, LIGHT_BLUE, "HOLD FIRE ON A CREATURE, THEN PUSH");
    panel_say(2, WHITE, "PRESS FIRE");
    music_play(cave_tunes[levels_tune[level]]);
}

static void start_play(void)
{
    frame_cut();
    cursor_start();
    hints_start();
    panel_start_play();
    state = STATE_PLAY;
}

static void judge(void)
{
    uint16_t points = creatures_saved * POINTS_A_CREATURE + seconds * POINTS_A_SECOND;

    state = STATE_RESULT;
    frame_cut();
    prop_hide(SPRITE_CURSOR);
    prop_hide(SPRITE_HINT);
    prop_hide(SPRITE_GHOST);
    panel_clear();
    // A cave that was lost is played again with its hints.
    hints_shown = creatures_saved < levels_quota[level];
    if (hints_shown) {
        --lives;
        panel_say(0, LIGHT_RED, "00 HOME. NOT ENOUGH!");
        music_play(TUNE_LOST);
    } else {
        points += (stock[CREATURE_DIG] + stock[CREATURE_BUILD] + stock[CREATURE_BLOCK]) *
                  POINTS_A_SPARE_JOB;
        score_add(points);
        ++level;
        panel_say(0, LIGHT_GREEN, "00 HOME. WELL DONE! ");
        music_play(TUNE_WON);
    }
    panel_figure(0, 10, 2, creatures_saved);
    panel_scores(1);
    panel_say(2, WHITE, "PRESS FIRE");
}

static void play_cave(void)
{
    start_play();
    do {
        next_frame();
        cursor_step();
        props_step();
        crew_step();
        crew_make_noise();
        if (slice == 2)
            panel_step();
    } while (slice != 0 || !(gave_up || crew_has_finished()));
}

// Behind the title and the ending, the crew walks home again and again.
static void parade(void)
{
    next_frame();
    props_step();
    crew_step();
    if (slice == 0 && creatures_saved == CREATURES)
        creatures_released = creatures_saved = 0;
}

void game_title(void)
{
    level = FIRST_CAVE;
    show_scene(STATE_TITLE, LEVELS_TITLE, TUNE_TITLE, GAME_TITLE);
    for (;;)
        parade();
}

void game_play(void)
{
    uint16_t frames = ENDING_FRAMES;

    level = FIRST_CAVE;
    lives = LIVES;
    hints_shown = 1;
    score_reset();
    while (lives && level < LEVELS_COUNT) {
        brief();
        wait_for_fire();
        play_cave();
        judge();
        wait_for_fire();
    }
    if (lives)
        show_scene(STATE_ENDING, LEVELS_ENDING, TUNE_WORK, "THE WHOLE CREW IS HOME AT LAST");
    else
        show_scene(STATE_OVER, LEVELS_OVER, TUNE_DEEP, "GAME OVER");
    do {
        if (lives)
            parade();
        else
            next_frame();
    } while (--frames && !(joy_pressed & JOY_FIRE));
}

void main(void)
{
    frame_init();
    terrain_init();
    creatures_init(figures_chars + 8 * FIGURES_WALK1);
    props_init();
    VIC_BORDER = BLACK;
    playfield_d016 = CONTROL2_40_COLUMNS | CONTROL2_MULTICOLOUR;
    panel_d016 = CONTROL2_40_COLUMNS;
    panel_d018 = VIC_MEMORY_FOR(terrain_screen, figures_chars);
    panel_init();
    music_init();
    shell_tune = TUNE_TITLE;
    shell_run(terrain_screen, figures_chars);
}
