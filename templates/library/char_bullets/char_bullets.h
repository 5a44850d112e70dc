/* char_bullets: bullets made of characters, so they use no sprites.
 *
 * Each bullet has a character code of its own, from the option `first_code` on. Its glyph is
 * the one that it covers with bullet_pixels laid over it, so the background shows through. */
#ifndef CHAR_BULLETS_H
#define CHAR_BULLETS_H

#define BULLET_FREE 0x80 /* bullet_row of one not in flight */

extern unsigned char bullet_half_x[]; /* half its x as sprites count it: 12 to 171 is on screen */
extern unsigned char bullet_row[];
extern unsigned char bullet_dx[]; /* signed, added to bullet_half_x every frame */
extern unsigned char bullet_dy[]; /* signed, added to bullet_row every frame */

extern unsigned char bullet_pixels[8]; /* the look of every bullet */
extern unsigned char bullets_free;     /* how many more can be fired, as of the last update */

extern unsigned char bullet_page;   /* the high byte of the screen on display */
extern unsigned char bullet_scroll; /* signed: rows that the screen's characters have moved down */

extern unsigned char bullet_new_half_x, bullet_new_row, bullet_new_dx, bullet_new_dy;

/* Forgets every bullet without erasing it. Call it first, and after redrawing the screen. */
void bullets_reset(void);

/* Does nothing if none is free. The bullet moves once before it is first seen. */
#define bullet_fire(half_x, row, dx, dy) \
    (bullet_new_half_x = (half_x), bullet_new_row = (row), bullet_new_dx = (unsigned char)(dx), \
     bullet_new_dy = (unsigned char)(dy), bullet_launch())
void bullet_launch(void);

#define bullet_stop(bullet) (bullet_row[bullet] = BULLET_FREE)

/* Erases, moves and draws them all. Call it straight after frame_wait(), before the beam is back
 * in the picture. */
void bullets_update(void);

#endif
