/* fixed_point_8_8: moves sprite slots by speeds in 256ths of a pixel a frame.
 *
 * A speed is a signed 8.8 number: $0180 is 1.5 pixels, and -$0040 a quarter of one backwards.
 * The whole pixels are the slot's own sprite_x and sprite_y; the fractions are kept here. */
#ifndef FIXED_POINT_8_8_H
#define FIXED_POINT_8_8_H

#include "sprite_slots.h"

extern unsigned char speed_x_lo[], speed_x_hi[], speed_y_lo[], speed_y_hi[];
extern unsigned char fraction_x[], fraction_y[];

#define set_speed_x(slot, speed) \
    (motion_speed = (speed), speed_x_lo[slot] = (unsigned char)motion_speed, \
     speed_x_hi[slot] = (unsigned char)((unsigned)motion_speed >> 8))
#define set_speed_y(slot, speed) \
    (motion_speed = (speed), speed_y_lo[slot] = (unsigned char)motion_speed, \
     speed_y_hi[slot] = (unsigned char)((unsigned)motion_speed >> 8))
#define moving_left(slot) (speed_x_hi[slot] & 0x80)

/* Adds both of a slot's speeds to its position. */
#define motion_move(slot) (motion_slot = (slot), motion_move_slot())

/* Brings a slot's X speed nearer to `speed`, by `rate` 256ths at most: thrust and friction. */
#define motion_steer(slot, speed, rate) \
    (motion_slot = (slot), motion_speed = (speed), motion_rate = (rate), motion_steer_slot())

/* What the macros above use. */
extern unsigned char motion_slot, motion_rate;
extern int motion_speed;
void motion_move_slot(void);
void motion_steer_slot(void);

#endif
