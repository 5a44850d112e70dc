/* Cars that chase the player up a road: they draw level, wait, ram and drop back, while keeping
 * clear of each other and of the road's edges.
 *
 * A car's place is its rear left corner. X is in pixels across the ground map. Y is in sixteenths
 * of a pixel, runs up the road and wraps round.
 */
#ifndef LANE_PURSUIT_AI_H
#define LANE_PURSUIT_AI_H

/* pursuer_state */
#define PURSUER_OFF 0 /* the game may set this too, to remove a car at once */
#define PURSUER_APPROACH 1
#define PURSUER_ALONGSIDE 2
#define PURSUER_RAM 3
#define PURSUER_BACK_OFF 4
#define PURSUER_LEAVE 5

/* pursuer_events: what a car did in the last step */
#define PURSUER_BEGAN_RAM 1
#define PURSUER_STRUCK 2  /* its ram reached the player */
#define PURSUER_SPACED 4  /* it gave way to another pursuer */
#define PURSUER_AVOIDED 8 /* it swerved from an edge ahead */
#define PURSUER_HELD 16   /* it would not steer into an edge beside it */
#define PURSUER_GAVE_UP 32

/* The player. Set these before each step. */
extern unsigned char quarry_x;
extern signed char quarry_vx; /* pixels a frame, -15 to 15 */
extern unsigned int quarry_y;
extern unsigned char quarry_speed; /* sixteenths of a pixel a frame */

/* Every car moves in every step, but only thinks on its turn: when pursuit_turn is its slot modulo
 * the option turns. pursuer_timer counts turns. */
extern unsigned char pursuit_turn;

/* Turns spent alongside before a ram. pursuit_reset() makes it 40 frames' worth; less is harder. */
extern unsigned char pursuit_patience;

extern unsigned char pursuer_state[], pursuer_timer[], pursuer_events[];
extern unsigned char pursuer_shot[]; /* set it to 1 and the car gives up and falls behind */
extern unsigned char pursuer_x[], pursuer_x_fraction[], pursuer_y_low[], pursuer_y_high[];
extern signed char pursuer_vx[]; /* pixels a frame, rounded down */
extern unsigned char pursuer_vx_fraction[];
extern signed char pursuer_gain[]; /* on the player, in sixteenths of a pixel a frame */

/* pursuit_spawn() starts a car in this slot, at this X, this many pixels ahead of the player. */
extern unsigned char pursuit_spawn_slot, pursuit_spawn_x;
extern int pursuit_spawn_ahead;

void pursuit_reset(void);
void pursuit_spawn(void);
void pursuit_step(void); /* steers and moves every car: once a frame */

#endif
