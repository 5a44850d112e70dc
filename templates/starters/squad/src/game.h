// What the game's files share. README.md says what each file is for.
#ifndef GAME_H
#define GAME_H

#include "assets.h"
#include "c64.h"
#include "sid_play_routine_pattern.h"
#include "world_bullets.h"

// Speeds are in sixteenths of a pixel a frame, and times in frames: 50 a second on every machine.

// main.c
enum { STATE_TITLE, STATE_BRIEFING, STATE_PLAY, STATE_CLEAR, STATE_LOST, STATE_OVER, STATE_WON };
extern uint8_t state;

// battle.c
void battle_start(void);
void battle_step(void);
void battle_stop(void);
void battle_wind_down(void);

// A body's type is an object of objects.txt, or one of these.
enum { TYPE_BURST = MAP_SPECIAL + 1, TYPE_SHRAPNEL, TYPE_RANGER };

// rangers.c
#define FULL_ARMOUR 4
enum { RANGER_ABSENT, RANGER_FIGHTING, RANGER_DOWN, RANGER_OUT };
enum { WEAPON_RIFLE, WEAPON_SPREAD, WEAPON_RAPID, WEAPON_NONE };
typedef struct {
    Body *body;
    uint8_t colour, news; // the second is its PANEL_ bit
    uint8_t state, armour, weapon;
    uint8_t heading;           // of the joystick, when it was last read
    uint8_t reload, safe_time; // in its own turns, which come in every second frame
} Ranger;
extern Ranger rangers[2];
extern uint8_t reserves;
void rangers_enlist(void);
void rangers_land(void);
uint8_t ranger_control(Ranger *ranger, uint8_t held);
void ranger_stand_at_ease(Ranger *ranger);
void ranger_look_around(Ranger *ranger);
void ranger_hurt(Ranger *ranger);

// machines.c
typedef struct {
    void (*think)(Body *machine); // body_bearing leads to the nearest ranger, who is in sight
    void (*hit)(Body *machine);
    uint8_t mode, look, colour, health;
} Kind;
extern Kind kinds[];
extern const Gun machine_gun;
extern uint8_t machine_events;
void machine_wake(Body *machine);
void machine_attend(Body *machine);
void machine_damage(Body *machine);
void machine_burst(Body *machine);
void machine_shoot(Body *machine, uint8_t heading);
void machine_hatch(Body *parent);
void machine_chase(Body *machine, uint8_t speed);
void machine_flash(Body *machine);
void machines_unflash(void);

// minds.c
void trooper_think(Body *trooper);
void mite_think(Body *mite);
void turret_think(Body *turret);
void nest_think(Body *nest);
void shrapnel_think(Body *blast);

// ground.c
extern uint8_t beacons, crew;
void ground_survey(void);
void ground_shot(uint8_t tile);
void ground_touched(Ranger *ranger, uint8_t tile);

// missions.c
typedef struct {
    const char *name;
    const char *orders[3];
    uint8_t fury; // 0 to 3: how fast the machines are, and how often they fire
    Kind special;
} Mission;
#define MISSIONS (PART_COUNT - 1)
extern uint8_t mission, fury;
void load_part(uint8_t part);
void mission_load(void);

// camp.c, which is in memory only with the part `camp`
void camp_show(const char *headline);

// looks.c
enum {
    LOOK_STANDING,                    // five views each: see view_of[]
    LOOK_RUNNING = LOOK_STANDING + 5,
    LOOK_TURRET = LOOK_RUNNING + 5,
    LOOK_TROOPER = LOOK_TURRET + 5,
    LOOK_MITE = LOOK_TROOPER + 5, LOOK_NEST, LOOK_SPECIAL, LOOK_BOSS, LOOK_ARRIVING, LOOK_BURST
};
enum { GROUP_RANGER = 1, GROUP_MACHINE = 2 };
extern const uint8_t view_of[8];
void looks_init(void);

// view.c
extern uint8_t painted;
void view_init(void);
void view_hide(void);
void view_card(void);
void view_world(void);
void view_next_frame(void);

// panel.c
enum { PANEL_FIRST = 1, PANEL_SECOND = 2, PANEL_SCORE = 4, PANEL_COUNTS = 8, PANEL_BAR = 16 };
#define BAR_CELLS 12
extern uint8_t panel_news, panel_bar;
extern unsigned owed;
void panel_say(uint8_t row, uint8_t colour, const char *text);
void panel_draw(void);
void panel_update(void);
void award(uint8_t tens);

#endif
