// What the game's files share. Places are pixels on the course's map, whose y runs down, so the road
// leads towards 0. Speeds are in sixteenths of a pixel a frame.
#ifndef GAME_H
#define GAME_H

#include <stdint.h>

#include "assets.h"
#include "c64.h"
#include "sid_play_routine_pattern.h"
#include "world_cars.h"

// The slots: pursuers, then traffic and crates, the player, and what the player has fired.
#define PURSUERS 4
#define traffic (&cars[PURSUERS])
#define player (&cars[CAR_PLAYER])
#define shot (&cars[CAR_PLAYER + 1])

// main.c
enum { STATE_LOADING, STATE_TITLE, STATE_READY, STATE_DRIVING, STATE_CRASHED, STATE_FINISHED,
       STATE_GAME_OVER, STATE_WON };
#define HURRY_SECONDS 10
extern uint8_t state, lives, seconds;
extern uint16_t points_due; // in tens
void next_frame(void);

// cars.c
#define SHOT_UP 254 // a wreck's `ground`, beside SCENERY_ON_LAND and SCENERY_ON_WATER
extern uint8_t wreck_began; // in this frame
void car_launch(Car *car, uint8_t type, int x, int y);
void cars_drive_off(void);
void cars_update(void);

// course.c
#define GEAR_SPEED 6
#define TOP_GEAR 7
#define TOP_SPEED (TOP_GEAR * GEAR_SPEED)
#define FINISH_Y 47 // scroll_y, as the player crosses the line
extern uint8_t course, gear;
extern const char *const course_names[COURSES_COUNT];
void course_init(void);
void course_load(void);
void course_advance(void);
uint8_t course_has_room(int x, int y);
int course_clearest_lane(int y);

// player.c
void player_place(void);
void player_step(void);

// weapons.c
enum { GUN, ROCKETS, OIL };
extern uint8_t weapon, rounds;
void weapon_take(uint8_t which);
void weapon_step(void);

// rivals.c
extern uint8_t car_waiting; // one has found a place, and rival_launch() is due
void rivals_reset(void);
void rival_launch(void);
void pursuers_join(void);
void pursuers_warn(void);
void traffic_drive(Car *car);

// panel.c
void panel_setup(void);
void panel_say(uint8_t row, uint8_t colour, const char *text);
void panel_show_best(void);
void panel_show_dashboard(void);
void panel_show_lives(void);
void panel_show_score(void);
void panel_show_time(void);
void panel_show_weapon(void);
void panel_show_progress(void);

// banner.c
const char *banner_show(const char *words, uint8_t colour);
void banner_wave(void);

#endif
