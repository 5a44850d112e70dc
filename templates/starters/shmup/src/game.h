// What the parts of the game share.
#ifndef GAME_H
#define GAME_H

#include "assets.h"
#include "c64.h"
#include "sprite_slots.h"
#include "world_autoscroll.h"

#define ROWS VIEW_ROWS // of the playfield; the panel has the rest
#define FIRST_ROW_Y 47 // the sprite y of the playfield's row 0, before fine scroll

// Slot 0 is the ship, and the pool hands out the others. A type is also its animation's number.
#define SHIP 0
enum { DART = 1, SPINNER, MINE, SEEKER, ROCK, GUNSHIP, CARRIER, BOSS, SHOT, POWER_UP, BLAST };

// main.c
enum { STATE_TITLE, STATE_BRIEFING, STATE_PLAY, STATE_GAME_OVER, STATE_WON };
extern uint8_t state, stage;
void next_frame(void);

// looks.c
enum { BANK_LEFT = BLAST + 1, BANK_RIGHT, BOSS_TOP };
enum { HITS_SHIP = 1, TAKES_BULLETS = 2 }; // the groups of hit boxes
#define BULLET_SHAPE SPRITES_COUNT         // has a hit box, but no picture
void looks_init(void);

// ship.c
#define MAX_LIVES 5
#define MAX_POWER 2
extern uint8_t lives, power, shield, wrecked;
void ship_enter(void);
uint8_t ship_update(void);
void ship_collide(void);

// enemies.c
extern const uint8_t first_shape[], points[];
extern uint8_t bullet_tests; // how many bullets have their turn in this frame
void enemies_reset(void);
void enemies_update(void);
uint8_t enemies_shoot(void);
uint8_t enemies_take_bullets(void);
void launch(uint8_t type, uint8_t path, uint8_t from);
void explode(uint8_t slot);

// boss.c
enum { BOSS_AWAY, BOSS_COMING, BOSS_FIGHTING, BOSS_DYING, BOSS_BEATEN };
#define BOSS_ENERGY 48
extern uint8_t boss_state, boss_energy;
void boss_update(void);
void boss_take_hit(void);

// stages.c
enum { // the paths, in the order of their table
    SINK, FALL, SLANT, SWOOP, WEAVE, ZIGZAG, LOOP, CROSS, HOVER, POUNCE, HUNT,
    AIMED, AIMED_FAST, FAN_NARROW, FAN_WIDE, DRIFT, BURN_OUT, BOSS_SWAY, BOSS_PROWL
};
typedef struct {
    const char *name;
    void (*load_scenery)(void);
    uint8_t highlight; // the scenery's third colour and the bullets': black to yellow
    const uint8_t *waves;
    const uint8_t *attacks; // the boss's
    uint8_t tune;
    uint8_t reload, shot_path; // frames between enemy shots, and how they fly
    uint8_t boss_shape, boss_path, boss_armour; // its first frame; hits for a unit of energy
} Stage;
extern uint8_t stage_count;
extern Stage now; // the stage being played
void stages_init(void);
void stage_select(void);

// panel.c
enum { SHOW_SCORE = 1, SHOW_SHIPS = 2, SHOW_POWER = 4, SHOW_ENERGY = 8, SHOW_MESSAGE = 16 };
extern uint8_t panel_stale; // the SHOW_ bits of what has changed
extern uint16_t unpaid;     // points that join the score when it is next drawn
void panel_draw(void);
void panel_update(void);
void panel_say(const char *text);

// screens.c
void show_title(void);
void show_briefing(void);
void show_ending(const char *headline, const char *line);

// pages.s
extern uint8_t text_page[1024], scenery_chars[2048];

#endif
