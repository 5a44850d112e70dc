/* Ten statements on 16-bit variables. Every condition holds, so all ten run. */
unsigned int camera, position;
int velocity, distance;
unsigned char column, high;
volatile unsigned char unknown; /* stays 0, but the compiler cannot know */

void bench_setup(void) {}

void bench_prepare(void)
{
    if (unknown) {
        unknown = camera + position + distance + column + high;
        return;
    }
    position = 532;
    camera = 400;
    velocity = 10;
}

void bench_frame(void)
{
    velocity += 24;
    if (velocity < 600) {
        position += velocity;
        distance = position - camera;
        if (position >= 300) {
            camera = position - 160;
            column = position >> 3;
            high = camera >> 8;
            position -= 2;
            ++camera;
        }
    }
}
