// The game's way from the title through its missions to an ending. game_shell calls game_title()
// and game_play(), and has the demo, the pause and the table of scores.
#include "decimal_print.h"
#include "frame_sync_loop.h"
#include "game.h"
#include "game_shell.h"
#include "lfsr_random.h"
#include "world_scroll.h"

#define FIRST_MISSION 0
#define MISSION_WORTH 200 // in tens of points
#define BRIEFING_TIME 250
#define AFTERMATH_TIME 170
#define ENDING_TIME 250

uint8_t state;

static void next_step(void)
{
    view_next_frame();
    shell_input();
}

static void read_orders(void)
{
    uint8_t frames = shell_state == SHELL_DEMO ? BRIEFING_TIME / 3 : BRIEFING_TIME;

    music_play(TUNE_THEME);
    do {
        frame_wait();
        music_update();
        shell_input();
    } while (--frames && !((joy_pressed | joy_second_pressed) & JOY_FIRE));
}

// Returns 0 if the squad is lost.
static uint8_t play_mission(void)
{
    uint8_t frames;

    state = STATE_BRIEFING;
    mission_load();
    read_orders();
    view_hide();
    battle_start();
    view_world();
    panel_draw();
    next_step();
    for (state = STATE_PLAY; state == STATE_PLAY; next_step())
        battle_step();

    frame_cut();
    battle_stop();
    if (state == STATE_CLEAR)
        award(MISSION_WORTH);
    panel_draw();
    panel_say(1, YELLOW, state == STATE_CLEAR ? "MISSION COMPLETE" : "THE SQUAD IS LOST");
    music_play(state == STATE_CLEAR ? TUNE_CLEAR : TUNE_LOST);
    for (frames = AFTERMATH_TIME; frames; --frames) {
        next_step();
        battle_wind_down();
    }
    return state == STATE_CLEAR;
}

static void show_camp(uint8_t new_state, const char *headline, const char *message, const char *note)
{
    state = new_state;
    view_card();
    load_part(PART_CAMP);
    view_hide();
    camp_show(headline);
    panel_say(0, WHITE, message);
    panel_say(2, LIGHT_BLUE, note);
    music_play(TUNE_THEME);
}

void game_play(void)
{
    uint8_t frames;

    score_reset();
    owed = crew = 0;
    random_seed(1); // so that a recording plays alike every time
    rangers_enlist();
    for (mission = FIRST_MISSION; mission < MISSIONS; ++mission) {
        if (!play_mission())
            break;
    }
    if (state == STATE_CLEAR)
        show_camp(STATE_WON, "THE FOUNDRY IS SILENT", "EVERY MACHINE HAS STOPPED", "WELCOME HOME, RANGERS");
    else
        show_camp(STATE_OVER, "GAME OVER", "THE MACHINES MARCH ON", "");
    for (frames = ENDING_TIME; frames; --frames)
        next_step();
}

void game_title(void)
{
    show_camp(STATE_TITLE, GAME_TITLE, "PRESS FIRE TO PLAY", "A FRIEND MAY JOIN AT ANY TIME");
    for (;;)
        next_step();
}

void main(void)
{
    frame_init();
    music_init();
    looks_init();
    view_init();
    shell_tune = TUNE_THEME;
    shell_run(panel_page, font_chars);
}
