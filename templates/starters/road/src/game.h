// What the game's files share. Speeds are in sixteenths of a pixel a frame.
#ifndef GAME_H
#define GAME_H

#include <stdint.h>

#include "assets.h"
#include "c64.h"
#include "car_contact_response.h"
#include "sid_play_routine_pattern.h"

// main.c
enum { STATE_LOADING, STATE_TITLE, STATE_READY, STATE_DRIVING, STATE_CRASHED, STATE_FINISHED,
       STATE_GAME_OVER, STATE_WON };
extern uint8_t state, lives;
extern uint16_t bonus, points_due; // both in tens of points

// cars.c. A car's slot is also its hardware sprite. Pursuer n drives car n.
#define PURSUERS LANE_PURSUIT_AI_COUNT
#define FIRST_TRAFFIC 4
#define PLAYER 6
#define SHOT 7
#define SLOTS 8
#define NOBODY 255
#define PROP 254     // in car_crashed: shown, but no part of the traffic
#define SHOT_UP 253  // in car_crashed, beside SCENERY_ON_LAND and SCENERY_ON_WATER
#define TOP_Y 26     // cars join just out of view, here
#define BOTTOM_Y 236 // or here
extern uint8_t car_kind[SLOTS], car_armour[SLOTS];
extern uint8_t wreck_began; // in this frame
extern uint8_t new_car, new_kind, new_x, new_y; // for car_launch()
void car_launch(void);
void cars_clear(void);
void cars_drive_off(void);
void cars_step(void);

// drivers.s
extern int8_t car_wish_vx[8], car_wish_vy[8];
extern uint8_t car_grip[8], wrecks_burning;
void drivers_step(void);
void drivers_retire(void);

// target.s
extern uint8_t target;
void target_find(void);

// sprites.s
extern uint8_t car_pointer[8], car_colour[8], car_tall[8];
extern uint8_t panel_page[1024];
void sprites_show(void);

// course.c
extern uint8_t course;
extern uint16_t course_length; // pixels of scrolling to the finish line
extern const char *const course_names[COURSES_COUNT];
void course_init(void);
void course_load(void);
void course_scroll(void);
uint8_t course_has_room(void);
uint8_t course_widest_lane(uint8_t y);

// player.c
#define SLOW_SPEED 20
#define CRUISE_SPEED 32
#define TOP_SPEED 42
void player_place(void);
void player_step(void);

// rivals.c
extern uint8_t car_waiting; // one has found a place, and rival_launch() is due
void rivals_reset(void);
void rival_launch(void);
void pursuers_join(void);
void pursuers_warn(void);
void traffic_drive(uint8_t slot);

// panel.c
void panel_setup(void);
void panel_say(uint8_t row, uint8_t colour, const char *text);
void panel_show_best(void);
void panel_show_dashboard(void);
void panel_show_lives(void);
void panel_show_score(void);
void panel_show_bonus(void);
void panel_show_progress(void);

// banner.c
void banner_show(const char *words, uint8_t colour);
void banner_wave(void);

#endif
