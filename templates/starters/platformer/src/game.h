// What the game's files share. README.md says what each file is for.
#ifndef GAME_H
#define GAME_H

#include "assets.h"
#include "c64.h"

// main.c
enum { STATE_TITLE, STATE_READY, STATE_PLAY, STATE_DYING, STATE_CLEAR, STATE_OVER, STATE_WON };
extern uint8_t state, level, lives;
void lose_life(void);
void clear_level(void);

// score.c
extern uint8_t purse;       // coins towards the next extra life
extern uint16_t points_due; // scored, and not yet on the panel
void score_start(void);
void score_life(void);
void score_coin(void);
void score_crate(void);
void score_stomp(void);
void score_level(void);
void load_high_score(void);
void save_high_score(void);

// level.c
void level_load(void);
void level_restart(void);
void level_mark_checkpoint(void);

// hero.c
#define HERO 0 // his sprite slot; the enemies have the others
void hero_start(uint16_t x, uint8_t y);
void hero_control(void);
void hero_take_turn(void);
void hero_spring(void);
void hero_die(void);
void hero_cheer(void);

// items.c
uint8_t items_touch(void);

// enemies.c. An object's type is its kind in levels.txt, in which 0 is the start.
#define ENEMY_SLOTS OBJECT_POOL_COUNT
void enemies_start(void);
uint8_t enemies_take_turn(void);
uint8_t enemy_stomp(void);

// shapes.c
enum { HERO_IDLE, HERO_RUNNING, HERO_RISING, HERO_FALLING, HERO_DYING,
       BEETLE_WALKING, HEDGEHOG_WALKING, FROG_SITTING, FROG_CROUCHING, FROG_LEAPING, BAT_FLYING,
       BEETLE_SQUASHED, ENEMY_BURSTING };
enum { BOX_BODY = 1, BOX_FEET = 2, BOX_ENEMY = 4 };
#define HERO_FACING_LEFT HERO_STAND_LEFT
#define ENEMY_FACING_LEFT CREATURES_BEETLE1_LEFT
void shapes_load(void);

// scenes.c
typedef struct {
    const char *name;
    const uint8_t *sky_glyphs, *sky_codes, *sky_colours;
    uint8_t sky_background, sky_multicolour1, sky_multicolour2;
    uint8_t skyline, tune;
} Scene;
extern const Scene scenes[];
extern const Scene *scene;

// view.c
#define SKY_ROWS 5
void view_init(void);
void view_hide(void);
void view_show(void);
void view_start_frame(void);
void view_animate(void);
void view_finish_frame(void);

// sky.c
void sky_draw(void);
void sky_write(const char *text);

// panel.c
enum { PANEL_SCORE = 1, PANEL_PURSE = 2, PANEL_LIVES = 4 };
extern uint8_t panel_stale;
void panel_draw(const char *message);
void panel_update(void);

// screen.s
extern uint8_t panel_page[], sky_charset[], blank_sprite[];
extern uint8_t sky_colours[2], map_colours[3], map_charset_bits, map_fine, horizon_colour;
void horizon_init(void);

#endif
