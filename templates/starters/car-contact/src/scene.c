// Six cars follow orders into five collisions, and every frame's state goes into a checksum.
#include "scene.h"

#include "assets.h"
#include "c64.h"
#include "car_contact_response.h"
#include "ground_map.h"

// From its first frame to its last, a driver holds a velocity, in 256ths of a pixel a frame.
typedef struct {
    uint8_t car, first, last;
    int16_t vx, vy;
} Order;

const Start starts[CARS] = {
    {160, 200, CARS_CAR, WHITE},     {185, 196, CARS_CAR, YELLOW},
    {140, 200, CARS_TRUCK, LIGHT_RED}, {120, 150, CARS_CAR, CYAN},
    {120, 190, CARS_CAR, LIGHT_GREEN}, {165, 142, CARS_TRUCK, LIGHT_BLUE},
};

static const Order orders[] = {
    {0, 1, 10, 384, 0},      // swipes the yellow car into the water
    {4, 1, 33, 0, -192},     // runs into the cyan car's back
    {0, 61, 76, -383, 0},    // bounces off the red truck
    {4, 64, 91, 0, -128},    // closes up,
    {4, 92, 92, 0, 0},       // and stops
    {5, 120, 120, -384, 0},  // hits both those cars in one frame
    {0, 170, 181, -1536, 0}, // shoves the red truck off the road
};
#define ORDERS (sizeof orders / sizeof orders[0])

void fold_cars(void); // checksum.s

unsigned int scene_frame, impulses, contacts, wrecks;

static void lay_ground(void)
{
    uint16_t cells;
    uint8_t i;

    // The ground's rows count up the road, and the map's count down.
    for (i = 0; i < GROUND_ROWS; ++i) {
        cells = (uint16_t)road_causeway_map + (ROAD_HEIGHT - 1 - i % ROAD_HEIGHT) * ROAD_WIDTH;
        ground_row_low[i] = (uint8_t)cells;
        ground_row_high[i] = cells >> 8;
    }
    ground_top = ROAD_TOP + 8 * ROAD_HEIGHT - 1;
    for (i = 0; i < GROUND_CHAR_COUNT; ++i)
        ground_classes[i] = ground_kind[i];
}

void scene_start(void)
{
    uint8_t car, shape;

    lay_ground();
    cars_reset();
    for (car = 0; car < CARS; ++car) {
        shape = starts[car].shape;
        car_x[car] = starts[car].x;
        car_y[car] = starts[car].y;
        car_half_width[car] = cars_half_width[shape];
        car_half_height[car] = cars_half_height[shape];
        car_heavy[car] = cars_heavy[shape];
        car_crashed[car] = 0;
    }
    scene_frame = checksum = impulses = contacts = wrecks = 0;
}

static void obey(const Order *order)
{
    uint8_t car = order->car;

    if (car_crashed[car])
        return;
    car_driven[car] = 1;
    car_vx[car] = order->vx >> 8;
    car_vx_fraction[car] = (uint8_t)order->vx;
    car_vy[car] = order->vy >> 8;
    car_vy_fraction[car] = (uint8_t)order->vy;
}

static void drive(void)
{
    const Order *order;
    uint8_t car, now = (uint8_t)scene_frame;

    for (car = 0; car < CARS; ++car)
        car_driven[car] = 0;
    for (order = orders; order != orders + ORDERS; ++order)
        if (order->first <= now && now <= order->last)
            obey(order);
}

static void take_stock(void)
{
    uint8_t car;

    impulses += car_impulses;
    contacts += car_contacts;
    wrecks = 0;
    for (car = 0; car < CARS; ++car)
        if (car_crashed[car])
            ++wrecks;
    fold_cars();
}

void scene_step(void)
{
    drive();
    cars_move();
    cars_collide();
    take_stock();
    ++scene_frame;
}
