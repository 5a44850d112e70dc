// What the game's files share. README.md says what each file is for.
#ifndef GAME_H
#define GAME_H

#include "assets.h"
#include "c64.h"

// The game moves in steps of eight frames. In each the hero has a turn, and then every tile.

// main.c
enum { STATE_TITLE, STATE_CARD, STATE_PLAY, STATE_DYING, STATE_CLEAR, STATE_OVER, STATE_WON };
extern uint8_t state, cave, lives;

// rules.c
void rules_init(void);
void rules_sound(void);

// hero.c
extern uint8_t *hero_cell; // in the map
extern uint8_t hero_column, hero_row;
extern int8_t hero_across, hero_down; // this step's move, in tiles
extern uint8_t hero_look[2];          // his frame in each half of the step
void hero_start(uint8_t column, uint8_t row);
void hero_listen(void);
void hero_step(void);
void hero_rest(uint8_t first_look, uint8_t second_look);
void hero_explode(void);

// cave.c
typedef struct {
    const char *name, *hint;
    uint8_t tune;
} Story;
extern const Story stories[];
extern uint8_t gems_wanted, seconds_left;
extern uint16_t cave_steps;
void cave_load(uint8_t number);
void cave_take_gem(void);
void cave_step_clock(void);

// score.c
void score_start(void);
void score_gem(uint8_t is_spare);
void score_seconds(void);

// view.c
void view_init(void);
void view_hide(void);
void view_show(void);
void view_begin_step(void);
void view_next_frame(void);

// headline.c
void headline_carve(const char *text);

// panel.c
enum { PANEL_SCORE = 1, PANEL_GEMS = 2, PANEL_CLOCK = 4, PANEL_LIVES = 8, PANEL_MESSAGE = 16 };
extern uint8_t panel_stale;
void panel_draw(const char *message);
void panel_say(const char *message);
void panel_update(void);

#endif
