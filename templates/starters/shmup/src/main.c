// The order of the scenes, and of the work in a frame of play.
#include "game.h"

#include "char_bullets.h"
#include "decimal_print.h"
#include "frame_sync_loop.h"
#include "game_shell.h"
#include "sid_play_routine_pattern.h"
#include "sprite_animation_table.h"
#include "sprite_multiplex_game.h"
#include "wave_director.h"

#define FIRST_LIVES 3
#define FIRST_STAGE 0
#define FULL_SPEED (-16) // up the map, in sixteenths of a pixel a frame
#define HALF_SPEED (-8)
#define CROWD 16 // objects

uint8_t state, stage;

// A frame outside play.
void next_frame(void)
{
    if (frame_count & 1)
        animations_update();
    sprites_commit();
    frame_wait();
    shell_input();
    music_update();
}

// Two bullets are tested in a frame. In a crowd the scenery moves on every second frame only, and
// those frames test one.
static void share_out_time(void)
{
    if (object_count > CROWD)
        scroll_speed = HALF_SPEED;
    else if (object_count < CROWD / 2)
        scroll_speed = FULL_SPEED;
    bullet_tests = scroll_moved ? 2 : 1; // after a frame at rest, it is about to move
}

// The work that need not be done on every frame.
static void take_turns(void)
{
    static uint8_t turn;

    turn ^= 1;
    if (turn)
        ship_collide();
    else if (panel_stale)
        panel_update();
    else if (!enemies_shoot())
        animations_update();
}

// NTSC has six pictures for five steps, and the sprites move in all of them.
static void show_step(void)
{
    do {
        paths_hold_back();
        sprites_commit();
        paths_catch_up();
        frame_next();
    } while (frame_resting);
}

static void play_frame(void)
{
    bullets_update(); // first: it draws on the page on display, before the beam gets there
    shell_input();
    enemies_update();
    boss_update();
    share_out_time();
    // Firing, a hit and a new enemy are costly, so their frames leave out what can wait.
    if (!ship_update() && !enemies_take_bullets() && wave_spawned == OBJECT_NONE)
        take_turns();
    scroll_move();
    scroll_step();
    bullet_page = scroll_page;
    bullet_scroll = scroll_flipped;
    music_update();
    show_step();
}

// Returns 1 if the ship came through.
static uint8_t play_stage(void)
{
    state = STATE_BRIEFING;
    show_briefing();
    enemies_reset();
    bullets_reset();
    bullet_page = scroll_page;
    bullet_scroll = 0;
    ship_enter();
    music_play(now.tune);
    scroll_speed = FULL_SPEED;
    panel_say(shell_state == SHELL_DEMO ? "DEMO" : "");
    state = STATE_PLAY;
    while (boss_state != BOSS_BEATEN && (lives || wrecked))
        play_frame();
    return lives != 0;
}

void game_title(void)
{
    state = STATE_TITLE;
    stage = power = 0;
    unpaid = 0;
    lives = FIRST_LIVES;
    music_play(TUNE_TITLE);
    show_title();
}

// Sweeps from side to side, firing.
uint8_t game_demo(void)
{
    return JOY_FIRE | (frame_count & 64 ? JOY_LEFT : JOY_RIGHT);
}

void game_play(void)
{
    lives = FIRST_LIVES;
    power = 0;
    unpaid = 0;
    score_reset();
    for (stage = FIRST_STAGE; stage < stage_count; ++stage) {
        if (!play_stage()) {
            state = STATE_GAME_OVER;
            music_play(TUNE_DEFEAT);
            show_ending("GAME OVER", "THE FLEET SAILS ON");
            return;
        }
    }
    --stage;
    state = STATE_WON;
    music_play(TUNE_VICTORY);
    show_ending("VICTORY", "THE CITADEL HAS FALLEN");
}

void main(void)
{
    frame_init();
    music_init();
    looks_init();
    stages_init();
    sprites_init();
    VIC_BORDER = BLACK;
    panel_d018 = playfield_d018 = VIC_MEMORY_FOR(0, panel_chars);
    playfield_d011 = 0;
    scroll_init();
    shell_tune = TUNE_TITLE;
    shell_run(panel_page, panel_chars);
}
