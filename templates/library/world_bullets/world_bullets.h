/* world_bullets: bullets that are characters on the scroller's page, and take no sprites.
 *
 *     frame_wait();
 *     bullets_show();
 *     scroll_paint();
 *     switch (bullets_move()) { ... }
 *     scroll_step();
 */
#ifndef WORLD_BULLETS_H
#define WORLD_BULLETS_H

#include "world_roaming.h"

typedef struct {
    unsigned char speed;      /* sixteenths of a pixel a frame, up to 63 */
    unsigned char frames;     /* how long a bullet flies, from 2 */
    unsigned char code;       /* the first of eight characters: by quarter of a cell, then over TILE_LOW */
    unsigned char at_players; /* 1 if it hits the players, or 0 for all other bodies */
} Gun;

/* Fires from a body's chest. It gives 0 if no bullet is free. Only the heading's low three bits count. */
#define bullet_fire(body, heading, gun) \
    (body_given = (body), body_value = (heading), gun_given = (gun), bullet_fire_given(), bullet_news)

/* Moves half of the bullets, and gives what one has hit, which ends it. */
#define bullets_move() (bullets_move_half(), bullet_news)
enum {
    BULLET_NO_NEWS,
    BULLET_HIT_PLAYER, /* body_found */
    BULLET_HIT_OTHER,  /* body_found */
    BULLET_HIT_TILE    /* world_found, at world_column and world_row: TILE_SOLID and TILE_ITEM */
};

/* Draws them on a page that has just been flipped to. Call it first thing after frame_wait(). */
void bullets_show(void);

/* Forgets them all. Call it after scroll_jump(). */
void bullets_clear(void);

/* By bullet: the moves that it has left, or 0. Those at the players come last. */
extern unsigned char bullet_life[WORLD_BULLETS_COUNT];

/* What the macros above use. */
extern const Gun *gun_given;
extern unsigned char bullet_news;
void bullet_fire_given(void);
void bullets_move_half(void);

#endif
