// Two players clear a yard of monsters with bombs, which also burn crates, other bombs and the players.
#include <string.h>

#include "assets.h"
#include "c64.h"
#include "charset_animation.h"
#include "decimal_print.h"
#include "frame_sync_loop.h"
#include "joystick_edge_detect.h"
#include "lfsr_random.h"
#include "sid_play_routine_pattern.h"
#include "sprite_animation_table.h"
#include "sprite_multiplex_game.h"
#include "text.h"

#define COLUMNS 15
#define ROWS 11
#define PLACES (16 * ROWS) // a place is 16 * row + column
#define PLAYERS 2
#define FIGURES 8
#define BOMBS_EACH 3
#define BOMBS (PLAYERS * BOMBS_EACH)
#define REACH 2
#define CRATE_ODDS 100 // in 256
#define DRAWN_A_FRAME 3
#define PANEL 32
#define NONE 255

enum { FLOOR, WALL, CRATE, BOMB, FLAME };
enum { UP, DOWN, LEFT, RIGHT, STILL };
enum { WALKING, PROWLING };

extern uint8_t screen[1024];

static const uint8_t animations[] = {
    ART_PLAYER1, 8, ART_PLAYER2, 8, ANIMATION_LOOP,
    ART_MONSTER1, 10, ART_MONSTER2, 10, ANIMATION_LOOP,
    ANIMATIONS_END
};
static const uint8_t strips[] = {
    CHARSET_STRIP(FONT_FLAME, FONT_FLICKER, 2),
    CHARSET_STRIP(FONT_BOMB, FONT_FIZZ, 2),
    CHARSET_STRIPS_END
};
static const uint8_t tile_code[] = {FONT_FLOOR, FONT_WALL, FONT_CRATE, FONT_BOMB, FONT_FLAME};
static const uint8_t tile_colour[] = {BLACK, GREY, ORANGE, WHITE, YELLOW};
// By way. The sums wrap, so 255 is -1.
static const uint8_t step[] = {240, 16, 255, 1, 0};
static const uint8_t step_x[] = {0, 0, 255, 1, 0};
static const uint8_t step_y[] = {255, 1, 0, 0, 0};
static const uint8_t way_bit[] = {JOY_UP, JOY_DOWN, JOY_LEFT, JOY_RIGHT};
static const uint8_t home[FIGURES] = {0x11, 0x9D, 0x19, 0x1D, 0x55, 0x59, 0x91, 0x95};
static const uint8_t colour[FIGURES] = {CYAN, LIGHT_GREEN, LIGHT_RED, PURPLE, LIGHT_RED, PURPLE, LIGHT_RED, PURPLE};

uint8_t playing, monsters;
uint8_t lives[PLAYERS], crates[PLAYERS], shield[PLAYERS];
uint8_t grid[PLACES];
uint8_t place[FIGURES], facing[FIGURES], to_go[FIGURES];
uint8_t bomb_at[BOMBS], fuse[BOMBS], glow[BOMBS];
static uint8_t queue[256], queue_in, queue_out; // the places that are yet to be drawn
static uint16_t corner[PLACES];                 // each place's first cell
static uint8_t panel_stale;

static void set_tile(uint8_t at, uint8_t tile)
{
    grid[at] = tile;
    queue[queue_in] = at;
    ++queue_in;
}

static void draw_next_tile(void)
{
    register uint8_t *cell;
    static uint8_t at, tile, code;

    at = queue[queue_out];
    ++queue_out;
    tile = grid[at];
    code = tile_code[tile];
    cell = screen + corner[at];
    cell[0] = code;
    cell[1] = ++code;
    cell[40] = ++code;
    cell[41] = ++code;
    cell = COLOUR_RAM + corner[at];
    cell[0] = cell[1] = cell[40] = cell[41] = tile_colour[tile];
}

static void lay_bomb(uint8_t player)
{
    uint8_t bomb = player * BOMBS_EACH;
    uint8_t end = bomb + BOMBS_EACH;

    if (grid[place[player]] != FLOOR)
        return;
    for (; bomb < end; ++bomb) {
        if (!fuse[bomb] && !glow[bomb]) {
            fuse[bomb] = 120;
            bomb_at[bomb] = place[player];
            set_tile(place[player], BOMB);
            sfx_play(SFX_LAY);
            return;
        }
    }
}

static void burst(uint8_t bomb)
{
    static uint8_t way, reach, at, tile;

    fuse[bomb] = 0;
    glow[bomb] = 25;
    set_tile(bomb_at[bomb], FLAME);
    sfx_play(SFX_BURST);
    for (way = UP; way <= RIGHT; ++way) {
        at = bomb_at[bomb];
        for (reach = 0; reach < REACH; ++reach) {
            at += step[way];
            tile = grid[at];
            if (tile == WALL)
                break;
            set_tile(at, FLAME);
            if (tile == CRATE) {
                ++crates[bomb >= BOMBS_EACH];
                panel_stale = 1;
                break;
            }
        }
    }
}

static void die_down(uint8_t bomb)
{
    static uint8_t way, reach, at;

    glow[bomb] = 0;
    set_tile(bomb_at[bomb], FLOOR);
    for (way = UP; way <= RIGHT; ++way) {
        at = bomb_at[bomb];
        for (reach = 0; reach < REACH; ++reach) {
            at += step[way];
            if (grid[at] == WALL)
                break;
            if (grid[at] == FLAME)
                set_tile(at, FLOOR);
        }
    }
}

// One bomb bursts or one blast dies down. Any others wait at 1 for a later frame.
static void tick_bombs(void)
{
    static uint8_t i, due, spent;

    due = spent = NONE;
    for (i = 0; i < BOMBS; ++i) {
        if (fuse[i] > 1) {
            if (grid[bomb_at[i]] == FLAME)
                fuse[i] = 1;
            else
                --fuse[i];
        } else if (fuse[i]) {
            due = i;
        } else if (glow[i] > 1) {
            --glow[i];
        } else if (glow[i]) {
            spent = i;
        }
    }
    if (due != NONE)
        burst(due);
    else if (spent != NONE)
        die_down(spent);
}

static void send_home(uint8_t figure)
{
    uint8_t at = home[figure];

    place[figure] = at;
    sprite_x_lo[figure] = SPRITE_LEFT + (at << 4);
    sprite_y[figure] = SPRITE_TOP + 16 + (at & 0xF0);
    sprite_colour[figure] = colour[figure];
    to_go[figure] = 0;
    if (figure < PLAYERS)
        shield[figure] = 150;
}

static void take_away(uint8_t figure)
{
    sprite_y[figure] = SPRITE_HIDDEN;
    place[figure] = 0;
}

static void hurt(uint8_t figure)
{
    if (figure >= PLAYERS) {
        take_away(figure);
        --monsters;
        score_add(100);
        sfx_play(SFX_BURN);
    } else if (shield[figure]) {
        return;
    } else {
        if (--lives[figure])
            send_home(figure);
        else
            take_away(figure);
        sfx_play(SFX_HURT);
    }
    panel_stale = 1;
}

static void run_player(uint8_t player, uint8_t held, uint8_t pressed)
{
    static uint8_t way, at, i;

    if (!lives[player])
        return;
    if (!to_go[player]) {
        for (way = UP; way <= RIGHT; ++way) {
            at = place[player] + step[way];
            if ((held & way_bit[way]) && grid[at] == FLOOR) {
                facing[player] = way;
                to_go[player] = 16;
                break;
            }
        }
    }
    if (pressed & JOY_FIRE)
        lay_bomb(player);
    if (shield[player]) {
        --shield[player];
        sprite_colour[player] = shield[player] & 4 ? WHITE : colour[player];
        return;
    }
    for (i = PLAYERS; i < FIGURES; ++i) {
        if (place[i] == place[player]) {
            hurt(player);
            return;
        }
    }
}

// A monster mostly goes straight on, and else takes the first way that is open.
static void choose_way(uint8_t monster)
{
    static uint8_t way, tries, at;

    way = facing[monster] & 3;
    if (random_byte() < 64)
        way = random_byte() & 3;
    for (tries = 0; tries < 4; ++tries) {
        at = place[monster] + step[way];
        if (grid[at] == FLOOR) {
            facing[monster] = way;
            to_go[monster] = 16;
            return;
        }
        way = (way + 1) & 3;
    }
}

// A figure belongs to the next tile from half way there.
static void walk_figures(void)
{
    static uint8_t i, way;

    for (i = 0; i < FIGURES; ++i) {
        if (sprite_y[i] == SPRITE_HIDDEN)
            continue;
        if (to_go[i]) {
            way = facing[i];
            sprite_x_lo[i] += step_x[way];
            sprite_y[i] += step_y[way];
            if (--to_go[i] == 8)
                place[i] += step[way];
        } else if (i >= PLAYERS) {
            choose_way(i);
        }
        if (grid[place[i]] == FLAME)
            hurt(i);
    }
}

static void show_panel(void)
{
    panel_stale = 0;
    print_at(screen, PANEL, 3);
    print_score();
    print_at(screen, PANEL, 9);
    print_number(crates[0], 3);
    print_at(screen, PANEL, 16);
    print_number(crates[1], 3);
    screen[SCREEN_CELL(11, PANEL + 6)] = '0' + lives[0];
    screen[SCREEN_CELL(18, PANEL + 6)] = '0' + lives[1];
}

static uint8_t first_tile(uint8_t row, uint8_t column)
{
    if (row == 0 || row == ROWS - 1 || column == 0 || column == COLUMNS - 1 || !((row | column) & 1))
        return WALL;
    return random_byte() < CRATE_ODDS ? CRATE : FLOOR;
}

static void clear_around(uint8_t centre)
{
    uint8_t way, at;

    for (way = UP; way <= STILL; ++way) {
        at = centre + step[way];
        if (grid[at] == CRATE)
            grid[at] = FLOOR;
    }
}

static void new_yard(void)
{
    uint8_t row, column, at, i;

    frame_cut();
    for (row = 0; row < ROWS; ++row) {
        for (column = 0; column < COLUMNS; ++column) {
            at = 16 * row + column;
            corner[at] = SCREEN_CELL(2 + 2 * row, 2 * column);
            set_tile(at, first_tile(row, column));
        }
    }
    for (i = 0; i < FIGURES; ++i) {
        clear_around(home[i]);
        if (i >= PLAYERS) {
            send_home(i);
            facing[i] = STILL; // they set out one after another
            to_go[i] = 3 * i;
        } else if (lives[i]) {
            send_home(i);
        }
        animation_start(i, i < PLAYERS ? WALKING : PROWLING);
    }
    while (queue_out != queue_in)
        draw_next_tile();
    memset(fuse, 0, sizeof fuse);
    memset(glow, 0, sizeof glow);
    monsters = FIGURES - PLAYERS;
    panel_stale = 1;
}

static void new_game(void)
{
    uint8_t i;

    frame_cut();
    text_clear(screen, WHITE);
    text_print(screen, 2, PANEL, YELLOW, "SCORE");
    for (i = 0; i < PLAYERS; ++i) {
        text_print(screen, 8 + 7 * i, PANEL, colour[i], "CRATES");
        text_print(screen, 11 + 7 * i, PANEL, colour[i], "LIVES");
        lives[i] = 3;
        crates[i] = 0;
    }
    score_reset();
    playing = 1;
    new_yard();
    music_play(TUNE_PLAY);
}

static void game_over(void)
{
    frame_cut();
    playing = 0;
    music_stop();
    text_print(screen, 0, 4, WHITE, "GAME OVER - PRESS FIRE");
}

static void play(void)
{
    uint8_t i;

    run_player(0, joy_held, joy_pressed);
    run_player(1, joy_second_held, joy_second_pressed);
    tick_bombs();
    walk_figures();
    for (i = 0; i < DRAWN_A_FRAME && queue_out != queue_in; ++i)
        draw_next_tile();
    if (panel_stale)
        show_panel();
    if (!lives[0] && !lives[1])
        game_over();
    else if (!monsters)
        new_yard();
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
    animations_load(animations);
    charset_animation_strips = strips;
    charset_animation_frames = charset_animation_charset = font_chars;
    charset_animation_start();
    for (;;) {
        frame_wait();
        charset_animation_step();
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
