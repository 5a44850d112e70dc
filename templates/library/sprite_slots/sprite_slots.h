/* sprite_slots: what a game knows about each thing it shows as a sprite.
 *
 * The object pool, the animations, the hit boxes and the multiplexer all work on these
 * arrays and share one slot number, so nothing is copied from one to another. */
#ifndef SPRITE_SLOTS_H
#define SPRITE_SLOTS_H

#define SPRITE_SLOTS 32

/* The sprite_y of a slot that is neither shown nor hit. Every slot starts hidden. */
#define SPRITE_HIDDEN 0

/* The top left corner as the VIC-II counts it: the picture starts at x 24, y 50.
 * With the multiplexer's camera, x is a place in the world and may use all 16 bits. */
extern unsigned char sprite_x_lo[SPRITE_SLOTS];
extern unsigned char sprite_x_hi[SPRITE_SLOTS];
extern unsigned char sprite_y[SPRITE_SLOTS];

extern unsigned char sprite_shape[SPRITE_SLOTS]; /* counted from the game's first shape */
extern unsigned char sprite_colour[SPRITE_SLOTS];

#define sprite_x(slot) (sprite_x_lo[slot] | (unsigned)sprite_x_hi[slot] << 8)
#define sprite_set_x(slot, x) \
    (sprite_new_x = (x), sprite_x_lo[slot] = (unsigned char)sprite_new_x, \
     sprite_x_hi[slot] = (unsigned char)(sprite_new_x >> 8))
extern unsigned sprite_new_x; /* so that x is worked out once */

void sprites_hide_all(void);

#endif
