// The order of the scenes, and the ways from each to the next.
#include "game_shell.h"

#include <setjmp.h>

#include "c64.h"
#include "decimal_print.h"
#include "game_pause.h"
#include "keyboard_matrix_scan.h"
#include "score_table.h"
#include "shell_page.h"

#define SECONDS 50 // steps
#define SCORES_TIME (6 * SECONDS)

#if GAME_SHELL_KEYBOARD
#define PROMPT "PRESS RETURN"
#define scan_keys() key_scan()
#define start_was_pressed() \
    ((joy_pressed & JOY_FIRE) || key_pressed == KEY_RETURN || key_pressed == KEY_SPACE)
#else
#define PROMPT "PRESS FIRE"
#define scan_keys()
#define start_was_pressed() (joy_pressed & JOY_FIRE)
#endif

unsigned char shell_state, shell_tune;
static jmp_buf next_scene;
static unsigned int time_left;
static unsigned char real_held;
#if !GAME_SHELL_KEYBOARD
static unsigned char demo_held;
#endif

static void leave_for(unsigned char scene)
{
    shell_state = scene;
    longjmp(next_scene, 1);
}

static unsigned char scene_after(void)
{
    if (shell_state == SHELL_SCORES)
        return SHELL_TITLE;
    return shell_state == SHELL_TITLE && GAME_SHELL_DEMO_SECONDS ? SHELL_DEMO : SHELL_SCORES;
}

// Between games, fire on either joystick starts one.
static void attract(void)
{
    if (shell_state == SHELL_DEMO)
        joy_held = real_held;
    joy_read();
    real_held = joy_held;
    if (start_was_pressed())
        leave_for(SHELL_PLAY);
#if JOYSTICK_EDGE_DETECT_BOTH
    if (joy_second_pressed & JOY_FIRE)
        leave_for(SHELL_PLAY);
#endif
    if (!--time_left)
        leave_for(scene_after());
#if GAME_SHELL_KEYBOARD
    key_char = shell_state == SHELL_DEMO ? game_demo() : 0;
#else
    if (shell_state == SHELL_DEMO) {
        joy_held = game_demo();
        joy_pressed = joy_held & ~demo_held;
        joy_released = demo_held & ~joy_held;
        demo_held = joy_held;
    }
#endif
}

void shell_input(void)
{
    if (pause_poll())
        leave_for(SHELL_TITLE);
    scan_keys();
    if (shell_state == SHELL_PLAY)
        joy_read();
    else
        attract();
}

static void show_scores(void)
{
    joy_held = real_held;
    score_reset(); // the demo's points are nobody's
    page_open();
    table_draw(NO_PLACE);
    page_say(PROMPT_ROW, WHITE, PROMPT);
    page_show();
    time_left = SCORES_TIME;
    for (;;) {
        page_frame();
        scan_keys();
        attract();
    }
}

static void record_score(void)
{
    unsigned char place = table_enter();

    if (place == NO_PLACE)
        return;
    shell_state = SHELL_NAME;
    page_open();
    table_draw(place);
    page_show();
    table_ask_name(place);
    shell_state = SHELL_DISK;
    table_save();
    page_say(PROMPT_ROW, WHITE, PROMPT);
    time_left = SCORES_TIME;
    do {
        page_frame();
        scan_keys();
        joy_read();
    } while (--time_left && !start_was_pressed());
}

static void play_scene(void)
{
    page_close();
    table_lend_best();
    switch (shell_state) {
    case SHELL_TITLE:
        time_left = GAME_SHELL_TITLE_SECONDS * SECONDS;
        game_title();
        break;
    case SHELL_DEMO:
        time_left = GAME_SHELL_DEMO_SECONDS * SECONDS;
        game_play();
        break;
    case SHELL_SCORES:
        show_scores();
        break;
    default:
        game_play();
        record_score();
        leave_for(SHELL_TITLE);
    }
    leave_for(scene_after());
}

void shell_run(unsigned char *page, const unsigned char *font)
{
    pause_page = page;
    shell_page_memory = VIC_MEMORY_FOR(page, font);
    shell_page_init();
    shell_state = SHELL_DISK;
    table_load();
#if GAME_SHELL_KEYBOARD
    do // the RETURN after RUN may still be down
        key_scan();
    while (key_pressed != KEY_NONE);
#endif
    shell_state = SHELL_TITLE;
    setjmp(next_scene);
    play_scene();
}
