// The boss. It circles over the hero and drops pellets, then swoops and rests: the time to land on
// it. It needs six tiles of open sky, and ten of level ground to each side. Beating it ends the level.
#include "game.h"
#include "sid_play_routine_pattern.h"
#include "world_actors.h"
#include "world_shots.h"

#define SIGHT 100  // pixels
#define RANGE 120  // from its nest
#define FLIGHT 48  // the height at which it flies
#define RISE_TIME 32
#define RISE_SPEED (16 * FLIGHT / RISE_TIME)
#define CIRCLE_SPEED 14
#define PELLETS 4
#define PELLET_TIME 45
#define PELLET_SPEED 10
#define PELLET_FALL 28
#define REST_TIME 110
#define WATCH_TIME 10

enum { WATCHING, RISING, CIRCLING, SWOOPING = CIRCLING + PELLETS, RESTING };

static int nest_x, nest_y;

static void begin(register Body *owl, uint8_t phase, uint8_t look, int8_t speed_y, uint8_t time)
{
    owl->state = phase;
    owl->look = look;
    owl->speed_x = 0;
    owl->speed_y = speed_y;
    owl->timer = time;
}

void owl_wake(register Body *owl)
{
    nest_x = owl->x;
    nest_y = owl->y;
    owl->health = levels_owl_health[level];
    owl->timer = WATCH_TIME;
}

static void watch(register Body *owl)
{
    owl->timer = WATCH_TIME;
    if (fox.body->y > nest_y || fox.body->x < nest_x - SIGHT || fox.body->x > nest_x + SIGHT)
        return;
    actor_release(owl);
    music_play(TUNE_OWL);
    panel_owl_health = owl->health;
    panel_stale |= PANEL_OWL;
    begin(owl, RISING, LOOK_OWL_FLYING, -RISE_SPEED, RISE_TIME);
}

static void circle(register Body *owl)
{
    Body *pellet;

    begin(owl, owl->state + 1, LOOK_OWL_FLYING, 0, PELLET_TIME);
    owl->colour = creatures_colour[CREATURES_OWL_UP];
    face_hero(owl, CIRCLE_SPEED);
    if (owl->facing == FACING_LEFT ? owl->x < nest_x - RANGE : owl->x > nest_x + RANGE)
        owl->speed_x = 0;
    pellet = shot_fire(owl, TYPE_PELLET, PELLET_SPEED);
    if (pellet) {
        pellet->speed_y = PELLET_FALL;
        pellet->look = LOOK_PELLET;
        pellet->colour = creatures_colour[CREATURES_PELLET];
    }
}

void owl_think(register Body *owl)
{
    switch (owl->state) {
    case WATCHING:
        watch(owl);
        break;
    case SWOOPING - 1:
        begin(owl, SWOOPING, LOOK_OWL_FLYING, RISE_SPEED, RISE_TIME);
        sfx_play(SFX_HOOT);
        break;
    case SWOOPING:
        owl->y = nest_y;
        begin(owl, RESTING, LOOK_OWL_PERCHED, 0, REST_TIME);
        break;
    case RESTING:
        begin(owl, RISING, LOOK_OWL_FLYING, -RISE_SPEED, RISE_TIME);
        break;
    default:
        circle(owl);
    }
}

// In flight it only throws the hero off.
uint8_t owl_strike(register Body *owl)
{
    if (owl->state != RESTING)
        return 1;
    score_stomp();
    panel_owl_health = --owl->health;
    panel_stale |= PANEL_OWL;
    owl->colour = LIGHT_RED;
    owl->events = 0;
    begin(owl, RISING, LOOK_OWL_REELING, -RISE_SPEED, RISE_TIME);
    if (!owl->health) {
        owl->mode = BODY_TUMBLING;
        state = STATE_CLEAR;
    }
    return 1;
}
