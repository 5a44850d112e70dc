// The scenes in order: title, five courses, and an ending or a game over.
#include "decimal_print.h"
#include "frame_sync_loop.h"
#include "game.h"
#include "ground_map.h"
#include "joystick_edge_detect.h"
#include "lfsr_random.h"
#include "scroll_panel_split.h"
#include "soft_scroll_v.h"

#define LOGO "CAUSEWAY" // up to eight letters
#ifndef FIRST_COURSE
#define FIRST_COURSE 0
#endif
#define START_LIVES 3
#define MAX_LIVES 5
#define START_BONUS 400 // tens of points; it loses one every eight frames
#define LIFE_BONUS 100 // for each car left at the end
#define RUN_OUT 40 // pixels past the finish line in which the road comes to rest

uint8_t state, lives;
uint16_t bonus, points_due;

// The sprites go first, while the beam is still below the picture.
static void next_frame(void)
{
    frame_wait();
    sprites_show();
    music_update();
    joy_read();
}

// Draws the foot of a course behind a blank screen.
static void load_course(void)
{
    state = STATE_LOADING;
    cars_clear();
    playfield_d011 = 0;
    next_frame();
    course_load();
    while (!scroll_v_ready) {
        next_frame();
        course_scroll();
    }
}

static void wave_banner(uint8_t frames)
{
    do {
        banner_wave();
        next_frame();
    } while (--frames);
}

static void title(void)
{
    uint8_t frames = 0;

    course = FIRST_COURSE;
    load_course();
    panel_show_best();
    panel_say(1, WHITE, GAME_TITLE);
    banner_show(LOGO, YELLOW);
    music_play(TUNE_TITLE);
    playfield_d011 |= CONTROL1_DISPLAY;
    scroll_v_speed = 16;
    state = STATE_TITLE;
    do {
        if (frames == 0)
            panel_say(3, YELLOW, "PRESS FIRE");
        else if (frames == 150)
            panel_say(3, CYAN, "UP: FAST   DOWN: SLOW   FIRE: SHOOT");
        ++frames;
        random_next(); // so that each game starts differently
        banner_wave();
        course_scroll();
        next_frame();
    } while (!(joy_pressed & JOY_FIRE));
}

// Jobs that can wait take turns, so that no frame has to do them all. A pile-up misses a turn.
static void take_turns(void)
{
    static uint8_t turn;

    if (car_contacts > 1 || wreck_began)
        return;
    if (car_waiting) {
        rival_launch();
        return;
    }
    switch (++turn & 7) {
    case 0:
        traffic_drive(FIRST_TRAFFIC);
        break;
    case 4:
        traffic_drive(FIRST_TRAFFIC + 1);
        break;
    case 1:
    case 5:
        pursuers_warn();
        break;
    case 2:
        pursuers_join();
        break;
    case 3:
        panel_show_score();
        break;
    case 6:
        if (bonus)
            --bonus;
        panel_show_bonus();
        break;
    default:
        panel_show_progress();
    }
}

// Returns when the player crashes or crosses the line.
static void drive(void)
{
    uint8_t frames;

    player_place();
    rivals_reset();
    for (frames = 48; frames; --frames) {
        car_colour[PLAYER] = frames & 4 ? WHITE : vehicles_colour[VEHICLES_PLAYER];
        next_frame();
    }
    state = STATE_DRIVING;
    do {
        next_frame();
        player_step();
        course_scroll();
        cars_step();
        take_turns();
    } while (!car_crashed[PLAYER] && scroll_v_distance < course_length);
    cars_drive_off();
}

static void crash(void)
{
    uint8_t frames;

    state = STATE_CRASHED;
    --lives;
    sfx_play(SFX_WRECK);
    for (frames = 90; frames; --frames) {
        next_frame();
        scroll_v_speed = scroll_v_speed > 4 ? scroll_v_speed - 4 : 0;
        course_scroll();
        cars_step();
    }
    state = STATE_READY;
    next_frame();
    panel_show_lives();
    panel_show_score();
    next_frame();
}

// The road comes to rest, and the player drives on out of the picture.
static void run_out(void)
{
    uint8_t left;

    state = STATE_FINISHED;
    music_play(TUNE_FINISH);
    car_crashed[PLAYER] = PROP;
    do {
        next_frame();
        left = course_length + RUN_OUT - scroll_v_distance;
        if (left < scroll_v_speed)
            scroll_v_speed = left;
        course_scroll();
        cars_step();
        car_y[PLAYER] -= scroll_v_moved < 2 ? 2 - scroll_v_moved : 0;
        ground_x = car_x[PLAYER];
        ground_y = car_y[PLAYER];
        ground_probe();
    } while (car_y[PLAYER] > TOP_Y && ground_class == GROUND_ROAD);
    scroll_v_speed = 0;
}

static void count_bonus(void)
{
    uint8_t step;

    while (bonus) {
        step = bonus < 5 ? bonus : 5;
        bonus -= step;
        points_due += step;
        panel_show_bonus();
        panel_show_score();
        sfx_play(SFX_COUNT);
        wave_banner(3);
    }
}

// Returns 0 if the player runs out of cars.
static uint8_t play_course(void)
{
    load_course();
    bonus = START_BONUS;
    panel_show_dashboard();
    banner_show("GET READY", CYAN);
    music_play(course & 1 ? TUNE_DEEP : TUNE_CHASE);
    playfield_d011 |= CONTROL1_DISPLAY;
    state = STATE_READY;
    wave_banner(80);
    for (;;) {
        drive();
        if (!car_crashed[PLAYER])
            break;
        crash();
        if (!lives)
            return 0;
    }
    run_out();
    next_frame();
    banner_show("WELL DONE", YELLOW);
    wave_banner(70);
    panel_show_score();
    count_bonus();
    if (lives < MAX_LIVES)
        ++lives;
    panel_show_lives();
    wave_banner(50);
    return 1;
}

static void last_words(uint8_t colour, const char *words)
{
    uint16_t frames = 600;

    next_frame();
    score_keep_best();
    panel_show_best();
    panel_say(1, colour, words);
    wave_banner(100);
    while (--frames && !(joy_pressed & JOY_FIRE))
        wave_banner(1);
}

static void play(void)
{
    score_reset();
    lives = START_LIVES;
    for (course = FIRST_COURSE; course < COURSES_COUNT; ++course) {
        if (!play_course()) {
            state = STATE_GAME_OVER;
            music_play(TUNE_OVER);
            banner_show("GAME OVER", LIGHT_RED);
            last_words(LIGHT_RED, "GAME OVER: THE FERRY SAILS WITHOUT YOU");
            return;
        }
    }
    state = STATE_WON;
    music_play(TUNE_ENDING);
    banner_show("GOT AWAY", LIGHT_GREEN);
    next_frame();
    bonus = lives * LIFE_BONUS;
    count_bonus();
    last_words(LIGHT_GREEN, "YOU CAUGHT THE LAST FERRY!");
}

void main(void)
{
    frame_init();
    music_init();
    random_seed(0xC64F);
    course_init();
    panel_setup();
    VIC_BORDER = BLACK;
    VIC_SPRITE_MULTICOLOUR = 0xFF;
    VIC_SPRITE_SHARED0 = VEHICLES_MULTICOLOUR1;
    VIC_SPRITE_SHARED1 = VEHICLES_MULTICOLOUR2;
    for (;;) {
        title();
        play();
    }
}
