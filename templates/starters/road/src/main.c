// The scenes in order: title, five courses, and an ending or a game over.
#include "decimal_print.h"
#include "frame_sync_loop.h"
#include "game.h"
#include "game_shell.h"
#include "lfsr_random.h"

#define FIRST_COURSE 0
#define START_LIVES 3
#define MAX_LIVES 5
#if START_LIVES > MAX_LIVES
#error "The panel has room for MAX_LIVES cars: see panel.c"
#endif
#define SECOND 50        // steps, on every machine
#define SECOND_POINTS 10 // in tens, for each second left at a finish line
#define LIFE_POINTS 100  // and for each car left at the end
#define RUN_OUT 40       // pixels past the finish line in which the road comes to rest
#define PARTING_SPEED 32 // of the player, from there on
#define LOGO_FRAMES 100  // for each part of a long title

uint8_t state, lives, seconds, until_second;
uint16_t points_due;

// Ends a step. NTSC has six pictures for five steps, so there it sometimes shows two.
void next_frame(void)
{
    do {
        scroll_step();
        frame_next();
        cars_show();
    } while (frame_resting);
    shell_input();
    music_update();
}

// Draws the foot of a course behind a blank screen.
static void load_course(void)
{
    state = STATE_LOADING;
    cars_clear();
    playfield_d011 = 0;
    frame_wait();
    course_load();
    frame_wait();
}

static void wave_banner(uint8_t frames)
{
    do {
        banner_wave();
        next_frame();
    } while (--frames);
}

void game_title(void)
{
    const char *logo = GAME_TITLE;
    uint8_t frames;

    course = FIRST_COURSE;
    load_course();
    panel_show_best();
    panel_say(1, WHITE, GAME_TITLE);
    music_play(TUNE_TITLE);
    playfield_d011 |= CONTROL1_DISPLAY;
    gear = 3;
    state = STATE_TITLE;
    for (;;) {
        panel_say(3, YELLOW, "PRESS FIRE");
        next_frame();
        for (frames = 0; frames < 2 * LOGO_FRAMES; ++frames) {
            course_advance();
            if (!*logo)
                logo = GAME_TITLE;
            if (frames == 0 || frames == LOGO_FRAMES)
                logo = banner_show(logo, YELLOW);
            else
                banner_wave();
            if (frames == LOGO_FRAMES + 1)
                panel_say(3, CYAN, "UP: FASTER  DOWN: SLOWER  FIRE: SHOOT");
            random_next(); // so that each game starts differently
            next_frame();
        }
    }
}

// Jobs that can wait take turns, so that no frame has to do them all. A pile-up misses a turn.
static void take_turns(void)
{
    static uint8_t turn;

    if (cars_touched > 1 || wreck_began)
        return;
    if (car_waiting) {
        rival_launch();
        return;
    }
    switch (++turn & 7) {
    case 0:
        traffic_drive(traffic);
        break;
    case 4:
        traffic_drive(&cars[PURSUERS + 1]);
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
        if (turn & 8)
            panel_show_time();
        else
            panel_show_weapon();
        break;
    default:
        panel_show_progress();
    }
}

static void run_clock(void)
{
    if (--until_second)
        return;
    until_second = SECOND;
    if (--seconds < HURRY_SECONDS)
        sfx_play(SFX_TICK);
}

// Returns when the player crashes, crosses the line or runs out of time.
static void drive(void)
{
    uint8_t frames;

    player_place();
    rivals_reset();
    for (frames = 48; frames; --frames) {
        player->colour = frames & 4 ? WHITE : vehicles_colour[VEHICLES_PLAYER];
        next_frame();
    }
    state = STATE_DRIVING;
    do {
        next_frame();
        player_step();
        weapon_step();
        course_advance();
        cars_update();
        take_turns();
        run_clock();
    } while (player->state == CAR_DRIVING && seconds && scroll_y > FINISH_Y);
    cars_drive_off();
}

static void coast(uint8_t frames)
{
    do {
        next_frame();
        if (gear && (frames & 1))
            --gear;
        course_advance();
        cars_update();
    } while (--frames);
    state = STATE_READY;
    next_frame();
    panel_show_lives();
    panel_show_score();
    panel_show_time();
    next_frame();
}

static void crash(void)
{
    state = STATE_CRASHED;
    --lives;
    sfx_play(SFX_WRECK);
    coast(70);
}

// The road comes to rest, and the player drives on out of the picture.
static void run_out(void)
{
    state = STATE_FINISHED;
    music_play(TUNE_FINISH);
    player->state = CAR_PROP;
    player->speed_x = 0;
    do {
        next_frame();
        if (gear && scroll_y - 4 * gear < FINISH_Y - RUN_OUT)
            --gear;
        course_advance();
        player->speed_y = scroll_speed > -PARTING_SPEED ? -PARTING_SPEED - scroll_speed : 0;
        cars_update();
    } while (player->y > scroll_y + CAR_AHEAD && is_road(player->x, player->y));
    gear = player->speed_y = 0;
    next_frame();
}

static void pay(uint8_t points, uint8_t frames)
{
    points_due += points;
    panel_show_score();
    sfx_play(SFX_COUNT);
    wave_banner(frames);
}

// Returns 0 if the player runs out of cars or of time.
static uint8_t play_course(void)
{
    load_course();
    seconds = courses_seconds[course];
    until_second = SECOND;
    panel_show_dashboard();
    banner_show("GET READY", CYAN);
    music_play(course & 1 ? TUNE_DEEP : TUNE_CHASE);
    playfield_d011 |= CONTROL1_DISPLAY;
    state = STATE_READY;
    wave_banner(60);
    for (;;) {
        drive();
        if (scroll_y <= FINISH_Y && player->state == CAR_DRIVING)
            break;
        if (player->state != CAR_DRIVING) {
            crash();
        } else {
            state = STATE_FINISHED;
            player->state = CAR_LYING;
            coast(40);
        }
        if (!lives || !seconds)
            return 0;
    }
    run_out();
    banner_show("WELL DONE", YELLOW);
    wave_banner(70);
    while (seconds) {
        --seconds;
        panel_show_time();
        pay(SECOND_POINTS, 3);
    }
    if (lives < MAX_LIVES)
        ++lives;
    panel_show_lives();
    pay(0, 50);
    return 1;
}

static void last_words(uint8_t colour, const char *words)
{
    uint16_t frames = 300;

    next_frame();
    score_keep_best();
    panel_show_best();
    next_frame();
    panel_say(1, colour, words);
    wave_banner(100);
    while (--frames && !(joy_pressed & JOY_FIRE))
        wave_banner(1);
}

void game_play(void)
{
    uint8_t car;

    score_reset();
    points_due = 0;
    lives = START_LIVES;
    weapon_take(GUN);
    for (course = FIRST_COURSE; course < COURSES_COUNT; ++course) {
        if (!play_course()) {
            state = STATE_GAME_OVER;
            music_play(TUNE_OVER);
            banner_show(lives ? "TOO LATE" : "GAME OVER", LIGHT_RED);
            last_words(LIGHT_RED, "GAME OVER: THE FERRY SAILS WITHOUT YOU");
            return;
        }
    }
    state = STATE_WON;
    music_play(TUNE_ENDING);
    banner_show("GOT AWAY", LIGHT_GREEN);
    next_frame();
    for (car = 0; car < lives; ++car)
        pay(LIFE_POINTS, 20);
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
    shell_tune = TUNE_TITLE;
    shell_run(panel_page, panel_chars);
}
