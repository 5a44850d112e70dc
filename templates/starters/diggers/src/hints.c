// Follows the player along the solution that levels.txt marks, and points at its next step.
#include "game.h"

#define NEAR 10
#define ABOVE_FEET 21

uint8_t hints_shown;
uint8_t hint_x, hint_y, hint_job; // hint_x is NOWHERE after the last

static const uint8_t *const jobs[STEPS] = {levels_job1, levels_job2, levels_job3,
                                           levels_job4, levels_job5, levels_job6};
static const uint8_t signs[] = {PROPS_FREE, 0, PROPS_DIG, PROPS_BUILD, PROPS_BLOCK}; // by job
static uint8_t step;

static void aim(void)
{
    hint_x = step_x[step];
    if (hint_x == NOWHERE) {
        prop_hide(SPRITE_HINT);
        return;
    }
    hint_y = step_y[step];
    hint_job = jobs[step][level];
    if (hints_shown)
        prop_show(SPRITE_HINT, signs[hint_job & ~LEVELS_LEFT], hint_x, hint_y - ABOVE_FEET);
}

void hints_start(void)
{
    step = 0;
    aim();
}

// Told of each job that is given, at the cursor.
void hints_notice(uint8_t job)
{
    if (hint_x != NOWHERE && job == (hint_job & ~LEVELS_LEFT) &&
        (uint8_t)(cursor_x - hint_x + NEAR) <= 2 * NEAR &&
        (uint8_t)(cursor_y - hint_y + NEAR) <= 2 * NEAR) {
        ++step;
        aim();
    }
}
