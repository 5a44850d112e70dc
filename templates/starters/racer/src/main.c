// The scenes in order: title, five races, and an ending or a game over.
#include "frame_sync_loop.h"
#include "game.h"
#include "lfsr_random.h"

#define FIRST_TRACK 0
#define SECOND_POINTS 100 // for each second left at the finish
#define PLACE_POINTS 1000 // and for each rival beaten
#define TITLE_SPEED 5

static const char *const track_names[] = {
    "PALM BAY", "GREENWOOD", "RED CANYON", "WHITE PASS", "NIGHT CITY",
};
static const char *const place_names[RIVALS + 1] = {"WINNER!", "2ND", "3RD", "4TH", "5TH", "LAST"};

uint8_t state;

// Ends a step. NTSC has six pictures for five steps, so there it sometimes shows two.
// The picture comes first, since it must be ready before the beam reaches the skyline.
static void next_frame(void)
{
    do {
        road_behind = frame_behind(pace < 7 ? pace : 7);
        road_heading += swing;
        frame_next();
        road_show();
        things_show();
        car_show();
    } while (frame_resting);
    shell_input();
    music_update();
}

static void open_track(void)
{
    state = STATE_LOADING;
    VIC_CONTROL1 = CONTROL1_TEXT & ~CONTROL1_DISPLAY;
    frame_cut();
    car_reset();
    track_load();
    panel_draw_sky();
}

static void show_track(uint8_t new_state)
{
    next_frame();
    frame_cut();
    frame_wait();
    VIC_CONTROL1 = CONTROL1_TEXT;
    state = new_state;
}

// Outside a race the car drives itself to a halt.
static void let_time_pass(uint16_t frames)
{
    do {
        next_frame();
        if (state != STATE_READY) {
            controls = (game_demo() & (JOY_LEFT | JOY_RIGHT)) | JOY_DOWN;
            car_drive();
            things_move();
        }
        car_sound();
        if (road_has_time) {
            track_follow();
            car_feel_bend();
            car_lead_camera();
            if (!track_place_thing() && !banner_step())
                panel_show_speed();
        }
    } while (--frames);
}

// Text is slow to write, so it gets a frame in which nothing else is done.
static void say(const char *text)
{
    do
        next_frame();
    while (!road_has_time);
    panel_say(text);
}

void game_title(void)
{
    const char *words = "";
    uint8_t frames;

    REQUIRE(TRACKS_COUNT, 1, sizeof track_names / sizeof track_names[0], every_track_needs_a_name);
    track = FIRST_TRACK;
    open_track();
    panel_draw_title();
    music_play(TUNE_TITLE);
    show_track(STATE_TITLE);
    pace = TITLE_SPEED;
    for (;;) {
        if (!*words)
            words = GAME_TITLE;
        words = banner_show(words);
        say("PRESS FIRE");
        for (frames = 0; frames < 4 * SECOND; ++frames) {
            next_frame();
            road_position += TITLE_SPEED;
            random_next(); // so that each game starts differently
            if (!road_has_time)
                continue;
            track_follow();
            swing = road_bend * 4;
            if (frames / 2 == SECOND)
                panel_say("UP: GO   DOWN: BRAKE   FIRE: GEAR");
            else if (!track_place_thing())
                banner_step();
        }
    }
}

static void count_down(void)
{
    static char goal[] = "FINISH IN THE FIRST ?";
    static char digit[] = "?";

    goal[sizeof goal - 2] = '0' + tracks_qualify[track];
    say(track_names[track]);
    let_time_pass(SECOND);
    for (digit[0] = '3'; digit[0] != '0'; --digit[0]) {
        if (digit[0] == '2')
            say(goal);
        banner_show(digit);
        sfx_play(SFX_BEEP);
        let_time_pass(SECOND);
    }
    say("");
    banner_show("");
    let_time_pass(8);
    sfx_play(SFX_GO);
}

static void pay(uint16_t points, uint8_t frames)
{
    next_frame();
    score_add(points);
    panel_show_score();
    next_frame();
    panel_show_time();
    sfx_play(SFX_COUNT);
    let_time_pass(frames);
}

static void pay_for_finish(void)
{
    uint8_t beaten;

    for (beaten = RIVALS + 1 - place; beaten; --beaten)
        pay(PLACE_POINTS, 15);
    while (seconds) {
        --seconds;
        pay(SECOND_POINTS, 2);
    }
}

static void end_game(uint8_t new_state, uint8_t tune, const char *banner, const char *text)
{
    state = new_state;
    music_play(tune);
    say(text);
    banner_show(banner);
    let_time_pass(new_state == STATE_WON ? 10 * SECOND : 4 * SECOND);
}

// Returns 0 if the game is over.
static uint8_t play_track(void)
{
    open_track();
    rivals_line_up();
    race_start();
    panel_draw();
    show_track(STATE_READY);
    count_down();
    music_play(track & 1 ? TUNE_APEX : TUNE_THROTTLE);
    state = STATE_RACING;
    do {
        next_frame();
        race_step();
    } while (stretch < track_length && (seconds || speed));
    if (stretch < track_length) {
        end_game(STATE_GAME_OVER, TUNE_OVER, "GAME OVER", "OUT OF TIME");
        return 0;
    }
    state = STATE_FINISHED;
    music_play(TUNE_FINISH);
    say("");
    next_frame();
    place = 1 + rivals_ahead();
    panel_show_place();
    next_frame();
    banner_show(place_names[place - 1]);
    let_time_pass(3 * SECOND);
    pay_for_finish();
    let_time_pass(SECOND);
    if (place <= tracks_qualify[track])
        return 1;
    end_game(STATE_GAME_OVER, TUNE_OVER, "GAME OVER", "YOU DID NOT QUALIFY");
    return 0;
}

void game_play(void)
{
    score_reset();
    for (track = FIRST_TRACK; play_track(); ++track) {
        if (track == TRACKS_COUNT - 1) {
            end_game(STATE_WON, TUNE_TITLE, "CHAMPION!", "FROM THE SEA TO THE CITY LIGHTS");
            return;
        }
    }
}

void main(void)
{
    frame_init();
    music_init();
    random_seed(0x7ACE);
    road_init();
    things_load(figures, FIGURES);
    VIC_BORDER = BLACK;
    VIC_SPRITE_MULTICOLOUR = 0xFF;
    VIC_SPRITE_SHARED0 = FIGURES_MULTICOLOUR1;
    VIC_SPRITE_SHARED1 = FIGURES_MULTICOLOUR2;
    shell_tune = TUNE_TITLE;
    shell_run(road_page, sky_chars);
}
