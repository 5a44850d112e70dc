// A maze chase. Two hunters track the hero by the shortest way, and two try to head him off.
#include <string.h>

#include "assets.h"
#include "c64.h"
#include "decimal_print.h"
#include "frame_sync_loop.h"
#include "game_pause.h"
#include "joystick_edge_detect.h"
#include "lfsr_random.h"
#include "per_frame_hitbox.h"
#include "sid_play_routine_pattern.h"
#include "sprite_animation_table.h"
#include "sprite_multiplex_game.h"
#include "text.h"

enum { HERO, FIRST_HUNTER, ACTORS = 5 };
enum { UP, LEFT, DOWN, RIGHT, WAYS };
enum { TITLE, PLAYING, DYING };
enum { MUNCH, PROWL, FLEE };
enum { PREY = 1, HUNTER = 2 };

#define TILES 176 // 11 rows of 16, of which the last column is unused
#define HERO_HOME 0x97
#define DEN 0x57
#define TILE_SIZE 16
#define POWER_FRAMES 250
#define opposite(way) ((way) ^ 2)

extern uint8_t screen[1024];
extern uint8_t distance[TILES], unfilled[TILES];
void flood_start(uint8_t from);
void flood_step(void);

uint8_t state, lives, level, dots, power, clock, hero_wish;
uint8_t maze[TILES];
uint8_t tile[ACTORS], heading[ACTORS], progress[ACTORS], asleep[ACTORS], scared[ACTORS];
static uint8_t timer;

static const char layout[TILES + 1] = "############### "
                                      "#o.....#.....o# "
                                      "#.##.#...#.##.# "
                                      "#......#......# "
                                      "#.##.#...#.##.# "
                                      "#....#. .#....# "
                                      "#.##.#...#.##.# "
                                      "#......#......# "
                                      "#.##.#...#.##.# "
                                      "#o..... .....o# "
                                      "############### ";
static const uint8_t neighbour[WAYS] = {256 - 16, 256 - 1, 16, 1};
static const uint8_t colours[ACTORS] = {YELLOW, LIGHT_RED, CYAN, ORANGE, LIGHT_GREEN};
static const uint8_t animations[] = {
    ART_HERO_OPEN, 6, ART_HERO_SHUT, 6, ANIMATION_LOOP,
    ART_HUNTER1, 8, ART_HUNTER2, 8, ANIMATION_LOOP,
    ART_HUNTER1, 3, ART_HUNTER2, 3, ANIMATION_LOOP,
    ANIMATIONS_END
};
static const uint8_t boxes[] = {
    HITBOX(ART_HERO_OPEN, ART_HERO_SHUT, 4, 4, 8, 8, PREY, HUNTER),
    HITBOX(ART_HUNTER1, ART_HUNTER2, 3, 3, 10, 10, HUNTER, 0),
    HITBOXES_END
};

static uint16_t cell_of(uint8_t at)
{
    return SCREEN_CELL(2, 0) + (at >> 4) * (2 * SCREEN_COLUMNS) + (at & 15) * 2;
}

static void draw_tile(uint8_t at)
{
    uint8_t *cell = screen + cell_of(at);
    uint8_t kind = maze[at];
    cell[0] = font_cell0[kind];
    cell[1] = font_cell1[kind];
    cell[SCREEN_COLUMNS] = font_cell2[kind];
    cell[SCREEN_COLUMNS + 1] = font_cell3[kind];
}

static void add_points(uint8_t points)
{
    score_add(points);
    print_at(screen, 32, 4);
    print_score();
}

static void place(uint8_t who, uint8_t at)
{
    tile[who] = at;
    progress[who] = scared[who] = 0;
    sprite_x_lo[who] = SPRITE_LEFT + (at & 15) * TILE_SIZE;
    sprite_y[who] = SPRITE_TOP + TILE_SIZE + (at & 0xF0);
    sprite_colour[who] = colours[who];
    animation_start(who, who == HERO ? MUNCH : PROWL);
}

// A hunter wakes on its pair's beat, so that the two pairs never choose in the same frame.
static void send_home(uint8_t hunter)
{
    place(hunter, DEN);
    asleep[hunter] = hunter * 32 + (((hunter > 2 ? 7 : 15) - clock) & 15);
}

static void start_life(void)
{
    uint8_t hunter;
    frame_cut();
    place(HERO, HERO_HOME);
    heading[HERO] = hero_wish = LEFT;
    for (hunter = FIRST_HUNTER; hunter < ACTORS; ++hunter)
        send_home(hunter);
    flood_start(HERO_HOME);
    power = 0;
    print_at(screen, 32, 8);
    print_number(lives, 1);
    state = PLAYING;
}

static void start_maze(void)
{
    uint8_t at, kind;
    frame_cut();
    text_clear(screen, WHITE);
    text_print(screen, 3, 32, CYAN, "SCORE");
    text_print(screen, 7, 32, CYAN, "LIVES");
    dots = 0;
    for (at = 0; at < TILES; ++at) {
        kind = layout[at] == '#' ? FONT_WALL : layout[at] == '.' ? FONT_DOT : layout[at] == ' ' ? FONT_FLOOR : FONT_PILL;
        maze[at] = kind;
        unfilled[at] = kind == FONT_WALL ? 254 : 255;
        draw_tile(at);
        if (kind == FONT_WALL) {
            memset(COLOUR_RAM + cell_of(at), level & 1 ? PURPLE : BLUE, 2);
            memset(COLOUR_RAM + cell_of(at) + SCREEN_COLUMNS, level & 1 ? PURPLE : BLUE, 2);
        } else if (kind != FONT_FLOOR) {
            ++dots;
        }
    }
    add_points(0);
    start_life();
}

static void show_title(const char *words)
{
    frame_cut();
    sprites_hide_all();
    text_print(screen, 12, 30, YELLOW, words);
    text_print(screen, 14, 30, WHITE, "PRESS FIRE");
    state = TITLE;
}

static uint8_t is_open(uint8_t who, uint8_t way)
{
    uint8_t next = tile[who] + neighbour[way];
    return maze[next] != FONT_WALL;
}

static void advance(uint8_t who)
{
    uint8_t way = heading[who];
    if (way == UP)
        --sprite_y[who];
    else if (way == DOWN)
        ++sprite_y[who];
    else if (way == LEFT)
        --sprite_x_lo[who];
    else
        ++sprite_x_lo[who];
    if (++progress[who] == TILE_SIZE) {
        progress[who] = 0;
        tile[who] += neighbour[way];
    }
}

static void eat(void)
{
    uint8_t hunter, at = tile[HERO];
    if (maze[at] == FONT_FLOOR)
        return;
    if (maze[at] == FONT_PILL) {
        power = POWER_FRAMES - (level & 7) * 20;
        for (hunter = FIRST_HUNTER; hunter < ACTORS; ++hunter) {
            scared[hunter] = 1;
            animation_start(hunter, FLEE);
        }
        sfx_play(SFX_PILL);
    } else {
        sfx_play(SFX_DOT);
    }
    maze[at] = FONT_FLOOR;
    draw_tile(at);
    add_points(10);
    --dots;
}

static void move_hero(void)
{
    if (joy_held & JOY_UP)
        hero_wish = UP;
    else if (joy_held & JOY_DOWN)
        hero_wish = DOWN;
    else if (joy_held & JOY_LEFT)
        hero_wish = LEFT;
    else if (joy_held & JOY_RIGHT)
        hero_wish = RIGHT;
    if (progress[HERO] == 0) {
        eat();
        if (is_open(HERO, hero_wish))
            heading[HERO] = hero_wish;
        else if (!is_open(HERO, heading[HERO]))
            return;
    }
    advance(HERO);
}

static uint8_t blocks_between(uint8_t a, uint8_t b)
{
    uint8_t ax = a & 15, bx = b & 15, ay = a >> 4, by = b >> 4;
    return (ax > bx ? ax - bx : bx - ax) + (ay > by ? ay - by : by - ay);
}

static void choose_way(uint8_t hunter)
{
    uint8_t way, next, cost, best = 255;
    uint8_t back = opposite(heading[hunter]);
    uint8_t ahead = tile[HERO] + 2 * neighbour[heading[HERO]];

    for (way = 0; way < WAYS; ++way) {
        next = tile[hunter] + neighbour[way];
        if (way == back || maze[next] == FONT_WALL)
            continue;
        if (scared[hunter])
            cost = random_byte();
        else if (hunter & 1)
            cost = distance[next];
        else
            cost = blocks_between(next, ahead);
        if (cost <= best) {
            best = cost;
            heading[hunter] = way;
        }
    }
}

static void move_hunters(void)
{
    uint8_t hunter;
    for (hunter = FIRST_HUNTER; hunter < ACTORS; ++hunter) {
        if (scared[hunter]) {
            if (power) {
                sprite_colour[hunter] = power < 80 && (power & 8) ? WHITE : LIGHT_BLUE;
            } else {
                scared[hunter] = 0;
                sprite_colour[hunter] = colours[hunter];
                animation_start(hunter, PROWL);
            }
        }
        if (asleep[hunter]) {
            --asleep[hunter];
            continue;
        }
        if (progress[hunter] == 0)
            choose_way(hunter);
        advance(hunter);
    }
}

static void meet_hunters(void)
{
    hitbox_test(HERO);
    if (!hit_count)
        return;
    if (scared[hit_slot[0]]) {
        send_home(hit_slot[0]);
        add_points(200);
        sfx_play(SFX_PILL);
    } else {
        sfx_play(SFX_LOST);
        timer = 75;
        state = DYING;
    }
}

static void play(void)
{
    if ((++clock & 7) == 1)
        flood_start(tile[HERO]);
    flood_step();
    if (power)
        --power;
    move_hero();
    move_hunters();
    meet_hunters();
    if (!dots) {
        ++level;
        start_maze();
    }
}

void main(void)
{
    frame_init();
    sprites_init();
    music_init();
    hitboxes_load(boxes);
    animations_load(animations);
    sprite_first_pointer = art_pointer[0];
    sprite_screen = (unsigned)screen >> 8;
    pause_page = screen;
    start_maze();
    show_title(GAME_TITLE);
    VIC_BORDER = VIC_BACKGROUND = BLACK;
    VIC_MEMORY = VIC_MEMORY_FOR(screen, font_chars);
    VIC_CONTROL2 = CONTROL2_40_COLUMNS;
    VIC_CONTROL1 = CONTROL1_TEXT;
    music_play(TUNE_THEME);
    for (;;) {
        frame_wait();
        pause_poll();
        joy_read();
        if (state == PLAYING) {
            play();
        } else if (state == DYING) {
            sprite_colour[HERO] = timer & 15;
            if (--timer == 0) {
                --lives;
                start_life();
                if (!lives)
                    show_title("GAME OVER");
            }
        } else if (joy_pressed & JOY_FIRE) {
            lives = 3;
            level = 0;
            score_reset();
            start_maze();
        }
        animations_update();
        sprites_commit();
        music_update();
    }
}
