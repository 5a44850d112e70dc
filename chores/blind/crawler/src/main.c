// Three worms wind down through toadstools towards a gun. A segment that is shot becomes a toadstool.
#include "assets.h"
#include "c64.h"
#include "decimal_print.h"
#include "frame_sync_loop.h"
#include "joystick_edge_detect.h"
#include "lfsr_random.h"
#include "per_frame_hitbox.h"
#include "sid_play_routine_pattern.h"
#include "sprite_animation_table.h"
#include "sprite_multiplex_game.h"
#include "text.h"

#define WORMS 3
#define LENGTH 8
#define SEGMENTS (WORMS * LENGTH)
#define TOADSTOOLS 50
#define GARDEN_ROW 19 // the gun, and a worm that has reached the bottom, stay from here down
#define LAST_ROW 24
#define BACK 255 // a step of -1

// The font's codes rise from letters through segments to toadstools, so one comparison tells them apart.
#define IS_TOADSTOOL(code) ((code) >= FONT_TOADSTOOL)
#define IS_SEGMENT(code) ((code) >= FONT_SEGMENT1)

enum { GUN, SHOT1, SHOT2, SPIDER, FLEA };
enum { SCUTTLING, DROPPING };
enum { PEST = 1, PLAYER = 2 };

extern uint8_t screen[1024];

static const uint8_t animations[] = {
    ART_SPIDER1, 5, ART_SPIDER2, 5, ANIMATION_LOOP,
    ART_FLEA1, 4, ART_FLEA2, 4, ANIMATION_LOOP,
    ANIMATIONS_END
};
static const uint8_t boxes[] = {
    HITBOX(ART_GUN, ART_GUN, 1, 1, 6, 7, PLAYER, PEST),
    HITBOX(ART_SHOT, ART_SHOT, 3, 0, 2, 8, PLAYER, PEST),
    HITBOX(ART_SPIDER1, ART_SPIDER2, 0, 0, 14, 8, PEST, 0),
    HITBOX(ART_FLEA1, ART_FLEA2, 0, 0, 8, 8, PEST, 0),
    HITBOXES_END
};

uint8_t playing, lives, segments;
uint16_t gun_x;
uint8_t row[SEGMENTS], column[SEGMENTS]; // a segment that is gone has row 0
static uint8_t heading[SEGMENTS], descent[SEGMENTS];
static uint8_t next_worm, reload, caught, panel_stale;
static uint8_t spider_rest, spider_dy, flea_rest;
static uint16_t row_start[SCREEN_ROWS];
static uint16_t cell; // the cell last looked at, which put() changes

static uint8_t cell_under(uint8_t slot)
{
    cell = row_start[(sprite_y[slot] - 46) >> 3] + ((sprite_x(slot) - 20) >> 3);
    return screen[cell];
}

static void put(uint8_t code, uint8_t colour)
{
    screen[cell] = code;
    COLOUR_RAM[cell] = colour;
}

static void award(uint16_t points)
{
    score_add(points);
    panel_stale = 1;
}

// Each segment goes its own way. Those of one worm meet the same things, so they keep together.
static void step_worm(void)
{
    register uint8_t *line;
    static uint8_t i, end, at;

    end = next_worm + LENGTH;
    for (i = next_worm; i < end; ++i) {
        if (!row[i])
            continue;
        line = screen + row_start[row[i]];
        at = column[i];
        line[at] = ' ';
        at += heading[i];
        if (at >= SCREEN_COLUMNS || IS_TOADSTOOL(line[at])) {
            heading[i] = -heading[i];
            if (row[i] == LAST_ROW)
                descent[i] = BACK;
            else if (row[i] == GARDEN_ROW)
                descent[i] = 1;
            row[i] += descent[i];
        } else {
            column[i] = at;
        }
        cell = row_start[row[i]] + column[i];
        put(FONT_SEGMENT1 + (column[i] & 1), LIGHT_GREEN);
    }
    next_worm = end == SEGMENTS ? 0 : end;
}

static void cut_worm(uint8_t shot)
{
    static uint8_t i, shot_row, shot_column;

    shot_row = (sprite_y[shot] - 46) >> 3;
    shot_column = (sprite_x(shot) - 20) >> 3;
    for (i = 0; i < SEGMENTS; ++i) {
        if (row[i] == shot_row && column[i] == shot_column) {
            row[i] = 0;
            --segments;
            put(FONT_TOADSTOOL, LIGHT_RED);
            award(10);
            sfx_play(SFX_CUT);
            return;
        }
    }
}

static void chip_toadstool(uint8_t code)
{
    if (code == FONT_STUMP) {
        screen[cell] = ' ';
        award(1);
    } else {
        screen[cell] = code + 1;
    }
}

static void swat(uint8_t pest)
{
    sprite_y[pest] = SPRITE_HIDDEN;
    award(pest == SPIDER ? 300 : 200);
    sfx_play(SFX_SWAT);
}

static void move_shot(uint8_t shot)
{
    uint8_t under;

    if (sprite_y[shot] == SPRITE_HIDDEN)
        return;
    sprite_y[shot] -= 8;
    under = cell_under(shot);
    if (IS_TOADSTOOL(under)) {
        chip_toadstool(under);
    } else if (IS_SEGMENT(under)) {
        cut_worm(shot);
    } else {
        hitbox_test(shot);
        if (hit_count)
            swat(hit_slot[0]);
        else if (sprite_y[shot] >= 62)
            return;
    }
    sprite_y[shot] = SPRITE_HIDDEN;
}

static void fire(void)
{
    uint8_t slot = sprite_y[SHOT1] == SPRITE_HIDDEN ? SHOT1 : SHOT2;

    if (sprite_y[slot] != SPRITE_HIDDEN)
        return;
    sprite_set_x(slot, gun_x);
    sprite_y[slot] = sprite_y[GUN];
    reload = 8;
    sfx_play(SFX_FIRE);
}

static void move_gun(void)
{
    uint16_t old_x = gun_x;
    uint8_t old_y = sprite_y[GUN];
    uint8_t under;

    if ((joy_held & JOY_LEFT) && gun_x > 24)
        gun_x -= 2;
    if ((joy_held & JOY_RIGHT) && gun_x < 336)
        gun_x += 2;
    if ((joy_held & JOY_UP) && sprite_y[GUN] > 202)
        sprite_y[GUN] -= 2;
    if ((joy_held & JOY_DOWN) && sprite_y[GUN] < 242)
        sprite_y[GUN] += 2;
    sprite_set_x(GUN, gun_x);
    under = cell_under(GUN);
    if (IS_TOADSTOOL(under)) {
        gun_x = old_x;
        sprite_set_x(GUN, gun_x);
        sprite_y[GUN] = old_y;
    }
    hitbox_test(GUN);
    caught = hit_count || (IS_SEGMENT(under) && !IS_TOADSTOOL(under));
    if (reload)
        --reload;
    else if (joy_held & JOY_FIRE)
        fire();
}

// The spider zigzags across the garden and eats toadstools.
static void move_spider(void)
{
    uint16_t x;

    if (sprite_y[SPIDER] == SPRITE_HIDDEN) {
        if (--spider_rest)
            return;
        spider_rest = 100;
        sprite_set_x(SPIDER, 24);
        sprite_y[SPIDER] = 180;
        spider_dy = 2;
    }
    x = sprite_x(SPIDER) + 1;
    sprite_set_x(SPIDER, x);
    sprite_y[SPIDER] += spider_dy;
    if (sprite_y[SPIDER] < 170 || sprite_y[SPIDER] > 238 || random_byte() < 8)
        spider_dy = -spider_dy;
    if (IS_TOADSTOOL(cell_under(SPIDER)))
        screen[cell] = ' ';
    if (x > 330)
        sprite_y[SPIDER] = SPRITE_HIDDEN;
}

// The flea drops straight down and sows toadstools above the garden.
static void move_flea(void)
{
    uint16_t x;

    if (sprite_y[FLEA] == SPRITE_HIDDEN) {
        if (--flea_rest)
            return;
        flea_rest = 150;
        x = SPRITE_LEFT + random_below(SCREEN_COLUMNS) * 8;
        sprite_set_x(FLEA, x);
        sprite_y[FLEA] = 80;
    }
    sprite_y[FLEA] += 2;
    if (sprite_y[FLEA] > 240)
        sprite_y[FLEA] = SPRITE_HIDDEN;
    else if (sprite_y[FLEA] < 196 && random_byte() < 20 && cell_under(FLEA) == ' ')
        put(FONT_TOADSTOOL, LIGHT_RED);
}

static void show_panel(void)
{
    panel_stale = 0;
    print_at(screen, 7, 0);
    print_score();
    print_at(screen, 38, 0);
    print_number(lives, 1);
}

// Takes away what is left of the worms, and starts three new ones on the top rows.
static void new_round(void)
{
    uint8_t i;

    frame_cut();
    for (i = 0; i < SEGMENTS; ++i) {
        if (row[i])
            screen[row_start[row[i]] + column[i]] = ' ';
        row[i] = 1 + i / LENGTH;
        column[i] = 13 * (i / LENGTH) + LENGTH - i % LENGTH;
        heading[i] = descent[i] = 1;
    }
    segments = SEGMENTS;
    sprites_hide_all();
    gun_x = 176;
    sprite_set_x(GUN, gun_x);
    sprite_y[GUN] = 242;
    cell_under(GUN);
    screen[cell] = ' ';
    spider_rest = 100;
    flea_rest = 150;
    panel_stale = 1;
}

static void new_game(void)
{
    uint8_t i;

    frame_cut();
    text_clear(screen, WHITE);
    text_print(screen, 0, 1, WHITE, "SCORE");
    text_print(screen, 0, 32, WHITE, "LIVES");
    for (i = 0; i < TOADSTOOLS; ++i) {
        cell = row_start[4 + random_below(17)] + random_below(SCREEN_COLUMNS);
        put(FONT_TOADSTOOL, LIGHT_RED);
    }
    score_reset();
    lives = 3;
    playing = 1;
    new_round();
    music_play(TUNE_PLAY);
}

static void lose_life(void)
{
    sfx_play(SFX_CAUGHT);
    if (--lives) {
        new_round();
        return;
    }
    frame_cut();
    playing = 0;
    panel_stale = 1;
    music_stop();
    text_centre(screen, 12, WHITE, " GAME OVER - PRESS FIRE ");
}

static void play(void)
{
    step_worm();
    move_gun();
    move_shot(SHOT1);
    move_shot(SHOT2);
    move_spider();
    move_flea();
    if (caught)
        lose_life();
    else if (!segments)
        new_round();
    if (panel_stale)
        show_panel();
}

static void dress_sprites(void)
{
    sprite_first_pointer = art_pointer[0];
    sprite_screen = (unsigned)screen >> 8;
    animations_load(animations);
    hitboxes_load(boxes);
    sprite_shape[GUN] = ART_GUN;
    sprite_shape[SHOT1] = sprite_shape[SHOT2] = ART_SHOT;
    animation_start(SPIDER, SCUTTLING);
    animation_start(FLEA, DROPPING);
    sprite_colour[GUN] = CYAN;
    sprite_colour[SHOT1] = sprite_colour[SHOT2] = WHITE;
    sprite_colour[SPIDER] = YELLOW;
    sprite_colour[FLEA] = PURPLE;
}

void main(void)
{
    uint8_t i;

    for (i = 0; i < SCREEN_ROWS; ++i)
        row_start[i] = SCREEN_CELL(i, 0);
    text_clear(screen, WHITE);
    text_centre(screen, 9, YELLOW, GAME_TITLE);
    text_centre(screen, 12, WHITE, "PRESS FIRE");
    VIC_BORDER = VIC_BACKGROUND = BLACK;
    VIC_MEMORY = VIC_MEMORY_FOR(screen, font_chars);
    VIC_CONTROL2 = CONTROL2_40_COLUMNS;
    VIC_CONTROL1 = CONTROL1_TEXT;
    frame_init();
    sprites_init();
    music_init();
    dress_sprites();
    for (;;) {
        frame_wait();
        joy_read();
        if (playing)
            play();
        else if (joy_pressed & JOY_FIRE)
            new_game();
        animations_update();
        sprites_commit();
        music_update();
    }
}
