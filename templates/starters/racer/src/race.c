// One step of a race, and the clock.
#include "game.h"

#define HURRY_SECONDS 5
#define MOST_SECONDS 99
#define MESSAGE_TURNS 3

uint8_t seconds, place;
static uint8_t until_second, seconds_shown, turn, message_turns;

void race_start(void)
{
    seconds = seconds_shown = tracks_seconds[track];
    until_second = SECOND;
    place = RIVALS + 1;
    turn = message_turns = 0;
}

void race_pass_checkpoint(void)
{
    seconds += tracks_extra[track];
    if (seconds > MOST_SECONDS)
        seconds = MOST_SECONDS;
    message_turns = MESSAGE_TURNS;
    sfx_play(SFX_CHECKPOINT);
}

static void run_clock(void)
{
    if (--until_second)
        return;
    until_second = SECOND;
    if (seconds && --seconds <= HURRY_SECONDS)
        sfx_play(SFX_BEEP);
}

static void show_message(void)
{
    if (message_turns == MESSAGE_TURNS)
        panel_say("EXTRA TIME");
    if (message_turns && !--message_turns)
        panel_say("");
}

static void show_standing(void)
{
    if (turn & 4) {
        place = 1 + rivals_ahead();
        panel_show_place();
    } else if (turn & 8) {
        score_add(pace);
        panel_show_score();
    } else {
        show_message();
    }
}

// Jobs that can wait take turns, in the frames in which the road has less to do.
static void take_turn(void)
{
    if (track_place_thing())
        return;
    if (seconds_shown != seconds) {
        seconds_shown = seconds;
        panel_show_time();
    } else if (++turn & 1) {
        rivals_think();
    } else if (turn & 2) {
        car_feel_bend();
        panel_show_speed();
    } else {
        show_standing();
    }
}

void race_step(void)
{
    // With no time left the car rolls on, and may still reach a checkpoint.
    controls = seconds ? joy_held : joy_held & ~JOY_UP;
    car_drive();
    things_move();
    if (road_has_time) {
        contact_check();
        track_follow();
        take_turn();
    } else {
        car_lead_camera();
        rivals_steer();
    }
    car_sound();
    run_clock();
}
