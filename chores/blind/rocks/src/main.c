// A ship shoots drifting rocks, which split in two.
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

#define SHIP 0
#define FIRST_ROCK 1
#define FIRST_SHOT 9
#define SLOTS 12
#define TOP 36
#define BOTTOM 248

static const uint8_t boxes[] = {
    HITBOX(ART_SHIP0, ART_SHIP7, 8, 6, 9, 9, 1, 2),
    HITBOX(ART_BIG, ART_BIG, 3, 1, 19, 19, 2, 0),
    HITBOX(ART_SMALL, ART_SMALL, 6, 4, 13, 13, 2, 0),
    HITBOX(ART_SHOT, ART_SHOT, 10, 8, 4, 4, 4, 2),
    HITBOXES_END
};
static const int8_t heading_x[8] = {0, 7, 10, 7, 0, -7, -10, -7};
static const int8_t heading_y[8] = {-10, -7, 0, 7, 10, 7, 0, -7};

uint8_t rocks, shots, shield;
static uint8_t turn, heading, reload, calm;
static uint8_t shot_life[SLOTS];
static int16_t ship_dx, ship_dy;

static void place_ship(void)
{
    sprite_set_x(SHIP, 172);
    sprite_y[SHIP] = 140;
    ship_dx = ship_dy = 0;
    shield = 100;
}

static void drift(uint8_t slot)
{
    int16_t dx = (int8_t)random_byte() * 2;
    int16_t dy = (int8_t)random_byte() * 2;

    set_speed_x(slot, dx);
    set_speed_y(slot, dy);
}

static uint8_t free_slot(uint8_t slot, uint8_t end)
{
    for (; slot < end; ++slot)
        if (sprite_y[slot] == SPRITE_HIDDEN)
            return slot;
    return 0;
}

static void copy_place(uint8_t to, uint8_t from)
{
    sprite_x_lo[to] = sprite_x_lo[from];
    sprite_x_hi[to] = sprite_x_hi[from];
    sprite_y[to] = sprite_y[from];
}

static void add_rock(void)
{
    uint8_t slot = free_slot(FIRST_ROCK, FIRST_SHOT);

    if (!slot)
        return;
    sprite_set_x(slot, 0);
    sprite_y[slot] = 60 + (random_byte() & 127);
    sprite_shape[slot] = ART_BIG;
    sprite_colour[slot] = GREY;
    drift(slot);
    ++rocks;
}

static void set_scene(void)
{
    uint8_t i;

    for (i = 0; i < 40; ++i)
        screen[40 + i * 23 + (random_byte() & 15)] = FONT_STAR;
    rocks = shots = 0;
    for (i = 0; i < 4; ++i)
        add_rock();
    place_ship();
}

static void break_rock(uint8_t rock)
{
    uint8_t half;

    panel_stale = 1;
    sfx_play(SFX_SCORE);
    if (sprite_shape[rock] == ART_SMALL) {
        sprite_y[rock] = SPRITE_HIDDEN;
        --rocks;
        score_add(50);
        return;
    }
    score_add(20);
    sprite_shape[rock] = ART_SMALL;
    drift(rock);
    half = free_slot(FIRST_ROCK, FIRST_SHOT);
    if (half) {
        copy_place(half, rock);
        sprite_shape[half] = ART_SMALL;
        sprite_colour[half] = LIGHT_GREY;
        drift(half);
        ++rocks;
    }
}

static void fire(void)
{
    uint8_t slot = free_slot(FIRST_SHOT, SLOTS);

    if (!slot)
        return;
    copy_place(slot, SHIP);
    sprite_shape[slot] = ART_SHOT;
    sprite_colour[slot] = YELLOW;
    set_speed_x(slot, heading_x[heading] << 7);
    set_speed_y(slot, heading_y[heading] << 7);
    shot_life[slot] = 32;
    reload = 8;
    ++shots;
    sfx_play(SFX_ACT);
}

static void fly_ship(void)
{
    if (joy_held & JOY_LEFT)
        --turn;
    if (joy_held & JOY_RIGHT)
        ++turn;
    heading = (turn >> 2) & 7;
    sprite_shape[SHIP] = ART_SHIP0 + heading;
    if (joy_held & JOY_UP) {
        ship_dx += heading_x[heading];
        ship_dy += heading_y[heading];
    }
    ship_dx -= ship_dx >> 6;
    ship_dy -= ship_dy >> 6;
    set_speed_x(SHIP, ship_dx);
    set_speed_y(SHIP, ship_dy);
    if (reload)
        --reload;
    else if (joy_held & JOY_FIRE)
        fire();
}

static void move_all(void)
{
    static uint8_t i;

    for (i = 0; i < SLOTS; ++i) {
        if (sprite_y[i] == SPRITE_HIDDEN)
            continue;
        motion_move(i);
        if (sprite_x_hi[i] & 0x80)
            sprite_set_x(i, 343);
        else if (sprite_x_hi[i] && sprite_x_lo[i] >= 344 - 256)
            sprite_set_x(i, 0);
        if (sprite_y[i] < TOP)
            sprite_y[i] = BOTTOM;
        else if (sprite_y[i] > BOTTOM)
            sprite_y[i] = TOP;
    }
}

static void test_shots(void)
{
    static uint8_t i;

    for (i = FIRST_SHOT; i < SLOTS; ++i) {
        if (sprite_y[i] == SPRITE_HIDDEN)
            continue;
        hitbox_test(i);
        if (hit_count)
            break_rock(hit_slot[0]);
        if (hit_count || --shot_life[i] == 0) {
            sprite_y[i] = SPRITE_HIDDEN;
            --shots;
        }
    }
}

static void test_ship(void)
{
    if (shield) {
        --shield;
        sprite_colour[SHIP] = shield & 4 ? BLUE : CYAN;
        return;
    }
    hitbox_test(SHIP);
    if (hit_count) {
        --lives;
        panel_stale = 1;
        sfx_play(SFX_HURT);
        place_ship();
    }
}

static void play(void)
{
    fly_ship();
    move_all();
    test_shots();
    test_ship();
    if (++calm == 60) {
        calm = 0;
        add_rock();
    }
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
