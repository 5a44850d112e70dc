/* Cars seen from above that push each other apart, trade speed by mass and crash off the road. */
#ifndef CAR_CONTACT_RESPONSE_H
#define CAR_CONTACT_RESPONSE_H

#define CAR_UNUSED 255 /* in car_crashed: an empty slot */

/* The centre of each car on the screen, in pixels and 256ths. Y runs down. */
extern unsigned char car_x[], car_x_fraction[], car_y[], car_y_fraction[];
/* Its velocity, in pixels a frame (rounded down) and 256ths. */
extern signed char car_vx[], car_vy[];
extern unsigned char car_vx_fraction[], car_vy_fraction[];

extern unsigned char car_half_width[], car_half_height[]; /* 1 to 63 pixels */
extern unsigned char car_heavy[];   /* 0, or 1 for seven times the mass */
extern unsigned char car_driven[];  /* 0: it coasts, and drag slows it */
extern unsigned char car_crashed[]; /* 0, or the class of ground that stopped it */

/* An impulse sets both cars' cooling to the cooling_frames option, and names each to the other.
 * Two cars that are both cooling still push each other, but trade no speed. */
extern unsigned char car_cooling[], car_hit_by[];

/* In the last cars_collide(): pairs that overlapped, and pairs that traded speed. */
extern unsigned char car_contacts, car_impulses;

void cars_reset(void);   /* empties every slot */
void cars_move(void);    /* cools each car, and moves those that have not crashed */
void cars_collide(void); /* settles every pair, then stops each car whose centre is off the road */

#endif
