// A frog crosses a road and a river.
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

#define CARS 12
#define LANES 4
#define START_ROW 10
#define FIRST_RIVER_ROW 1
#define HOP_FRAMES 4
#define PATTERN 64

void river_draw(void);
const uint8_t *river_from;
uint8_t *river_to;

static const uint8_t boxes[] = {
    HITBOX(ART_FROG, ART_LEAP, 2, 3, 8, 8, 1, 2),
    HITBOX(ART_CAR, ART_CAR, 0, 2, 22, 10, 2, 0),
    HITBOXES_END
};
static const int8_t road_speed[LANES] = {-2, 1, -1, 1};
static const uint8_t road_colour[LANES] = {LIGHT_RED, YELLOW, CYAN, PURPLE};
static const uint8_t river_period[LANES] = {12, 8, 16, 6};

uint16_t frog_x;
uint8_t frog_y, frog_row, crossings, lanes_drawn;
static uint8_t furthest, hop, stunned;
static int8_t hop_dx, hop_dy;
static int16_t car_x[CARS];
static uint8_t logs[LANES][PATTERN + SCREEN_COLUMNS];
static uint8_t river_wait[LANES], river_offset[LANES];

static void place_frog(void)
{
    frog_x = 174;
    frog_row = furthest = START_ROW;
    frog_y = 59 + 16 * START_ROW;
    hop = 0;
    sprite_colour[0] = LIGHT_GREEN;
}

static void draw_lane(uint8_t lane)
{
    river_from = logs[lane] + river_offset[lane];
    river_to = screen + SCREEN_CELL(3, 0) + lane * 80;
    river_draw();
}

static void draw_bank(uint8_t row)
{
    memset(screen + SCREEN_CELL(row, 0), FONT_GRASS, 80);
    memset(COLOUR_RAM + SCREEN_CELL(row, 0), GREEN, 80);
}

static void set_scene(void)
{
    uint8_t i, cell;

    draw_bank(1);
    draw_bank(11);
    draw_bank(21);
    memset(COLOUR_RAM + SCREEN_CELL(3, 0), LIGHT_BLUE, 320);
    for (i = 0; i < LANES; ++i) {
        for (cell = 0; cell < PATTERN + SCREEN_COLUMNS; ++cell)
            logs[i][cell] = (cell & 15) < 9 + (i & 1) * 2 ? FONT_LOG : FONT_WATER;
        river_wait[i] = river_period[i];
        river_offset[i] = i * 5;
        draw_lane(i);
    }
    for (i = 0; i < CARS; ++i) {
        car_x[i] = (i >> 2) * 110 + random_below(40);
        sprite_y[i + 1] = 155 + 16 * (i & 3);
        sprite_shape[i + 1] = ART_CAR;
        sprite_colour[i + 1] = road_colour[i & 3];
    }
    stunned = 0;
    place_frog();
}

static void flow_river(void)
{
    static uint8_t lane;

    lanes_drawn = 0;
    for (lane = 0; lane < LANES; ++lane) {
        if (--river_wait[lane])
            continue;
        river_wait[lane] = river_period[lane];
        river_offset[lane] = (river_offset[lane] + (lane & 1 ? 1 : -1)) & (PATTERN - 1);
        draw_lane(lane);
        ++lanes_drawn;
        if (frog_row == lane + FIRST_RIVER_ROW && !stunned)
            frog_x += lane & 1 ? -8 : 8;
    }
}

static void drive_cars(void)
{
    static uint8_t i;
    static int16_t x;

    for (i = 0; i < CARS; ++i) {
        x = car_x[i] + road_speed[i & 3];
        if (x < 0)
            x += 344;
        else if (x >= 344)
            x -= 344;
        car_x[i] = x;
        sprite_set_x(i + 1, x);
    }
}

static void start_hop(int8_t dx, int8_t dy)
{
    hop = HOP_FRAMES;
    hop_dx = dx;
    hop_dy = dy;
    sfx_play(SFX_ACT);
}

static void lose_frog(void)
{
    --lives;
    stunned = 25;
    panel_stale = 1;
    sprite_colour[0] = RED;
    sfx_play(SFX_HURT);
}

static void land(void)
{
    if (frog_row < furthest) {
        furthest = frog_row;
        score_add(10);
        panel_stale = 1;
    }
    if (frog_row == 0) {
        ++crossings;
        score_add(200);
        sfx_play(SFX_SCORE);
        place_frog();
    }
}

static uint8_t in_water(void)
{
    uint8_t lane = frog_row - FIRST_RIVER_ROW;

    return lane < LANES && logs[lane][river_offset[lane] + ((frog_x - 18) >> 3)] == FONT_WATER;
}

static void move_frog(void)
{
    if (hop) {
        frog_x += hop_dx;
        frog_y += hop_dy;
        if (--hop == 0)
            land();
    } else if (joy_pressed & JOY_UP) {
        --frog_row;
        start_hop(0, -4);
    } else if ((joy_pressed & JOY_DOWN) && frog_row < START_ROW) {
        ++frog_row;
        start_hop(0, 4);
    } else if ((joy_pressed & JOY_LEFT) && frog_x >= 40) {
        start_hop(-4, 0);
    } else if ((joy_pressed & JOY_RIGHT) && frog_x <= 314) {
        start_hop(4, 0);
    }
}

static void play(void)
{
    flow_river();
    drive_cars();
    if (!stunned)
        move_frog();
    else if (--stunned == 0)
        place_frog();
    sprite_set_x(0, frog_x);
    sprite_y[0] = frog_y;
    sprite_shape[0] = hop ? ART_LEAP : ART_FROG;
    if (stunned)
        return;
    hitbox_test(0);
    if (hit_count || frog_x < 20 || frog_x > 334 || (!hop && in_water()))
        lose_frog();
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
