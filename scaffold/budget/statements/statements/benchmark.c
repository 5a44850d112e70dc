/* Twenty statements on byte variables. Every condition holds, so all twenty run. */
#define WALKING 2

unsigned char state, timer, x, y, speed, frame;
unsigned char input, lives, clock, target, result;
volatile unsigned char unknown; /* stays 0, but the compiler cannot know */

void bench_setup(void) {}

void bench_prepare(void)
{
    if (unknown) {
        unknown = y + speed + frame + result;
        return;
    }
    state = WALKING;
    timer = 1;
    x = 40;
    input = 8;
    lives = 3;
    target = 200;
}

void bench_frame(void)
{
    ++clock;
    if (input & 8) {
        if (lives != 0) {
            result = 1;
            if (state == WALKING) {
                speed = lives >> 1;
                x += speed;
                if (x < target) {
                    result = target - x;
                    if (result > 16) {
                        --timer;
                        if (!timer) {
                            timer = 20;
                            frame = 4 + ((clock >> 2) & 3);
                            y = result;
                            state = 0;
                        }
                    }
                }
            }
            target = result + 2;
            --lives;
        }
    }
    input = 0;
    speed |= 4;
}
