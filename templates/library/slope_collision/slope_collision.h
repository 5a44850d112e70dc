/* slope_collision: finds the floor at a point of the tile map, on the flat and on slopes.
 *
 * A tile's kind is one of the shapes below, plus 0 to 15 for the game's own use. A slope needs a
 * solid tile under it, and something at its high end: it has no sides of its own. */
#ifndef SLOPE_COLLISION_H
#define SLOPE_COLLISION_H

#define TILE_LEDGE 0x10            /* a floor along its top, and nothing else */
#define TILE_STEEP_UP 0x20         /* 45 degrees, rising to the right */
#define TILE_STEEP_DOWN 0x30
#define TILE_GENTLE_UP_LOW 0x40    /* 1 in 2: the low tile, then the high one */
#define TILE_GENTLE_UP_HIGH 0x50
#define TILE_GENTLE_DOWN_HIGH 0x60
#define TILE_GENTLE_DOWN_LOW 0x70
#define TILE_SOLID 0x80
#define TILE_SHAPE 0xf0
#define TILE_ITEM 0x0f

/* Set the point, in pixels from the map's top left, then call floor_find(). If its tile has a
 * floor, floor_kind is that tile's kind and floor_y the floor's topmost pixel at floor_x;
 * else floor_kind is 0. From inside a solid tile it finds the slope that stands on it. */
extern unsigned int floor_x;
extern unsigned char floor_y, floor_kind;
void floor_find(void);

#endif
