// A bouncing basket catches the fruit that tumbles over the ledges, and avoids the bombs.
#include <string.h>

#include "assets.h"
#include "c64.h"
#include "decimal_print.h"
#include "fixed_point_8_8.h"
#include "frame_sync_loop.h"
#include "joystick_edge_detect.h"
#include "lfsr_random.h"
#include "per_frame_hitbox.h"
#include "sid_play_routine_pattern.h"
#include "sprite_multiplex_game.h"
#include "text.h"

extern uint8_t screen[1024];

uint8_t playing, lives;
static uint8_t panel_stale;

#define BASKET 0
#define SLOTS 7
#define GRAVITY 14
#define FASTEST_FALL 0x0340
#define FLOOR_Y 226

static const uint8_t boxes[] = {
    HITBOX(ART_BASKET, ART_BASKET, 0, 0, 16, 12, 1, 2),
    HITBOX(ART_APPLE, ART_BOMB, 3, 2, 10, 10, 2, 0),
    HITBOXES_END
};
static const uint8_t ledges[][3] = {
    // row, column, width
    {7, 6, 8}, {7, 26, 8}, {12, 15, 10}, {16, 2, 7}, {16, 31, 7}, {20, 10, 6}, {20, 24, 6},
};
static const uint8_t fruit_colour[4] = {LIGHT_RED, YELLOW, LIGHT_GREEN, GREY};

uint8_t falling, caught;
static uint8_t drop_wait, blink;
static int16_t fall_speed[SLOTS];
static uint8_t *screen_row[SCREEN_ROWS];

static void set_scene(void)
{
    uint8_t i;

    for (i = 0; i < SCREEN_ROWS; ++i)
        screen_row[i] = screen + i * SCREEN_COLUMNS;
    memset(COLOUR_RAM + SCREEN_COLUMNS, ORANGE, SCREEN_CELLS - SCREEN_COLUMNS);
    for (i = 0; i < sizeof ledges / 3; ++i)
        memset(screen_row[ledges[i][0]] + ledges[i][1], FONT_LEDGE, ledges[i][2]);
    memset(screen_row[24], FONT_LEDGE, SCREEN_COLUMNS);
    sprite_set_x(BASKET, 176);
    sprite_y[BASKET] = FLOOR_Y;
    sprite_shape[BASKET] = ART_BASKET;
    sprite_colour[BASKET] = CYAN;
    set_speed_x(BASKET, 0);
    fall_speed[BASKET] = 0;
    falling = caught = blink = 0;
    drop_wait = 12;
}

static void drop(void)
{
    uint8_t slot, kind;
    uint16_t x;

    for (slot = 1; sprite_y[slot]; ++slot)
        ;
    x = 48 + random_byte();
    kind = random_byte();
    sprite_set_x(slot, x);
    sprite_y[slot] = 56;
    if (kind & 0x80)
        set_speed_x(slot, 0x00C0);
    else
        set_speed_x(slot, -0x00C0);
    kind &= 3;
    sprite_shape[slot] = kind == 3 ? ART_BOMB : ART_APPLE;
    sprite_colour[slot] = fruit_colour[kind];
    fall_speed[slot] = 0;
    ++falling;
    drop_wait = 12;
}

static void move_all(void)
{
    static uint8_t i, row;
    static uint16_t x;
    static int16_t speed;

    for (i = 0; i < SLOTS; ++i) {
        if (sprite_y[i] == SPRITE_HIDDEN)
            continue;
        x = sprite_x(i);
        if (x < 26)
            set_speed_x(i, 0x00C0);
        else if (x > 326)
            set_speed_x(i, -0x00C0);
        speed = fall_speed[i];
        if (speed < FASTEST_FALL)
            speed += GRAVITY;
        row = (uint8_t)(sprite_y[i] + 12 - SPRITE_TOP) >> 3;
        if (speed > 0 && screen_row[row][(x - 16) >> 3] == FONT_LEDGE) {
            if (i == BASKET) {
                speed = joy_held & JOY_FIRE ? -0x0280 : -0x0140;
            } else if (row == 24) {
                sprite_y[i] = SPRITE_HIDDEN;
                --falling;
                continue;
            } else {
                speed = -0x0120;
            }
        }
        if (sprite_y[i] < 54)
            speed = 0x0080;
        fall_speed[i] = speed;
        set_speed_y(i, speed);
        motion_move(i);
    }
}

static void catch_things(void)
{
    uint8_t i, slot;

    hitbox_test(BASKET);
    for (i = 0; i < hit_count; ++i) {
        slot = hit_slot[i];
        if (sprite_shape[slot] == ART_APPLE) {
            ++caught;
            score_add(25);
            sfx_play(SFX_SCORE);
        } else if (!blink) {
            --lives;
            blink = 60;
            sfx_play(SFX_HURT);
        }
        sprite_y[slot] = SPRITE_HIDDEN;
        --falling;
        panel_stale = 1;
    }
}

static void play(void)
{
    if (joy_held & JOY_LEFT)
        motion_steer(BASKET, -0x0200, 40);
    else if (joy_held & JOY_RIGHT)
        motion_steer(BASKET, 0x0200, 40);
    else
        motion_steer(BASKET, 0, 24);
    if (blink)
        sprite_colour[BASKET] = --blink & 4 ? RED : CYAN;
    if (drop_wait)
        --drop_wait;
    else if (falling < SLOTS - 1)
        drop();
    move_all();
    catch_things();
}

static void show_panel(void)
{
    panel_stale = 0;
    print_at(screen, 7, 0);
    print_score();
    print_at(screen, 38, 0);
    print_number(lives, 1);
}

static void new_game(void)
{
    frame_cut();
    text_clear(screen, WHITE);
    text_print(screen, 0, 1, WHITE, "SCORE");
    text_print(screen, 0, 32, WHITE, "LIVES");
    sprites_hide_all();
    score_reset();
    lives = 3;
    playing = panel_stale = 1;
    set_scene();
    music_play(TUNE_PLAY);
}

static void game_over(void)
{
    frame_cut();
    playing = 0;
    music_stop();
    text_centre(screen, 12, WHITE, " GAME OVER - PRESS FIRE ");
}

void main(void)
{
    text_clear(screen, WHITE);
    text_centre(screen, 9, YELLOW, GAME_TITLE);
    text_centre(screen, 12, WHITE, "PRESS FIRE");
    VIC_BORDER = VIC_BACKGROUND = BLACK;
    VIC_MEMORY = VIC_MEMORY_FOR(screen, font_chars);
    VIC_CONTROL2 = CONTROL2_40_COLUMNS;
    VIC_CONTROL1 = CONTROL1_TEXT;
    frame_init();
    sprites_init();
    music_init();
    sprite_first_pointer = art_pointer[0];
    sprite_screen = (unsigned)screen >> 8;
    hitboxes_load(boxes);
    for (;;) {
        frame_wait();
        joy_read();
        if (playing) {
            play();
            if (panel_stale)
                show_panel();
            if (!lives)
                game_over();
        } else if (joy_pressed & JOY_FIRE) {
            new_game();
        }
        sprites_commit();
        music_update();
    }
}
