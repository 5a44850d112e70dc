// What things are worth, and extra lives.
#include "decimal_print.h"
#include "game.h"
#include "sid_play_routine_pattern.h"

#define GEM_POINTS 10
#define SPARE_GEM_POINTS 25 // once the door is open
#define SECOND_POINTS 5
#define SECONDS_IN_A_STEP 10 // as they are counted up at the door
#define GEMS_FOR_A_LIFE 50
#define MOST_LIVES 9

uint16_t gems, spare_gems, seconds_saved; // in this game
static uint8_t gems_to_next_life;

void score_start(void)
{
    score_reset();
    gems = spare_gems = seconds_saved = 0;
    gems_to_next_life = GEMS_FOR_A_LIFE;
}

void score_gem(uint8_t is_spare)
{
    if (is_spare) {
        ++spare_gems;
        score_add(SPARE_GEM_POINTS);
    } else {
        ++gems;
        score_add(GEM_POINTS);
    }
    panel_stale |= PANEL_SCORE;
    if (--gems_to_next_life) {
        sfx_play(SFX_GEM);
        return;
    }
    gems_to_next_life = GEMS_FOR_A_LIFE;
    if (lives < MOST_LIVES)
        ++lives;
    panel_stale |= PANEL_LIVES;
    sfx_play(SFX_LIFE);
}

// Turns some of the time that is left into points.
void score_seconds(void)
{
    uint8_t seconds = seconds_left < SECONDS_IN_A_STEP ? seconds_left : SECONDS_IN_A_STEP;

    seconds_left -= seconds;
    seconds_saved += seconds;
    score_add(seconds * SECOND_POINTS);
    panel_stale |= PANEL_SCORE | PANEL_CLOCK;
    sfx_play(SFX_TICK);
}
