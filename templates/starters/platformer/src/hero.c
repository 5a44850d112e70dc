// The hero: running, jumping, and what he meets.
#include "game.h"
#include "joystick_edge_detect.h"
#include "per_frame_hitbox.h"
#include "sid_play_routine_pattern.h"
#include "sprite_animation_table.h"
#include "tile_grid_collision.h"

// In 256ths of a pixel a frame. The camera keeps up with a speed of $0200 at most.
#define RUN_SPEED 0x0200
#define THRUST 40
#define FRICTION 48

// In frames of rising.
#define FULL_JUMP 22   // 55 pixels
#define SHORT_JUMP 8   // what is left of one once the button is let go
#define STOMP_JUMP 14
#define SPRING_JUMP 28 // 88 pixels

// In frames.
#define LATE_JUMP 5    // a jump still works this long after running off an edge
#define EARLY_JUMP 5   // and one asked for this long before landing

// In his turns, of which there are 25 a second.
#define SAFE_AFTER_DYING 48
#define SAFE_AFTER_STOMP 4

#define JOY_JUMP (JOY_FIRE | JOY_UP)

static uint8_t can_jump, wants_jump, holding_jump;
uint8_t safe_time; // turns for which enemies cannot hurt him
static uint8_t facing;

void hero_start(uint16_t x, uint8_t y)
{
    sprite_set_x(HERO, x);
    sprite_y[HERO] = y;
    sprite_colour[HERO] = hero_colour[HERO_STAND];
    set_speed_x(HERO, 0);
    fraction_x[HERO] = fraction_y[HERO] = 0;
    jump_start(HERO, 0);
    body_mode[HERO] = BODY_WALKING;
    body_events[HERO] = 0;
    animation_offset[HERO] = facing = 0;
    animation_start(HERO, HERO_IDLE);
    can_jump = wants_jump = holding_jump = 0;
    safe_time = state == STATE_DYING ? SAFE_AFTER_DYING : 0;
}

static void jump(void)
{
    can_jump = wants_jump = 0;
    if ((joy_held & JOY_DOWN) && is_grounded(HERO) && body_floor[HERO] == TILE_LEDGE) {
        body_drop(HERO);
        return;
    }
    jump_start(HERO, FULL_JUMP);
    holding_jump = 1;
    sfx_play(SFX_JUMP);
}

void hero_control(void)
{
    if (joy_held & JOY_RIGHT) {
        motion_steer(HERO, RUN_SPEED, THRUST);
        facing = 0;
    } else if (joy_held & JOY_LEFT) {
        motion_steer(HERO, -RUN_SPEED, THRUST);
        facing = HERO_FACING_LEFT;
    } else {
        motion_steer(HERO, 0, FRICTION);
    }

    if (is_grounded(HERO))
        can_jump = LATE_JUMP;
    else if (can_jump)
        --can_jump;
    if (joy_pressed & JOY_JUMP)
        wants_jump = EARLY_JUMP;
    if (wants_jump) {
        --wants_jump;
        if (can_jump)
            jump();
    }
    if (holding_jump && !(joy_held & JOY_JUMP)) {
        holding_jump = 0;
        jump_cut(HERO, SHORT_JUMP);
    }
}

static void pick_animation(void)
{
    if (animation_offset[HERO] != facing) {
        animation_offset[HERO] = facing;
        animation_stop(HERO);
    }
    if (is_rising(HERO))
        animation_play(HERO, HERO_RISING);
    else if (!is_grounded(HERO))
        animation_play(HERO, HERO_FALLING);
    else if (speed_x_lo[HERO] || speed_x_hi[HERO])
        animation_play(HERO, HERO_RUNNING);
    else
        animation_play(HERO, HERO_IDLE);
}

// Only the falling frame has a box on its feet, so only a fall can stomp.
static void meet_enemy(void)
{
    if ((hit_by[0] & BOX_FEET) && enemy_stomp()) {
        if (joy_held & JOY_JUMP)
            jump_start(HERO, FULL_JUMP);
        else
            jump_start(HERO, STOMP_JUMP);
        holding_jump = 1;
        safe_time = SAFE_AFTER_STOMP;
    } else if (!safe_time) {
        lose_life();
    }
}

// Runs in every other frame, so he meets nothing that he could cross in two.
void hero_take_turn(void)
{
    if (body_events[HERO] & BODY_FELL) {
        lose_life();
        return;
    }
    body_touch(HERO);
    if (body_item && items_touch())
        return; // the rest can wait, to keep the frame short

    if (safe_time) {
        --safe_time;
        sprite_colour[HERO] = hero_colour[HERO_STAND];
        if (safe_time & 2)
            sprite_colour[HERO] = YELLOW;
    }
    pick_animation();
    animations_update();
    hitbox_test(HERO);
    if (hit_count)
        meet_enemy();
}

void hero_spring(void)
{
    jump_start(HERO, SPRING_JUMP);
    can_jump = holding_jump = 0;
    sfx_play(SFX_SPRING);
}

void hero_die(void)
{
    set_speed_x(HERO, 0);
    jump_start(HERO, FULL_JUMP);
    body_mode[HERO] = BODY_TUMBLING;
    sprite_colour[HERO] = hero_colour[HERO_HURT];
    animation_start(HERO, HERO_DYING);
}

void hero_cheer(void)
{
    sprite_colour[HERO] = hero_colour[HERO_STAND];
    if (is_grounded(HERO))
        jump_start(HERO, STOMP_JUMP);
    pick_animation();
}
