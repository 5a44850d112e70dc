// What the game's files share. Speeds are in 256ths of the road's unit, a step.
#ifndef GAME_H
#define GAME_H

#include <stdint.h>

#include "assets.h"
#include "c64.h"
#include "decimal_print.h"
#include "game_shell.h"
#include "scaled_sprites.h"
#include "sid_play_routine_pattern.h"

// The things: rivals, then vans, then what stands by the road.
#define RIVALS 5
#define CARS SCALED_SPRITES_MOVING
#define VERGE_THINGS (THINGS - CARS)

// Moves a byte one step towards another, signed or not. They must be under 128 apart.
#define STEP_TOWARDS(value, wanted) \
    do { \
        uint8_t gap = (wanted) - (value); \
        if (gap & 0x80) \
            --(value); \
        else if (gap) \
            ++(value); \
    } while (0)

// Whether two variables are less than a constant apart.
#define IS_WITHIN(one, other, reach) ((uint8_t)((one) - (other) + ((reach) - 1)) < 2 * (reach) - 1)

// main.c
enum { STATE_LOADING, STATE_TITLE, STATE_READY, STATE_RACING, STATE_FINISHED, STATE_GAME_OVER,
       STATE_WON };
extern uint8_t state;

// race.c
#define SECOND 50 // steps, on every machine
extern uint8_t seconds, place;
void race_start(void);
void race_step(void);
void race_pass_checkpoint(void);

// track.c
extern uint8_t track, track_length;
extern uint8_t stretch; // the column of the track that the car is in
#define SHARP_BEND 25 // cars must slow down for this or more, either way
#define IS_SHARP(bend) ((uint8_t)(bend) >= SHARP_BEND && (uint8_t)(bend) <= 256 - SHARP_BEND)
void track_load(void);
void track_follow(void);
uint8_t track_place_thing(void);
uint8_t track_is_sharp(uint8_t column);

// car.c
#define CAR_SCALE 48 // how far up the road it is
#define TOP_SPEED 0x0880
enum { LOW_GEAR, HIGH_GEAR };
extern uint16_t speed;
extern int16_t swing; // how far the skyline turns in each picture
extern uint8_t pace; // the speed's whole part
extern uint8_t side; // as thing_side
extern uint8_t gear, spin;
void car_reset(void);
extern uint8_t controls; // JOY_ bits, for car_drive()
void car_drive(void);
void car_feel_bend(void);
void car_lead_camera(void);
void car_bump(uint8_t other_side);
void car_crash(void);
void car_show(void);
void car_sound(void);

// contact.c
void contact_check(void);

// rivals.c
void rivals_line_up(void);
void rivals_steer(void);
void rivals_think(void);
uint8_t rivals_ahead(void);

// panel.c
void panel_draw_sky(void);
void panel_draw_title(void);
void panel_draw(void);
void panel_say(const char *text);
void panel_show_time(void);
void panel_show_speed(void);
void panel_show_place(void);
void panel_show_score(void);

// banner.c
#define BANNER_LETTERS 9
const char *banner_show(const char *words);
uint8_t banner_step(void);

#endif
