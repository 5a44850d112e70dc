// The enemies. The library moves them every frame; this file only steps in when one wakes, when
// something happens to one, or when it is one's turn to think. So a crowd costs little here.
#include "actor_activation_window.h"
#include "game.h"
#include "per_frame_hitbox.h"
#include "sid_play_routine_pattern.h"
#include "soft_scroll_h.h"
#include "sprite_animation_table.h"
#include "tile_grid_collision.h"

// In turns to think, which come round about four times a second.
#define FROG_REST 6
#define BAT_RANGE 10

#define FROG_JUMP 19
#define BAT_HIGH BODY_Y(20)
#define BAT_LOW BODY_Y(56)
#define BAT_DIVE 0x00C0

// A row for each object of levels.txt, in its order: how it moves, how fast (in 256ths of a pixel
// a frame), its animation, and the frame whose colour it has.
static const uint8_t kinds[] = {
    0, 0, 0, 0, // the start
    BODY_PATROLLING, 0x80, BEETLE_WALKING, CREATURES_BEETLE1,
    BODY_WALKING, 0xC0, FROG_SITTING, CREATURES_FROG_SIT,
    BODY_PATROLLING, 0xC0, HEDGEHOG_WALKING, CREATURES_HEDGEHOG1,
    BODY_FLYING, 0x80, BAT_FLYING, CREATURES_BAT1,
};
enum { MODE, SPEED, ANIMATION, LOOK };
#define kind_has(column) (value = type << 2, (kinds + (column))[value])

static uint8_t turns_left[ENEMY_SLOTS + 1];
static uint8_t thinker, busy;
static uint8_t stomped; // a slot, or 0

// The enemy in hand. cc65 indexes by a global byte much faster than by an argument.
static uint8_t slot, type, value;

static void face_left(void)
{
    value = kind_has(SPEED);
    value = -value;
    speed_x_lo[slot] = value;
    speed_x_hi[slot] = 0xFF;
    animation_offset[slot] = ENEMY_FACING_LEFT;
}

static void face_right(void)
{
    value = kind_has(SPEED);
    speed_x_lo[slot] = value;
    speed_x_hi[slot] = 0;
    animation_offset[slot] = 0;
}

static void face_hero(void)
{
    value = sprite_x_hi[slot];
    if (value == sprite_x_hi[HERO]) {
        value = sprite_x_lo[slot];
        if (value > sprite_x_lo[HERO])
            face_left();
        else
            face_right();
    } else if (value > sprite_x_hi[HERO]) {
        face_left();
    } else {
        face_right();
    }
}

static void play_value(void)
{
    animation_start(slot, value);
}
#define play(animation) (value = (animation), play_value())

// Returns 1 if one woke.
static uint8_t wake(void)
{
    actor_view = scroll_h_column;
    actors_update();
    if (actor_woken == OBJECT_NONE)
        return 0;
    slot = actor_woken;
    type = object_type[slot];
    value = kind_has(MODE);
    body_mode[slot] = value;
    value = kind_has(LOOK);
    value = creatures_colour[value];
    sprite_colour[slot] = value;
    value = 0;
    if (slot & 1)
        value = 0x80; // so that slow walkers take their steps in different frames
    fraction_x[slot] = value;
    fraction_y[slot] = 0;
    body_events[slot] = 0;
    turns_left[slot] = FROG_REST;
    jump_start(slot, 0);
    set_speed_y(slot, BAT_DIVE);
    face_hero();
    play(kind_has(ANIMATION));
    return 1;
}

static void react(void)
{
    type = object_type[slot];
    value = body_events[slot];
    body_events[slot] = 0;
    if (value & BODY_FELL) {
        actor_retire(slot);
        object_remove(slot);
    } else if (body_mode[slot] == BODY_PATROLLING) {
        if (moving_left(slot))
            animation_offset[slot] = ENEMY_FACING_LEFT;
        else
            animation_offset[slot] = 0;
        animation_timer[slot] = 1; // shows the turn at once
    } else if (type == LEVELS_FROG && (value & BODY_LANDED) && body_mode[slot] != BODY_STILL) {
        set_speed_x(slot, 0);
        play(FROG_SITTING);
    }
}

// Waits, crouches, and leaps at the hero.
static void frog_think(void)
{
    if (!is_grounded(slot))
        return;
    busy = 1;
    face_hero();
    if (--turns_left[slot] == 0) {
        turns_left[slot] = FROG_REST;
        jump_start(slot, FROG_JUMP);
        play(FROG_LEAPING);
        return;
    }
    set_speed_x(slot, 0);
    if (turns_left[slot] == 1)
        play(FROG_CROUCHING);
}

// Swoops up and down, and to and fro.
static void bat_think(void)
{
    if (sprite_y[slot] >= BAT_LOW)
        set_speed_y(slot, -BAT_DIVE);
    else if (sprite_y[slot] < BAT_HIGH)
        set_speed_y(slot, BAT_DIVE);
    if (--turns_left[slot])
        return;
    turns_left[slot] = BAT_RANGE;
    if (moving_left(slot))
        face_right();
    else
        face_left();
}

static void think(void)
{
    if (++thinker > ENEMY_SLOTS)
        thinker = 1;
    type = object_type[thinker];
    if (type == OBJECT_FREE)
        return;
    slot = thinker;
    if (body_mode[slot] == BODY_STILL) {
        if (animation_done(slot))
            object_remove(slot);
    } else if (type == LEVELS_FROG) {
        frog_think();
    } else if (type == LEVELS_BAT) {
        bat_think();
    }
}

static void defeat(void)
{
    actor_retire(slot);
    if (object_type[slot] == LEVELS_BEETLE)
        play(BEETLE_SQUASHED);
    else
        play(ENEMY_BURSTING);
    score_stomp();
    sfx_play(SFX_STOMP);
}

// Those in the first view wake one a call, as they do in play.
void enemies_start(void)
{
    for (thinker = ACTOR_ACTIVATION_WINDOW_ACTORS; thinker; --thinker)
        wake();
    body_noticed = stomped = 0;
}

// Runs in every other frame, and does the most urgent job. Returns 1 if that took long.
uint8_t enemies_take_turn(void)
{
    if (stomped) {
        slot = stomped;
        stomped = 0;
        defeat();
        return 1;
    }
    if (wake())
        return 1;
    slot = body_noticed;
    if (slot && object_type[slot]) {
        react();
        return 1;
    }
    busy = 0;
    think();
    think();
    return busy;
}

// Returns 0 for an enemy that cannot be stomped. Its defeat follows in the next frame.
uint8_t enemy_stomp(void)
{
    slot = hit_slot[0];
    if (object_type[slot] == LEVELS_HEDGEHOG)
        return 0;
    body_mode[slot] = BODY_STILL;
    stomped = slot;
    return 1;
}
