/* A ship under a multiplexed swarm, which scores for each touch. */
#include "c64.h"
#include "decimal_print.h"
#include "frame_sync_loop.h"
#include "joystick_edge_detect.h"
#include "per_frame_hitbox.h"
#include "sprite_animation_table.h"
#include "sprite_multiplex_game.h"
#include "wave_director.h"

static const unsigned char paths[] = {
    PATH_MOVE(24, 6, 6), PATH_MOVE(24, -6, 6), PATH_REPEAT(2),
    PATH_MOVE(60, 0, 5), PATH_AIM(7), PATH_END, PATHS_END};
static const unsigned char waves[] = {
    WAVE(0, 255, 1, 0, 60, 33, 18, 0), WAVE(9, 255, 1, 1, 240, 33, 18, 0), WAVES_END};
static const unsigned char animations[] = {1, 5, 2, 5, 3, 5, ANIMATION_LOOP, ANIMATIONS_END};
static const unsigned char boxes[] = {
    HITBOX(0, 0, 4, 4, 16, 14, 1, 2), HITBOX(1, 3, 2, 2, 20, 17, 2, 0), HITBOXES_END};

void main(void)
{
    VIC_CONTROL1 = CONTROL1_TEXT;
    frame_init();
    sprites_init();
    sprite_screen = SCREENS_START >> 8;
    objects_reset();
    paths_load(paths);
    waves_start(waves);
    animations_load(animations);
    hitboxes_load(boxes);
    sprite_x_lo[0] = 160;
    sprite_y[0] = 220;
    for (;;) {
        frame_wait();
        joy_read();
        if ((joy_held & JOY_LEFT) && sprite_x_lo[0] > 30)
            sprite_x_lo[0] -= 2;
        if ((joy_held & JOY_RIGHT) && sprite_x_lo[0] < 250)
            sprite_x_lo[0] += 2;
        waves_update();
        if (wave_spawned != OBJECT_NONE) {
            sprite_colour[wave_spawned] = YELLOW;
            animation_start(wave_spawned, 0);
        }
        animations_update();
        hitbox_test(0);
        if (hit_count) {
            object_remove(hit_slot[0]);
            score_add(50);
            print_at(SCREENS_START, 0, 0);
            print_score();
        }
        sprites_commit();
    }
}
