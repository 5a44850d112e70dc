// An arena shooter. Holding fire keeps the aim, so the hero can back away as he shoots.
#include <string.h>

#include "assets.h"
#include "c64.h"
#include "char_bullets.h"
#include "decimal_print.h"
#include "frame_sync_loop.h"
#include "game_pause.h"
#include "joystick_edge_detect.h"
#include "lfsr_random.h"
#include "object_pool.h"
#include "per_frame_hitbox.h"
#include "sid_play_routine_pattern.h"
#include "sprite_animation_table.h"
#include "sprite_multiplex_game.h"
#include "text.h"

enum { TITLE, PLAYING, DYING };
enum { WALKER = 1, DRONE, BLAST }; // object types, and their animations
enum { FRIEND = 1, ROBOT = 2 };

#define HERO 0
#define HERO_WALKS 0
#define SLOTS 11
#define BULLETS 3
#define SHOT_SHAPE ART_COUNT // a box with no picture
#define MIN_X 13             // in halves
#define MAX_X 162
#define MIN_Y 60
#define MAX_Y 232

extern uint8_t screen[1024];

uint8_t state, lives, wave, to_come, shield, entry_timer;
uint8_t half_x[SLOTS];
static int8_t drift_x[SLOTS], drift_y[SLOTS];
static int8_t aim_x, aim_y;
static uint8_t reload, timer;

static const uint8_t bolt[8] = {0, 0, 0xC0, 0xC0, 0xC0, 0xC0, 0, 0};
static const uint8_t animations[] = {
    ART_HERO1, 6, ART_HERO2, 6, ANIMATION_LOOP,
    ART_WALKER1, 8, ART_WALKER2, 8, ANIMATION_LOOP,
    ART_DRONE1, 4, ART_DRONE2, 4, ANIMATION_LOOP,
    ART_BLAST1, 6, ART_BLAST2, 6, ANIMATION_HOLD,
    ANIMATIONS_END
};
static const uint8_t boxes[] = {
    HITBOX(ART_HERO1, ART_HERO2, 4, 2, 8, 12, FRIEND, ROBOT),
    HITBOX(ART_WALKER1, ART_DRONE2, 1, 1, 14, 14, ROBOT, 0),
    HITBOX(SHOT_SHAPE, SHOT_SHAPE, 0, 0, 4, 8, FRIEND, ROBOT),
    HITBOXES_END
};

static void put(uint8_t slot, uint8_t x, uint8_t y)
{
    half_x[slot] = x;
    sprite_set_x(slot, x * 2);
    sprite_y[slot] = y;
}

static void show_score(void)
{
    print_at(screen, 7, 0);
    print_score();
}

static void draw_arena(void)
{
    frame_cut();
    text_clear(screen, YELLOW);
    text_print(screen, 0, 1, CYAN, "SCORE            WAVE          LIVES");
    show_score();
    print_at(screen, 23, 0);
    print_number(wave, 2);
    print_at(screen, 38, 0);
    print_number(lives, 1);
    bullets_reset();
    objects_reset();
    sprites_hide_all();
}

static void start_wave(void)
{
    draw_arena();
    put(HERO, 88, 140);
    sprite_colour[HERO] = WHITE;
    animation_start(HERO, HERO_WALKS);
    to_come = wave < 10 ? 8 + wave * 4 : 48;
    aim_x = 1;
    aim_y = 0;
    shield = 100;
    entry_timer = 25;
    state = PLAYING;
}

static void show_title(const char *words)
{
    draw_arena();
    text_centre(screen, 10, YELLOW, words);
    text_centre(screen, 12, WHITE, "PRESS FIRE");
    state = TITLE;
}

static void move_hero(void)
{
    int8_t dx = 0, dy = 0;
    uint8_t x = half_x[HERO], y = sprite_y[HERO];

    if (joy_held & JOY_LEFT)
        dx = -1;
    else if (joy_held & JOY_RIGHT)
        dx = 1;
    if (joy_held & JOY_UP)
        dy = -1;
    else if (joy_held & JOY_DOWN)
        dy = 1;
    if (dx || dy) {
        if (!(joy_held & JOY_FIRE)) {
            aim_x = dx;
            aim_y = dy;
        }
        x += dx;
        y += dy * 2;
        if (x < MIN_X || x > MAX_X)
            x = half_x[HERO];
        if (y < MIN_Y || y > MAX_Y)
            y = sprite_y[HERO];
        put(HERO, x, y);
    }
    if (reload) {
        --reload;
    } else if ((joy_held & JOY_FIRE) && bullets_free) {
        bullet_fire(x + 4, (y + 8 - SPRITE_TOP) >> 3, aim_x * 4, aim_y);
        sfx_play(SFX_SHOT);
        reload = 5;
    }
}

static void bring_in_robot(void)
{
    uint8_t luck = random_byte();
    uint8_t type = luck & 1 ? WALKER : DRONE;
    uint8_t slot = object_spawn(type);
    uint8_t along;

    if (slot == OBJECT_NONE)
        return;
    --to_come;
    along = random_byte() >> 1;
    if (luck & 2)
        put(slot, luck & 4 ? MIN_X + 1 : MAX_X - 1, MIN_Y + 20 + along);
    else
        put(slot, MIN_X + 10 + along, luck & 4 ? MIN_Y + 2 : MAX_Y - 2);
    drift_x[slot] = luck & 8 ? 1 : -1;
    drift_y[slot] = luck & 16 ? 2 : -2;
    sprite_colour[slot] = type == WALKER ? LIGHT_RED : LIGHT_GREEN;
    animation_start(slot, type);
}

static void move_robot(uint8_t slot)
{
    uint8_t x = half_x[slot], y = sprite_y[slot];

    switch (object_type[slot]) {
    case WALKER:
        if (x < half_x[HERO])
            ++x;
        else if (x > half_x[HERO])
            --x;
        if (y < sprite_y[HERO])
            ++y;
        else if (y > sprite_y[HERO])
            --y;
        break;
    case DRONE:
        x += drift_x[slot];
        y += drift_y[slot];
        if (x <= MIN_X || x >= MAX_X)
            drift_x[slot] = -drift_x[slot];
        if (y <= MIN_Y || y >= MAX_Y)
            drift_y[slot] = -drift_y[slot];
        break;
    default:
        if (animation_done(slot))
            object_remove(slot);
        return;
    }
    put(slot, x, y);
}

// Odd and even slots take turns.
static void move_robots(void)
{
    uint8_t slot;
    for (slot = 1 + (frame_count & 1); slot < SLOTS; slot += 2)
        if (object_type[slot] != OBJECT_FREE)
            move_robot(slot);
}

static void blow_up(uint8_t slot)
{
    score_add(object_type[slot] == DRONE ? 150 : 100);
    show_score();
    object_type[slot] = BLAST;
    sprite_shape[slot] = ART_BLAST1; // at once, so that nothing else hits it
    sprite_colour[slot] = YELLOW;
    animation_start(slot, BLAST);
    sfx_play(SFX_BLAST);
}

static void land_shots(void)
{
    uint8_t i;
    hitbox_shape = SHOT_SHAPE;
    for (i = 0; i < BULLETS; ++i) {
        if (bullet_row[i] == BULLET_FREE)
            continue;
        hitbox_x_lo = bullet_half_x[i] << 1;
        hitbox_x_hi = bullet_half_x[i] >> 7;
        hitbox_y = SPRITE_TOP + bullet_row[i] * 8;
        hitbox_test_shape();
        if (hit_count) {
            bullet_stop(i);
            blow_up(hit_slot[0]);
        } else if (bullet_row[i] <= 1) {
            bullet_stop(i); // short of the panel
        }
    }
}

static void touch_robots(void)
{
    hitbox_test(HERO);
    if (shield) {
        --shield;
        sprite_colour[HERO] = shield & 4 ? GREY : WHITE;
    } else if (hit_count) {
        sprite_colour[HERO] = ORANGE;
        animation_start(HERO, BLAST);
        sfx_play(SFX_LOST);
        timer = 75;
        state = DYING;
    }
}

static void play(void)
{
    move_hero();
    move_robots();
    if (to_come && --entry_timer == 0) {
        entry_timer = wave < 8 ? 34 - wave * 2 : 18;
        bring_in_robot();
    }
    land_shots();
    touch_robots();
    if (state == PLAYING && !to_come && !object_count) {
        ++wave;
        start_wave();
    }
}

void main(void)
{
    frame_init();
    sprites_init();
    music_init();
    hitboxes_load(boxes);
    animations_load(animations);
    memcpy(bullet_pixels, bolt, sizeof bolt);
    sprite_first_pointer = art_pointer[0];
    sprite_screen = bullet_page = (unsigned)screen >> 8;
    pause_page = screen;
    show_title(GAME_TITLE);
    VIC_BORDER = DARK_GREY;
    VIC_BACKGROUND = BLACK;
    VIC_MEMORY = VIC_MEMORY_FOR(screen, font_chars);
    VIC_CONTROL2 = CONTROL2_40_COLUMNS;
    VIC_CONTROL1 = CONTROL1_TEXT;
    music_play(TUNE_THEME);
    for (;;) {
        frame_wait();
        bullets_update();
        pause_poll();
        joy_read();
        if (state == PLAYING) {
            play();
        } else if (state == DYING) {
            if (--timer == 0) {
                if (--lives)
                    start_wave();
                else
                    show_title("GAME OVER");
            }
        } else {
            random_next();
            if (joy_pressed & JOY_FIRE) {
                lives = 3;
                wave = 1;
                score_reset();
                start_wave();
            }
        }
        animations_update();
        sprites_commit();
        music_update();
    }
}
