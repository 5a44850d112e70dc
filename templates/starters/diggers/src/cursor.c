// The player's hand. Fire grabs the creature under the cursor, and a push then gives it a job.
// Fire with nobody there makes time hurry. Below the cave is a button that ends it.
#include "frame_sync_loop.h"
#include "game.h"

#define JOY_ANY_WAY (JOY_UP | JOY_DOWN | JOY_LEFT | JOY_RIGHT)
#define SLOW_FRAMES 8 // before the cursor speeds up
#define LOWEST_Y (TERRAIN_HEIGHT - 8)
#define BUTTON_FRAMES 12 // of pushing against the bottom
#define ABOVE_FEET 11    // where the sprite starts
#define LEFT_EDGE (SPRITE_LEFT - 12) // the sprite's X, with its middle on the cave's first pixel
#define GLYPHS_A_JOB 12 // about the most of the terrain's pool that one job uses
#define NO_ORDER 255

uint8_t stock[CREATURE_BLOCK + 1]; // by job
uint8_t cursor_x, cursor_y;        // where the feet of the creature in its middle would be
uint8_t grabbed, on_button, gave_up;

static uint8_t order, moving_for, pushing_for;
static uint8_t moved, stride; // in the last step: which ways, and by how many of a sprite's pixels

void cursor_start(void)
{
    stock[CREATURE_DIG] = levels_digs[level];
    stock[CREATURE_BUILD] = levels_builds[level];
    stock[CREATURE_BLOCK] = levels_blocks[level];
    cursor_x = TERRAIN_WIDTH / 2;
    cursor_y = TERRAIN_HEIGHT / 2;
    grabbed = on_button = gave_up = pushing_for = 0;
    creature_chosen = CREATURE_NONE;
}

static void move(void)
{
    uint8_t pace = 1;

    if (!(joy_held & JOY_ANY_WAY))
        moving_for = 0;
    else if (moving_for < SLOW_FRAMES)
        ++moving_for;
    else
        pace = 2;
    stride = pace << 1; // the cave's pixels are twice as wide as they are high
    if ((joy_held & JOY_LEFT) && cursor_x >= 2) {
        cursor_x -= pace;
        moved |= JOY_LEFT;
    }
    if ((joy_held & JOY_RIGHT) && cursor_x < TERRAIN_WIDTH - 2) {
        cursor_x += pace;
        moved |= JOY_RIGHT;
    }
    if ((joy_held & JOY_UP) && cursor_y >= ABOVE_FEET) {
        cursor_y -= stride;
        moved |= JOY_UP;
    }
    if (!(joy_held & JOY_DOWN)) {
        pushing_for = 0;
    } else if (cursor_y < LOWEST_Y) {
        cursor_y += stride;
        moved |= JOY_DOWN;
    } else if (++pushing_for == BUTTON_FRAMES) {
        on_button = 1;
    }
}

// Shows a moving cursor a little behind its place, so that on NTSC five steps fill six pictures.
void cursor_glide(void)
{
    uint16_t x;
    uint8_t y, behind;

    if (!moved)
        return;
    behind = frame_behind(stride);
    x = cursor_x * 2 + LEFT_EDGE;
    y = cursor_y + (SPRITE_TOP - ABOVE_FEET);
    if (moved & JOY_LEFT)
        x += behind;
    if (moved & JOY_RIGHT)
        x -= behind;
    if (moved & JOY_UP)
        y += behind;
    if (moved & JOY_DOWN)
        y -= behind;
    VIC_SPRITE_XY[2 * SPRITE_CURSOR] = (uint8_t)x;
    VIC_SPRITE_XY[2 * SPRITE_CURSOR + 1] = y;
    if (x > 255)
        VIC_SPRITE_X_HIGH |= 1 << SPRITE_CURSOR;
    else
        VIC_SPRITE_X_HIGH &= ~(1 << SPRITE_CURSOR);
}

static void read_order(void)
{
    if (joy_pressed & JOY_DOWN)
        order = CREATURE_DIG;
    else if (joy_pressed & JOY_UP)
        order = CREATURE_BUILD;
    else if (joy_pressed & (JOY_LEFT | JOY_RIGHT))
        order = creature_state[creature_chosen] == CREATURE_BLOCK ? CREATURE_WALK : CREATURE_BLOCK;
    else if (!(joy_held & JOY_ANY_WAY))
        order = NO_ORDER;
}

// An order waits while the stick is held, so a builder can be told early to build again.
static void give_order(void)
{
    if (order != CREATURE_WALK &&
        (!stock[order] || (order != CREATURE_BLOCK && terrain_free < GLYPHS_A_JOB))) {
        sfx_play(SFX_REFUSE);
        order = NO_ORDER;
        return;
    }
    creature_assign(creature_chosen, order);
    if (!creature_accepted)
        return;
    if (order != CREATURE_WALK) {
        --stock[order];
        panel_stock(order);
    }
    hints_notice(order);
    sfx_play(SFX_ORDER);
    order = NO_ORDER;
}

static void hold(void)
{
    cursor_x = creature_x[creature_chosen];
    cursor_y = creature_y[creature_chosen];
    read_order();
    if (order != NO_ORDER)
        give_order();
}

// Fire counts only with the stick at rest, so that no order to dig can ever land here.
static void stand_on_button(void)
{
    if (joy_held & JOY_UP) {
        on_button = 0;
        panel_light_button(0);
    } else if (joy_pressed == JOY_FIRE && joy_held == JOY_FIRE) {
        gave_up = 1;
    }
}

void cursor_step(void)
{
    uint8_t frame = PROPS_FRAME;

    hurry = moved = 0;
    if (on_button) {
        stand_on_button();
        return;
    }
    if (!(joy_held & JOY_FIRE)) {
        grabbed = 0;
        move();
        if (on_button) {
            creature_chosen = CREATURE_NONE;
            prop_hide(SPRITE_CURSOR);
            panel_light_button(1);
            return;
        }
        creature_pick(cursor_x, cursor_y);
    } else if (grabbed) {
        if (creature_state[creature_chosen] < CREATURE_DEAD)
            hold();
    } else if ((joy_pressed & JOY_FIRE) && creature_chosen != CREATURE_NONE) {
        grabbed = 1;
        order = NO_ORDER;
        sfx_play(SFX_GRAB);
    } else {
        hurry = 1;
        creature_chosen = CREATURE_NONE;
        if (!(joy_pressed & JOY_FIRE))
            return; // the sprite is as it was, and hurrying needs the time
    }
    if (creature_chosen == CREATURE_NONE)
        frame = PROPS_CROSS;
    prop_show(SPRITE_CURSOR, frame, cursor_x, cursor_y - ABOVE_FEET);
    if (grabbed)
        VIC_SPRITE_COLOUR[SPRITE_CURSOR] = YELLOW;
    else if (frame_lag)
        cursor_glide();
}
