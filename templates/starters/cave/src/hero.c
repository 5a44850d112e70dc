// The mole's turn: he digs, takes, pushes or leaves. To the cave's rules he is one more tile.
#include "game.h"
#include "joystick_edge_detect.h"
#include "sid_play_routine_pattern.h"
#include "world_map.h"

#define JOY_WAYS (JOY_UP | JOY_DOWN | JOY_LEFT | JOY_RIGHT)
#define GIVE_UP_STEPS 15 // of fire alone
#define BLINK_STEPS 16

enum { LEFT, UP, RIGHT, DOWN };
static const int8_t across[] = {-1, 0, 1, 0};
static const int8_t down[] = {0, -1, 0, 1};
static const uint8_t first_looks[] = {HERO_LEFT1, HERO_UP1, HERO_RIGHT1, HERO_DOWN1};
static const uint8_t second_looks[] = {HERO_LEFT2, HERO_UP2, HERO_RIGHT2, HERO_DOWN2};
static const uint8_t pushing_looks[] = {HERO_PUSH_LEFT, HERO_UP1, HERO_PUSH_RIGHT, HERO_DOWN1};
static int strides[4]; // through the map

uint8_t *hero_cell, hero_column, hero_row, hero_look[2];
int8_t hero_across, hero_down;
static uint8_t tapped;     // the joystick, as it was at a tap since the last step
static uint8_t fire_steps; // for which fire alone has been held

void hero_start(uint8_t column, uint8_t row)
{
    hero_column = column;
    hero_row = row;
    hero_cell = world_tiles + row * world_width + column;
    strides[LEFT] = -1;
    strides[UP] = -world_width;
    strides[RIGHT] = 1;
    strides[DOWN] = world_width;
    tapped = fire_steps = 0;
    hero_rest(HERO_STAND, HERO_STAND);
}

// A tap between two steps counts in the next.
void hero_listen(void)
{
    if (joy_pressed & JOY_WAYS)
        tapped = joy_held;
}

void hero_rest(uint8_t first_look, uint8_t second_look)
{
    hero_across = hero_down = 0;
    hero_look[0] = first_look;
    hero_look[1] = second_look;
}

void hero_explode(void)
{
    if (*hero_cell == TILES_HERO)
        *hero_cell = TILES_FLASH;
}

static uint8_t way_of(uint8_t stick)
{
    if (stick & JOY_LEFT)
        return LEFT;
    if (stick & JOY_RIGHT)
        return RIGHT;
    return stick & JOY_UP ? UP : DOWN;
}

// Digs or takes the tile. Returns 0 if it is neither to be dug nor taken.
static uint8_t clear(uint8_t *cell)
{
    uint8_t tile = *cell;

    switch (tiles_kind[tile]) {
    case TILES_GIVES_WAY:
        if (tile == TILES_EARTH)
            sfx_play(SFX_DIG);
        break;
    case TILES_IS_TAKEN:
        cave_take_gem();
        break;
    default:
        return 0;
    }
    *cell = TILES_AIR;
    return 1;
}

static uint8_t push(uint8_t *cell, uint8_t way)
{
    uint8_t *beyond = cell + strides[way];

    hero_look[0] = hero_look[1] = pushing_looks[way];
    if (tiles_kind[*cell] != TILES_IS_PUSHED || down[way] || *beyond != TILES_AIR)
        return 0;
    *beyond = *cell;
    sfx_play(SFX_SHOVE);
    return 1;
}

static void walk(uint8_t way)
{
    uint8_t *cell = hero_cell + strides[way];

    hero_rest(first_looks[way], second_looks[way]);
    if (tiles_kind[*cell] == TILES_LEADS_OUT)
        state = STATE_CLEAR;
    else if (clear(cell) || push(cell, way))
        *cell = TILES_HERO;
    else
        return;
    *hero_cell = TILES_AIR;
    hero_cell = cell;
    hero_column += hero_across = across[way];
    hero_row += hero_down = down[way];
}

static void reach(uint8_t way)
{
    hero_rest(pushing_looks[way], first_looks[way]);
    clear(hero_cell + strides[way]);
}

void hero_step(void)
{
    uint8_t stick = joy_held & JOY_WAYS ? joy_held : tapped;

    tapped = 0;
    fire_steps = joy_held == JOY_FIRE ? fire_steps + 1 : 0;
    if (fire_steps == GIVE_UP_STEPS)
        hero_explode();

    if (*hero_cell != TILES_HERO) {
        hero_rest(HERO_CHEER, HERO_CHEER); // arms up, until the flash is shown
        state = STATE_DYING;
    } else if (!stick) {
        hero_rest(cave_steps % BLINK_STEPS ? HERO_STAND : HERO_BLINK, HERO_STAND);
    } else if (stick & JOY_FIRE) {
        reach(way_of(stick));
    } else {
        walk(way_of(stick));
    }
}
