// What the game's files share.
#ifndef GAME_H
#define GAME_H

#include "assets.h"
#include "c64.h"
#include "creature_state_machine.h"
#include "decimal_print.h"
#include "destructible_char_terrain.h"
#include "game_shell.h"
#include "sid_play_routine_pattern.h"

// main.c
enum { STATE_TITLE, STATE_BRIEFING, STATE_PLAY, STATE_RESULT, STATE_ENDING, STATE_OVER };
#define FIRST_CAVE (LEVELS_OVER + 1)
extern uint8_t state, level, lives;

// cave.c
#define NOWHERE 255
#define STEPS 6
extern uint8_t hatch_x, hatch_y;
extern uint8_t step_x[STEPS + 1], step_y[STEPS + 1];
void cave_load(uint8_t which);
void cave_ripple(void);

// crew.c
extern uint8_t slice, hurry, seconds;
void crew_start(uint8_t scene);
void crew_step(void);
void crew_make_noise(void);
uint8_t crew_has_finished(void);

// cursor.c
extern uint8_t stock[CREATURE_BLOCK + 1];
extern uint8_t cursor_x, cursor_y, grabbed, gave_up;
void cursor_start(void);
void cursor_step(void);
void cursor_glide(void);

// hints.c
extern uint8_t hints_shown, hint_x, hint_y, hint_job;
void hints_start(void);
void hints_notice(uint8_t job);

// panel.c
void panel_clear(void);
void panel_say(uint8_t line, uint8_t colour, const char *text);
void panel_figure(uint8_t line, uint8_t column, uint8_t digits, uint16_t value);
void panel_scores(uint8_t line);
void panel_start_play(void);
void panel_stock(uint8_t job);
void panel_light_button(uint8_t lit);
void panel_step(void);

// props.c
enum { SPRITE_CURSOR, SPRITE_HINT, SPRITE_GHOST, SPRITE_HATCH, SPRITE_DOOR };
void props_init(void);
void prop_show(uint8_t sprite, uint8_t frame, uint8_t x, uint8_t y);
void prop_hide(uint8_t sprite);
void props_raise_ghost(uint8_t creature);
void props_start(void);
void props_step(void);

#endif
