// Warheads fall on six cities. Rockets fly to the sight and burst there.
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
#include "sprite_animation_table.h"
#include "sprite_multiplex_game.h"
#include "text.h"

#define SIGHT 0
#define FIRST_WARHEAD 1
#define FIRST_ROCKET 9
#define SLOTS 13
#define CITIES 6
#define PUFFS 64
#define SKY_Y 48
#define SPLIT_Y 100
#define GROUND_Y 216
#define SILO_X 168
#define SILO_Y 210
#define CITY_ROW 22
#define NEVER 255

enum { FLYING, BURSTING, FALLING };
enum { WARHEAD = 1, BLAST = 2 };

extern uint8_t screen[1024];

static const uint8_t animations[] = {
    ART_ROCKET1, 2, ART_ROCKET2, 2, ANIMATION_LOOP,
    ART_BLAST1, 4, ART_BLAST2, 4, ART_BLAST3, 20, ART_BLAST2, 6, ART_BLAST1, 4, ANIMATION_HOLD,
    ART_WARHEAD1, 5, ART_WARHEAD2, 5, ANIMATION_LOOP,
    ANIMATIONS_END
};
static const uint8_t boxes[] = {
    HITBOX(ART_WARHEAD1, ART_WARHEAD2, 10, 8, 4, 5, WARHEAD, 0),
    HITBOX(ART_BLAST1, ART_BLAST1, 8, 6, 8, 8, BLAST, WARHEAD),
    HITBOX(ART_BLAST2, ART_BLAST2, 5, 3, 14, 14, BLAST, WARHEAD),
    HITBOX(ART_BLAST3, ART_BLAST3, 1, 0, 22, 21, BLAST, WARHEAD),
    HITBOXES_END
};
static const uint8_t glow[4] = {WHITE, YELLOW, LIGHT_RED, YELLOW};
static const uint8_t city_column[CITIES] = {3, 8, 13, 24, 29, 34};
static const int16_t city_x[CITIES] = {48, 88, 128, 216, 256, 296};

uint8_t playing, wave, cities, ammo, warheads, rockets, to_come;
uint8_t standing[CITIES];
uint16_t sight_x;
static uint8_t panel_stale, pause, oldest;
static uint8_t pace; // a warhead falls for 256 / pace frames
static uint8_t target[SLOTS], split_y[SLOTS], flight[SLOTS];
static uint16_t row_start[SCREEN_ROWS], smoke[PUFFS];

// Gives 0 if every slot from `slot` to before `end` is in use.
static uint8_t free_slot(uint8_t slot, uint8_t end)
{
    for (; slot < end; ++slot)
        if (sprite_y[slot] == SPRITE_HIDDEN)
            return slot;
    return 0;
}

// Sends a warhead from a point towards any city, and gives its slot, or 0.
static uint8_t add_warhead(int16_t x, uint8_t y)
{
    uint8_t slot = free_slot(FIRST_WARHEAD, FIRST_ROCKET);
    int16_t speed;

    if (!slot)
        return 0;
    sprite_set_x(slot, x);
    sprite_y[slot] = y;
    sprite_colour[slot] = LIGHT_RED;
    target[slot] = random_below(CITIES);
    speed = (city_x[target[slot]] - x) * pace;
    set_speed_x(slot, speed);
    speed = (GROUND_Y - y) * pace;
    set_speed_y(slot, speed);
    split_y[slot] = NEVER;
    animation_start(slot, FALLING);
    ++warheads;
    return slot;
}

static void launch(void)
{
    uint8_t slot = add_warhead(44 + random_byte(), SKY_Y);

    pause = 25;
    if (!slot)
        return;
    --to_come;
    if (random_byte() < 64)
        split_y[slot] = SPLIT_Y;
}

static void split(uint8_t slot)
{
    split_y[slot] = NEVER;
    add_warhead(sprite_x(slot), sprite_y[slot]);
}

static void land(uint8_t slot)
{
    uint8_t city = target[slot];
    uint8_t *cell = screen + SCREEN_CELL(CITY_ROW, 0) + city_column[city];
    uint8_t i;

    sprite_y[slot] = SPRITE_HIDDEN;
    --warheads;
    if (!standing[city])
        return;
    for (i = 0; i < 3; ++i) {
        cell[i] = ' ';
        cell[i + SCREEN_COLUMNS] = FONT_RUBBLE;
    }
    standing[city] = 0;
    --cities;
    sfx_play(SFX_RUIN);
}

static void destroy(uint8_t slot)
{
    sprite_y[slot] = SPRITE_HIDDEN;
    --warheads;
    score_add(25);
    panel_stale = 1;
    sfx_play(SFX_HIT);
}

static void move_warheads(void)
{
    static uint8_t i;

    for (i = FIRST_WARHEAD; i < FIRST_ROCKET; ++i) {
        if (sprite_y[i] == SPRITE_HIDDEN)
            continue;
        motion_move(i);
        if (sprite_y[i] >= GROUND_Y)
            land(i);
        else if (sprite_y[i] >= split_y[i])
            split(i);
    }
}

// The warheads take turns to leave a puff, and the oldest puff clears.
static void leave_smoke(void)
{
    uint8_t slot = FIRST_WARHEAD + (frame_count & 7);
    uint16_t cell;

    screen[smoke[oldest]] = ' ';
    if (sprite_y[slot] >= 56) {
        cell = row_start[(sprite_y[slot] - 46) >> 3] + ((sprite_x(slot) - 12) >> 3);
        screen[cell] = FONT_SMOKE;
        smoke[oldest] = cell;
    }
    oldest = (oldest + 1) & (PUFFS - 1);
}

// Every rocket takes 16 frames to reach the sight.
static void fire(void)
{
    uint8_t slot = free_slot(FIRST_ROCKET, SLOTS);
    int16_t speed;

    if (!slot || !ammo)
        return;
    sprite_set_x(slot, SILO_X);
    sprite_y[slot] = SILO_Y;
    sprite_colour[slot] = WHITE;
    speed = (sight_x - SILO_X) << 4;
    set_speed_x(slot, speed);
    speed = (sprite_y[SIGHT] - SILO_Y) << 4;
    set_speed_y(slot, speed);
    flight[slot] = 16;
    animation_start(slot, FLYING);
    --ammo;
    ++rockets;
    panel_stale = 1;
    sfx_play(SFX_FIRE);
}

static void move_rockets(void)
{
    static uint8_t i, hit;

    for (i = FIRST_ROCKET; i < SLOTS; ++i) {
        if (flight[i]) {
            motion_move(i);
            if (--flight[i] == 0) {
                animation_start(i, BURSTING);
                sfx_play(SFX_BURST);
            }
        } else if (sprite_y[i] != SPRITE_HIDDEN) {
            sprite_colour[i] = glow[frame_count & 3];
            hitbox_test(i);
            for (hit = 0; hit < hit_count; ++hit)
                destroy(hit_slot[hit]);
            if (animation_done(i)) {
                sprite_y[i] = SPRITE_HIDDEN;
                --rockets;
            }
        }
    }
}

static void move_sight(void)
{
    if ((joy_held & JOY_LEFT) && sight_x > 16)
        sight_x -= 3;
    if ((joy_held & JOY_RIGHT) && sight_x < 328)
        sight_x += 3;
    if ((joy_held & JOY_UP) && sprite_y[SIGHT] > 60)
        sprite_y[SIGHT] -= 3;
    if ((joy_held & JOY_DOWN) && sprite_y[SIGHT] < 190)
        sprite_y[SIGHT] += 3;
    sprite_set_x(SIGHT, sight_x);
    if (joy_pressed & JOY_FIRE)
        fire();
}

static void next_wave(void)
{
    if (wave)
        score_add(cities * 100);
    if (wave < 20)
        ++wave;
    pace = wave < 3 ? 1 : 2;
    to_come = 8 + 2 * wave;
    ammo = to_come + 15;
    pause = 75;
    panel_stale = 1;
}

static void show_panel(void)
{
    panel_stale = 0;
    print_at(screen, 7, 0);
    print_score();
    print_at(screen, 37, 0);
    print_number(ammo, 2);
}

static void play(void)
{
    move_sight();
    if (to_come && --pause == 0)
        launch();
    move_warheads();
    move_rockets();
    leave_smoke();
    if (!to_come && !warheads)
        next_wave();
    if (panel_stale)
        show_panel();
}

// Draws a picture of 3 x 2 characters on the ground.
static void draw_building(uint8_t column, const uint8_t *picture, uint8_t colour)
{
    uint16_t cell = SCREEN_CELL(CITY_ROW, column);

    memcpy(screen + cell, picture, 3);
    memcpy(screen + cell + SCREEN_COLUMNS, picture + 3, 3);
    memset(COLOUR_RAM + cell, colour, 3);
    memset(COLOUR_RAM + cell + SCREEN_COLUMNS, colour, 3);
}

static void new_game(void)
{
    uint8_t i;

    frame_cut();
    text_clear(screen, GREY);
    text_print(screen, 0, 1, WHITE, "SCORE");
    text_print(screen, 0, 29, WHITE, "ROCKETS");
    memset(screen + SCREEN_CELL(24, 0), FONT_GROUND, SCREEN_COLUMNS);
    memset(COLOUR_RAM + SCREEN_CELL(24, 0), ORANGE, SCREEN_COLUMNS);
    for (i = 0; i < CITIES; ++i) {
        standing[i] = 1;
        draw_building(city_column[i], font_city, CYAN);
    }
    draw_building(18, font_silo, LIGHT_GREY);
    memset(flight, 0, sizeof flight);
    sprites_hide_all();
    sight_x = SILO_X;
    sprite_y[SIGHT] = 130;
    sprite_shape[SIGHT] = ART_SIGHT;
    sprite_colour[SIGHT] = LIGHT_GREEN;
    score_reset();
    cities = CITIES;
    wave = warheads = rockets = 0;
    next_wave();
    playing = 1;
    music_play(TUNE_PLAY);
}

static void game_over(void)
{
    frame_cut();
    playing = 0;
    music_stop();
    sprites_hide_all();
    text_centre(screen, 12, WHITE, " GAME OVER - PRESS FIRE ");
}

void main(void)
{
    uint8_t row;

    for (row = 0; row < SCREEN_ROWS; ++row)
        row_start[row] = SCREEN_CELL(row, 0);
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
    animations_load(animations);
    hitboxes_load(boxes);
    for (;;) {
        frame_wait();
        joy_read();
        if (playing) {
            play();
            if (!cities)
                game_over();
        } else if (joy_pressed & JOY_FIRE) {
            new_game();
        }
        animations_update();
        sprites_commit();
        music_update();
    }
}
