// A game from its first prompt to its ending. game_shell calls game_title() and game_play(), and
// has the demo, the pause and the table of scores.
#include "decimal_print.h"
#include "frame_sync_loop.h"
#include "game.h"
#include "game_shell.h"
#include "keyboard_matrix_scan.h"
#include "sid_play_routine_pattern.h"
#include "story_parser.h"
#include "story_saves.h"
#include "text_window.h"
#include "time_slices.h"

// For the table of scores: each of the story's points, and each turn under par in a game won.
#define POINT_VALUE 10
#define PAR_TURNS 500

static uint8_t request; // a signal that waits for the end of its command
static uint8_t has_quit;

void game_next_frame(void)
{
    frame_wait();
    music_update();
    shell_input();
    window_keep_key();
    if (key_char)
        sfx_play(SFX_KEY);
}

// A story need not give the first two signals.
void game_signal(uint8_t signal)
{
    switch (signal) {
#ifdef STORY_SIGNAL_BELL
    case STORY_SIGNAL_BELL:
        sfx_play(SFX_BELL);
        break;
#endif
#ifdef STORY_SIGNAL_MOONRISE
    case STORY_SIGNAL_MOONRISE:
        music_play(TUNE_TITLE);
        break;
#endif
    default:
        request = signal;
    }
}

static void undo(void)
{
    if (story_undo()) {
        story_tell(STORY_SAYS_UNDONE);
        story_look();
    } else {
        story_tell(STORY_SAYS_NO_UNDO);
    }
}

static void meet_request(void)
{
    switch (request) {
    case STORY_SIGNAL_SAVE:
        save_game();
        break;
    case STORY_SIGNAL_RESTORE:
        restore_game();
        break;
    case STORY_SIGNAL_UNDO:
        undo();
        break;
    case STORY_SIGNAL_QUIT:
        story_tell(STORY_SAYS_REALLY_QUIT);
        window_read_line();
        has_quit = window_line[0] == 'Y';
        parser_start("");
        break;
    }
    window_end_line();
}

static void play_command(void)
{
    uint16_t score_before = story.score;

    if (!story_verb_is_free[story_verb])
        story_remember();
    request = 0;
    story_obey();
    if (story.score > score_before)
        sfx_play(SFX_POINTS);
    meet_request();
    view_status();
}

static void finish(void)
{
    score_add(story.score * POINT_VALUE);
    slice_check();
    if (story.ending == STORY_WON && story.turns < PAR_TURNS)
        score_add(PAR_TURNS - story.turns);
    window_ink(WHITE);
    story_tell(STORY_SAYS_THE_END);
    while (window_read_key() != WINDOW_RETURN) {
    }
}

void game_play(void)
{
    score_reset();
    demo_start();
    parser_reset();
    story_forget();
    has_quit = 0;
    view_open();
    music_play(TUNE_NIGHT);
    story_begin();
    while (!story.ending && !has_quit) {
        window_read_line();
        parser_start(window_line);
        while (!story.ending && !has_quit && parser_next())
            play_command();
    }
    finish();
}

void game_title(void)
{
    view_open();
    music_play(TUNE_TITLE);
    view_title();
    for (;;)
        game_next_frame();
}

void main(void)
{
    frame_init();
    music_init();
    view_init();
    shell_tune = TUNE_TITLE;
    shell_run(window_page, font_chars);
}
