/* tile_rules: gives every tile of the world's map a turn, row by row from the top left.
 *
 *     rules_use(my_rules);               once
 *     rules_enclose(TILES_WALL);         after world_load()
 *
 *     rules_begin();                     a step
 *     while (rules_state)
 *         rules_run();                   a slice of it: one a frame
 *
 * Tile 0 is empty space. A tile that is written in a step has its first turn in the next one. */
#ifndef TILE_RULES_H
#define TILE_RULES_H

#include "world_map.h"

/* What a tile does in its turn. */
enum {
    RULE_NONE,
    RULE_LIES,     /* drops or rolls away as `next`. Through a sieve it becomes `detail` */
    RULE_FALLS,    /* the same, but it strikes what is fragile, and lands as `next` */
    RULE_CRAWLS,   /* by `detail`. It is four tiles, heading left, up, right and down */
    RULE_SPREADS,  /* puts `next` into empty space, in the ways of `detail` */
    RULE_CHANGES,  /* becomes `next` */
    RULE_EXPLODES, /* it and the eight round it become `next` */
    RULE_ASKS      /* the game's own: rules_run() returns with RULES_ASKING */
};

/* What it is to others. */
#define TRAIT_ROUND 0x80    /* things roll off it */
#define TRAIT_SIEVE 0x40    /* things fall through it */
#define TRAIT_ROLLS 0x20    /* it rolls off what is round */
#define TRAIT_FIRM 0x10     /* no explosion changes it */
#define TRAIT_VOLATILE 0x08 /* an explosion makes it `struck` */
#define TRAIT_FRAGILE 0x04  /* so does what falls on it */
#define TRAIT_DEADLY 0x02   /* it strikes the prey that it crawls beside or spreads towards */
#define TRAIT_PREY 0x01

/* A crawler's `detail`. */
#define CRAWL_TO_AND_FRO 0
#define CRAWL_RIGHT_WALL 1
#define CRAWL_LEFT_WALL 3

/* A spreader's `detail` is a sum of these. */
#define SPREAD_LEFT 1
#define SPREAD_UP 2
#define SPREAD_RIGHT 4
#define SPREAD_DOWN 8

typedef struct {
    unsigned char tile; /* 1 to 126 */
    unsigned char rule, detail, next;
    unsigned char traits, struck;
    unsigned char noise; /* bits for rules_noises, when it lands, is sifted or explodes */
} TileRule;

/* Takes an array of TileRule. A tile that has no row does nothing, and has no traits. */
#define rules_use(table) rules_read(table, sizeof(table) / sizeof(TileRule))
void rules_read(const TileRule *row, unsigned char rows);

/* Call it after loading a map. Nothing may leave that, so this puts `wall` wherever the edge has
   a tile that could move, change or let something through. */
void rules_enclose(unsigned char wall);

/* From rules_begin() until RULES_DONE, the map holds the scan's marks and is not the game's. */
enum { RULES_DONE, RULES_RUNNING, RULES_ASKING };
extern unsigned char rules_state;
void rules_begin(void);
void rules_run(void);

/* With RULES_ASKING, the tile whose turn it is. The game may change it and its neighbours, and
   then calls rules_run() for the rest of the slice. Tiles to its right and below may have
   RULES_ACTED added, which keeps them from a turn in this step. */
extern unsigned char *rules_cell;
#define RULES_ACTED 0x80

extern unsigned char rules_noises; /* the game clears it */

/* The rules, by tile. A game may change them between steps, but not give a rule to a tile
   below rules_quiet_tiles, which the scan passes by. */
#define RULES_TILES 128
extern unsigned char rules_rule[], rules_detail[], rules_next[];
extern unsigned char rules_traits[], rules_struck[], rules_noise[];
extern unsigned char rules_quiet_tiles;

void rules_survey(void); /* for rules_enclose() */

#endif
