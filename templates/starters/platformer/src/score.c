// What things are worth, extra lives, and the high score.
#include <string.h>

#include "decimal_print.h"
#include "frame_sync_loop.h"
#include "game.h"
#include "high_score_persist.h"
#include "sid_play_routine_pattern.h"

#define COIN_POINTS 10
#define CRATE_POINTS 50
#define STOMP_POINTS 100
#define LEVEL_POINTS 1000
#define COINS_FOR_A_LIFE 30
#define MOST_LIVES 9

uint8_t purse;
uint16_t points_due;
uint16_t coins, crates, stomps; // in this game

void score_start(void)
{
    score_reset();
    purse = 0;
    points_due = coins = crates = stomps = 0;
}

void score_life(void)
{
    if (lives < MOST_LIVES)
        ++lives;
    panel_stale |= PANEL_LIVES;
    sfx_play(SFX_LIFE);
}

static void fill_purse(void)
{
    sfx_play(SFX_COIN);
    panel_stale |= PANEL_SCORE | PANEL_PURSE;
    if (++purse < COINS_FOR_A_LIFE)
        return;
    purse = 0;
    score_life();
}

void score_coin(void)
{
    ++coins;
    points_due += COIN_POINTS;
    fill_purse();
}

void score_crate(void)
{
    ++crates;
    points_due += CRATE_POINTS;
    fill_purse();
    sfx_play(SFX_CRATE);
}

void score_stomp(void)
{
    ++stomps;
    points_due += STOMP_POINTS;
    panel_stale |= PANEL_SCORE;
}

void score_level(void)
{
    points_due += LEVEL_POINTS;
    panel_stale |= PANEL_SCORE;
}

// With no drive or no file, the high score starts at 0 and lasts until the power goes off.
void load_high_score(void)
{
    high_score_load();
    memcpy(score_best, high_score_data, SCORE_DIGITS);
}

void save_high_score(void)
{
    score_keep_best();
    if (!memcmp(score_best, high_score_data, SCORE_DIGITS))
        return;
    memcpy(high_score_data, score_best, SCORE_DIGITS);
    music_stop();
    music_update();
    frame_cut();
    high_score_save();
}
