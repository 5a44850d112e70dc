// A brick-breaker. Some bricks drop a bonus: another ball, a life, slower balls or points.
#include <string.h>

#include "assets.h"
#include "c64.h"
#include "decimal_print.h"
#include "fixed_point_8_8.h"
#include "frame_sync_loop.h"
#include "game_pause.h"
#include "joystick_edge_detect.h"
#include "lfsr_random.h"
#include "per_frame_hitbox.h"
#include "sid_play_routine_pattern.h"
#include "sprite_multiplex_game.h"
#include "text.h"

enum { BAT, FIRST_BALL, FIRST_BONUS = 4, SLOTS = 6 };
enum { TITLE, SERVING, PLAYING };
enum { CATCHER = 1, CAUGHT = 2 };

#define LEFT 56
#define RIGHT 312
#define TOP 66
#define BOTTOM 246
#define BAT_Y 232
#define BAT_WIDTH 24
#define BALL_SIZE 6
#define WALL_Y 82
#define WALL_CELL SCREEN_CELL(4, 4)
#define ROWS 8
#define COLUMNS 16

extern uint8_t screen[1024];

uint8_t state, lives, level, balls, bricks_left;
uint8_t wall[ROWS * COLUMNS]; // the hits that each brick still takes
int ball_dx[FIRST_BONUS], ball_dy[FIRST_BONUS];
static int ball_speed;
static uint16_t points; // won in this frame

static const uint8_t row_colour[ROWS] = {LIGHT_GREY, RED, ORANGE, YELLOW, GREEN, CYAN, LIGHT_BLUE, PURPLE};
static const uint8_t boxes[] = {
    HITBOX(ART_BAT, ART_BAT, 0, 0, BAT_WIDTH, 5, CATCHER, CAUGHT),
    HITBOX(ART_BALL, ART_BALL, 0, 0, BALL_SIZE, BALL_SIZE, CAUGHT, 0),
    HITBOX(ART_MORE, ART_POINTS, 0, 0, 12, 7, CAUGHT, 0),
    HITBOXES_END
};

static uint16_t cell_of(uint8_t brick)
{
    return WALL_CELL + (brick >> 4) * SCREEN_COLUMNS + (brick & 15) * 2;
}

static void draw_brick(uint8_t brick)
{
    static const uint8_t left[] = {' ', FONT_BRICK_LEFT, FONT_HARD_LEFT};
    static const uint8_t right[] = {' ', FONT_BRICK_RIGHT, FONT_HARD_RIGHT};
    uint8_t *cell = screen + cell_of(brick);
    cell[0] = left[wall[brick]];
    cell[1] = right[wall[brick]];
}

static void show_score(void)
{
    print_at(screen, 10, 0);
    print_score();
}

static void show_lives(void)
{
    print_at(screen, 35, 0);
    print_number(lives, 1);
}

static void aim_ball(uint8_t ball, int dx, int dy)
{
    ball_dx[ball] = dx;
    ball_dy[ball] = dy;
    set_speed_x(ball, dx);
    set_speed_y(ball, dy);
}

static void serve(void)
{
    uint8_t ball;
    for (ball = FIRST_BALL; ball < FIRST_BONUS; ++ball) {
        if (sprite_y[ball] == SPRITE_HIDDEN) {
            sprite_set_x(ball, sprite_x(BAT) + 9);
            sprite_y[ball] = BAT_Y - BALL_SIZE;
            aim_ball(ball, moving_left(BAT) ? -0x0120 : 0x0120, -ball_speed);
            ++balls;
            return;
        }
    }
}

static void wait_to_serve(void)
{
    memset(sprite_y + FIRST_BALL, SPRITE_HIDDEN, SLOTS - FIRST_BALL);
    balls = 0;
    ball_speed = 0x0200 + (level & 7) * 0x40;
    state = SERVING;
}

static void build_wall(void)
{
    uint8_t i;
    frame_cut();
    text_clear(screen, WHITE);
    text_print(screen, 0, 4, WHITE, "SCORE                    LIVES");
    memset(screen + SCREEN_CELL(1, 3), FONT_SIDE, 34);
    for (i = 2; i < SCREEN_ROWS; ++i)
        screen[SCREEN_CELL(i, 3)] = screen[SCREEN_CELL(i, 36)] = FONT_SIDE;
    for (i = 0; i < sizeof wall; ++i) {
        wall[i] = (i >> 4) <= level ? 2 : 1;
        draw_brick(i);
        memset(COLOUR_RAM + cell_of(i), row_colour[i >> 4], 2);
    }
    bricks_left = sizeof wall;
    show_score();
    show_lives();
    wait_to_serve();
}

static void show_title(const char *heading)
{
    frame_cut();
    sprites_hide_all();
    text_centre(screen, 15, YELLOW, heading);
    text_centre(screen, 17, WHITE, "PRESS FIRE");
    state = TITLE;
}

static void start_game(void)
{
    lives = 3;
    level = 0;
    score_reset();
    sprite_set_x(BAT, 172);
    sprite_y[BAT] = BAT_Y;
    build_wall();
}

static void move_bat(void)
{
    if (joy_held & JOY_LEFT)
        motion_steer(BAT, -0x0400, 160);
    else if (joy_held & JOY_RIGHT)
        motion_steer(BAT, 0x0400, 160);
    else
        motion_steer(BAT, 0, 240);
    motion_move(BAT);
    if (sprite_x(BAT) < LEFT)
        sprite_set_x(BAT, LEFT);
    else if (sprite_x(BAT) > RIGHT - BAT_WIDTH)
        sprite_set_x(BAT, RIGHT - BAT_WIDTH);
}

static void drop_bonus(uint8_t brick)
{
    static const uint8_t kinds[8] = {ART_MORE, ART_MORE, ART_MORE, ART_MORE, ART_POINTS, ART_POINTS, ART_SLOW, ART_LIFE};
    uint8_t slot, shape;
    for (slot = FIRST_BONUS; slot < SLOTS; ++slot) {
        if (sprite_y[slot] == SPRITE_HIDDEN) {
            shape = kinds[random_byte() & 7];
            sprite_set_x(slot, LEFT + 2 + (brick & 15) * 16);
            sprite_y[slot] = WALL_Y + (brick >> 4) * 8;
            sprite_shape[slot] = shape;
            sprite_colour[slot] = art_colour[shape];
            return;
        }
    }
}

// Hits the brick at a point, and says whether there was one.
static uint8_t hit_brick(uint16_t x, uint8_t y)
{
    uint8_t brick;
    y -= WALL_Y;
    x -= LEFT;
    if (y >= ROWS * 8 || x >= COLUMNS * 16)
        return 0;
    brick = (y & 0xF8) * 2 + ((uint8_t)x >> 4);
    if (!wall[brick])
        return 0;
    if (--wall[brick] == 0) {
        --bricks_left;
        if (random_byte() < 64)
            drop_bonus(brick);
    }
    draw_brick(brick);
    points += 10;
    sfx_play(SFX_BRICK);
    return 1;
}

static void move_ball(uint8_t ball)
{
    uint16_t x;
    uint8_t y;
    int dx = ball_dx[ball], dy = ball_dy[ball];

    motion_move(ball);
    x = sprite_x(ball);
    y = sprite_y[ball];
    if (y > BOTTOM) {
        sprite_y[ball] = SPRITE_HIDDEN;
        --balls;
    } else if (dx < 0 ? x <= LEFT : x >= RIGHT - BALL_SIZE) {
        aim_ball(ball, -dx, dy);
    } else if ((dy < 0 && y <= TOP) || hit_brick(x + 3, dy < 0 ? y : y + BALL_SIZE)) {
        aim_ball(ball, dx, -dy);
    } else if (hit_brick(dx < 0 ? x : x + BALL_SIZE, y + 3)) {
        aim_ball(ball, -dx, dy);
    }
}

static void take_bonus(uint8_t slot)
{
    switch (sprite_shape[slot]) {
    case ART_MORE:
        serve();
        break;
    case ART_LIFE:
        if (lives < 9)
            ++lives;
        show_lives();
        break;
    case ART_SLOW:
        ball_speed = 0x0180;
        break;
    default:
        points += 250;
    }
    sprite_y[slot] = SPRITE_HIDDEN;
    sfx_play(SFX_BONUS);
}

static void catch_things(void)
{
    uint8_t i, slot;
    hitbox_test(BAT);
    for (i = 0; i < hit_count; ++i) {
        slot = hit_slot[i];
        if (slot >= FIRST_BONUS) {
            take_bonus(slot);
        } else if (ball_dy[slot] > 0) {
            // The nearer the bat's end, the flatter the ball leaves it.
            int off_centre = sprite_x(slot) - sprite_x(BAT) - 9;
            aim_ball(slot, off_centre * 32 + 16, -ball_speed);
            sfx_play(SFX_BAT);
        }
    }
}

static void play(void)
{
    uint8_t slot;
    for (slot = FIRST_BALL; slot < FIRST_BONUS; ++slot)
        if (sprite_y[slot] != SPRITE_HIDDEN)
            move_ball(slot);
    for (; slot < SLOTS; ++slot)
        if (sprite_y[slot] != SPRITE_HIDDEN && ++sprite_y[slot] > BOTTOM)
            sprite_y[slot] = SPRITE_HIDDEN;
    catch_things();
    if (points) {
        score_add(points);
        points = 0;
        show_score();
    }
    if (!bricks_left) {
        ++level;
        build_wall();
    } else if (!balls) {
        sfx_play(SFX_LOST);
        --lives;
        show_lives();
        if (lives)
            wait_to_serve();
        else
            show_title("GAME OVER");
    }
}

void main(void)
{
    frame_init();
    sprites_init();
    music_init();
    hitboxes_load(boxes);
    sprite_first_pointer = art_pointer[0];
    sprite_screen = (unsigned)screen >> 8;
    pause_page = screen;
    sprite_shape[BAT] = ART_BAT;
    memset(sprite_shape + FIRST_BALL, ART_BALL, FIRST_BONUS - FIRST_BALL);
    memset(sprite_colour, WHITE, FIRST_BONUS);
    build_wall();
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
        if (state == TITLE) {
            random_next();
            if (joy_pressed & JOY_FIRE)
                start_game();
        } else {
            move_bat();
            if (state == PLAYING) {
                play();
            } else if (joy_pressed & JOY_FIRE) {
                serve();
                state = PLAYING;
            }
        }
        sprites_commit();
        music_update();
    }
}
