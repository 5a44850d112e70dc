// A formation marches down on a gun behind shields.
#include <string.h>

#include "assets.h"
#include "c64.h"
#include "decimal_print.h"
#include "frame_sync_loop.h"
#include "joystick_edge_detect.h"
#include "lfsr_random.h"
#include "per_frame_hitbox.h"
#include "sid_play_routine_pattern.h"
#include "sprite_multiplex_game.h"
#include "text.h"

extern uint8_t screen[1024];

uint8_t playing, lives;
static uint8_t panel_stale;

#define ROWS 5
#define COLUMNS 8
#define GUN 0
#define SHOT 1
#define FIRST_BOMB 2
#define SAUCER 6
#define GUN_Y 234
#define SHIELD_ROW 20

static const uint8_t boxes[] = {
    HITBOX(ART_GUN, ART_GUN, 0, 2, 14, 6, 1, 2),
    HITBOX(ART_BOMB, ART_BOMB, 0, 0, 3, 6, 2, 0),
    HITBOX(ART_SHOT, ART_SHOT, 0, 0, 2, 6, 4, 8),
    HITBOX(ART_SAUCER, ART_SAUCER, 0, 0, 16, 6, 8, 0),
    HITBOXES_END
};

uint16_t gun_x;
uint8_t remaining, left, top, bombs, wave;
static uint8_t alive[ROWS * COLUMNS], in_column[COLUMNS], in_row[ROWS];
static uint8_t first_column, last_column, last_row;
static uint8_t step_wait, bomb_wait, stride, going_left, blink;
static uint8_t missile_column[SAUCER];
static uint8_t *screen_row[SCREEN_ROWS];

static void draw_formation(void)
{
    static uint8_t row, column, index, glyph;
    register uint8_t *cell;

    glyph = stride ? FONT_STEP_L : FONT_STAND_L;
    for (row = 0; row <= last_row; ++row) {
        cell = screen_row[top + row * 2] + left;
        index = row * COLUMNS + first_column;
        for (column = first_column; column <= last_column; ++column) {
            cell[-1] = ' ';
            if (alive[index]) {
                cell[0] = glyph;
                cell[1] = glyph + 1;
            } else {
                cell[0] = cell[1] = ' ';
            }
            ++index;
            cell += 3;
        }
        cell[-1] = ' ';
    }
}

static void new_wave(void)
{
    uint8_t i;

    frame_cut();
    memset(screen + SCREEN_COLUMNS, ' ', SCREEN_CELLS - SCREEN_COLUMNS);
    memset(COLOUR_RAM + SCREEN_CELL(SHIELD_ROW, 0), GREEN, 80);
    for (i = 0; i < 4; ++i) {
        memset(screen_row[SHIELD_ROW] + 4 + i * 9, FONT_WALL, 5);
        memset(screen_row[SHIELD_ROW + 1] + 4 + i * 9, FONT_WALL, 5);
    }
    memset(alive, 1, sizeof alive);
    memset(in_column, ROWS, COLUMNS);
    memset(in_row, COLUMNS, ROWS);
    remaining = ROWS * COLUMNS;
    first_column = going_left = 0;
    last_column = COLUMNS - 1;
    last_row = ROWS - 1;
    left = 8;
    top = 3;
    step_wait = bomb_wait = 16;
    ++wave;
    draw_formation();
}

static void set_scene(void)
{
    uint8_t i;

    for (i = 0; i < SCREEN_ROWS; ++i)
        screen_row[i] = screen + i * SCREEN_COLUMNS;
    for (i = FIRST_BOMB; i < SAUCER; ++i) {
        sprite_shape[i] = ART_BOMB;
        sprite_colour[i] = YELLOW;
    }
    sprite_shape[GUN] = ART_GUN;
    sprite_shape[SHOT] = ART_SHOT;
    sprite_shape[SAUCER] = ART_SAUCER;
    sprite_colour[GUN] = sprite_colour[SHOT] = CYAN;
    sprite_colour[SAUCER] = LIGHT_RED;
    sprite_y[GUN] = GUN_Y;
    gun_x = 176;
    bombs = wave = 0;
    new_wave();
}

static void march(void)
{
    uint8_t row;

    step_wait = 3 + remaining / 3;
    stride ^= 1;
    if (going_left ? left == 1 : left + (last_column - first_column) * 3 == 37) {
        for (row = 0; row <= last_row; ++row)
            memset(screen_row[top + row * 2], ' ', SCREEN_COLUMNS);
        going_left ^= 1;
        if (++top + last_row * 2 >= SHIELD_ROW) {
            lives = 0;
            panel_stale = 1;
        }
    } else if (going_left) {
        --left;
    } else {
        ++left;
    }
    draw_formation();
}

static void kill(uint8_t screen_line, uint8_t screen_column)
{
    uint8_t row = (screen_line - top) >> 1;
    uint8_t across = (uint8_t)(screen_column - left) / 3;
    uint8_t column = first_column + across;
    uint8_t *cell = screen_row[screen_line] + left + across * 3;

    cell[0] = cell[1] = ' ';
    alive[row * COLUMNS + column] = 0;
    --in_column[column];
    --in_row[row];
    score_add(50 - row * 10);
    panel_stale = 1;
    sfx_play(SFX_SCORE);
    if (--remaining == 0) {
        new_wave();
        return;
    }
    for (; !in_column[first_column]; ++first_column)
        left += 3;
    while (!in_column[last_column])
        --last_column;
    while (!in_row[last_row])
        --last_row;
}

static void launch(uint8_t slot, uint8_t column, uint8_t y)
{
    missile_column[slot] = column;
    sprite_set_x(slot, SPRITE_LEFT + 3 + column * 8);
    sprite_y[slot] = y;
}

static void move_shot(void)
{
    uint8_t row, *cell;

    sprite_y[SHOT] -= 5;
    if (sprite_y[SHOT] < 56) {
        sprite_y[SHOT] = SPRITE_HIDDEN;
        return;
    }
    row = (uint8_t)(sprite_y[SHOT] - SPRITE_TOP) >> 3;
    cell = screen_row[row] + missile_column[SHOT];
    if (row && *cell != ' ') {
        sprite_y[SHOT] = SPRITE_HIDDEN;
        if (*cell == FONT_WALL)
            *cell = FONT_RUBBLE;
        else if (*cell == FONT_RUBBLE)
            *cell = ' ';
        else
            kill(row, missile_column[SHOT]);
    } else if (row < 3) {
        hitbox_test(SHOT);
        if (hit_count) {
            sprite_y[SHOT] = sprite_y[SAUCER] = SPRITE_HIDDEN;
            score_add(300);
            panel_stale = 1;
            sfx_play(SFX_SCORE);
        }
    }
}

static void drop_bomb(uint8_t slot)
{
    uint8_t column = random_byte() & 7;
    uint8_t row = last_row;

    if (!in_column[column])
        return;
    while (!alive[row * COLUMNS + column])
        --row;
    launch(slot, left + (column - first_column) * 3, SPRITE_TOP + 8 + (top + row * 2) * 8);
    bomb_wait = 12;
    ++bombs;
}

static void move_bombs(void)
{
    static uint8_t i;
    uint8_t *cell;

    if (bomb_wait)
        --bomb_wait;
    for (i = FIRST_BOMB; i < SAUCER; ++i) {
        if (sprite_y[i] == SPRITE_HIDDEN) {
            if (!bomb_wait)
                drop_bomb(i);
            continue;
        }
        sprite_y[i] += 2;
        if (sprite_y[i] < 242) {
            cell = screen_row[(uint8_t)(sprite_y[i] - 45) >> 3] + missile_column[i];
            if (*cell == FONT_WALL)
                *cell = FONT_RUBBLE;
            else if (*cell == FONT_RUBBLE)
                *cell = ' ';
            else
                continue;
        }
        sprite_y[i] = SPRITE_HIDDEN;
        --bombs;
    }
}

static void move_gun(void)
{
    if ((joy_held & JOY_LEFT) && gun_x > 24)
        gun_x -= 2;
    if ((joy_held & JOY_RIGHT) && gun_x < 328)
        gun_x += 2;
    sprite_set_x(GUN, gun_x);
    if (sprite_y[SHOT]) {
        move_shot();
    } else if (joy_held & JOY_FIRE) {
        launch(SHOT, (gun_x - 17) >> 3, GUN_Y - 4);
        sfx_play(SFX_ACT);
    }
    if (blink) {
        sprite_colour[GUN] = --blink & 4 ? RED : CYAN;
        return;
    }
    hitbox_test(GUN);
    if (hit_count && lives) {
        --lives;
        blink = 60;
        panel_stale = 1;
        sfx_play(SFX_HURT);
    }
}

static void move_saucer(void)
{
    uint16_t x;

    if (sprite_y[SAUCER]) {
        x = sprite_x(SAUCER) + 1;
        sprite_set_x(SAUCER, x);
        if (x > 344)
            sprite_y[SAUCER] = SPRITE_HIDDEN;
    } else if (frame_count == 0) {
        sprite_set_x(SAUCER, 8);
        sprite_y[SAUCER] = 60;
    }
}

static void play(void)
{
    if (--step_wait == 0)
        march();
    move_gun();
    move_bombs();
    move_saucer();
}

static void show_panel(void)
{
    panel_stale = 0;
    print_at(screen, 7, 0);
    print_score();
    print_at(screen, 38, 0);
    print_number(lives, 1);
}

static void new_game(void)
{
    frame_cut();
    text_clear(screen, WHITE);
    text_print(screen, 0, 1, WHITE, "SCORE");
    text_print(screen, 0, 32, WHITE, "LIVES");
    sprites_hide_all();
    score_reset();
    lives = 3;
    playing = panel_stale = 1;
    set_scene();
    music_play(TUNE_PLAY);
}

static void game_over(void)
{
    frame_cut();
    playing = 0;
    music_stop();
    text_centre(screen, 12, WHITE, " GAME OVER - PRESS FIRE ");
}

void main(void)
{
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
    sprite_first_pointer = art_pointer[0];
    sprite_screen = (unsigned)screen >> 8;
    hitboxes_load(boxes);
    for (;;) {
        frame_wait();
        joy_read();
        if (playing) {
            play();
            if (panel_stale)
                show_panel();
            if (!lives)
                game_over();
        } else if (joy_pressed & JOY_FIRE) {
            new_game();
        }
        sprites_commit();
        music_update();
    }
}
