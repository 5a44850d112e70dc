// The last mission, which ends when the Forgemaster does.
#include "game.h"
#include "lfsr_random.h"
#include "world_actors.h"

#define HITS_A_CELL 8 // of the panel's bar
#define BOSS_HEALTH (HITS_A_CELL * BAR_CELLS)
#define BOSS_WORTH 250 // in tens of points
#define LAST_BURSTS 16
#define LAST_BODY 5 // that its brood may fill: its own four sprites take the time of the rest

enum { STALK, RUSH, FIRE, FIRE_LEFT, FIRE_RIGHT, HATCH };

// What it does, over and over, and for how long. At half its health it goes twice as fast.
static const uint8_t moves[] = {
    STALK, FIRE_LEFT, FIRE, FIRE_RIGHT, STALK, HATCH, HATCH, STALK,
    FIRE, FIRE, STALK, FIRE_RIGHT, FIRE, FIRE_LEFT, HATCH, RUSH,
};
static const uint8_t move_time[] = {70, 60, 12, 12, 12, 24};

static void blow_up(register Body *boss)
{
    if (body_spawn(TYPE_BURST, boss->x - 16 + (random_byte() & 31), boss->y - (random_byte() & 31)))
        machine_burst(body_found);
    sfx_play(SFX_BLAST);
    boss->colour ^= RED;
    boss->timer = 8;
    if (++boss->state == LAST_BURSTS) {
        body_remove(boss);
        state = STATE_CLEAR;
    }
}

static void boss_think(register Body *boss)
{
    uint8_t move;

    if (!boss->health) {
        blow_up(boss);
        return;
    }
    move = moves[boss->state];
    boss->state = (boss->state + 1) % sizeof moves;
    boss->timer = boss->health > BOSS_HEALTH / 2 ? move_time[move] : move_time[move] / 2;
    boss->speed_x = boss->speed_y = 0;
    if (move <= RUSH)
        machine_chase(boss, move == RUSH ? 16 : 3);
    else if (move != HATCH)
        machine_shoot(boss, body_bearing + (move == FIRE_RIGHT) - (move == FIRE_LEFT));
    else if (!bodies[LAST_BODY].type)
        machine_hatch(boss);
}

static void boss_hit(register Body *boss)
{
    if (!boss->health)
        return;
    actor_release(boss); // or it would heal in its sleep
    machine_flash(boss);
    panel_bar = (uint8_t)(--boss->health + HITS_A_CELL - 1) / HITS_A_CELL;
    panel_news |= PANEL_BAR;
    if (!boss->health) {
        boss->mode = BODY_STILL;
        boss->state = 0;
        boss->timer = 2;
        award(BOSS_WORTH);
    }
}

const Mission hall = {
    "THE GREAT HALL",
    {"ONE MACHINE BUILT ALL THE OTHERS,", "AND IT KNOWS THAT YOU ARE HERE.", "STOP THE FORGEMASTER."},
    3,
    {boss_think, boss_hit, BODY_ROAMING, LOOK_BOSS, LIGHT_RED, BOSS_HEALTH},
};
