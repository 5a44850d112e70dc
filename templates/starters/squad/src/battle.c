// One frame of a mission. Everything moves in every frame, but all else takes turns, so a crowd
// costs no more here than one machine.
#include "game.h"
#include "joystick_edge_detect.h"
#include "world_actors.h"
#include "world_scroll.h"

static uint8_t steps, turn;

static void wake_a_machine(void)
{
    Body *woken = actors_update(scroll_focus_x, scroll_focus_y);

    if (woken)
        machine_wake(woken);
}

void battle_start(void)
{
    uint8_t tries;

    steps = turn = 0;
    machines_unflash();
    actors_load(map, MAP, 0);
    ground_survey();
    rangers_land();
    players_follow();
    for (tries = WORLD_ACTORS_ACTORS; tries; --tries)
        wake_a_machine();
}

static void next_job(void)
{
    switch (++turn) {
    case 1:
        ranger_look_around(&rangers[0]);
        return;
    case 3:
        ranger_look_around(&rangers[1]);
        return;
    case 4:
        machines_unflash();
        if (!panel_news)
            break;
        panel_update();
        return;
    case 5:
        wake_a_machine();
        return;
    case 6:
        turn = 0;
    }
    if (body_next_noticed())
        machine_attend(body_found);
}

void battle_step(void)
{
    uint8_t busy = ++steps & 1 ? ranger_control(&rangers[0], joy_held)
                               : ranger_control(&rangers[1], joy_second_held);

    bodies_move();

    // The bullets wait while the scroller paints, which takes as long as they do.
    switch (painted ? BULLET_NO_NEWS : bullets_move()) {
    case BULLET_NO_NEWS:
        if (!busy)
            next_job();
        break;
    case BULLET_HIT_OTHER:
        kinds[body_found->type].hit(body_found);
        break;
    case BULLET_HIT_PLAYER:
        ranger_hurt(body_found == bodies ? &rangers[0] : &rangers[1]);
        break;
    default:
        ground_shot(world_found);
    }

    players_follow();
    scroll_step();
}

// A mission that is won takes its last machines with it.
void battle_stop(void)
{
    Body *body;

    ranger_stand_at_ease(&rangers[0]);
    ranger_stand_at_ease(&rangers[1]);
    for (body = bodies + 2; body != bodies + WORLD_BODIES_COUNT; ++body) {
        if (body->type && state == STATE_CLEAR)
            machine_burst(body);
    }
}

void battle_wind_down(void)
{
    bodies_move();
    if (!painted)
        (void)bullets_move();
    if (body_next_noticed())
        machine_attend(body_found);
}
