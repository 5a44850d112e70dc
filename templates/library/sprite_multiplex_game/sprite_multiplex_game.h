/* sprite_multiplex_game: shows sprite slots 0 to count - 1 on the eight hardware sprites.
 *
 * It owns their positions, pointers, colours and $D015. Multicolour, the shared colours and
 * priority stay with the game and hold for all sprites alike. */
#ifndef SPRITE_MULTIPLEX_GAME_H
#define SPRITE_MULTIPLEX_GAME_H

#include "sprite_slots.h"

/* The sprite pointer of shape 0. */
extern unsigned char sprite_first_pointer;

/* The high byte of the address of the screen that the next picture shows. */
extern unsigned char sprite_screen;

/* With the option `camera`: taken from every sprite's x. What is then off screen costs little. */
extern unsigned char sprite_camera_lo, sprite_camera_hi;

/* How many sprites the last commit showed, and how many it had to leave out because eight
 * others were in the way. Slot 0 is never left out. */
extern unsigned char sprites_shown, sprites_dropped;

/* Call it once, after frame_init(). */
void sprites_init(void);

/* Sorts the slots and makes them the next picture. Call it once a frame, after everything has
 * moved. Without it the last picture stays. */
void sprites_commit(void);

#endif
