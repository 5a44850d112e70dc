// Moves and draws the creatures. One picture takes four frames, with six creatures in each.
#include "game.h"
#include "pal_ntsc_detection.h"

#define SLICES 4
#define SLICE_SIZE ((CREATURES + SLICES - 1) / SLICES)
#define SURE_TO_FIT 3
// After this raster line, one more creature might make the frame late.
// Both are as long after the tick.
#define LAST_LINE_NTSC 184
#define LAST_LINE_PAL 140
#define RELEASE_TICKS 18
#define HURRY_TICKS 3 // to a picture: see crew_step
#define TICKS_IN_2_SECONDS 25
#define LAST_SECONDS 10

uint8_t slice;   // the one to do next
uint8_t hurry;   // the player wants time to pass
uint8_t seconds; // left

static uint8_t first, due, last_line, ticks_now, until_release, half_ticks;

void crew_start(uint8_t scene)
{
    slice = hurry = half_ticks = 0;
    last_line = video_ntsc ? LAST_LINE_NTSC : LAST_LINE_PAL;
    until_release = RELEASE_TICKS;
    seconds = levels_seconds[scene];
}

static void begin_picture(void)
{
    first = due = 0;
    terrain_erase();
    // Digging and building cost too much to do three times over.
    ticks_now = hurry && !creatures_working ? HURRY_TICKS : 1;
    if (until_release <= ticks_now) {
        until_release += RELEASE_TICKS;
        creature_release(hatch_x, hatch_y);
    }
    until_release -= ticks_now;
}

static void run_clock(void)
{
    half_ticks += 2 * ticks_now;
    if (half_ticks >= TICKS_IN_2_SECONDS && seconds) {
        half_ticks -= TICKS_IN_2_SECONDS;
        if (--seconds < LAST_SECONDS && state == STATE_PLAY)
            sfx_play(SFX_TOCK);
    }
}

void crew_step(void)
{
    uint8_t end;

    if (slice == 0)
        begin_picture();
    if (due < CREATURES)
        due += SLICE_SIZE;
    // A digger can cost ten times what a walker does.
    // Those that find no time wait for the next frame.
    end = first + SURE_TO_FIT;
    do {
        creatures_update(first, end);
        if (ticks_now == HURRY_TICKS) {
            creatures_step(); // the same ones again
            creatures_step();
        }
        creatures_stamp();
        first = end++;
    } while (first < due && VIC_RASTER < last_line);

    if (slice < SLICES - 1) {
        if (++slice == SLICES - 1)
            cave_ripple();
    } else if (first >= CREATURES) {
        slice = 0;
        terrain_show();
        run_clock();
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
