/* world_cars: eight cars seen from above, each of which is also its hardware sprite.
 *
 * A car's place is its centre in the world. Speeds are in sixteenths of a pixel a step over the
 * ground, from -96 to 96, so a car that drives up the map has a speed_y below 0. */
#ifndef WORLD_CARS_H
#define WORLD_CARS_H

#include "world_autoscroll.h"

/* cc65 makes a `register Car *` fast. Oscar64 needs no such hint, and lacks the word. */
#ifdef __OSCAR64C__
#define register
#endif

#define CAR_SLOTS 8
#define CAR_PLAYER 6 /* whom the pursuers chase. Slot 7 is shown behind it: for a shot */
#define CAR_TURNS 4  /* any other car steers in one step of this many */

/* state */
#define CAR_UNUSED 0
#define CAR_PROP 1  /* goes along with the view, plus its speeds of up to 112, and touches nothing */
#define CAR_LYING 2 /* stays where it is, and touches nothing */
#define CAR_WRECKED 3 /* the same, for one that has left the road. cars_wrecked counts these */
#define CAR_DRIVING 128

/* chase */
#define CHASE_NONE 0
#define CHASE_APPROACH 1 /* set this to make a car a pursuer */
#define CHASE_ALONGSIDE 2
#define CHASE_RAM 3
#define CHASE_BACK_OFF 4
#define CHASE_LEAVE 5 /* or this, to make it give up */

typedef struct {
    int x, y;
    signed char speed_x, speed_y;
    signed char wish_x, wish_y; /* the speeds that its driver wants */
    unsigned char grip;         /* the most that a speed changes in a turn */
    unsigned char state;
    unsigned char ground;                  /* what wrecked it */
    unsigned char half_width, half_height; /* 1 to 24 pixels */
    unsigned char heavy;                   /* 1 for seven times the mass */
    unsigned char tall;                    /* 1 for a sprite of twice the height */
    unsigned char pointer;                 /* the next two shapes show it bearing left and right */
    unsigned char colour;
    unsigned char skid;         /* steps left of the last blow */
    unsigned char hit_by;       /* the slot that gave it, or CAR_NOBODY */
    unsigned char chase, timer; /* a pursuer's mind, and the turns until it changes */
    unsigned char type, health, age; /* the game's own */
    unsigned char fraction_x, fraction_y; /* sixteenths of a pixel past its place */
    unsigned char side_, unused_[5];
} Car;
#define CAR_NOBODY 255

extern Car cars[CAR_SLOTS];

/* Cars join just out of view, this far from scroll_y. A little further out, a slot is freed. */
#define CAR_AHEAD (-29)
#define CAR_BEHIND (VIEW_HEIGHT + 28)

/* By character code: 0 for road, or a class of the game's own. Set it before any other use. */
extern const unsigned char *car_grounds;
#define GROUND_OFF_MAP 255
#define ground_at(x, y) (world_x = (x), world_y = (y), cars_probe(), world_found)
#define is_road(x, y) (ground_at(x, y) == 0)

extern unsigned char chase_patience; /* turns that a pursuer stays alongside before it rams */

void cars_clear(void);

/* Has a car drive at the view's speed. Its place, size and looks are the game's to set. */
#define car_start(car) (car_given = (car), cars_start())

/* The first driving car within 5 pixels of another's centre, or 0: for shots and pick-ups. */
#define car_over(car) (car_given = (car), cars_find(), car_given)

/* Steers, moves and collides the cars, and frees those out of view. Call it after scroll_move(). */
void cars_step(void);

/* After it: the pairs parted (up to 4), those that traded speed, and the wrecks that lie about. */
extern unsigned char cars_touched, cars_bumped, cars_wrecked;

/* Call it straight after the frame's wait, while the beam is below the picture. */
void cars_show(void);

/* What the macros above use. */
extern Car *car_given;
void cars_probe(void);
void cars_start(void);
void cars_find(void);

#endif
