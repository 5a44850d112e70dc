// The player's car: its engine, steering and spins, its two sprites and its sound.
#include "game.h"
#include "pal_ntsc_detection.h"

#define BRAKING 22
#define ROLLING 5
#define LOW_GEAR_PACE 5 // from here up, low gear brakes
#define ENGINE_BRAKING 12
#define VERGE_DRAG 26
#define VERGE_PACE 3  // the verge slows the car to this
#define VERGE_SIDE 60 // beyond it two wheels are off the road
#define WIDEST_SIDE 104
#define FULL_LOCK 4
#define SHOVE 6
#define SPIN_STEPS 96
#define CAR_LINE (ROAD_LINES - 1 - (ROAD_NEAR_SCALE - CAR_SCALE))
#define CAR_X (ROAD_CENTRE_X - 24 - THING_MIDDLE * 3 / 2)
#define CAR_Y (ROAD_FIRST_LINE + CAR_LINE - 21)
#define ENGINE_PITCH (*(volatile uint16_t *)0xD40E) // of voice 3

// What the engine adds to the speed in a step, by pace.
static const uint8_t low_pull[LOW_GEAR_PACE] = {15, 15, 13, 10, 4};
static const uint8_t high_pull[9] = {3, 4, 6, 8, 8, 7, 6, 4, 2};

// How far the car moves sideways in a step, in 256ths: by its lock, and for each step of a bend
// by half paces. A bend that throws it further than full lock cannot be held.
#define GRIP 320
static const int16_t steering[2 * FULL_LOCK + 1] = {-GRIP, -240, -150, -70, 0, 70, 150, 240, GRIP};
static const uint8_t throw_of_bend[18] = {
    0, 0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 9, 10, 12, 13, 15, 16,
};

static const uint8_t spin_poses[8] = {
    FIGURES_PLAYER, FIGURES_PLAYER_LEFT, FIGURES_PLAYER_BACK, FIGURES_PLAYER_BACK,
    FIGURES_PLAYER_FACING, FIGURES_PLAYER_ACROSS, FIGURES_PLAYER_ACROSS, FIGURES_PLAYER_RIGHT,
};
static const uint8_t spin_hops[16] = {0, 3, 6, 8, 10, 11, 12, 12, 12, 11, 10, 8, 6, 3, 0, 0};

uint16_t speed;
int16_t swing;
uint8_t pace, gear, spin;
uint8_t side, controls;
static uint16_t across; // the side, in 256ths
static int16_t thrown;  // by the bend
static uint8_t lock;    // FULL_LOCK is straight on
static uint8_t fraction, pose, hop, is_sliding, last_controls;

void car_reset(void)
{
    speed = thrown = swing = 0;
    side = THING_MIDDLE;
    across = THING_MIDDLE * 256u;
    pace = spin = hop = fraction = is_sliding = 0;
    gear = LOW_GEAR;
    last_controls = JOY_FIRE;
    lock = FULL_LOCK;
    pose = FIGURES_PLAYER;
    VIC_SPRITE_COLOUR[0] = VIC_SPRITE_COLOUR[1] = figures_colour[FIGURES_PLAYER];
    VIC_SPRITE_ENABLE = 3;
}

static void slow_by(uint8_t amount)
{
    speed = speed > amount ? speed - amount : 0;
}

static void work_pedals(void)
{
    if ((controls & JOY_FIRE) && !(last_controls & JOY_FIRE)) {
        gear ^= 1;
        sfx_play(SFX_GEAR);
    }
    last_controls = controls;
    if (controls & JOY_DOWN)
        slow_by(BRAKING);
    else if (!(controls & JOY_UP))
        slow_by(ROLLING);
    else if (gear == HIGH_GEAR)
        speed = speed < TOP_SPEED ? speed + high_pull[pace] : TOP_SPEED;
    else if (pace < LOW_GEAR_PACE)
        speed += low_pull[pace];
    else
        speed -= ENGINE_BRAKING;
}

static void steer(void)
{
    uint8_t wanted = FULL_LOCK;

    pose = FIGURES_PLAYER;
    if (controls & JOY_LEFT) {
        wanted = 0;
        pose = FIGURES_PLAYER_LEFT;
    } else if (controls & JOY_RIGHT) {
        wanted = 2 * FULL_LOCK;
        pose = FIGURES_PLAYER_RIGHT;
    }
    STEP_TOWARDS(lock, wanted);
    if (pace)
        across += steering[lock] - thrown;
}

static void cross_verge(void)
{
    if (side > THING_MIDDLE + WIDEST_SIDE)
        across = (THING_MIDDLE + WIDEST_SIDE) * 256u;
    else if (side < THING_MIDDLE - WIDEST_SIDE)
        across = (THING_MIDDLE - WIDEST_SIDE) * 256u;
    if (!pace)
        return;
    hop = (uint8_t)road_position & 16 ? 1 : 0;
    if (pace >= VERGE_PACE)
        speed -= VERGE_DRAG;
    if (sfx_playing == SFX_ENGINE)
        sfx_play(SFX_RUMBLE);
}

// The car turns round in the air, and comes down on the road in low gear.
static void spin_on(void)
{
    --spin;
    pose = spin_poses[spin >> 2 & 7];
    hop = spin_hops[spin & 15];
    if (spin < SPIN_STEPS / 2)
        hop >>= 1;
    slow_by(BRAKING);
    across -= (side - THING_MIDDLE) * 4;
}

void car_drive(void)
{
    uint16_t moved;

    if (spin) {
        spin_on();
    } else {
        hop = 0;
        work_pedals();
        steer();
        if (side <= THING_MIDDLE - VERGE_SIDE || side >= THING_MIDDLE + VERGE_SIDE)
            cross_verge();
    }
    side = across >> 8;
    pace = speed >> 8;
    moved = speed + fraction;
    fraction = moved;
    road_position += moved >> 8;
}

void car_feel_bend(void)
{
    thrown = road_bend * throw_of_bend[(uint8_t)((speed << 1) >> 8)];
    swing = thrown >> 1;
    if (video_ntsc)
        swing -= swing >> 3; // since it has more pictures
    is_sliding = (uint16_t)(thrown + GRIP) > 2 * GRIP;
}

// The camera follows a third of the car's way across.
void car_lead_camera(void)
{
    uint8_t camera = side >> 2;

    camera += camera >> 2;
    camera -= THING_MIDDLE * 5 / 16;
    STEP_TOWARDS(road_camera, camera);
}

void car_bump(uint8_t other_side)
{
    across += side < other_side ? -SHOVE * 256 : SHOVE * 256;
    sfx_play(SFX_BUMP);
}

void car_crash(void)
{
    spin = SPIN_STEPS;
    speed >>= 1;
    gear = LOW_GEAR;
    lock = FULL_LOCK;
    sfx_play(SFX_CRASH);
}

void car_show(void)
{
    // At the car's scale a unit of `side` is a pixel and a half. This is the X of its left half.
    uint16_t x = road_centre[CAR_LINE] + CAR_X + side + (side >> 1);
    uint8_t high_bits = VIC_SPRITE_X_HIGH & ~3;

    VIC_SPRITE_XY[0] = x;
    VIC_SPRITE_XY[2] = x + 24;
    if (x >= 256 - 24)
        high_bits |= x >= 256 ? 3 : 2;
    VIC_SPRITE_X_HIGH = high_bits;
    VIC_SPRITE_XY[1] = CAR_Y - hop;
    VIC_SPRITE_XY[3] = CAR_Y - hop;
    road_page[SPRITE_POINTERS] = figures_pointer[pose];
    road_page[SPRITE_POINTERS + 1] = figures_pointer[pose] + 1;
}

// The engine is an effect that is started again and again, and gets its pitch here.
void car_sound(void)
{
    if (sfx_playing == SFX_ENGINE) {
        ENGINE_PITCH = 700 + (gear == LOW_GEAR ? speed << 1 : speed);
        if (is_sliding)
            sfx_play(SFX_SQUEAL);
    } else if (!sfx_playing && state != STATE_WON) {
        sfx_play(SFX_ENGINE);
    }
}
