/* Twelve statements on 16-bit values and pointers. Every condition holds, so all twelve run. */
unsigned int camera, position, places[8];
int velocity, distance;
unsigned char low[8], high[8], cells[64];
unsigned char *cell;
unsigned char actor, column;
volatile unsigned char unknown; /* stays 0, but the compiler cannot know */

void bench_setup(void) {}

void bench_prepare(void)
{
    actor = (actor + 1) & 7;
    if (unknown)
        unknown = camera + position + places[actor] + distance + *cell + column;
    low[actor] = 20 + unknown;
    high[actor] = 2 + unknown;
    camera = 400 + unknown;
    if (!unknown)
        velocity = 10;
}

void bench_frame(void)
{
    position = low[actor] | high[actor] << 8;
    velocity += 24;
    if (velocity < 600) {
        position += velocity;
        distance = position - camera;
        if (position > camera + 100) {
            camera = position - 160;
            column = position >> 3;
            places[actor] = position;
            cell = cells + actor;
            *cell = column;
            ++camera;
        }
    }
}
