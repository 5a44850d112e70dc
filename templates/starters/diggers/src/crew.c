// Moves and draws the creatures. One picture takes four frames, with six creatures in each.
#include "game.h"

#define SLICES 4
#define SLICE_SIZE ((CREATURES + SLICES - 1) / SLICES)
#define RELEASE_TICKS 12
#define HURRY_TICKS 3   // to a picture
#define TICKS_IN_2_SECONDS 25
#define LAST_SECONDS 10

uint8_t slice;   // the one to do next
uint8_t hurry;   // the player wants time to pass
uint8_t seconds; // left

static uint8_t first, ticks, until_release, half_ticks;

void crew_start(void)
{
    slice = first = hurry = half_ticks = 0;
    until_release = RELEASE_TICKS;
    seconds = levels_seconds[level];
}

static void begin_picture(void)
{
    terrain_erase();
    // Digging and building cost too much to do three times over.
    ticks = hurry && !creatures_working ? HURRY_TICKS : 1;
    if (until_release <= ticks) {
        until_release += RELEASE_TICKS;
        creature_release(hatch_x, hatch_y);
    }
    until_release -= ticks;
}

static void run_clock(void)
{
    half_ticks += 2 * ticks;
    if (half_ticks >= TICKS_IN_2_SECONDS && seconds) {
        half_ticks -= TICKS_IN_2_SECONDS;
        if (--seconds < LAST_SECONDS && state == STATE_PLAY)
            sfx_play(SFX_TOCK);
    }
}

void crew_step(void)
{
    uint8_t end = first + SLICE_SIZE;
    uint8_t tick;

    if (slice == 0)
        begin_picture();
    for (tick = ticks; tick; --tick)
        creatures_update(first, end);
    creatures_draw(first, end);
    first = end;
    if (++slice == SLICES) {
        slice = first = 0;
        terrain_show();
        run_clock();
    } else if (slice == SLICES - 1) {
        cave_ripple();
    }
}

void crew_make_noise(void)
{
    if (creature_events & CREATURE_DIED) {
        sfx_play(SFX_GHOST);
        props_raise_ghost(creature_last_dead);
    } else if (creature_events & CREATURE_MET_STEEL) {
        sfx_play(SFX_CLANG);
    } else if (creature_events & CREATURE_LEFT) {
        sfx_play(SFX_HOME);
    } else if (creature_events & CREATURE_BUILT) {
        sfx_play(SFX_BRICK);
    }
    creature_events = 0;
}

// When time is up, or everyone is home or dead, or so many are dead that the cave is lost.
uint8_t crew_has_finished(void)
{
    return !seconds || (uint8_t)(creatures_saved + creatures_dead) == CREATURES ||
           (uint8_t)(creatures_dead + levels_quota[level]) > CREATURES;
}
