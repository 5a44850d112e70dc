// The player's ship: flying, firing, collecting and crashing.
#include "game.h"

#include "char_bullets.h"
#include "joystick_edge_detect.h"
#include "object_pool.h"
#include "per_frame_hitbox.h"
#include "sid_play_routine_pattern.h"
#include "sprite_animation_table.h"
#include "wave_director.h"

#define LEFT 12 // x is kept halved, in a byte: the ship moves two pixels at a time
#define RIGHT 160
#define START 88
#define SPEED 8 // those two pixels, in the quarters that paths count
#define TOP 70
#define BOTTOM 194
#define SHIELD_FRAMES 120
#define WRECK_FRAMES 70
#define BLAST_FRAMES 20
#define SPARE_POWER_POINTS 500

uint8_t lives, power;
uint8_t shield;  // frames left in which nothing can harm it
uint8_t wrecked; // frames left until the next ship
uint8_t ship_half_x;
static uint8_t reloading;

static const uint8_t reload_frames[MAX_POWER + 1] = {6, 7, 9};
static const uint8_t shield_colours[4] = {WHITE, YELLOW, LIGHT_GREEN, LIGHT_BLUE};

void ship_enter(void)
{
    ship_half_x = START;
    sprite_y[SHIP] = BOTTOM - 8;
    shield = SHIELD_FRAMES;
    wrecked = 0;
    animation_start(SHIP, SHIP);
}

static void fly(void)
{
    uint8_t look = SHIP;

    if (joy_held & JOY_LEFT) {
        look = BANK_LEFT;
        if (ship_half_x > LEFT) {
            --ship_half_x;
            path_player_dx = -SPEED;
        }
    } else if (joy_held & JOY_RIGHT) {
        look = BANK_RIGHT;
        if (ship_half_x < RIGHT) {
            ++ship_half_x;
            path_player_dx = SPEED;
        }
    }
    if ((joy_held & JOY_UP) && sprite_y[SHIP] > TOP) {
        sprite_y[SHIP] -= 2;
        path_player_dy = -SPEED;
    }
    if ((joy_held & JOY_DOWN) && sprite_y[SHIP] < BOTTOM) {
        sprite_y[SHIP] += 2;
        path_player_dy = SPEED;
    }
    sprite_x_lo[SHIP] = ship_half_x << 1;
    sprite_x_hi[SHIP] = ship_half_x >= 128;
    animation_play(SHIP, look);
}

// One bolt, two side by side, or three that fan out.
static void fire(void)
{
    uint8_t nose = (ship_half_x + 6) & 0xFC; // the left edge of the cell above it
    uint8_t row = (uint8_t)(sprite_y[SHIP] - FIRST_ROW_Y) >> 3;

    if (power != 1)
        bullet_fire(nose, row, 0, -1);
    if (power == 1) {
        bullet_fire(nose - 4, row, 0, -1);
        bullet_fire(nose + 4, row, 0, -1);
    } else if (power == 2) {
        bullet_fire(nose - 1, row, -1, -1);
        bullet_fire(nose + 4, row, 1, -1);
    }
    reloading = reload_frames[power];
    sfx_play(SFX_FIRE);
}

// Returns 1 if it fired.
uint8_t ship_update(void)
{
    path_player_dx = path_player_dy = 0;
    if (wrecked) {
        if (--wrecked == WRECK_FRAMES - BLAST_FRAMES)
            sprite_y[SHIP] = SPRITE_HIDDEN;
        if (wrecked || !lives)
            return 0;
        ship_enter();
    }
    fly();
    if (shield)
        sprite_colour[SHIP] = --shield ? shield_colours[shield & 3] : sprites_colour[SPRITES_SHIP1];
    if (reloading)
        --reloading;
    if (reloading || !(joy_held & JOY_FIRE) || bullets_free <= power)
        return 0;
    fire();
    return 1;
}

static void collect(uint8_t slot)
{
    object_remove(slot);
    if (power < MAX_POWER)
        ++power;
    else
        unpaid += SPARE_POWER_POINTS;
    panel_stale |= SHOW_POWER | SHOW_SCORE;
    sfx_play(SFX_POWER_UP);
}

static void crash(void)
{
    --lives;
    if (power)
        --power;
    wrecked = WRECK_FRAMES;
    animation_start(SHIP, BLAST);
    sprite_colour[SHIP] = LIGHT_RED;
    panel_stale |= SHOW_SHIPS | SHOW_POWER;
    sfx_play(SFX_CRASH);
}

void ship_collide(void)
{
    uint8_t slot;

    if (wrecked)
        return;
    hitbox_test(SHIP);
    if (!hit_count)
        return;
    slot = hit_slot[0];
    if (object_type[slot] == POWER_UP)
        collect(slot);
    else if (!shield && boss_state < BOSS_DYING)
        crash();
}
