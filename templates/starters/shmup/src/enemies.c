// Everything in the pool but the boss: what it is worth, when it shoots and how it dies.
// The wave director does the flying.
#include "game.h"

#include "char_bullets.h"
#include "per_frame_hitbox.h"
#include "sid_play_routine_pattern.h"
#include "sprite_animation_table.h"
#include "wave_director.h"

#define HIGHEST_SHOOTER 50
#define LOWEST_SHOOTER 130 // any lower, a shot could not be dodged
#define MUZZLE 14          // how far below its maker a thing is launched

// By type. The first shape also gives the colour.
const uint8_t first_shape[] = {
    SPRITES_SHIP1, SPRITES_DART1, SPRITES_SPINNER1, SPRITES_MINE1, SPRITES_SEEKER1, SPRITES_ROCK1,
    SPRITES_GUNSHIP1, SPRITES_CARRIER1, SPRITES_BOSS_LOW1, SPRITES_SHOT1, SPRITES_POWER1,
    SPRITES_BLAST1
};
//                                     ship dart spinner mine seeker rock gunship carrier
const uint8_t points[BLAST + 1] =        {0,  50,     30,  80,   100,  60,    250,    150};
static const uint8_t armour[BLAST + 1] = {0,   1,      1,   3,     1,   4,      7,      2};
static const uint8_t shoots[BLAST + 1] = {0,   1,      0,   0,     0,   0,      1,      0};

uint8_t bullet_tests;
static uint8_t hits_left[SPRITE_SLOTS];
static uint8_t until_shot, next_bullet;
static uint8_t flashing, flashing_colour; // the slot that was hit in the last frame, or 0

void enemies_reset(void)
{
    objects_reset();
    waves_start(now.waves);
    until_shot = now.reload;
    flashing = 0;
    boss_state = BOSS_AWAY;
}

// Makes a slot the type that object_type names.
static void dress(uint8_t slot)
{
    uint8_t type = object_type[slot];
    uint8_t shape = first_shape[type];

    hits_left[slot] = armour[type];
    sprite_shape[slot] = shape;
    sprite_colour[slot] = sprites_colour[shape];
    animation_offset[slot] = 0;
    animation_start(slot, type);
}

// Sends something out from under another sprite, if the pool has room.
void launch(uint8_t type, uint8_t path, uint8_t from)
{
    uint8_t slot = object_spawn(type);

    if (slot == OBJECT_NONE)
        return;
    sprite_x_lo[slot] = sprite_x_lo[from];
    sprite_x_hi[slot] = sprite_x_hi[from];
    sprite_y[slot] = sprite_y[from] + MUZZLE;
    path_follow(slot, path);
    dress(slot);
}

// When the gun is loaded, offers it to the next enemy. Returns 1 if that one fired.
uint8_t enemies_shoot(void)
{
    static uint8_t turn;
    uint8_t slot, type;

    if (until_shot || wrecked)
        return 0;
    if (++turn >= object_count)
        turn = 0;
    slot = object_live[turn];
    type = object_type[slot];
    if (!shoots[type] || sprite_y[slot] < HIGHEST_SHOOTER || sprite_y[slot] > LOWEST_SHOOTER)
        return 0;
    launch(SHOT, now.shot_path, slot);
    until_shot = now.reload;
    return 1;
}

void enemies_update(void)
{
    if (flashing) {
        sprite_colour[flashing] = flashing_colour;
        flashing = 0;
    }
    waves_update();
    if (wave_spawned != OBJECT_NONE)
        dress(wave_spawned);
    if (until_shot)
        --until_shot;
}

// A carrier leaves its cargo. Anything else leaves a blast.
void explode(uint8_t slot)
{
    if (object_type[slot] == CARRIER) {
        object_type[slot] = POWER_UP;
        path_follow(slot, DRIFT);
    } else {
        object_type[slot] = BLAST;
        path_follow(slot, BURN_OUT);
    }
    dress(slot);
    sfx_play(SFX_BLAST);
}

static void take_hit(void)
{
    uint8_t slot = hit_slot[0];
    uint8_t type = object_type[slot];

    if (type == BOSS) {
        boss_take_hit();
    } else if (--hits_left[slot] == 0) {
        unpaid += points[type];
        panel_stale |= SHOW_SCORE;
        explode(slot);
        return;
    }
    flashing = slot;
    flashing_colour = sprite_colour[slot];
    sprite_colour[slot] = WHITE;
    sfx_play(SFX_CLANG);
}

// Returns 1 at the first hit, so that a frame never pays for two.
uint8_t enemies_take_bullets(void)
{
    uint8_t half_x;

    hitbox_shape = BULLET_SHAPE;
    for (; bullet_tests; --bullet_tests) {
        if (++next_bullet == CHAR_BULLETS_COUNT)
            next_bullet = 0;
        if (bullet_row[next_bullet] == BULLET_FREE)
            continue;
        half_x = bullet_half_x[next_bullet] & 0xFC;
        hitbox_x_lo = half_x << 1;
        hitbox_x_hi = half_x >= 128;
        hitbox_y = (uint8_t)(bullet_row[next_bullet] << 3) - ((uint8_t)scroll_y & 7) + (VIEW_TOP - 4);
        hitbox_test_shape();
        if (hit_count) {
            bullet_stop(next_bullet);
            take_hit();
            return 1;
        }
    }
    return 0;
}
